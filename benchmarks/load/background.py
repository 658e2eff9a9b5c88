"""What shops cost while nobody asks anything: `python -m benchmarks.load.background`."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from json import loads

from sqlalchemy import insert

from app.books.sync import sync_books
from app.core.clock import now
from app.store.accounts import local_owner
from app.store.database import disconnect, transaction
from app.store.models import Connection, Schedule, Shop
from app.store.shops import save_connection, save_shop
from benchmarks.load.fleet import running_fleet, use_settings, wait_until_ready
from benchmarks.load.postgres import running_postgres

SHOPS, PASSES, SETTLING_S, IDLE_S = 10_000, 16, 40, 20


async def time_sync() -> None:
    command = [sys.executable, "-m", "app.demo.wildberries", "--port=0", "--speed=inf"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as simulator:
        try:
            started = loads(simulator.stdout.readline())
            shop, passes = save_shop(local_owner().account_id, "Demo"), []
            save_connection(shop, "wildberries", started["token"], started["url"], float("inf"))
            for _ in range(PASSES):
                before = time.process_time()
                await sync_books(shop, background=True)
                passes.append(f"{time.process_time() - before:.2f}")
            print(f"CPU of the demo shop's first sync, and of a pass with nothing due: {', '.join(passes)} s")
        finally:
            simulator.kill()


def add_shops_with_schedules() -> None:
    owner, ids = local_owner(), [f"shop-{number}" for number in range(SHOPS)]
    daily = {"person_id": owner.id, "kind": "question", "subject": "?", "title": "?", "params": {}, "typed": True}
    later = now() + timedelta(hours=12)
    daily |= {"cron": f"0 {later.hour} * * *", "next_run": later}
    saved = {"label": "shop", "sealed_credentials": {"token": "x" * 700}, "connected": now()}
    with transaction() as db:
        db.execute(insert(Shop), [{"id": each, "name": each, "account_id": owner.account_id} for each in ids])
        db.execute(insert(Connection), [{"shop_id": each, "service": "wildberries", **saved} for each in ids])
        db.execute(insert(Schedule), [daily | {"shop_id": each} for each in ids])


def time_idle_worker(label: str, settling_s: float) -> None:
    with running_fleet() as fleet:
        wait_until_ready(worker := fleet.start("worker"))
        time.sleep(settling_s)
        print(f"idle worker, {label}: {worker.cpu_percent(IDLE_S):.0f}% of a core")


def main() -> None:
    with running_postgres() as cluster, tempfile.TemporaryDirectory() as home:
        use_settings(home=home, database_url=cluster.url, archive="false")
        asyncio.run(time_sync())
        time_idle_worker("one shop", 2)
        add_shops_with_schedules()
        time_idle_worker(f"{SHOPS} shops with a schedule each", SETTLING_S)
        disconnect()
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
