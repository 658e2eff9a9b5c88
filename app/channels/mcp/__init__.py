"""The MCP server: the chat's tools, for other programs' models."""
