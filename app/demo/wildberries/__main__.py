"""Runs the demo shop as a process of its own, and prints its address and token as one line of JSON."""

import argparse
import json
import time
from contextlib import suppress

from app.demo.wildberries.simulator import Simulator


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m app.demo.wildberries", description=__doc__)
    for name, default in (
        ("port", 0),
        ("seed", 1),
        ("products", 120),
        ("days", 180),
        ("reviews", None),
        ("sellers", 1),
    ):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--speed", type=float, default=1000.0)
    parser.add_argument("--rows", nargs=2, action="append", default=[], metavar=("METHOD", "N"), help="serve N rows")
    asked = parser.parse_args()
    try:
        simulator = Simulator(asked.seed, asked.products, asked.days, asked.speed, asked.reviews)
        for key, rows in asked.rows:
            simulator.set_rows(key, int(rows))
        with simulator.running(asked.port), suppress(KeyboardInterrupt):
            tokens = [simulator.token(seller=seller) for seller in range(max(1, asked.sellers))]
            print(json.dumps({"url": simulator.url, "token": tokens[0], "tokens": tokens}), flush=True)
            while True:
                time.sleep(60)
                # Nobody can read the logs of another process, and a load test would fill memory with them.
                simulator.requests.clear()
                simulator.writes.clear()
    except (ValueError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
