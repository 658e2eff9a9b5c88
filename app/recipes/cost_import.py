"""Importing cost prices: read the file, match its rows to the shop's cards, store them, say what was taken."""

import asyncio
from dataclasses import dataclass, replace

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.clock import today
from app.core.errors import PrikazchikError
from app.core.language import Text, plural
from app.gateway.reads import fetch_rows
from app.store.scope import Scope
from app.tables.attachments import Attachment, attach
from app.tables.cost_matching import Matches, Product, match_costs
from app.tables.cost_sheet import CostLine, read_cost_lines, refusal
from app.tables.costs import Cost, list_costs, save_costs
from app.tables.registry import require_money_rights
from app.tables.spreadsheets import read_sheets

_CARDS = "/content/v2/get/cards/list"
_LINES_NAMED = 50


@dataclass(frozen=True)
class CostImport:
    matches: Matches
    text: Text


async def import_costs(scope: Scope, filename: str, data: bytes) -> CostImport:
    """Either every matched row is stored or, on any doubt, none."""
    require_money_rights(scope.person)
    lines, _ = await asyncio.to_thread(lambda: read_cost_lines([(each.name, each) for each in read_sheets(data)]))
    products = await _products(scope)
    known = list_costs(scope.shop)
    matches = match_costs(lines, products, {cost.nm_id for cost in known})
    left_out = _left_out(matches)
    if not matches.costs:
        raise refusal(
            "\n".join(
                [
                    f"В файле «{filename}» нет себестоимости ни для одного товара магазина.",
                    *(t.ru for t in left_out),
                    "",
                ]
            ),
            "\n".join(
                [f"The file {filename} has no cost for any of the shop's products.", *(t.en for t in left_out), ""]
            ),
        )
    costs = _after_history(matches.costs, known)
    save_costs(scope.shop, costs)
    taken = len({cost.nm_id for cost in costs})
    told = [
        Text(
            f"Из файла «{filename}» принята себестоимость для {taken} {plural(taken, 'товара', 'товаров', 'товаров')}.",
            f"Costs were taken from {filename} for {taken} of the shop's products.",
        ),
        *left_out,
    ]
    if costs != matches.costs:
        told.append(
            Text(
                "У части товаров уже была себестоимость с датой начала: для них новая действует с сегодняшнего дня.",
                "Some products already had a cost with a start date: for them the new one holds from today.",
            )
        )
    if missing := len({product.nm_id for product in products} - {cost.nm_id for cost in (*known, *costs)}):
        told.append(
            Text(
                f"Товаров без себестоимости в магазине: {missing} из {len(products)}.",
                f"Products in the shop with no cost: {missing} of {len(products)}.",
            )
        )
    return CostImport(matches, Text("\n".join(line.ru for line in told), "\n".join(line.en for line in told)))


async def receive_file(scope: Scope, filename: str, data: bytes) -> Attachment:
    """Attach a file to the chat, and if it is a list of cost prices, import it too."""
    attachment = await asyncio.to_thread(attach, scope, filename, data)
    if not attachment.has_costs:
        return attachment
    try:
        told = (await import_costs(scope, attachment.file.name, data)).text
    except PrikazchikError as error:
        told = Text(f"Себестоимость не загружена. {error.ru}", f"No costs were imported. {error.en}")
    return replace(attachment, text=f"{attachment.text}\n{told.en}", said=str(told))


async def _products(scope: Scope) -> list[Product]:
    call = match_call(load_catalog(), "POST", _CARDS, body={"settings": {"filter": {"withPhoto": -1}}})
    return [
        Product(
            card["nmID"],
            card.get("vendorCode") or "",
            tuple(tuple(map(str, size.get("skus") or ())) for size in card.get("sizes") or ()),
        )
        for card in await fetch_rows(scope, call)
    ]


def _after_history(costs: list[Cost], known: list[Cost]) -> list[Cost]:
    """An undated cost would lie under an older dated one and never apply, so it starts today instead."""
    dated = {cost.nm_id for cost in known if cost.valid_from and cost.valid_from <= today()}
    dated -= {cost.nm_id for cost in costs if cost.valid_from}
    return [replace(cost, valid_from=today()) if cost.nm_id in dated else cost for cost in costs]


def _left_out(matches: Matches) -> list[Text]:
    kinds = (
        (matches.unmatched, "Не нашлось такого товара", "No such product"),
        (matches.without_cost, "Себестоимость пустая или нулевая, пропущено", "Skipped for an empty or zero cost"),
    )
    return [
        Text(f"{ru} ({len(lines)}): {_named(lines).ru}.", f"{en} ({len(lines)}): {_named(lines).en}.")
        for lines, ru, en in kinds
        if lines
    ]


def _named(lines: list[CostLine]) -> Text:
    named = [
        (line.place, " / ".join(str(key)[:60] for key in line.keys.values()) or "—") for line in lines[:_LINES_NAMED]
    ]
    more = len(lines) - len(named)
    return Text(
        "; ".join(f"{place.ru} «{keys}»" for place, keys in named) + (f" и ещё {more}" if more else ""),
        "; ".join(f"{place.en} '{keys}'" for place, keys in named) + (f" and {more} more" if more else ""),
    )
