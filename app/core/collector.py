"""How often Python looks for reference cycles."""

import atexit
import gc


def collect_less_often() -> None:
    """By default it walks the heap again and again while a large read or pack is built, which doubles the time."""
    gc.set_threshold(100_000, 20, 20)
    # The last collections would take a sixth of a short command, to free what the system is about to.
    atexit.register(gc.freeze)
