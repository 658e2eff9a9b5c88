"""Every tool as the model sees it: its description, its arguments and the words that find it.

Each turn lists them all and calls few, so the work is done by handlers in `tools/`, which load on their first call.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import date
from difflib import get_close_matches
from string import Template
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from app.agent.tools.base import Tool
from app.catalog.calls import keys_at, match_call, own_path
from app.catalog.catalog import Catalog, joined, load_catalog
from app.catalog.help import help_for
from app.catalog.words import is_about, rank
from app.core.errors import InvalidInput, NotFound
from app.core.limits import WEB_SEARCH_CHARS
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.adapter import Adapter
from app.marketplaces.registry import ADAPTERS
from app.store.models import Shop
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.costs import COST_COLUMNS

_UNREAD = "Return no rows to you"


def _unquote(value: Any) -> Any:
    """Many models send a nested object as a string of JSON."""
    return from_json(value or "null") if isinstance(value, str) else value


# A service's whole API as one tool, with its help beside it.


class ServiceTool(Tool):
    adapters: ClassVar[list[Adapter]]
    """Several where one marketplace has several APIs."""


class ApiCall(ServiceTool):
    handler = "app.agent.tools.api:call_api"

    method: str = Field(description="HTTP verb")
    path: str = Field(description="With ids filled in")
    query: Annotated[dict[str, Any] | None, BeforeValidator(_unquote)] = None
    body: Annotated[dict[str, Any] | list[Any] | None, BeforeValidator(_unquote)] = None
    table: str | None = Field(None, description="A name for the rows")
    unread: bool = Field(False, description=_UNREAD)
    max_rows: int | None = Field(None, gt=0, description="Stop early; the table is then marked partial")
    fresh: bool = Field(False, description="Skip the cache")
    connection: str | None = Field(None, description="Its label, if the shop has several")
    rows_sql: str | None = Field(
        None, description="For a write: a query whose rows fill it, columns named as its fields"
    )

    def runs_alone(self) -> bool:
        return match_call(self.catalog(), self.method, self.path).method.effect == "write"

    def catalog(self) -> Catalog:
        path = self.path.split()[-1].partition("?")[0] if self.path.strip() else ""
        return _catalog_with(self.adapters, path) or load_catalog(self.adapters[0].service)


class ApiHelp(ServiceTool):
    query: str

    def runs_alone(self) -> bool:
        return False

    async def run(self, scope: Scope) -> str:
        named = (_catalog_with(self.adapters, word) for word in self.query.split() if word.startswith("/"))
        every = joined(*(load_catalog(each.service) for each in self.adapters))
        catalogs = list(dict.fromkeys(filter(None, named))) or [every]
        return "\n\n".join(dict.fromkeys(help_for(catalog, self.query) for catalog in catalogs))


def service_tools(adapters: Iterable[Adapter]) -> list[type[ServiceTool]]:
    """`PREFIX_api` and `PREFIX_help` for each prefix, worded by the first adapter that has it."""
    by_prefix: dict[str, list[Adapter]] = {}
    for adapter in adapters:
        by_prefix.setdefault(adapter.tools.prefix, []).append(adapter)
    made: list[type[ServiceTool]] = []
    for prefix, group in by_prefix.items():
        texts = group[0].tools
        for base, name, description in ((ApiCall, f"{prefix}_api", texts.api), (ApiHelp, f"{prefix}_help", texts.help)):
            own = {"name": name, "adapters": group, "words": texts.search_words}
            made.append(type(name, (base,), {"__doc__": description, "__module__": __name__, **own}))
    return made


def connected_marketplaces(shops: Iterable[Shop]) -> list[Adapter]:
    """With nothing connected yet, the default one: its help needs no key, and its calls say how to connect."""
    services = {each.service for shop in shops for each in list_connections(shop)} or {DEFAULT_SERVICE}
    return [adapter for adapter in ADAPTERS.values() if adapter.service in services and adapter.is_marketplace]


def is_offered(tool: type[Tool], marketplaces: list[Adapter]) -> bool:
    """A data service's tools are offered to all, so that the owner can learn of it."""
    if not issubclass(tool, ServiceTool):
        return True
    return any(adapter in marketplaces or not adapter.is_marketplace for adapter in tool.adapters)


