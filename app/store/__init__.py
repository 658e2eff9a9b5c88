"""The database: models and the queries on them."""
