"""Prikazchik, an AI manager for marketplace sellers."""
