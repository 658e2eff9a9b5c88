"""The shop's own figures, and what is worked out from them."""
