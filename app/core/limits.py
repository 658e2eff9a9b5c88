"""Every limit on size, nesting and rate. `docs/limits.md` is generated from this file."""

MESSAGE_CHARS = 50_000
"""One message from the owner."""

CALL_DEPTH = 32
"""Nesting of a call's query or body."""

NOTE_CHARS = 500
"""One note about a shop."""

NAME_CHARS = 100
"""The name of a person, a shop or a chat."""

REQUEST_BYTES = 1_000_000
"""The body of one request to the web server, other than an upload."""

UPLOAD_BYTES = 32_000_000
"""One file attached in the web chat."""

SIGN_IN_FAILURES_A_MINUTE = 10
"""Wrong links, codes or keys from one source."""

WEB_SEARCH_CHARS = 300
"""One web search query."""

WEB_PAGE_BYTES = 10_000_000
"""One fetched web page."""

ROLE_CHARS = 4_000
"""The purpose of an owner's own role."""
