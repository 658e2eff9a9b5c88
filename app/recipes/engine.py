"""Running a recipe. The result is that of running its steps in order; those that share nothing overlap."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from typing import TYPE_CHECKING, Any, assert_never
from weakref import WeakValueDictionary

from app.books.actions import place_name
from app.books.sync import sync_needed
from app.books.tables import open_books, periods_behind
from app.core.clock import MOSCOW, now, today, widen
from app.core.errors import InvalidInput, NeedsOwner, PrikazchikError, ServiceError
from app.core.events import Source
from app.core.language import Text, tr
from app.gateway.connections import access_to, is_marketplace
from app.recipes import form, steps
from app.recipes.card_words import card_additions_step, missing_words_step
from app.recipes.checks import needs_money, reads_and_makes, services_used, values_made, why_retired
from app.recipes.form import PartStep, Recipe, resolve_params
from app.recipes.library import Library
from app.recipes.order_step import order_step
from app.recipes.plan_step import ad_verdicts_step, plan_step
from app.recipes.reports import report_step
from app.recipes.run import NO_MODEL, RecipeResult, RecipeRun, as_markdown, gather_or_cancel
from app.store.models import Connection
from app.store.packs import open_pack
from app.store.recipes import add_links, keep_said_keys, saved_connection
from app.store.scope import Scope
from app.store.shops import connection_named, list_connections
from app.tables.engine import identifier, literal
from app.tables.files.chat_files import SHOWS_PICTURES
from app.tables.render import charts
from app.tables.storage.registry import may_see, own_table_ids, rename_tables, require_money_rights
from app.tables.storage.rows import iter_rows, jsonable

if TYPE_CHECKING:
    from pydantic_ai.models import Model


_REQUESTS_OUT_S = 0.7
"""By then the first requests are usually on their way, and other work no longer holds them up."""
_CURRENCIES = "SELECT DISTINCT currency FROM {prices} WHERE day = (SELECT max(day) FROM {prices}) AND currency <> ''"
_FOR_THE_OWNER = (form.SayStep, form.ShowStep, form.ChartStep, form.FileStep, form.WriteStep, form.ChangeStep)


async def run_recipe(
    scope: Scope,
    recipe: form.Recipe | str,
    given: Mapping[str, Any] | None = None,
    *,
    speak: Callable[[str], None] = lambda paragraph: None,
    fast_model: "Callable[[], Model] | None" = None,
    quiet: bool = False,
    keep_earlier: bool = True,
) -> RecipeResult:
    """Tables and files go to the scope's listener, and the conclusions to `speak`, a paragraph at a time.

    With `keep_earlier`, the chat's tables whose names this run takes stay within reach under new ones.
    """
    library = Library.of(scope.shop)
    access = {"use": recipe, "with": jsonable(dict(given or {}))} if isinstance(recipe, str) else None
    recipe = library.recipe(recipe) if isinstance(recipe, str) else recipe
    _require_runnable(scope, recipe, library, has_model=fast_model is not None)
    scope = in_its_cabinet(scope, recipe, library, given or {})
    values = _values(scope, recipe, given or {})
    run = RecipeRun(
        scope, recipe, library, values, RecipeResult(), speak, fast_model, quiet=quiet, fresh=values["fresh"] is True
    )
    if not quiet and scope.channel in SHOWS_PICTURES and any(isinstance(step, form.ChartStep) for step in recipe.steps):
        asyncio.get_running_loop().call_later(_REQUESTS_OUT_S, charts.warm_up)
    result = run.result
    async with _keeping_earlier_tables(scope, result, rename=keep_earlier):
        await _run_steps(run)
    missing = [(gap.title or gap.path, f"{gap.note}") for gap in result.gaps]
    missing += [(str(title), str(cause)) for title, cause in result.failures]
    if result.alerts:
        # With nothing else to say, a lasting gap is told once, like any other alert.
        new = steps.new_gaps(run, missing)
        missing = missing if result.conclusions else new
    if missing:
        heading = tr("Данные неполные, учтите это:", "The data is incomplete, so bear this in mind:")
        lines = (as_markdown(f"{subject} — {cause}") for subject, cause in missing)
        speak("\n".join([heading, "", *(f"- {line}" for line in lines)]))
    if result.alerts:
        keep_said_keys(scope.chat.id, result.alerts)
    if access:
        # A chain saved from this chat must make the renamed tables too, if a later query reads one.
        copies = ({"sql": f"FROM {old}", "table": new} for old, new in result.renamed.items())
        add_links(scope, *copies, access)
    return result


def _connections_used(scope: Scope, recipe: form.Recipe, library: Library) -> list[Connection]:
    """Cabinets come before data services."""
    services = services_used(recipe.steps, library)
    used = (each for each in list_connections(scope.shop) if each.service in services)
    return sorted(used, key=lambda each: not is_marketplace(each))


def in_its_cabinet(scope: Scope, recipe: form.Recipe, library: Library, given: Mapping[str, Any]) -> Scope:
    """Chosen before the first step, or an optional one would take an unnamed cabinet for a gap in the data."""
    used = _connections_used(scope, recipe, library)
    if "connection" not in recipe.params and (name := str(given.get("connection") or "")):
        named = connection_named(used, name)
        scope = scope.using(named) if named else scope.using_named(name)
    elif scope.chosen_connection is None:
        scope = scope.using_id(saved_connection(scope.shop, recipe.name) or "")
    if any(isinstance(step, form.PartStep) and not step.only for step in library.steps_within(recipe.steps)):
        _cabinets_for(scope)
    chosen = [scope.connection(service) for service in dict.fromkeys(each.service for each in used)]
    return scope if scope.chosen_connection else scope.using(next(iter(chosen), None))


def _require_runnable(scope: Scope, recipe: form.Recipe, library: Library, *, has_model: bool) -> None:
    if reason := why_retired(recipe, library):
        raise InvalidInput(
            f"Рецепт {recipe.name} не может работать. {reason.ru}", f"The recipe {recipe.name} cannot run. {reason.en}"
        )
    require_money_rights(scope.person, needs_money(recipe, library))
    parts = (library.recipe(step.use) for step in recipe.steps if isinstance(step, form.UseStep) and not step.shown)
    needed = (step for each in (recipe, *parts) for step in each.steps)
    if not has_model and any(isinstance(step, form.ReadRowsStep) and not step.optional for step in needed):
        raise InvalidInput(NO_MODEL.ru, NO_MODEL.en)


def _values(scope: Scope, recipe: form.Recipe, given: Mapping[str, Any]) -> dict[str, Any]:
    fixed: dict[str, Any] = {
        "today": today(),
        "now": now(),
        "lang": tr("ru", "en"),
        "sees_money": may_see(scope.person, money=True),
        "token_expires": _token_expires(scope),
    }
    fixed["pack_open"] = scope.chosen_chat is not None and open_pack(scope) is not None
    return fixed | resolve_params(recipe, given, scope.shop.options)


def _token_expires(scope: Scope) -> date | None:
    """Of the chosen cabinet's key, else of the first of the shop's to end."""
    cabinets = list(filter(is_marketplace, list_connections(scope.shop)))
    chosen = [each for each in cabinets if scope.chosen_connection and each.id == scope.chosen_connection.id]
    ends = filter(None, (access_to(scope.shop, each).facts.expires for each in chosen or cabinets))
    return min((each.astimezone(MOSCOW).date() for each in ends), default=None)


async def _run_steps(run: RecipeRun) -> None:
    due = [step for step in run.recipe.steps if run.shown or not isinstance(step, _FOR_THE_OWNER)]
    names = [reads_and_makes(step, run.library) for step in due]
    done = [asyncio.Event() for _ in due]

    def waits_for(later: int, earlier: int) -> bool:
        (reads, makes), (read_before, made_before) = names[later], names[earlier]
        step = due[later]
        in_order = isinstance(step, (*_FOR_THE_OWNER, form.DiscardStep, form.PartStep, form.ReportStep))
        in_order |= isinstance(step, form.UseStep) and step.shown
        is_guarded = isinstance(due[earlier], form.RefuseStep | form.PartStep)
        shared = (reads | makes) & made_before or makes & read_before
        if isinstance(step, form.BooksStep) and isinstance(due[earlier], form.BooksStep):
            shared = (reads & made_before) - {"books"}
        return in_order or is_guarded or bool(shared)

    async def in_turn(place: int) -> None:
        for earlier in range(place):
            if waits_for(place, earlier):
                await done[earlier].wait()
        await _run_step(run, due[place])
        done[place].set()

    await gather_or_cancel(map(in_turn, range(len(due))))


async def _run_step(run: RecipeRun, step: form.Step) -> None:
    if isinstance(step, form.Request) and step.connection and not step.connection_column:
        run = replace(run, scope=run.scope.using_named(step.connection, step.service))
    if isinstance(step, form.CallStep):
        return await steps.read_step(run, step)
    if isinstance(step, form.ConditionalStep) and not await run.holds(step.when):
        return None
    match step:
        case form.SqlStep():
            options: dict[str, Any] = {"notes": step.notes, "merges": step.merges, "money": step.money}
            run.keep(await run.query(step.sql, step.table, **options))
            if step.notes:
                run.result.explained.add(step.table)
        case form.SentStep():
            steps.sent_step(run, step)
        case form.BooksStep():
            await _sync_books(run, step)
        case form.ReportStep(report="plan"):
            await plan_step(run, _use)
        case form.ReportStep(report="ad_verdicts"):
            await ad_verdicts_step(run)
        case form.ReportStep(report="missing_words"):
            await missing_words_step(run)
        case form.ReportStep(report="card_additions"):
            await card_additions_step(run)
        case form.ReportStep(report="factory_order"):
            await order_step(run, step)
        case form.ReportStep():
            await report_step(run, step)
        case form.DiscardStep():
            steps.discard_step(run, step)
        case form.LetStep():
            await _let(run, step)
        case form.ReadRowsStep():
            await _read_rows(run, step)
        case form.UseStep():
            await _use(run, step)
        case form.PartStep():
            await _part_step(run, step, _run_part)
        case form.WriteStep() | form.ChangeStep() if run.quiet:
            run.result.held_back = True
        case form.WriteStep():
            await steps.write_step(run, step)
        case form.ChangeStep():
            await steps.change_step(run, step)
        case form.SayStep():
            await steps.say_step(run, step)
        case form.RefuseStep():
            await steps.refuse_step(run, step)
        case form.ShowStep():
            await steps.show_step(run, step)
        case form.ChartStep() | form.FileStep() if run.quiet:
            pass
        case form.ChartStep():
            await steps.chart_step(run, step)
        case form.FileStep():
            await steps.file_step(run, step)
        case _:
            assert_never(step)


async def _sync_books(run: RecipeRun, step: form.BooksStep) -> None:
    since, until = (given and date.fromisoformat(str(given)[:10]) for given in run.filled([step.since, step.until]))
    until = min(until or today(), today())
    since = min(since or until, until)
    max_age = None if step.max_age_minutes is None else timedelta(minutes=step.max_age_minutes)
    run.result.optional_books |= {f"books.{table}" for table in step.optional}
    started = now()
    await sync_needed(run.scope, step.books, since, until, fresh=run.fresh, max_age=max_age)
    widen(run.periods, periods_behind(step.books, since, until))
    chosen = run.scope.chosen_connection
    with open_books(run.scope.shop, connection=chosen.id if chosen else None) as books:
        for table in step.books:
            periods = periods_behind([table], since, until)
            sources = [source for name, period in periods.items() for source in books.sources([name], *period)]
            # A read that failed leaves the earlier one in the books.
            own = [source for source in sources if source.path == f"books.{table}" and until == today()]
            own = [source for source in own if source.connection not in books.removed]
            stale = [each for each in own if max_age is not None and each.read_at and each.read_at < started - max_age]
            run.values[f"{table}_ok"] = all(source.complete for source in sources) and not stale
            if step.required and not run.values[f"{table}_ok"]:
                raise _not_read([source for source in sources if not source.complete] or stale)
            gaps = {each.connection for each in sources if each in stale or not each.complete}
            run.values[f"{table}_whole"] = sorted({each.connection for each in sources} - gaps)
            run.values[f"{table}_current"] = _current_cabinets(table, sources, stale)
            run.result.failures += [
                (Text(each.title, each.title), Text(each.note, each.note_en)) for each in stale if each.complete
            ]
        if "prices" in run.periods and not run.result.books_currency:
            found = await asyncio.to_thread(books.rows, _CURRENCIES.format(prices=books.stored("prices")))
            run.result.books_currency = found[0]["currency"].replace("RUB", "") if len(found) == 1 else ""


def _current_cabinets(table: str, sources: list[Source], stale: list[Source]) -> list[str]:
    """A source that has never given a day, as behind a paid plan, has no rows that could be out of date."""
    held = [each for each in sources if each.read_at]
    doubtful = {each.connection for each in held if each in stale or not each.complete}
    return sorted({each.connection for each in held if each.path == f"books.{table}"} - doubtful)


def _not_read(sources: list[Source]) -> ServiceError:
    ru = "; ".join(" — ".join(filter(None, (each.title, each.cabinet, each.note))) for each in sources)
    en = "; ".join(": ".join(filter(None, (each.path, each.cabinet, each.note_en))) for each in sources)
    return ServiceError(
        f"Без этих данных ответ был бы неверным, поэтому я остановился. Не прочитано: {ru}",
        f"The recipe stopped, since it would be wrong without what could not be read: {en}",
    )


async def _let(run: RecipeRun, step: form.LetStep) -> None:
    picks = ", ".join(f"({expression}\n) AS {identifier(name)}" for name, expression in step.let.items())
    async with run.temporary_table(f"SELECT {picks}") as table:
        run.values.update(next(iter_rows(table)))
    run.origins.update(dict.fromkeys(step.let, table))


async def _read_rows(run: RecipeRun, step: form.ReadRowsStep) -> None:
    # Pydantic AI takes a second to load, and most recipes run with no model.
    from app.recipes.read_rows import read_rows

    labels = {name: label.model_copy(update={"ask": str(run.filled(label.ask))}) for name, label in step.labels.items()}
    async with run.temporary_table(step.read_rows) as rows:
        model = run.fast_model() if run.fast_model and rows.rows else None
        table = await read_rows(run.scope, model, rows, step.text, labels, step.table, optional=step.optional)
    run.keep(table)
    run.values[f"{step.table}_ok"] = table.complete


async def _run_part(run: RecipeRun, recipe: form.Recipe) -> None:
    """Its parameters take the caller's values of the same names."""
    _require_runnable(run.scope, recipe, run.library, has_model=run.fast_model is not None)
    values = _values(run.scope, recipe, {name: run.values.get(name) for name in recipe.params})
    await _run_steps(replace(run, recipe=recipe, values=values, origins={}))