def fill_marketplaces(instructions: str, marketplaces: list[Adapter]) -> str:
    """Put their titles and their tools' names in place of `$marketplaces`, `$api` and `$help`."""
    prefixes = list(dict.fromkeys(each.tools.prefix for each in marketplaces))
    tools = {kind: " or ".join(f"{each}_{kind}" for each in prefixes) or f"its {kind} tool" for kind in ("api", "help")}
    first_of_each = {each.tools.prefix: each.title for each in reversed(marketplaces)}
    titles = ", ".join(map(first_of_each.__getitem__, prefixes)) or "marketplaces"
    return Template(instructions).safe_substitute(tools, marketplaces=titles)


def _catalog_with(adapters: list[Adapter], path: str) -> Catalog | None:
    """Which of several APIs has this path."""
    for catalog in (load_catalog(adapter.service) for adapter in adapters if len(adapters) > 1):
        with suppress(InvalidInput):
            if keys_at(catalog.methods, own_path(catalog, path)):
                return catalog
    return None


# Tables and recipes.


class Sql(Tool):
    __doc__ = f"""Run one DuckDB SELECT over this chat's tables, `costs`, `product_titles` ({COST_COLUMNS[0]}, title,
    vendorCode) and `books.*`, the data of all cabinets, listed in books.guide (name, one_row_is, columns).
    The result is a table too; over 500 rows come as a profile."""

    name = "sql"
    handler = "app.agent.tools.sql:run_query"

    query: str
    table: str | None = Field(None, description="A name for the result")
    show: str | None = Field(None, description="A title: shows the owner all rows. Name columns in their language")
    whole: bool = Field(False, description="Every row and column")
    unread: bool = Field(False, description=_UNREAD)
    since: date | None = Field(None, description="For books.*: the days to sync first")
    until: date | None = None


class Chart(Tool):
    """Draw a line or bar chart of a query's rows for the owner. Name its columns in their language."""

    name = "chart"
    handler = "app.agent.tools.sql:chart"
    words = "график диаграмма нарисовать динамика plot graph"
    cue = r"график|диаграмм|chart|plot\b|graph\b"

    query: str
    kind: Literal["line", "bar"]
    title: str
    x: str | None = Field(None, description="A column; the first by default")
    y: list[str] | None = Field(None, description="Columns; all numeric ones by default")
    series: str | None = Field(None, description="A column whose values each get their own line")


class Export(Tool):
    """Give the owner a query's rows as an Excel or CSV file. Name its columns in their language."""

    name = "export"
    handler = "app.agent.tools.sql:export"
    words = "выгрузить скачать эксель файл таблица xlsx spreadsheet download"
    cue = r"выгруз|экспорт|[эе]ксел|excel|xlsx|csv|export|spreadsheet"

    query: str
    title: str
    format: Literal["xlsx", "csv"] = "xlsx"


class Recipes(Tool):
    """Ready analyses and changes, each a YAML chain of calls and SQL. `run` one by `recipe`, or an adapted `yaml`;
    `read` one's YAML; `save` under `recipe` the given `yaml`, or else this chat's last chain; `forget` a saved one.
    Writes, saving and forgetting join the pack."""

    name = "recipe"
    handler = "app.agent.tools.recipes:use_recipes"
    words = "рецепт рецепты готовый анализ отчёт сценарий шаблон сохранить запустить recipes ready report template"

    action: Literal["run", "list", "read", "save", "forget"] = "run"
    recipe: str | None = Field(None, description="A recipe's name")
    params: Annotated[dict[str, Any] | None, BeforeValidator(_unquote)] = Field(
        None, description="For run. A date is YYYY-MM-DD or today-7"
    )
    quiet: bool = Field(False, description="Only for its figures: shows the owner nothing and queues nothing")
    fresh: bool = Field(False, description="Skip the cache")
    connection: str | None = Field(None, description="For run: its label, if the shop has several")
    yaml: str | None = None
    title: str | None = Field(None, description="For saving a chain: a title in the owner's language")


class ReadRows(Tool):
    """Have a cheap model read the text of every row of a table or a query, however many, and add label columns: a
    topic, a yes or no, a drafted reply. The result is a table for `sql`."""

    name = "read_rows"
    handler = "app.agent.tools.read_rows:label_rows"
    words = (
        "прочитать разобрать разметить тексты отзывы вопросы жалобы темы тональность черновики ответов "
        "classify label bulk reviews topics sentiment drafts"
    )

    rows: str = Field(description="A table's name, or a SELECT")
    columns: list[str] = Field([], description="The columns to read; by default those with buyers' prose")
    labels: Annotated[dict[str, list[str] | str], BeforeValidator(_unquote)] = Field(
        description="Each new column's name, with a list of its allowed values or, for free text, what to write"
    )
    instructions: str = Field("", description="How to choose between the values")
    table: str | None = Field(None, description="A name for the result")


