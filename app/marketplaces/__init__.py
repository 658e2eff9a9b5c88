"""An adapter for each service: what its API does in its own way. See `docs/engineering/adding-a-marketplace.md`."""

DEFAULT_SERVICE = "wildberries"
"""What a command's `--service` or a recipe's `service:` means when it is left out."""
