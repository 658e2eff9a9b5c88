"""A simulated MPStats, written from its reference and sharing no paging code with the client."""
