"""An adapter for each service: what its API does in its own way. `docs/adding-a-service.md` shows how to write one."""

DEFAULT_SERVICE = "wildberries"
"""What a command's `--service` or a recipe's `service:` means when it is left out."""
