"""In Russian no form shows a code or English, and no page or bot sends a seller to the terminal."""

import ast
import re
from pathlib import Path

import pytest

import app
from app.core.errors import InvalidInput
from app.recipes.form import resolve_params
from app.recipes.library import Library
from app.store.shops import save_connection

CODE = re.compile(r"(?<![\w.@/:-])[a-z][A-Za-z_]+|\b[A-Z][a-z]+[ /][A-Za-z]+")
"""A Latin word in lower case, or two Latin words. A name such as Ozon or FBS is neither."""
NAMES = re.compile(r"Ozon (Seller|Performance)|Client (ID|Secret)|(Seller|Performance) API|mpstats\.io")
COMMAND = re.compile(r"prikazchik [a-z]|(?<![\w-])--[a-z]{3}")
NO_PAGE_CAN = {
    *("catalog/catalog.py", "catalog/openapi.py", "store/failures.py", "upkeep/restore.py"),
    *("channels/mcp/configs.py", "channels/web/application.py"),
}
"""Repairing or starting the install."""
TERMINAL_ONLY = (
    "Укажите нужный: --shop",
    "начните новый: --chat",
    "укажите файл рецепта: --file",
    "Демо-магазин не запущен",
)


def codes_in(*texts):
    return [text for text in texts if CODE.search(NAMES.sub("", text))]


def test_every_recipes_form_and_its_refusals_are_in_words(owner, shop, sim):
    save_connection(shop, "wildberries", sim.token(seller=1), sim.url, sim.speed, label="Опт")
    forms = {each["name"]: each for each in owner.get("/api/recipes", params={"shop_id": shop.id}).json()}
    shown = []
    for name, form in forms.items():
        shown += [form["title"], form["description"]]
        for param in form["params"]:
            labels = param["labels"]
            assert set(param["choices"]) <= set(labels)
            shown += [param["title"], labels.get(param["default"], param["default"]), *labels.values()]
        recipe = Library.of(shop).recipe(name)
        for field, param in recipe.params.items():
            alone = recipe.model_copy(update={"params": {field: param}})
            for wrong in ["ерунда"] * (param.type != "text" or bool(param.choices)) + [""] * param.required:
                with pytest.raises(InvalidInput) as refused:
                    resolve_params(alone, {field: wrong}, {})
                shown.append(str(refused.value))
    assert len(shown) > 300 and codes_in(*shown) == []
    switches = [param for form in forms.values() for param in form["params"] if param["type"] == "boolean"]
    assert {param["labels"][param["default"]] for param in switches} == {"да", "нет"}
    offered = {param["name"]: param["labels"] for param in forms["pnl"]["params"]}
    assert offered["marketplace"] == {"wildberries": "Wildberries"} and list(offered["connection"]) == ["Тест", "Опт"]


def test_what_a_recipe_says_names_no_parameter_by_its_code():
    library, said = Library.of(None), []
    for name in library.sources:
        for step in library.recipe(name).steps:
            said += [words.ru for key in ("say", "refuse", "empty") if (words := getattr(step, key, None))]
    assert said and codes_in(*(re.sub(r"\{[^}]*\}", "", text) for text in said)) == []


def test_every_route_refuses_a_wrong_form_in_russian(owner, scope):
    spec, refusals = owner.get("/openapi.json").json(), [owner.get("/api/nothing").json()["detail"]]
    ids = {"shop_id": scope.shop.id, "chat_id": scope.chat.id, "service": "ozon", "kind": "expenses"}
    for path, operations in spec["paths"].items():
        address = re.sub(r"\{(\w+)\}", lambda name: ids.get(name[1], "0"), path)
        for verb, operation in operations.items():
            schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
            if schema is None:
                continue
            fields = spec["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], {})
            for wrong in ([], *(dict.fromkeys(fields.get("properties", {}), value) for value in ("", [[]], -1))):
                if (answer := owner.request(verb, address, json=wrong)).is_error:
                    refusals.append(answer.json()["detail"])
    assert len(refusals) > 50 and codes_in(*refusals) == []


def test_only_the_terminal_advises_a_command():
    root, advised = Path(app.__file__).parent, []
    for file in root.rglob("*.py"):
        name, source = file.relative_to(root).as_posix(), file.read_text(encoding="utf-8")
        if name in NO_PAGE_CAN or name.startswith(("channels/cli/", "demo/", "evals/")) or not COMMAND.search(source):
            continue
        texts = [str(node.value) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
        advised += [(name, text) for text in texts if COMMAND.search(text) and re.search("[а-я]{3}", text)]
    assert [each for each in advised if not any(known in each[1] for known in TERMINAL_ONLY)] == []
