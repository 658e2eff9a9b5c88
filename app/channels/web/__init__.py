"""The web chat: HTTP routes over the same turns as the terminal, and the page that draws them."""
