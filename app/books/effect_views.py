"""What changes did, for the owner: in words, and as the table `books.effects`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from app.books.actions import place_name
from app.books.changes import EFFECT_DAYS, Change, Kind
from app.books.effect_size import Effect, Shortage, Verdict
from app.books.effects import effects_period, has_hurt, measured_changes, undoable_cards
from app.books.query import Books, Derived
from app.books.schema import COUNT, ORIGIN, BookTable, Column
from app.core.clock import today
from app.core.language import Text, number, plural
from app.gateway.connections import is_marketplace
from app.packs.values import one_line
from app.store.shops import list_connections

KINDS: dict[Kind, Text] = {
    "price_up": Text("цена выше", "price up"),
    "price_down": Text("цена ниже", "price down"),
    "promotion_in": Text("вход в акцию", "into a promotion"),
    "promotion_out": Text("выход из акции", "out of a promotion"),
    "ads_up": Text("больше рекламы", "more ads"),
    "ads_down": Text("меньше рекламы", "less ads"),
    "ads_setup": Text("настройка рекламы", "ad settings"),
    "card": Text("правка карточки", "card edited"),
}
_SHORTAGES = {
    Shortage.DAYS: Text("нет недели в продаже без других изменений", "no week on sale without another change"),
    Shortage.CONTROLS: Text("не с чем сравнить, мало нетронутых товаров", "too few unchanged products to compare with"),
    Shortage.ORDERS: Text("мало заказов", "too few orders"),
    Shortage.PRECISION: Text("разброс слишком велик", "the interval is too wide"),
}
_NAMED = 2


@dataclass(frozen=True)
class EffectView:
    id: str
    pack_id: str | None
    """None for a change in the cabinet."""
    day: date
    title: Text
    """What was changed, and of which products."""
    orders: Text
    """Or why there is no answer yet."""
    profit: Text | None
    helped: bool
    hurt: bool
    undo: Text | None
    """What its undo takes back. Only for a change that hurt and still stands."""

    @property
    def text(self) -> Text:
        parts = [each for each in (self.orders, self.profit) if each]
        return Text(
            f"{self.title.ru}: {'; '.join(each.ru for each in parts)}",
            f"{self.title.en}: {'; '.join(each.en for each in parts)}",
        )

    @property
    def dated(self) -> Text:
        ru, en = (", в кабинете", ", in the cabinet") if self.pack_id is None else ("", "")
        return Text(f"{self.day:%d.%m.%Y}{ru}. {self.text.ru}", f"{self.day}{en}. {self.text.en}")

    @property
    def for_model(self) -> str:
        way_back = f" edit_pack can undo it, with change={self.id}." if self.undo else ""
        return f"{self.dated.en}.{' It hurt.' if self.hurt else ''}{way_back}"


def in_words(view: object) -> dict[str, Any]:
    """Its fields for JSON, with texts in the owner's language."""
    return {name: str(value) if isinstance(value, Text) else value for name, value in vars(view).items()}


def effect_views(books: Books, *, sees_money: bool, only: Callable[[Change], bool] = bool) -> list[EffectView]:
    """Newest first."""
    return [view for _, view in _views(books, sees_money, only)]


def product_effects(books: Books, sku: str) -> list[dict[str, Any]]:
    """For someone with the money right."""
    cards = books.execute("SELECT connection, listing FROM books.skus WHERE sku = $sku", sku=sku).fetchall()

    def is_about(change: Change) -> bool:
        return any(connection == change.connection and listing in change.cards for connection, listing in cards)

    return list(map(in_words, effect_views(books, sees_money=True, only=is_about)))


