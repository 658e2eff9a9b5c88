"""Changes to our own store that need the owner's yes like any write: notes, recipes, schedules, costs, expenses."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from typing import Any, Literal

from app.catalog.catalog import Json, Method
from app.core.errors import InvalidInput, NotFound
from app.core.language import Text, tr
from app.core.limits import PACK_ROWS
from app.store import schedules
from app.store.models import Schedule
from app.store.own_data import (
    Batch,
    Expense,
    Match,
    Record,
    Supplier,
    SupplierProduct,
    Target,
    change_records,
    list_records,
)
from app.store.policies import Policy
from app.store.recipes import check_room, saved_sources, store_source
from app.store.schedules import ScheduleSpec
from app.store.scope import Scope
from app.store.shops import check_note, list_notes, remove_note, save_note
from app.tables.costs import Cost, CostKey, cost_history, cost_in_force, list_costs, save_costs
from app.tables.storage.registry import require_money_rights

LOCAL = "local"
OF_MONEY = (
    "LOCAL costs",
    "LOCAL batches",
    "LOCAL expenses",
    "LOCAL policies",
    "LOCAL targets",
    "LOCAL suppliers",
    "LOCAL supplier_products",
)
"""The keys of the edits whose values need the money right."""
NO_FACTS: Json = {"read_only": False, "category": None, "params": [], "body": None, "answers": {}}


@dataclass(frozen=True)
class Proposal:
    """The line that the owner is shown. It has to say everything that `apply` will do."""

    target: str
    field: str
    before: Any
    after: Any
    label: str = ""
    unit: Literal["roubles", "percent"] | None = None
    note: str = ""
    undo: Json | None = None
    """For a row: the payload that puts back what is stored now."""
    idle: bool = False
    """For a row: it is stored just so already."""


@dataclass(frozen=True)
class LocalAction:
    title: Text
    propose: Callable[[Scope, list[Json]], list[Proposal]]
    """Checks the payloads, and changes nothing."""
    apply: Callable[[Scope, list[Json]], None]
    of_rows: bool = False
    """Each payload sets the row named by its `id`, whatever the others do.

    Rows are proposed again after the yes, applied together in one call, and can be undone.
    """


def _one_at_a_time(
    title: Text, propose: Callable[[Scope, Json], Proposal], apply: Callable[[Scope, Json], None]
) -> LocalAction:
    return LocalAction(
        title,
        lambda scope, payloads: [propose(scope, payload) for payload in payloads],
        lambda scope, payloads: apply(scope, *payloads),
    )


def _propose_note(scope: Scope, payload: Json) -> Proposal:
    note_id, text = payload.get("id"), payload.get("text") or ""
    old = next((note.text for note in list_notes(scope.shop) if note.id == note_id), None)
    if note_id and old is None:
        raise NotFound("Такой заметки нет.", "There is no such note.")
    new = None if note_id and not text else check_note(text)
    return Proposal(tr("Заметка о магазине", "A note about the shop"), "text", old, new, tr("текст", "text"))


def _apply_note(scope: Scope, payload: Json) -> None:
    if payload.get("text"):
        save_note(scope.shop, payload["text"], payload.get("id"))
    else:
        remove_note(scope.shop, payload["id"])


def _propose_recipe(scope: Scope, payload: Json) -> Proposal:
    """The recipe was checked when it was queued. An empty `source` removes it."""
    name, source = payload["name"], payload["source"]
    check_room(scope.shop, name)
    target = tr(f"Рецепт {name}", f"The recipe {name}")
    return Proposal(target, "recipe", saved_sources(scope.shop).get(name), source or None, tr("текст", "text"))


def _apply_recipe(scope: Scope, payload: Json) -> None:
    store_source(scope.shop, payload["name"], payload["source"])


def _propose_schedule(scope: Scope, payload: Json) -> Proposal:
    """The schedule was checked when it was queued. It will run as the chat's author, whoever approves it."""
    shop = scope.shop
    if "add" in payload:
        spec = ScheduleSpec(**payload["add"])
        schedule_id, before, after = spec.id_for(shop, scope.chat.person_id), None, str(spec.words(shop))
        schedules.check_room(shop, schedule_id)
        return _schedule_line(schedule_id, before, after)
    schedule = _schedule_of(scope, payload)
    words = str(ScheduleSpec.of(schedule).words(shop))
    if "remove" in payload:
        return _schedule_line(schedule.id, words, None)
    if "edit" in payload:
        schedules.check_change(shop, schedule, spec := ScheduleSpec(**payload["to"]))
        if spec.essence == payload["from"]:
            raise InvalidInput("Расписание уже такое.", "The schedule is just so already, so nothing was queued.")
        return _schedule_line(schedule.id, words, str(spec.words(shop)))
    states = {False: Text("работает", "running"), True: Text("на паузе", "paused")}
    was, will_be = states[schedule.paused_by_hand], states["pause" in payload]
    if was == will_be:
        raise InvalidInput(f"Это расписание уже {was.ru}.", f"That schedule is {was.en} already.")
    return Proposal(words, "paused", str(was), str(will_be), tr("расписание", "schedule"))