# The open web, and the Chinese marketplaces.

_WEB = "интернет сайт страница ссылка статья новости закон web internet online site page link url news law"
_WEB_CUE = r"https?://|www\.|\w+\.(?:ru|com|рф)\b|интернет|в сети\b|(?:по|за)?гугл|поищи|сайт|новост|закон(?!ч)|web\b"
_CHINA = "Китай китайский закупка поставщик таобао taobao jd xianyu сянью everyinfra china sourcing"
_FRESH = "Pay again even if the same data was bought within the last hour"


class WebSearch(Tool):
    """Search the web with DuckDuckGo. The query leaves this machine and is shown to the owner."""

    name = "web_search"
    handler = "app.agent.tools.web:web_search"
    words, cue = _WEB, _WEB_CUE

    query: str = Field(min_length=1, max_length=WEB_SEARCH_CHARS)

    def runs_alone(self) -> bool:
        return False


class WebFetch(Tool):
    """Read a public web page as Markdown: an address that the owner typed, a search returned or a fetched page
    linked to."""

    name = "web_fetch"
    handler = "app.agent.tools.web:web_fetch"
    words, cue = _WEB, _WEB_CUE

    url: str
    start: int = Field(0, ge=0, description="Where to go on from, in a long page")

    def runs_alone(self) -> bool:
        return False


class AnalyzeProduct(Tool):
    """A buying verdict on one product from Taobao, JD and Xianyu: new and used prices, buyers' worries, data gaps,
    what is new since its last analysis, and a chart. The data is paid for, about $0.025."""

    name = "analyze_product"
    handler = "app.agent.tools.analyst:analyze_product"
    words = f"{_CHINA} анализ разбор товар цена отзывы аналитик analyst reviews verdict"

    product: str = Field(description="Brand and model, in any language")
    fresh: bool = Field(False, description=_FRESH)

    def runs_alone(self) -> bool:
        return False


class ChinaCatalog(Tool):
    """List the actions of the EveryInfra data service, with their parameters, prices and whether they are paused."""

    name = "everyinfra_help"
    handler = "app.agent.tools.analyst:list_actions"
    words = f"{_CHINA} каталог данные"

    platform: str | None = Field(None, description="Such as taobao, jd or xianyu; the three of them by default")

    def runs_alone(self) -> bool:
        return False


class ChinaCall(Tool):
    """Make one paid call to EveryInfra; its rows land in a table. Rows are unsorted and may be other products."""

    name = "everyinfra_api"
    handler = "app.agent.tools.analyst:buy_data"
    words = f"{_CHINA} поиск объявления карточка отзывы вопросы"

    platform: str = Field(max_length=80)
    action: str = Field(max_length=80)
    params: dict[str, Any] = Field(default_factory=dict)
    table: str | None = Field(None, description="A name for the rows")
    fresh: bool = Field(False, description=_FRESH)

    def runs_alone(self) -> bool:
        return False


# The pack, and what the model may propose for it. None of these can approve anything.


class EditPack(Tool):
    """Look at or change the pack of queued writes: `show` its lines, `drop` some, `keep` dropped ones, `discard` it
    all, offer the `undo` of a pack that ran or the `rest` of one that stopped. To amend a value, queue it again."""

    name = "edit_pack"
    handler = "app.agent.tools.packs:edit_pack"
    words = "пакет убрать исключить строку отменить откатить вернуть как было остаток изменений remove rollback revert"

    action: Literal["show", "drop", "keep", "discard", "undo", "rest"]
    lines: list[int] = Field([], description="For drop and keep: line numbers")
    pack: str | None = Field(None, description="For show and undo: an id from the journal; by default the last pack")
    change: str | None = Field(None, description="For undo, in place of `pack`: a change that hurt, from the journal")


class Journal(Tool):
    """Who approved which changes in this shop, when, with what result and effect on orders and profit, newest first."""

    name = "journal"
    handler = "app.agent.tools.packs:read_journal"
    words = "журнал история изменений кто одобрил менял когда эффект log history audit effect"
    cue = r"журнал|кто (\w+ )?(\w*менял|изменил|одобрил)|journal"

    since: date | None = None
    until: date | None = None
    limit: int = Field(30, gt=0, le=500)

    def runs_alone(self) -> bool:
        return False


