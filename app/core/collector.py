"""How often Python looks for reference cycles."""

import atexit
import gc


def collect_less_often() -> None:
    """By default it walks the heap again and again while a large read or pack is built, which doubles the time."""
    gc.set_threshold(100_000, 20, 20)
    # The last collections would take a sixth of a short command, to free what the system is about to.
    atexit.register(gc.freeze)


def collect_if_worked() -> None:
    """For a process that lives long: at those thresholds, thousands of finished turns would stay in memory."""
    young, collections, _ = gc.get_count()
    if collections or young > 20_000:
        gc.collect()
