"""The terminal chat, and its numbered list of recipes."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path

from app.agent.roles import find_role
from app.agent.turn_state import Action, RunRecipe, ShowPack, Undo
from app.channels.cli.options import at_terminal, attach_path, owner_scope
from app.channels.cli.run_turn import show_turn
from app.channels.cli.screen import Screen, inert, with_advice
from app.core.errors import InvalidInput, NoModel
from app.core.events import EVENT
from app.core.language import tr
from app.core.settings import settings
from app.jobs.turns import start_turn, turn_to_resume
from app.recipes.listing import RecipeSummary, list_recipes
from app.store.chats import change_chat, list_turns
from app.store.failures import explain
from app.store.models import new_id
from app.store.scope import Scope

_TURNS_RECALLED = 3


def talk(scope: Scope) -> None:
    read = _line_reader(scope)
    _recall(scope)
    print(_help() if settings().model else f"{without_model(scope)}\n\n{_help()}")
    while True:
        try:
            if (line := read("\n› ").strip()) in ("/exit", "/quit", "/выход"):
                return
            scope = _handle(scope, line, read) if line else scope
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        except Exception as error:
            print(inert(with_advice(explain(error))), file=sys.stderr)


def _handle(scope: Scope, line: str, read: Callable[[str], str]) -> Scope:
    command, _, rest = line.partition(" ")
    match command.lower():
        case "/new" | "/новый":
            scope = owner_scope(new_id()[:6], scope.chat.shop_id)
            print(
                tr("Новый чат. Вернуться к нему: ", "A new chat. To come back: ")
                + f"prikazchik chat --chat {scope.chat.name}"
            )
        case "/role" | "/роль":
            role = find_role(scope.chat.account_id, rest.strip())
            scope.chat = change_chat(scope.chat, role=role.name)
            print(role.title)
        case "/attach" | "/файл":
            _attach(scope, Path(rest.strip(" \"'")).expanduser())
        case "/recipes" | "/рецепты":
            print(inert(recipe_menu(scope)))
        case "/undo" | "/откатить":
            _run(scope, tr("Откатить", "Undo"), Undo())
        case "/resume" | "/продолжить" if turn_id := turn_to_resume(scope):
            show_turn(scope.person, turn_id)
        case _ if (line[1:].isdecimal() and line[0] == "/") or (line.isdecimal() and not settings().model):
            _run(scope, *recipe_by_number(scope, int(line.lstrip("/")), read))
        case _ if line.startswith("/"):
            print(_help())
        case _:
            _run(scope, line)
    return scope


def _attach(scope: Scope, path: Path) -> None:
    attachment = attach_path(scope, path)
    if attachment.said:
        print(inert(attachment.said))
    if attachment.in_pack:
        _run(scope, f"📎 {attachment.file.name}", ShowPack())
    elif not attachment.said:
        print(tr("Файл приложен. Напишите, что с ним сделать.", "Attached. Say what to do with it."))


def _run(scope: Scope, text: str, action: Action | None = None) -> None:
    show_turn(scope.person, start_turn(scope, text, action, interactive=at_terminal()))


def _recall(scope: Scope) -> None:
    """The end of the chat so far. An old offer is left out: only one that is shown afresh can be approved."""
    for turn in list_turns(scope.chat.id, _TURNS_RECALLED):
        print(f"\n› {inert(turn.text)}")
        with Screen(scope.person) as screen:
            for event in map(EVENT.validate_python, turn.transcript):
                if event.type in ("text", "figures", "coverage", "error"):
                    screen.draw(event)
    if scope.chosen_shop:
        from app.packs.consent.offers import present

        with Screen(scope.person) as screen:
            scope.emit = screen.draw
            asyncio.run(present(scope))


def _line_reader(scope: Scope) -> Callable[[str], str]:
    if not at_terminal():
        return input
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import InMemoryHistory

    earlier = [turn.text for turn in list_turns(scope.chat.id, 200)]
    return PromptSession[str](history=InMemoryHistory(earlier)).prompt


def _help() -> str:
    return tr(
        "Ctrl-C останавливает ответ, Ctrl-D — выход. Команды: /рецепты, /новый, /роль ИМЯ, "
        "/файл ПУТЬ, /откатить, /продолжить.",
        "Ctrl-C stops an answer, Ctrl-D leaves. Commands: /recipes, /new, /role NAME, /attach PATH, /undo, /resume.",
    )


def without_model(scope: Scope) -> str:
    return f"{with_advice(NoModel())}\n\n{recipe_menu(scope)}"


def recipe_menu(scope: Scope) -> str:
    lines = [f"{f'/{place}':>4}  {recipe.title}" for place, recipe in enumerate(_offered(scope), 1)]
    return "\n".join([tr("Готовые рецепты:", "Ready recipes:"), *lines])


def recipe_by_number(scope: Scope, number: int, read: Callable[[str], str]) -> tuple[str, RunRecipe]:
    """The chosen recipe's title and its run, after asking for what it needs."""
    recipes = _offered(scope)
    if not 0 < number <= len(recipes):
        raise InvalidInput(f"Выберите номер от 1 до {len(recipes)}.", f"Choose a number from 1 to {len(recipes)}.")
    recipe, given = recipes[number - 1], {}
    for param in recipe.params:
        if param.required or recipe.writes:
            default = "" if param.required else f" [{param.default_words or 'Enter'}]"
            if answer := read(f"{param.title or param.name}{default}: ").strip():
                given[param.name] = answer
    return recipe.title, RunRecipe(name=recipe.name, params=given)


def _offered(scope: Scope) -> list[RecipeSummary]:
    recipes = [entry.summary(scope.chosen_shop) for entry in list_recipes(scope.person, scope.chosen_shop)]
    return [recipe for recipe in recipes if not recipe.retired and (settings().model or not recipe.needs_model)]
