"""The agent, its tools and roles, and the turns that run it."""
