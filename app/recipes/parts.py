"""The `part` step: what each marketplace does its own way, inside a recipe that is the same for all."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from app.books.actions import place_name
from app.core.errors import InvalidInput, NeedsOwner, PrikazchikError
from app.core.language import Text
from app.gateway.cabinets import is_marketplace
from app.recipes.form import PartStep, Recipe
from app.recipes.run import RecipeRun
from app.store.models.shops import Connection
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.engine import identifier, literal
from app.tables.storage.rows import iter_rows

_NO_PART = Text("на этом маркетплейсе так не умею", "this marketplace has no part for it")


def cabinets_for(scope: Scope) -> list[Connection]:
    """The chosen cabinet, or one for each marketplace. Of two on one marketplace the owner has to choose."""
    cabinets = list(filter(is_marketplace, list_connections(scope.shop)))
    if scope.chosen_connection:
        return [each for each in cabinets if each.id == scope.chosen_connection.id]
    return list(filter(None, map(scope.connection, dict.fromkeys(each.service for each in cabinets))))


async def part_step(run: RecipeRun, step: PartStep, run_part: Callable[[RecipeRun, Recipe], Awaitable[None]]) -> None:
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
        if not (cabinets := cabinets_for(run.scope)):
            raise InvalidInput(
                "Кабинет маркетплейса не подключён. Подключите его на странице «Магазины».",
                "No marketplace cabinet is connected. Connect one on the Shops page.",
            )
        return cabinets
    async with run.temporary_table(f"SELECT DISTINCT * FROM ({step.only}\n)") as table:
        named = {row[table.columns[0]] for row in iter_rows(table)}
    if table.columns[0] == "connection":
        return [each for each in list_connections(run.scope.shop) if each.id in named]
    return [each for each in cabinets_for(run.scope) if each.service in named]
