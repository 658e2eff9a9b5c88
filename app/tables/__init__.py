"""Rows as Parquet files, the SQL sandbox over them, and spreadsheets in and out."""