def _schedule_line(schedule_id: str, before: str | None, after: str | None) -> Proposal:
    target = tr(f"Расписание {schedule_id}", f"Schedule {schedule_id}")
    return Proposal(target, "schedule", before, after, tr("что и когда", "what and when"))


def _schedule_of(scope: Scope, payload: Json) -> Schedule:
    [schedule_id] = (payload[verb] for verb in ("remove", "edit", "pause", "resume") if verb in payload)
    schedule = schedules.find_schedule(scope.person, scope.shop, schedule_id)
    if "from" in payload and payload["from"] != ScheduleSpec.of(schedule).essence:
        raise InvalidInput(
            "Расписание уже изменили, пока пакет ждал. Попросите об этом снова.",
            "The schedule was changed while the pack waited. Ask for the change again.",
        )
    return schedule


def _apply_schedule(scope: Scope, payload: Json) -> None:
    if "remove" in payload:
        schedules.remove_schedule(scope.shop, payload["remove"])
    elif "add" in payload:
        schedules.add_schedule(scope.shop, scope.chat.person_id, ScheduleSpec(**payload["add"]), typed=False)
    elif "edit" in payload:
        schedules.change_schedule(scope.shop, _schedule_of(scope, payload), ScheduleSpec(**payload["to"]), typed=False)
    else:
        schedules.set_paused(scope.shop, _schedule_of(scope, payload), "pause" in payload)


def cost_payload(key: CostKey, name: str, cost: Decimal | None, source: str = "", *, vat: bool = False) -> Json:
    """With no cost, it removes the one under that key. `name` is the product's SKU."""
    product, barcode, start = key
    row = {"product": product, "name": name, "barcode": barcode, "from": start and start.isoformat()}
    return row | {"id": f"{product} {barcode} {start}", "cost": cost and str(cost), "source": source, "vat": vat}


def _cost_key(payload: Json) -> CostKey:
    return payload["product"], payload["barcode"], payload["from"] and date.fromisoformat(payload["from"])


def _propose_costs(scope: Scope, payloads: list[Json]) -> list[Proposal]:
    require_money_rights(scope.person)
    stored = cost_history(scope.shop)
    planned = {payload["product"]: dict(stored.get(payload["product"], {})) for payload in payloads}
    for payload in payloads:
        planned[payload["product"]].pop(_cost_key(payload), None)
        if payload["cost"]:
            planned[payload["product"]][_cost_key(payload)] = Decimal(payload["cost"])
    with_vat = {cost.key for cost in list_costs(scope.shop) if cost.includes_vat}
    return [
        _propose_cost(each, stored.get(each["product"], {}), planned[each["product"]], with_vat) for each in payloads
    ]


def _propose_cost(
    payload: Json, stored: dict[CostKey, Decimal], planned: dict[CostKey, Decimal], with_vat: set[CostKey]
) -> Proposal:
    product, barcode, start = key = _cost_key(payload)
    before, after = (cost_in_force(history, barcode, start) for history in (stored, planned))
    later = [day for _, size, day in planned if day and day > (start or date.min) and size in (None, barcode)]
    period = _period(start, min(later) - timedelta(days=1) if later else None)
    size = tr(f", баркод {barcode}", f", barcode {barcode}") if barcode else ""
    had_vat, has_vat = key in with_vat, bool(payload.get("vat"))
    vat = tr("с НДС", "VAT included") if has_vat else tr("без НДС", "without VAT") if had_vat else ""
    return Proposal(
        f"{payload['name']} ({product}){size}",
        "cost",
        before and float(before),
        after and float(after),
        tr("себестоимость", "cost"),
        unit="roubles",
        note="; ".join(filter(None, [period, vat, payload["source"]])),
        undo=cost_payload(key, payload["name"], stored.get(key), vat=had_vat),
        idle=stored.get(key) == planned.get(key) and had_vat == has_vat,
    )


