"""Storing, queueing and resuming turns; schedules; the workers that run them on DBOS."""
