"""Many shops and turns on several processes, under faults: `python -m benchmarks.load`."""
