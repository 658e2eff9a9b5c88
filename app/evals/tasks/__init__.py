"""Eight tasks for each role, a file a role."""
