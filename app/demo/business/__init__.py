"""The Wildberries shop's business as another marketplace sees it: the same goods and shelf, other prices and fees."""
