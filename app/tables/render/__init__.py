"""A table for the model, for a person and as a chart."""
