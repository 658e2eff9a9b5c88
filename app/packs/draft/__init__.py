"""Taking writes into a chat's open pack, and storing it."""
