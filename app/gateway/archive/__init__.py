"""The daily archive of what a service forgets."""
