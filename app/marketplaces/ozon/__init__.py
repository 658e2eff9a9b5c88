"""Ozon: the Seller API, and the Performance API for ads."""
