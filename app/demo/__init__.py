"""Simulated services, for the demo, the evaluation and the tests."""
