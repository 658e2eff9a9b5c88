"""Offering a pack, and the owner's answer to it."""
