"""A stateful Wildberries seller API, written from the official documents."""
