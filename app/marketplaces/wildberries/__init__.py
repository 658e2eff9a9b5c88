"""Wildberries: its tokens, its OpenAPI dialect and its rules for writes."""
