"""Prikazchik, an AI manager for Wildberries sellers."""
