"""What a pack would change, for the owner and for the model."""
