"""Shipped, saved and remembered chains of calls and SQL."""
