"""Makes the files beside this one with the released program. Today's code must never write them.

    git worktree add ../released df34edd
    PYTHONPATH=../released TEST_POSTGRES_URL=postgresql://... python tests/store/released/make.py

It imports modules by the release's names, so it must not follow renames. `pg_dump` has to be on the path.
"""

import asyncio
import json
import os
import re
import subprocess
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from app.channels.mcp.keys import issue_key
from app.core import limits
from app.core.clock import now
from app.core.settings import save_settings, settings
from app.demo.scripted_model import ScriptedModel, call
from app.demo.wildberries.simulator import Simulator
from app.gateway.archive.filling import fill_archive
from app.store import credentials, database
from app.store.accounts import add_staff
from app.store.notes import save_note
from app.store.people import local_owner
from app.store.shops import find_shop
from tests.conftest import postgres_database
from tests.support import cli

HERE = Path(__file__).resolve().parent
SHOP = "Чайная"
SERIES = ("price_history", "stock_history", "warehouse_history", "funnel_history")
RECIPE = """\
name: my_markup
title: Моя наценка
about: Цена, себестоимость и наценка.
params:
  least: {type: integer, default: 0, title: Наценка от}
steps:
  - call: GET /api/v2/list/goods/filter
    table: goods
  - use: product_titles
  - sql: >-
      SELECT g.nmID, t.title, g.sizes[1].price - c.cost AS markup
      FROM goods g JOIN costs c ON c.nmId = g.nmID JOIN product_titles t ON t.nmId = g.nmID
      WHERE g.nmID IN (SELECT nmID FROM price_history) AND g.sizes[1].price - c.cost >= $least
    table: markups
  - say: "С наценкой {n:товар|товара|товаров}."
    from: SELECT count(DISTINCT nmID) AS n FROM markups
  - show: markups
    title: Наценка
"""


def run(*arguments, input=None, exit_code=0):
    result = cli(*arguments, input=input)
    assert result.exit_code == exit_code, result.output
    return result.stdout


def tool(name, chat, **arguments):
    return run("tool", name, json.dumps(arguments), "--chat", chat)


def price_call(product, price):
    return {
        "method": "POST",
        "path": "/api/v2/upload/task",
        "body": {"data": [{"nmID": product.nm_id, "price": price}]},
    }


def live_in(sim, model):
    """Use every part of the program that stores something, and return what a later version must find."""
    products = [each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size)]
    changed, waiting, refused = [each for each in products if not (each.flaw or each.blocked)][:3]
    fields = ("nm_id", "vendor_code", "title", "price", "discount")
    facts = {
        role: {field: getattr(product, field) for field in fields}
        for role, product in (("changed", changed), ("waiting", waiting))
    }
    token, address = sim.token(expires_in_days=25_000), ("--base-url", sim.url, "--clock-speed", sim.speed)
    run("shop", "add", SHOP, "--token-stdin", *address, input=token)
    run("shop", "set", "--tax-regime", "usn_income", "--tax-rate", 6, "--timezone", "Asia/Omsk")
    shop = find_shop(local_owner().account_id, SHOP)
    save_settings(model_key="the-saved-model-key")
    save_note(shop, "Улун не продаём дешевле 500 ₽.")
    run("role", "add", "закупки", "Следить за закупками")

    rows = f"{changed.nm_id};100,50;01.01.2020\n{changed.nm_id};120;01.06.2020\n{waiting.nm_id};77,70;\n"
    Path("costs.csv").write_text(f"Артикул WB;Себестоимость;Действует с\n{rows}", encoding="utf-8")
    run("costs", "import", "costs.csv")
    asyncio.run(fill_archive(shop.id))

    model.then(
        call("wb_api", method="GET", path="/api/v2/list/goods/filter", table="prices"),
        call("wb_api", method="GET", path="/api/v1/feedbacks", query={"isAnswered": False}, table="reviews"),
        call("sql", query="SELECT nmID, discount FROM prices", table="discounts", show="Скидки"),
        "Скидки собраны в таблицу.",
    )
    events = [json.loads(line) for line in run("ask", "Какие у нас скидки?", "--chat", "talk", "--json").splitlines()]
    facts["tables"] = {each["name"]: [each["id"], each["rows"]] for each in events if each["type"] == "table"}
    run("recipe", "save", "my_discounts", "--chat", "talk", "--title", "Мои скидки")
    Path("markup.yaml").write_text(RECIPE, encoding="utf-8")
    run("recipe", "save", "markup.yaml")
    run("schedule", "add", "09:00", "--recipe", "my_markup", "least=5")
    run("schedule", "add", "18:30 mon-fri", "--ask", "Как прошёл день?")

    tool("wb_api", "stopped", **price_call(refused, refused.price + 30))
    run("pack", "show", "--chat", "stopped")
    sim.fail("POST /api/v2/upload/task", 400)
    run("pack", "approve", "--chat", "stopped", exit_code=1)

    tool("wb_api", "finished", **price_call(changed, changed.price + 10))
    card = [{"nmID": changed.nm_id, "title": "Новое название"}]
    tool("wb_api", "finished", method="POST", path="/content/v2/cards/update", body=card)
    run("pack", "show", "--chat", "finished")
    run("pack", "approve", "--chat", "finished")

    model.then(call("wb_api", **price_call(waiting, waiting.price + 20)), "Подготовил новую цену.")
    run("ask", "Подними цену на 20 ₽", "--chat", "open")

    staff = add_staff(local_owner(), "Кладовщик")
    return facts | {
        "token": token,
        "session": credentials.issue(local_owner(), "session", timedelta(days=30)),
        "staff_session": credentials.issue(staff, "session", timedelta(days=30)),
        "mcp_key": issue_key(local_owner(), "Claude"),
        "costs": json.loads(run("costs", "list", "--all", "--json")),
        "schedules": json.loads(run("schedule", "list", "--json")),
        "journal": json.loads(run("journal", "--json")),
        "archive": json.loads(run("schedule", "archive", "--json")),
        "archive_rows": {
            name: int(
                re.findall(r"rows=(\d+)", tool("sql", "sums", query=f"SELECT 'rows=' || count(*) FROM {name}"))[0]
            )
            for name in SERIES
        },
        "made": now().isoformat(),
    }


def make(kind, postgres_url=""):
    with TemporaryDirectory() as scratch, Simulator(products=12, days=5).running() as sim:
        os.chdir(scratch)
        with ScriptedModel().running() as model:
            home = Path(scratch, "home")
            values = {"HOME": str(home), "DATABASE_URL": postgres_url, "MODEL": "scripted", "MODEL_URL": model.url}
            os.environ.update({f"PRIKAZCHIK_{name}": value for name, value in values.items()})
            settings.cache_clear()
            facts = live_in(sim, model)
        (backup := HERE / f"{kind}-backup.zip").unlink(missing_ok=True)
        run("backup", backup)
        database.disconnect()
        with ZipFile(HERE / f"{kind}-folder.zip", "w", ZIP_DEFLATED) as archive:
            for path in sorted(home.rglob("*")):
                if path.is_file() and path.suffix not in (".log", ".lock"):
                    archive.write(path, path.relative_to(home))
            if postgres_url:
                dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", postgres_url], encoding="utf-8")
                archive.writestr("dump.sql", re.sub(r"(?m)^\\(un)?restrict .*$", "", dump))
        (HERE / f"{kind}.json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
        os.chdir(HERE)


if __name__ == "__main__":
    limits.ARCHIVE_DAYS_A_PASS = 2
    make("sqlite")
    with postgres_database() as url:
        make("postgres", url)
