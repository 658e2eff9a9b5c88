"""Running SQL that we did not write."""
