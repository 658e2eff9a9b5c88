"""The agent, its tools, roles and history."""
