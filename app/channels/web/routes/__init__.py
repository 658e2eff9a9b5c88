"""The web chat's routes, a module for each area."""
