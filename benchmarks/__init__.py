"""Measurements against the simulators. `python -m benchmarks` lists them."""
