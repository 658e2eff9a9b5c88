"""Eight tasks or more for each role, a file a role."""