class ProposeNote(Tool):
    """Propose a short standing note about this shop, such as a margin floor. It joins the pack; after the owner's yes
    you are told it in every chat."""

    name = "note"
    handler = "app.agent.tools.packs:propose_note"
    words = "заметка запомнить запомни правило всегда remember memory rule"
    cue = r"запомни|remember"

    text: str


class SetCosts(Tool):
    """Propose the cost of one unit, in roubles: from `costs`, `rows_sql`, or an attached `file`. Joins the pack."""

    name = "set_costs"
    handler = "app.agent.tools.own_data:set_costs"
    words = "себестоимость закупочная цена закупка загрузить указать изменить столбец cost costs purchase price import"
    cue = r"себестоимост|себес\b|закупочн|cost price"

    costs: Annotated[dict[str, float] | None, BeforeValidator(_unquote)] = Field(
        None, description="By {}, {} or {}".format(*COST_COLUMNS)
    )
    rows_sql: str | None = Field(None, description="Gives columns article and cost")
    file: str | None = None
    column: str | None = Field(None, description="The file's, by letter or heading; D/C divides by quantities")
    valid_from: date | Literal["always"] | None = Field(None, description="Default: today, or always for a first cost")
    includes_vat: bool = False


class OwnData(Tool):
    """Propose own expenses, FIFO batches and purchases, suppliers, or which product a card is. Joins the pack. See
    books.KIND, and books.doubtful_matches. A row with an `id` changes only the fields given.
    """

    name = "own_data"
    handler = "app.agent.tools.own_data:change_own_data"
    words = (
        "расход аренда зарплата затраты партия приход закупка фифо сопоставить склеить expense rent batch match sku "
        "поставщик фабрика коробка пришла опаздывает задерживается supplier carton lead arrived"
    )
    cue = r"аренд|зарплат|парти[яюи]|(добав|запиш|внес|учти|удал|убер)\w* (\w+ )?(расход|трат)|rent\b|salar|expense"

    kind: Literal["expenses", "batches", "matches", "suppliers", "supplier_products"]
    rows: Annotated[list[dict[str, Any]] | None, BeforeValidator(_unquote)] = Field(
        None,
        description="expenses: name, amount, day (first payment; required), repeat (once|weekly|monthly), until, "
        "category, product, marketplace, includes_vat. batches: product, quantity, price (a unit's), currency, rate, "
        "delivery (whole, roubles), arrives, paid_on, includes_vat, awaited (false marks it arrived). "
        "matches: listing, sku, connection. suppliers: name, lead_days, review_days, pay_days, currency, rate, "
        "min_sum, min_units, carton. supplier_products: product, supplier, price, delivery (a unit's, roubles), "
        "min_units, carton",
    )
    file: str | None = Field(None, description="An attached sheet")
    remove: list[str] | None = Field(None, description="Ids")


class SetPolicy(Tool):
    """Propose the owner's standing rules, which the recipe `plan` follows. Joins the pack.
    Rules not named stay; null unsets one. See books.policies."""

    name = "set_policy"
    handler = "app.agent.tools.own_data:set_policy"
    words = "правило правила политика маржа не ниже не трогай дрр бюджет тон включить план policy rule floor limit"
    cue = r"правил[оа]\b|политик|никогда не|не трогай|polic(y|ies)"

    level: Literal["shop", "subject", "brand", "product"] = "shop"
    of: str = Field("", description="The subject, the brand or the product's article")
    rules: Annotated[dict[str, Any], BeforeValidator(_unquote)] = Field(
        description="Booleans: prices, promotions, ads, replies (turn on parts of the plan), questions, hands_off. "
        "Percent: min_margin, max_step, max_move (from the owner's own price), max_drr. Roubles: min_price, "
        "max_price (after the discount), daily_ad_budget. Reviews to answer: min_stars, max_stars. Text: tone"
    )


