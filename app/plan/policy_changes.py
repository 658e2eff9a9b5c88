"""Changing a policy from a form, a command or the model's call."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from app.books.entries import Draft, current_cards
from app.books.products import CardIndex
from app.books.tables import open_books
from app.core.errors import InvalidInput, NotFound
from app.core.language import Text, parse_number
from app.packs.draft.queue import local_edits
from app.packs.local_changes import record_payload
from app.packs.values import inert
from app.store.policies import LEVELS, RULES, Level, Policy, Rules, list_policies
from app.store.scope import Scope
from app.tables.storage.registry import require_money_rights


async def draft_policy(scope: Scope, level: Level, name: str, changes: Mapping[str, Any] | None) -> Draft:
    """Rules that are not named stay as they are, and an empty value unsets one. With None, the policy is removed."""
    require_money_rights(scope.person)
    stored = [each for each in list_policies(scope.shop) if each.level == level]
    name, listings = name.strip() if level != "shop" else "", list[str]()
    old = next((each for each in stored if each.name.casefold() == name.casefold()), None)
    if old is None and level != "shop":
        name, listings = await _find(scope, level, name)
        old = next((each for each in stored if each.name == name or each.listing in listings), None)
    rules = Rules() if changes is None else _checked((old.rules.given if old else {}) | dict(changes))
    new = (old or Policy(level=level, name=name, listing=next(iter(listings), None), rules=rules)).model_copy(
        update={"rules": rules}
    )
    return Draft(local_edits(scope, Policy.kind, [record_payload(new.id, new if rules.given else None)]), [])


async def _find(scope: Scope, level: Level, name: str) -> tuple[str, list[str]]:
    """The name as the books spell it, and a product's cards."""
    place = LEVELS[level]
    if not name:
        raise InvalidInput(f"Укажите, для чего это правило: {place.ru.lower()}.", f"Name the {place.en.lower()}.")
    cards, _ = await current_cards(scope, [({"code": name} if level == "product" else {}, place)])
    if level == "product":
        if found := CardIndex(cards).find({"code": name}, place):
            return found[0][0].sku, [card.listing for card in cards if card.sku == found[0][0].sku]
        raise NotFound(
            f"Товара «{inert(name, 60)}» в магазине нет. Укажите артикул или баркод.",
            f"The shop has no product '{inert(name, 60)}'. Give an article or a barcode.",
        )
    with open_books(scope.shop) as books:
        known = [row[0] for row in books.execute(f"SELECT DISTINCT {level} FROM books.listings ORDER BY 1").fetchall()]
    if spelt := next((each for each in known if each and each.casefold() == name.casefold()), None):
        return spelt, []
    listed = inert(", ".join(filter(None, known)), 400)
    raise NotFound(
        f"{place.ru} «{inert(name, 60)}» в магазине не встречается. Есть: {listed}.",
        f"No card has the {place.en.lower()} '{inert(name, 60)}'. There are: {listed}.",
    )


def _checked(values: Mapping[str, Any]) -> Rules:
    if unknown := sorted(values.keys() - RULES.keys()):
        name, known = inert(unknown[0], 40), ", ".join(RULES)
        raise InvalidInput(f"Правила {name} нет. Есть: {known}.", f"There is no rule {name}. There are: {known}.")
    try:
        rules = Rules(**{name: _typed(name, value) for name, value in values.items() if value not in (None, "")})
    except ValidationError as error:
        rule, given = RULES[name := str(error.errors()[0]["loc"][0])], inert(str(values[name]), 40)
        raise InvalidInput(
            f"Правило «{rule.title.ru}»: «{given}» не подходит, ожидается {rule.takes.ru}.",
            f"The rule {name} cannot be '{given}': it takes {rule.takes.en}.",
        ) from None
    for least, most, why in (
        (rules.min_price, rules.max_price, Text("цена", "price")),
        (rules.min_stars, rules.max_stars, Text("оценка", "rating")),
    ):
        if least and most and least > most:
            raise InvalidInput(
                f"Наименьшая {why.ru} больше наибольшей. Исправьте одну из них.",
                f"The least {why.en} is over the greatest. Correct one of them.",
            )
    return rules


def _typed(name: str, value: Any) -> Any:
    if not isinstance(value, str) or RULES[name].unit == "text":
        return value
    if RULES[name].unit == "switch":
        return {"да": True, "нет": False}.get(value.strip().lower(), value.strip())
    number = parse_number(value.replace("%", "").replace("₽", "").strip())
    return value if number is None else float(number)
