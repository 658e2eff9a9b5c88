"""The index of API methods: listing it and keeping it up to date."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, print_json, says
from app.marketplaces import DEFAULT_SERVICE

if TYPE_CHECKING:
    from app.catalog.catalog import Method
    from app.store.models import Shop
    from app.upkeep.specs_sync import Changes, MethodUse


methods = typer.Typer(help=says("Справочник методов API.", "The index of API methods."))
Service = Annotated[str, typer.Option(help=says("Сервис.", "The service."))]


@methods.command("list", help=says("Все методы.", "Every method."))
def list_methods(service: Service = DEFAULT_SERVICE, as_json: AsJson = False) -> None:
    from app.catalog.catalog import load_catalog

    _print_methods(list(load_catalog(service).methods.values()), as_json)


@methods.command(help=says("Найти методы по словам.", "Find methods by words."))
def search(
    words: Annotated[
        list[str],
        typer.Argument(help=says("Что нужно сделать, своими словами.", "What the method should do, in any words.")),
    ],
    service: Service = DEFAULT_SERVICE,
    as_json: AsJson = False,
) -> None:
    from app.catalog.catalog import load_catalog
    from app.catalog.search import search
    from app.core.language import tr

    found = search(load_catalog(service), " ".join(words))
    _print_methods(found, as_json)
    if not found:
        typer.echo(tr("Ничего не нашлось. Попробуйте другие слова.", "Nothing found. Try other words."), err=True)


def _print_methods(methods: "list[Method]", as_json: bool) -> None:
    if as_json:
        print_json([{"method": m.verb, "path": m.path, "effect": m.effect, "title": str(m.title)} for m in methods])
    else:
        for method in methods:
            print(f"{method.key:<72} {method.effect:<5}  {method.title}")


_DIFFERENCES_SHOWN = 6
_USES_SHOWN = 12

specs = typer.Typer(help=says("Обновление справочника методов API.", "Update the index of API methods."))
_SOURCE = says("Папка с файлами OpenAPI или их адрес.", "A folder of OpenAPI files, or their address.")


@specs.command(help=says("Загрузить свежую официальную документацию.", "Bring in the current official documents."))
def sync(
    source: Annotated[str | None, typer.Argument(metavar="[URL|DIR]", help=_SOURCE)] = None,
    service: Service = DEFAULT_SERVICE,
) -> None:
    from app.catalog.catalog import shipped_catalog
    from app.core.language import tr
    from app.store.recipes import saved_sources
    from app.store.shops import all_shops
    from app.upkeep.specs_sync import sync

    shops = all_shops()
    unfit_before = _unfit_recipes(shops)
    changes = sync(service, source or shipped_catalog(service).about.get("documents", ""), map(saved_sources, shops))
    _print_changes(changes)
    _print_effects(service, changes, sorted(_unfit_recipes(shops) - unfit_before))
    if changes.added:
        print(tr("Незнакомый метод считается изменением и ждёт вашего «да».", "An unknown method counts as a write."))
    if changes.look_older:
        print(
            tr(
                "Внимание: файлы, похоже, старее встроенного справочника: в них есть уже удалённые методы.",
                "Warning: the files look older than the shipped index: they have methods that are already removed.",
            )
        )
    print(tr("Вернуть встроенный справочник: ", "To go back to the shipped index: ") + "prikazchik specs reset")


@specs.command(help=says("Вернуться к встроенному справочнику.", "Go back to the shipped index."))
def reset(service: Service = DEFAULT_SERVICE) -> None:
    from app.core.language import tr
    from app.upkeep.specs_sync import reset

    reset(service)
    print(tr("Действует встроенный справочник.", "The shipped index is in use."))


@specs.command(help=says("Для разработчиков: пересобрать index.json.", "For developers: regenerate index.json."))
def build(
    source: Annotated[str, typer.Argument(metavar="URL|DIR", help=_SOURCE)], service: Service = DEFAULT_SERVICE
) -> None:
    from app.upkeep.specs_sync import rebuild

    _print_changes(rebuild(service, source))


def _print_changes(changes: "Changes") -> None:
    from app.catalog.words import quotable
    from app.core.language import tr

    def summary(differences: list[str]) -> str:
        return _some(list(map(quotable, differences)), _DIFFERENCES_SHOWN)

    groups = {
        tr("Добавлено", "Added"): changes.added,
        tr("Изменено", "Changed"): [f"{key}: {summary(each)}" for key, each in changes.changed.items()],
        tr("Удалено", "Removed"): changes.removed,
        tr("Не принято", "Not accepted"): [f"{key}: {reason}" for key, reason in changes.ignored.items()],
    }
    _print_groups(groups)
    print("; ".join(f"{title}: {len(lines)}" for title, lines in groups.items()) + ".")
    if changes.untouched:
        print(
            tr(
                f"Часть файлов не передана, их методы ({changes.untouched}) взяты из встроенного справочника.",
                f"Some files were not given; their {changes.untouched} methods come from the shipped index.",
            )
        )


def _print_effects(service: str, changes: "Changes", unfit_recipes: list[str]) -> None:
    from app.catalog.catalog import successor_words
    from app.core.language import tr

    def used(key: str, line: object, fields: list[str] | None = None) -> str:
        uses = changes.uses.get(key, [])
        named = [use for use in uses if fields is None or use.words & set(map(str.lower, fields))]
        return f"{line}\n    {_uses_in_words(named)}"

    def why_kept(key: str, places: list[str]) -> str:
        if not places:
            return tr(f"{key}: его нет в этих файлах. ", f"{key}: these files lack it. ") + instead(key)
        return tr(f"{key}: изменился запрос", f"{key}: its request has changed") + f" ({', '.join(places)})."

    def instead(key: str) -> str:
        return str(successor_words(service, key))

    dropped = [key for key in changes.removed if key in changes.uses and key not in changes.kept]
    now_a_write = tr("был чтением, а стал изменением.", "it was a read and is now a write.")
    print()
    _print_groups(
        {
            tr("Отключаются", "Being switched off"): [used(key, notice) for key, notice in changes.deprecated.items()],
            tr(
                "Оставлено как было, потому что нужно Приказчику (если сервис откажет, обновите Приказчика)",
                "Kept as shipped, because Prikazchik needs it (if the service refuses, upgrade Prikazchik)",
            ): [used(key, why_kept(key, places)) for key, places in changes.kept.items()],
            tr(
                "Пропали поля ответа (если их перестанут присылать, ответ скажет, что данных нет)",
                "Lost from answers (once they stop coming, an answer says that the data is missing)",
            ): [used(key, f"{key}: {', '.join(names)}", names) for key, names in changes.lost_fields.items()],
            tr("Перестанет работать", "Will stop working"): [
                *(used(key, f"{key}. {instead(key)}") for key in dropped),
                *(used(key, f"{key}: {now_a_write}") for key in changes.became_writes),
                *unfit_recipes,
            ],
        }
    )


def _print_groups(groups: dict[str, list[str]]) -> None:
    for title, lines in groups.items():
        if lines:
            print(f"{title}:", *(f"  {line}" for line in lines), "", sep="\n")


def _uses_in_words(uses: "list[MethodUse]") -> str:
    from app.core.language import tr

    kinds = {
        "recipe": tr("рецепты", "recipes"),
        "preview": tr("предпросмотр", "the preview of"),
        "undo": tr("откат", "the undo of"),
        "books": tr("учёт:", "the books' source"),
        "read": tr("чтение", "reading"),
        "token_check": tr("проверка токена", "the token check"),
    }
    parts = []
    for kind, title in kinds.items():
        if names := [use.name for use in uses if use.kind == kind]:
            # Every recipe is named, since the last may be the owner's own.
            parts.append(f"{title} {', '.join(names) if kind == 'recipe' else _some(names, _USES_SHOWN)}")
    if not parts:
        return tr("Рецепты, предпросмотр и учёт его не используют.", "No recipe, preview or sync uses it.")
    return tr("Используют: ", "Used by: ") + "; ".join(parts) + "."


def _some(names: list[str], shown: int) -> str:
    from app.core.language import tr

    more = len(names) - shown
    return ", ".join(names[:shown]) + (tr(f" и ещё {more}", f" and {more} more") if more > 0 else "")


def _unfit_recipes(shops: "list[Shop]") -> set[str]:
    from app.recipes.checks import why_retired
    from app.recipes.library import Library

    libraries = [Library.of(shop) for shop in (None, *shops)]
    reasons = {name: why_retired(each.recipe(name), each) for each in libraries for name in each.sources}
    return {f"{name}: {reason}" for name, reason in reasons.items() if reason}