def _views(books: Books, sees_money: bool, only: Callable[[Change], bool]) -> Iterator[tuple[Change, EffectView]]:
    changes, held = measured_changes(books), {holding.connection for holding in books.holdings}
    if not (chosen := [each for each in changes if each.connection in held and only(each)]):
        return
    query = f"SELECT connection, listing, coalesce(title, article, listing) FROM {books.stored('listings')}"
    titles = {(connection, listing): title for connection, listing, title in books.execute(query).fetchall()}
    cabinets = [each for each in list_connections(books.shop, removed=True) if is_marketplace(each)]
    places = {each.id: place_name(books.shop, each) for each in cabinets if len(cabinets) > 1}
    for change in chosen:
        names = [titles.get((change.connection, listing), listing) for listing in list(change.cards)[:_NAMED]]
        # Whether it hurt tells of its profit.
        hurt, profit = sees_money and has_hurt(change), change.profit if sees_money else None
        rose = any(each and each.verdict is Verdict.INCREASE for each in (profit, change.orders))
        view = EffectView(
            id=change.id,
            pack_id=change.pack_id,
            day=change.day,
            title=_title(change, names, places.get(change.connection)),
            orders=_orders(change),
            profit=_profit(change) if sees_money else None,
            helped=sees_money and rose and not hurt,
            hurt=hurt,
            undo=_undo_words(change, len(undoable_cards(change, changes))) if hurt else None,
        )
        yield change, view


def _kinds(change: Change) -> Text:
    kinds = [KINDS[each] for each in change.kinds]
    return Text(" и ".join(each.ru for each in kinds), " and ".join(each.en for each in kinds))


def _products(count: int) -> Text:
    ru = f"{number(count)} {plural(count, 'товар', 'товара', 'товаров')}"
    return Text(ru, f"{count} product{'' if count == 1 else 's'}")


def _title(change: Change, names: list[str], place: str | None) -> Text:
    kinds, products, where = _kinds(change), _products(len(change.cards)), f", {place}" if place else ""
    named = one_line("; ".join(names)) + ("…" if len(change.cards) > len(names) else "")
    return Text(
        f"{kinds.ru.capitalize()}{where}, {products.ru} ({named})",
        f"{kinds.en.capitalize()}{where}, {products.en} ({named})",
    )


def _undo_words(change: Change, cards: int) -> Text | None:
    kinds, products = _kinds(change), _products(cards)
    if not cards:
        return None
    if change.pack_id is None:
        return Text(f"Вернуть прежнюю цену: {products.ru}", f"Bring back the old price: {products.en}")
    return Text(f"Откатить только «{kinds.ru}»: {products.ru}", f"Undo only “{kinds.en}”: {products.en}")


def _orders(change: Change) -> Text:
    if change.orders:
        return _in_words(change, change.orders, Text("заказы", "orders"), Text("шт.", "units"))
    if change.due > today():
        return Text(f"ждём до {change.due:%d.%m.%Y}", f"waiting until {change.due}")
    return Text("ждём, пока в учёте появятся заказы за эти дни", "waiting for the books to have these days' orders")


def _profit(change: Change) -> Text | None:
    if change.orders is None or change.orders.estimate is None:
        return None
    if change.profit:
        return _in_words(change, change.profit, Text("прибыль", "profit"), Text("₽", "₽"))
    if "ads" in change.areas:
        return Text(
            "прибыль неизвестна: нужны себестоимость и расходы на рекламу по дням",
            "profit is unknown: it needs cost prices and each day's ad spend",
        )
    return Text(
        "прибыль неизвестна: нужны себестоимость и отчёты о продажах",
        "profit is unknown: it needs cost prices and sales reports",
    )


