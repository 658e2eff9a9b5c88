"""The API methods that are served from the shop's state, one file per area."""
