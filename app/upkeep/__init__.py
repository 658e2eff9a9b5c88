"""Keeping an install healthy: backups, pruning and removal."""
