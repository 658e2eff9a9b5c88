"""Writing tables as Parquet, finding them and reading their rows."""
