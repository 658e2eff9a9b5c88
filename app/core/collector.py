"""How often Python looks for reference cycles."""

import gc


def collect_less_often() -> None:
    """By default it walks the heap again and again while a large read or pack is built, which doubles the time."""
    gc.set_threshold(100_000, 20, 20)
