"""Every limit on size, nesting and rate. `docs/limits.md` is generated from this file."""

MESSAGE_CHARS = 50_000
"""One message from the owner."""

CALL_DEPTH = 32
"""Nesting of a call's query or body."""

NOTE_CHARS = 500
"""One note about a shop."""