async def _use(run: RecipeRun, step: form.UseStep) -> None:
    recipe = run.library.recipe(step.use)
    try:
        _require_runnable(run.scope, recipe, run.library, has_model=run.fast_model is not None)
        given = run.filled(step.given)
        scope = in_its_cabinet(run.scope, recipe, run.library, given)
        values = _values(scope, recipe, given)
        await _run_steps(
            replace(run, scope=scope, recipe=recipe, values=values, origins={}, shown=run.shown and step.shown)
        )
        run.values.update({name: values[name] for name in values_made(step, run.library) if name in values})
    except PrikazchikError as error:
        if not step.optional or isinstance(error, NeedsOwner):
            raise
        run.result.failures.append((recipe.title, Text.of(error)))


# A recipe's tables have fixed names, so a run must not lose or mix with those of another run in the same chat.

_running: WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def _keeping_earlier_tables(scope: Scope, result: RecipeResult, *, rename: bool) -> AsyncIterator[None]:
    """Runs in one chat take turns. A table whose name the run takes gets `_runN`, or its name back if the run fails."""
    async with _running.setdefault((asyncio.get_running_loop(), scope.workspace_id), asyncio.Lock()):
        before = own_table_ids(scope)
        try:
            yield
        except BaseException:
            after = own_table_ids(scope)
            rename_tables(scope, {table_id: name for name, table_id in before.items() if after.get(name) != table_id})
            raise
        if rename and (taken := [name for name in result.all_tables if name.lower() in before]):
            in_use = own_table_ids(scope)
            number = next(n for n in count(1) if not any(name.endswith(f"_run{n}") for name in in_use))
            result.renamed = {
                name: f"{name}_run{number}" for name in taken if in_use.get(name.lower()) != before[name.lower()]
            }
            rename_tables(scope, {before[old.lower()]: new for old, new in result.renamed.items()})


