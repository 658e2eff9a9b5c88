"""Writes: queued, previewed, approved by the owner, sent at most once."""
