"""HTTP to a service: token, pace, pages, reports and cache."""
