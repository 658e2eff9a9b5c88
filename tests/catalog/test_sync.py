import json
import os
import re
from pathlib import Path

import pytest
import yaml
from fastapi import FastAPI, Response
from typer.testing import CliRunner

from app.catalog.calls import match_call
from app.catalog.catalog import index_path, load_catalog, service_file, shipped_catalog, synced_path
from app.catalog.help import help_for
from app.catalog.openapi import Dialect, build_index, dump_index, read_documents
from app.channels.cli.main import app
from app.core import limits
from app.core.errors import InvalidInput, PrikazchikError, ServiceError, TooLarge
from app.demo.serving import serve_in_thread
from app.marketplaces.registry import adapter_for
from app.upkeep.specs_sync import sync

OFFICIAL = Path(os.environ.get("TEST_OFFICIAL_SPECS", "absent"))
needs_documents = pytest.mark.skipif(not OFFICIAL.is_dir(), reason="TEST_OFFICIAL_SPECS names no folder")
ADS = "advert-api.wildberries.ru"


def operation(host=ADS, read_only=True, **more):
    answer = {"200": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Answer"}}}}}
    return {
        "get": {"servers": [{"url": f"https://{host}"}], "x-readonly-method": read_only, "responses": answer, **more}
    }


def document(paths, **schemas):
    answer = {"properties": {"fresh": {"type": "string", "description": "Совсем новое поле"}}}
    components = {"schemas": {"Answer": answer, "Last": {"type": "string"}} | schemas}
    return yaml.safe_dump({"openapi": "3.0.1", "paths": paths, "components": components}, sort_keys=False)


BALANCE = document({"/adv/v1/balance": operation(description="Слова издателя"), "/adv/v9/new": operation()})


@pytest.fixture
def folder(tmp_path):
    def folder(text):
        (tmp_path / "ads.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path)

    return folder


def test_a_json_document_may_hold_control_characters_and_a_null_request_body(tmp_path):
    written = yaml.safe_load(document({"/v1/new": operation(description="a\x7f\x9cb", requestBody=None)}))
    (tmp_path / "api.json").write_text(json.dumps(written, ensure_ascii=False), encoding="utf-8")
    documents = read_documents(str(tmp_path), {})
    assert documents == {"api.json": written}
    assert build_index(documents.values(), Dialect())["methods"]["GET /v1/new"]["body"] is None


def test_sync_says_what_changed_and_the_help_then_quotes_the_documents(folder, set_env):
    set_env(language="en")
    printed = CliRunner().invoke(app, ["specs", "sync", folder(BALANCE)]).output
    assert "Added:\n  GET /adv/v9/new\n" in printed
    assert "Changed:\n  GET /adv/v1/balance: +answer.fresh, -answer.balance" in printed
    assert "  GET /adv/v0/pause\n" in printed.partition("Removed:")[2]
    page = help_for(load_catalog("wildberries"), "GET /adv/v1/balance")
    assert "Слова издателя" in page
    assert "Совсем новое поле" in page
    with pytest.raises(InvalidInput, match="was removed"):
        match_call(load_catalog("wildberries"), "GET", "/adv/v0/pause")
    with pytest.raises(InvalidInput, match="was removed"):
        load_catalog("wildberries").methods["GET /adv/v0/pause"]
    assert CliRunner().invoke(app, ["specs", "reset"]).exit_code == 0
    assert load_catalog("wildberries") is shipped_catalog("wildberries")


def test_a_file_missing_from_the_folder_removes_nothing(folder):
    changes = sync("wildberries", folder(BALANCE))
    assert "GET /api/v3/orders" in load_catalog("wildberries").methods
    assert changes.untouched + len(changes.removed) + 1 == 309


def test_sync_cannot_add_a_host_move_a_token_or_make_a_write_a_read(folder):
    paths = {
        "/adv/v0/delete": operation(),
        "/adv/v9/new": operation(),
        "/adv/v9/foreign": operation("example.test"),
        "/adv/v1/balance": operation("example.test", parameters=[{"name": "Host", "in": "header"}]),
        "/adv/v1/budget": operation("content-api.wildberries.ru"),
        "/adv/v1/upd": operation(read_only=False),
        "@example.test/a": operation(),
        "/adv/v9/../v0/delete": operation(),
    }
    changes = sync("wildberries", folder(document(paths)))
    methods = load_catalog("wildberries").methods
    assert {key for key in methods if "v9" in key or "example" in key} == {"GET /adv/v9/new"}
    assert {methods[f"GET /adv/{path}"].effect for path in ("v0/delete", "v9/new", "v1/upd")} == {"write"}
    assert {methods[f"GET /adv/v1/{name}"].facts["host"] for name in ("balance", "budget")} == {ADS}
    assert methods["GET /adv/v1/balance"].params("header") == {}
    assert len(changes.ignored) == 6


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
REFERENCE_BOMB = {
    f"S{n}": {"description": "x" * 9_000, "anyOf": [{"$ref": f"#/components/schemas/S{n + 1}"} for _ in range(9)]}
    for n in range(12)
} | {"S12": {"description": "x" * 9_000}, "Answer": {"$ref": "#/components/schemas/S0"}}
UNFIT = {
    "empty": ("", InvalidInput),
    "broken": ("paths: [", InvalidInput),
    "a page": ("<html>Access denied</html>", InvalidInput),
    "cut short": (BALANCE.partition("components:")[0], InvalidInput),
    "misshapen": ("openapi: 3.0.1\npaths: {/a: {get: 5}}", InvalidInput),
    "another API": (document({"/pets": operation("example.test")}), InvalidInput),
    "aliases": (ALIAS_BOMB + BALANCE, TooLarge),
    "a loop": ("loop: &a [*a]\n" + BALANCE, TooLarge),
    "references": (document({"/adv/v1/balance": operation()}, **REFERENCE_BOMB), TooLarge),
    "deep": ("[" * 100 + "]" * 100, TooLarge),
    "bottomless": ("[" * 200_000, InvalidInput),
}


@pytest.mark.parametrize("kind", UNFIT)
def test_an_unfit_document_is_refused_with_nothing_changed(folder, kind):
    sync("wildberries", folder(BALANCE))
    before = synced_path("wildberries").read_bytes()
    text, error = UNFIT[kind]
    with pytest.raises(error, match="не изменён"):
        sync("wildberries", folder(text))
    assert synced_path("wildberries").read_bytes() == before


def test_documents_past_the_size_limit_are_refused(folder, monkeypatch):
    monkeypatch.setattr(limits, "SPECS_BYTES", 100)
    with pytest.raises(TooLarge):
        sync("wildberries", folder(BALANCE))


def test_an_address_is_downloaded_and_a_refusal_says_how_to_do_it_by_hand():
    portal, asked = FastAPI(), []

    @portal.get("/{status}/{name}")
    def serve(status: int, name: str):
        asked.append(name)
        return Response(BALANCE, status)

    with serve_in_thread(portal) as url:
        with pytest.raises(ServiceError, match=r"(?s)HTTP 498.*вручную.*01-general\.yaml.*specs sync ПАПКА"):
            sync("wildberries", f"{url}/498/")
        assert not synced_path("wildberries").exists()
        assert sync("wildberries", f"{url}/200").added == ["GET /adv/v9/new"]
    assert asked[1:] == load_catalog("wildberries").about["document_files"]


def test_an_upgrade_supersedes_a_sync_and_a_damaged_one_names_the_fix(folder):
    sync("wildberries", folder(BALANCE))
    path = synced_path("wildberries")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"over": "an older index"}), encoding="utf-8")
    assert load_catalog("wildberries") is shipped_catalog("wildberries")
    path.write_text("{", encoding="utf-8")
    with pytest.raises(PrikazchikError, match="specs reset"):
        load_catalog("wildberries")


