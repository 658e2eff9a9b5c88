"""What the dashboard's pages show, read from the books with no model and no request to a marketplace."""