def _in_words(change: Change, effect: Effect, what: Text, unit: Text) -> Text:
    found = effect.estimate
    if effect.shortage or found is None:
        why = _SHORTAGES[effect.shortage or Shortage.DAYS]
        if found is None and effect is change.orders:
            return Text(f"данных мало ({why.ru})", f"too little data ({why.en})")
        return Text(f"{what.ru} — данных мало ({why.ru})", f"{what.en}: too little data ({why.en})")

    def signed(value: float, language: str) -> str:
        return ("+" if round(value) > 0 else "") + number(value, 0, language).replace("-", "−")

    ru, en = ([signed(each, language) for each in (found.change, found.low, found.high)] for language in ("ru", "en"))
    space, share = "\N{NO-BREAK SPACE}", found.relative_change
    part = Text("", "")
    if found.products < len(change.cards):
        part = Text(f", измерено у {found.products} из {len(change.cards)}", f", {found.products} of them measured")
    span = Text(f"от {ru[1]} до {ru[2]}{space}{unit.ru}{part.ru}", f"{en[1]} to {en[2]} {unit.en}{part.en}")
    if effect.verdict is Verdict.NO_CHANGE:
        return Text(f"{what.ru} без заметных перемен ({span.ru})", f"{what.en} did not change notably ({span.en})")
    percent = "" if share is None else f", {signed(100 * share, 'en')}%"
    return Text(
        f"{what.ru} {ru[0]}{space}{unit.ru}{percent} за {EFFECT_DAYS} дней ({span.ru})",
        f"{what.en} {en[0]} {unit.en}{percent} in {EFFECT_DAYS} days ({span.en})",
    )


# As a table.


def _figures(name: str, effect: Effect | None) -> dict[str, Any]:
    if effect is None:
        return {}
    figures = {part: getattr(effect.estimate, part, None) for part in ("change", "low", "high", "expected")}
    rounded = {f"{name}_{part}": value and round(value, 1) for part, value in figures.items()}
    return {f"{name}_verdict": effect.verdict, **rounded}


def _rows(books: Books) -> Iterator[dict[str, Any]]:
    marketplaces = {holding.connection: holding.marketplace for holding in books.holdings}
    for change, view in _views(books, True, bool):
        yield {
            **{name: getattr(change, name) for name in ("day", "connection", "kinds", "due")},
            "change_id": change.id,
            "pack_id": change.pack_id,
            "marketplace": marketplaces[change.connection],
            "listings": list(change.cards),
            "products": len(change.cards),
            "title": str(view.title),
            "orders_text": str(view.orders),
            "profit_text": view.profit and str(view.profit),
            "helped": view.helped,
            "hurt": view.hurt,
            "can_undo": view.undo is not None,
            **_figures("orders", change.orders),
            **_figures("profit", change.profit),
        }


def _columns(name: str, unit: str, *, money: bool) -> Iterator[Column]:
    yield Column(f"{name}_verdict", meaning=f"{', '.join(Verdict)}; null until known", money=money)
    yield Column(f"{name}_change", "DOUBLE", f"{unit} in {EFFECT_DAYS} days; noise if there is too little data", money)
    yield Column(f"{name}_low", "DOUBLE", "with _high, an interval of about 90%", money)
    yield Column(f"{name}_high", "DOUBLE", money=money)
    yield Column(f"{name}_expected", "DOUBLE", "had nothing been changed", money)
    yield Column(f"{name}_text", meaning="in words", money=money)


EFFECTS = Derived(
    BookTable(
        "effects",
        "what a pack, or a price change in the cabinet, did to the cards that it changed in the same way",
        (
            Column("day", "DATE"),
            *ORIGIN,
            Column("change_id"),
            Column("pack_id", meaning="null for a change in the cabinet"),
            Column("kinds", "VARCHAR[]", ", ".join(KINDS)),
            Column("listings", "VARCHAR[]"),
            Column("products", COUNT),
            Column("title"),
            Column("due", "DATE", "the day of its answer"),
            *_columns("orders", "units", money=False),
            *_columns("profit", "roubles", money=True),
            Column("helped", "BOOLEAN", money=True),
            Column("hurt", "BOOLEAN", money=True),
            Column("can_undo", "BOOLEAN", "it hurt and still stands", money=True),
        ),
    ),
    _rows,
    needs=("orders", "ads", "pace", "unit_profit"),
    period=effects_period,
)