# The `part` step: what each marketplace does its own way, inside a recipe that is the same for all.

_NO_PART = Text("на этом маркетплейсе так не умею", "this marketplace has no part for it")


def _cabinets_for(scope: Scope) -> list[Connection]:
    """The chosen cabinet, or one for each marketplace. Of two on one marketplace the owner has to choose."""
    cabinets = list(filter(is_marketplace, list_connections(scope.shop)))
    if scope.chosen_connection:
        return [each for each in cabinets if each.id == scope.chosen_connection.id]
    return list(filter(None, map(scope.connection, dict.fromkeys(each.service for each in cabinets))))


async def _part_step(run: RecipeRun, step: PartStep, run_part: Callable[[RecipeRun, Recipe], Awaitable[None]]) -> None:
    """A part leaves its rows in a table of its own name. One marketplace's failure does not hold up the others."""
    cabinets, parts = await _cabinets(run, step), run.library.parts(step.part)
    picks = ["SELECT '' AS marketplace, '' AS place" + "".join(f", NULL AS {identifier(c)}" for c in step.columns)]
    picks[0] += " WHERE false"
    errors: list[PrikazchikError] = []
    for cabinet in cabinets:
        place = place_name(run.scope.shop, cabinet)
        try:
            if not (name := parts.get(cabinet.service)):
                raise InvalidInput(f"{place}: {_NO_PART.ru}.", f"{place}: {_NO_PART.en}.")
            await run_part(replace(run, scope=run.scope.using(cabinet)), run.library.recipe(name))
        except PrikazchikError as error:
            errors.append(error)
            if isinstance(error, NeedsOwner) or len(errors) == len(cabinets):
                raise
            run.result.failures.append((Text(place, place), Text.of(error)))
        else:
            picks.append(f"SELECT {literal(cabinet.service)} AS marketplace, {literal(place)} AS place, * FROM {name}")
    if step.table:
        run.keep(await run.query(" UNION ALL BY NAME ".join(picks), step.table))


async def _cabinets(run: RecipeRun, step: PartStep) -> list[Connection]:
    if step.only is None:
        if not (cabinets := _cabinets_for(run.scope)):
            raise InvalidInput(
                "Кабинет маркетплейса не подключён. Подключите его на странице «Магазины».",
                "No marketplace cabinet is connected. Connect one on the Shops page.",
            )
        return cabinets
    async with run.temporary_table(f"SELECT DISTINCT * FROM ({step.only}\n)") as table:
        named = {row[table.columns[0]] for row in iter_rows(table)}
    if table.columns[0] == "connection":
        return [each for each in list_connections(run.scope.shop) if each.id in named]
    return [each for each in _cabinets_for(run.scope) if each.service in named]
