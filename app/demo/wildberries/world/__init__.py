"""The seeded shop: what happened in it and what state it is in, with no HTTP."""