def _period(first: date | None, last: date | None) -> str:
    if first and last:
        return tr(f"С {first:%d.%m.%Y} по {last:%d.%m.%Y}", f"From {first} to {last}")
    if first:
        return tr(f"С {first:%d.%m.%Y}", f"From {first}")
    if last:
        return tr(f"За всё время по {last:%d.%m.%Y}", f"For all time up to {last}")
    return tr("За всё время, включая прошлые периоды", "For all time, past periods included")


def _apply_costs(scope: Scope, payloads: list[Json]) -> None:
    costs = [
        Cost(
            each["product"],
            each["name"],
            Decimal(each["cost"]),
            *_cost_key(each)[1:],
            includes_vat=bool(each.get("vat")),
        )
        for each in payloads
        if each["cost"]
    ]
    save_costs(scope.shop, costs, removed=map(_cost_key, payloads))


def record_payload(record_id: str, record: Record | None, old_sign: str = "", new_sign: str = "") -> Json:
    """With no record, it removes the one with that id.

    The signs are the currencies of a supplier's price. They are carried here because the same pack may add or remove
    the supplier, and a line must read the same before and after that.
    """
    signs = {"old_sign": old_sign, "new_sign": new_sign} if old_sign or new_sign else {}
    return {"id": record_id, "record": record and record.model_dump_json(), **signs}


def _record_words(record: Record | None, sign: str) -> str | None:
    return record.words(sign) if isinstance(record, SupplierProduct) else record.words() if record else None


def _of_records(model: type[Record], title: Text, label: Text) -> LocalAction:
    def changes(payloads: list[Json]) -> dict[str, Record | None]:
        return {each["id"]: model.model_validate_json(each["record"]) if each["record"] else None for each in payloads}

    def propose(scope: Scope, payloads: list[Json]) -> list[Proposal]:
        require_money_rights(scope.person)
        stored, planned, proposals = list_records(scope.shop, model), changes(payloads), []
        for payload in payloads:
            record_id, old_sign, new_sign = payload["id"], payload.get("old_sign", ""), payload.get("new_sign", "")
            old, new = stored.get(record_id), planned[record_id]
            target = either.target() if (either := new or old) else record_id
            before, after = _record_words(old, old_sign), _record_words(new, new_sign)
            undo = record_payload(record_id, old, new_sign, old_sign)
            proposals.append(Proposal(target, model.kind, before, after, str(label), undo=undo, idle=old == new))
        return proposals

    return LocalAction(
        title, propose, lambda scope, payloads: change_records(scope.shop, model, changes(payloads)), of_rows=True
    )


ACTIONS = {
    Batch.kind: _of_records(Batch, Text("изменить партии", "change batches"), Text("закупка", "purchase")),
    Expense.kind: _of_records(Expense, Text("изменить свои расходы", "change expenses"), Text("сумма", "amount")),
    Match.kind: _of_records(Match, Text("сопоставить карточки", "match cards"), Text("считается как", "counts as")),
    Policy.kind: _of_records(Policy, Text("изменить правила", "change policies"), Text("правила", "rules")),
    Supplier.kind: _of_records(Supplier, Text("изменить поставщиков", "change suppliers"), Text("условия", "terms")),
    SupplierProduct.kind: _of_records(
        SupplierProduct, Text("изменить товары поставщиков", "change suppliers' products"), Text("условия", "terms")
    ),
    Target.kind: _of_records(Target, Text("изменить цели месяца", "change targets"), Text("цели", "targets")),
    "schedule": _one_at_a_time(Text("изменить расписания", "change schedules"), _propose_schedule, _apply_schedule),
    "recipe": _one_at_a_time(Text("изменить свои рецепты", "change your recipes"), _propose_recipe, _apply_recipe),
    "note": _one_at_a_time(Text("запомнить на будущее", "remember for later"), _propose_note, _apply_note),
    "costs": LocalAction(Text("изменить себестоимость", "change costs"), _propose_costs, _apply_costs, of_rows=True),
}


def action_of(key: str) -> LocalAction:
    return ACTIONS[key.partition(" ")[2]]


@cache
def local_method(key: str) -> Method:
    action = action_of(key)
    # The one way back is each proposal's own `undo`.
    rows = {"rows": "[]", "batch": [PACK_ROWS], "about": {"row": "id"}, "merge": key, "undo": [{}]}
    write = rows if action.of_rows else {"harmless": True}
    return Method(LOCAL, key, NO_FACTS, {"title": asdict(action.title), "write": write})
