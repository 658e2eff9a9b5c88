"""Sending an approved pack at most once, and learning what became of it."""
