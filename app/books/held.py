"""Which days the books and their histories hold. Every turn asks this, so it loads no engine."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from app.books.figures import PROFIT_LINES
from app.books.query import Books
from app.books.schema import SYNCED
from app.books.sources import BookSource, HistoryTable, Route, sources_of
from app.books.storage import Holding, files_of, list_holdings
from app.books.takeover import take_over_archive
from app.catalog.fields import closed_names
from app.core.clock import ONE_DAY, days_between, days_in_words, today
from app.core.events import Source
from app.core.language import Text
from app.gateway.read_plan import row_source
from app.store.models import Shop
from app.store.shops import labels_of_namesakes
from app.tables.masking import noted_source

EVERYDAY_TABLES = {
    "product_state": (
        "listing sku title status stock pace cover_days list_price discount price cost unit_profit margin",
        "a card today; pace is units a day, price is after the discount",
    ),
    "products": ("sku title brand subject", ""),
    "orders": ("day sku units price status region", "status: open|sold|cancelled|returned"),
    "stocks": ("day sku variant warehouse units to_buyers", "a snapshot a day, so pick one"),
    "traffic": ("day sku visits carts orders", ""),
    "ads": ("day campaign sku views clicks orders order_sum spend", ""),
    "campaigns": ("campaign name status", ""),
    "reviews": ("day kind review_id sku rating text cons needs_reply", "kind: review|question"),
    "profit": (
        " ".join(["day marketplace sku units", *PROFIT_LINES, "profit"]),
        "net of returns, costs positive; null sku: shop-wide; any null profit: sum unknown",
    ),
    "money": ("day sku kind amount units detail", "signed; never sum across kinds: sale|return|fine|…"),
    "statements": ("first_day last_day our_total payout_day", "our_total is the payout"),
}
"""The columns, and the warning, that let a model write an everyday query with no look at `books.guide` first."""
_DERIVED_MONEY = {"profit", "cost", "unit_profit", "margin"}
"""Tables and columns of those that are worked out, whose definitions load the engine."""


@dataclass(frozen=True)
class HeldHistory:
    """One connection's rows of a source's `history`."""

    shop: Shop
    source: BookSource
    about: HistoryTable
    holding: Holding

    @property
    def route(self) -> Route:
        return self.source.history_route

    @property
    def files(self) -> list[Path]:
        return files_of(self.shop, self.holding, self.about.table)

    @property
    def days(self) -> list[date]:
        """Those that it has whole."""
        own = ((day, held) for day, held in self.holding.days.items() if held.route == self.route.name)
        return sorted(day for day, held in own if self.route.kind == "snapshot" or held.has_all_of(day))

    def gaps(self) -> list[date]:
        """The days that it lacks between its first one and yesterday."""
        days = set(self.days)
        return [day for day in days_between(min(days, default=today()), today() - ONE_DAY) if day not in days]

    def extent(self) -> Text:
        if not (days := self.days):
            return Text("пока пусто", "nothing yet")
        held = days_in_words(days_between(days[0], days[-1]))
        if not (gaps := self.gaps()):
            return held
        lacking = days_in_words(gaps)
        return Text(f"{held.ru}, пропуски: {lacking.ru}", f"{held.en}; not recorded, so unknown: {lacking.en}")

    def closed_names(self) -> set[str]:
        """The fields that are the shop's money."""
        methods = (row_source(read.method(self.source.service)) for read in self.route.reads.values())
        return {name for method in methods for name in closed_names(method)}

    def coverage(self) -> Source:
        return noted_source(
            [self.extent(), Text("раньше архив не вёлся", "the archive has nothing earlier"), self.about.note],
            path=self.about.name,
            rows=self.holding.rows(self.about.table),
            complete=bool(self.days) and not self.gaps(),
            title=str(self.about.title),
            read_at=self.holding.read_at if self.holding.area else None,
            area=self.holding.area,
            connection=self.holding.connection,
            cabinet=labels_of_namesakes(self.shop).get(self.holding.connection, ""),
        )


def held_histories(shop: Shop) -> list[HeldHistory]:
    take_over_archive(shop)
    found = [
        HeldHistory(shop, source, source.history, holding)
        for holding in list_holdings(shop)
        if (source := sources_of(holding.marketplace).get(holding.source)) and source.history
    ]
    return sorted(found, key=lambda each: each.about.name)


def everyday_columns(name: str, *, sees_money: bool) -> list[str]:
    """None of a table that is closed to this person."""
    columns, table = EVERYDAY_TABLES[name][0].split(), SYNCED.get(name)
    if sees_money:
        return columns
    if table.money if table else name in _DERIVED_MONEY:
        return []
    closed = {column.name for column in table.columns if column.money} if table else _DERIVED_MONEY
    return [column for column in columns if column not in closed]


def everyday_guide(*, sees_money: bool) -> list[str]:
    """The same for every shop and day, so that it can stand in the prompt's cached start."""
    lines = ["The most used of books.*, where sku is the seller's article and listing the marketplace's, as text:"]
    for name, (_, warning) in EVERYDAY_TABLES.items():
        if columns := everyday_columns(name, sees_money=sees_money):
            lines.append(f"{name}({' '.join(columns)}) {warning}".rstrip())
    return lines


def held_for_model(shop: Shop, *, sees_money: bool) -> list[str]:
    """Which days SQL can query with no sync."""
    lines, spans = [], dict[str, list[str]]()
    histories = [each for each in held_histories(shop) if each.about.about and each.days]
    if not list_holdings(shop):
        return []
    with Books(shop, {}) as books:
        for name, table in SYNCED.items():
            held = [set(each.held) for each in books.coverage(name)] if sees_money or not table.money else []
            if table.day and held and (days := set.intersection(*held)):
                spans.setdefault(days_in_words(days).en, []).append(name)
    if spans:
        listed = "; ".join(f"{', '.join(names)} {span}" for span, names in spans.items())
        lines.append(f"books.* already hold: {listed}.")
    whose = {key: f", rows of {label!r}" for key, label in labels_of_namesakes(shop).items()}
    if histories:
        archive = (
            f"{each.about.name}{whose.get(each.holding.connection, '')} {each.extent().en}" for each in histories
        )
        lines.append(f"Archive tables in the API's own fields, with ONLY these days: {'; '.join(archive)}.")
    # A date costs ten tokens, at every step.
    return [line.replace(str(today()), "today").replace(str(today() - ONE_DAY), "yesterday") for line in lines]