class Schedules(Tool):
    """Things done on time and delivered to the owner's chat and Telegram. `list` them; `add` one that runs a `recipe`,
    asks you a `question`, or analyses a `product` in China; `edit` what you give of one, `pause`, `resume` or `remove`
    it by `id`. The recipe morning_digest sums up yesterday, and alerts speaks only of new trouble. Changes join the
    pack for the owner's yes."""

    name = "schedule"
    handler = "app.agent.tools.schedules:manage_schedules"
    words = (
        "расписание каждое утро день неделю ежедневно регулярно присылай присылать сводка напоминай уведомления следи "
        "предупреждай schedules daily weekly every morning digest alerts remind notify cron "
        "перенеси приостанови пауза возобнови reschedule pause resume"
    )
    cue = r"кажд\w+ (утро|день|вечер|час|недел|понедельник|пятниц)|ежедневно|по утрам|расписани|schedule"

    action: Literal["list", "add", "edit", "pause", "resume", "remove"]
    when: str = Field("", description="In the shop's time zone: the owner's words, '09:00 mon-fri' or cron")
    recipe: str | None = None
    params: Annotated[dict[str, Any] | None, BeforeValidator(_unquote)] = Field(
        None, description="The recipe's. A date such as today-7 moves with each run"
    )
    question: str | None = Field(None, description="In the owner's language, complete in itself")
    product: str | None = None
    id: str = ""


# Finding a tool, reading a call of it, and the order of calls that were made together.

SERVICE_TOOLS = service_tools(ADAPTERS.values())
ALWAYS: list[type[Tool]] = [*(tool for tool in SERVICE_TOOLS if not tool.words), Sql, Recipes]
DEFERRED: list[type[Tool]] = [
    WebSearch,
    WebFetch,
    ReadRows,
    *(tool for tool in SERVICE_TOOLS if tool.words),
    AnalyzeProduct,
    ChinaCatalog,
    ChinaCall,
    Chart,
    Export,
    EditPack,
    Journal,
    ProposeNote,
    SetCosts,
    OwnData,
    SetPolicy,
    Schedules,
]
"""Found through tool search, or loaded from the start by a role that names them."""

TOOLS = {tool.name: tool for tool in [*ALWAYS, *DEFERRED]}
_SECOND_BEST = 0.7
_IN_ANY_QUERY = re.compile(r"\b(?:products?|товар\w*|analysis|анализ)\b", re.IGNORECASE)
"""Not the briefing's list: «анализ» tells one recipe from another, and «неделю» one tool from another."""


def cued_tools(words: str) -> list[str]:
    return [tool.name for tool in DEFERRED if tool.cue and re.search(rf"\b(?:{tool.cue})", words, re.IGNORECASE)]


def find_tools(query: str) -> list[str]:
    """Of the deferred ones. Nothing is better than the least unlike, which a model would go on to call."""
    texts = {tool.name: f"{tool.name.replace('_', ' ')} {tool.description()} {tool.words}" for tool in DEFERRED}
    words = query.split()
    named = [name for name in texts if name in words]
    if len(named) == len(words):
        # A query of names alone asks for those tools, and for the help that goes with an API.
        services = {name.removesuffix("_api") for name in named}
        return [*named, *(name for name in texts if name.removesuffix("_help") in services)]
    telling = _IN_ANY_QUERY.sub("", query).strip()
    fitting = [name for name in rank(query, texts, of_best=_SECOND_BEST) if is_about(telling or query, texts[name])]
    return list(dict.fromkeys([*named, *cued_tools(query), *fitting[:2]]))


def parse_call(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        nearest = ", ".join(get_close_matches(name, TOOLS) or TOOLS)
        raise NotFound(f"Инструмента {name} нет. Есть: {nearest}.", f"There is no tool {name}. Try: {nearest}.")
    return TOOLS[name].parse(arguments)


def parse_arguments(text: str) -> dict[str, Any]:
    try:
        return TypeAdapter(dict[str, Any]).validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]["msg"]
        raise InvalidInput(
            'Аргументы должны быть объектом JSON, например {"query": "цены"}. Проверьте кавычки и скобки.',
            f'The arguments must be a JSON object, such as {{"query": "prices"}}: {problem}.',
        ) from None


class CallOrder:
    """Reads overlap; a write or a query waits for the calls before it and holds up those after it."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Event, bool] = {}

    @asynccontextmanager
    async def place(self, alone: bool) -> AsyncIterator[None]:
        done = asyncio.Event()
        earlier = [finished for finished, was_alone in self._running.items() if alone or was_alone]
        self._running[done] = alone
        try:
            for finished in earlier:
                await finished.wait()
            yield
        finally:
            done.set()
            del self._running[done]
