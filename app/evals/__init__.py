"""Tasks with a known truth, their checks and the judge."""