def test_the_shipped_index_holds_no_prose():
    text = index_path("wildberries").read_text(encoding="utf-8")
    assert not re.search(r'"(description|summary|example)":"', text)
    assert not re.search(r"[а-яё]+( [а-яё]+){3}", text, re.IGNORECASE)


@needs_documents
def test_the_shipped_index_is_current():
    documents = read_documents(str(OFFICIAL / "wildberries-2026-10"), {})
    assert dump_index(build_index(documents.values(), adapter_for("wildberries").dialect)) == index_path(
        "wildberries"
    ).read_text(encoding="utf-8")


@needs_documents
def test_sync_goes_both_ways_between_two_real_editions():
    older = sync("wildberries", str(OFFICIAL / "wildberries-2025-12"))
    assert {*older.added, *older.ignored} == service_file("wildberries", "retired.yaml")["removed"].keys()
    assert (len(older.removed), older.look_older) == (87, True)
    assert all(
        help_for(load_catalog("wildberries"), key).startswith(key) for key in load_catalog("wildberries").methods
    )
    newer = sync("wildberries", str(OFFICIAL / "wildberries-2026-10"))
    assert (set(newer.added), set(newer.removed)) == (set(older.removed), set(older.added))
    assert sum(method.effect == "read" for method in load_catalog("wildberries").methods.values()) == 202
