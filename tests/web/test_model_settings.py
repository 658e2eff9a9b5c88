"""The model's settings and the other sellers' caps, in real Chromium."""

import pytest
from playwright.sync_api import expect

from app.core.settings import settings
from app.demo.gigachat import GigaChatSimulator
from app.demo.scripted_model import Reply, call
from app.store.accounts import find_owner, local_owner
from tests.web.conftest import send
from tests.web.test_access_pages import go_to


@pytest.mark.long
def test_gigachat_is_connected_from_its_preset_and_a_failure_leads_back(open_page, shop, set_env, monkeypatch):
    monkeypatch.setattr("app.agent.providers.gigachat.HOSTS", ["127.0.0.1"])
    with GigaChatSimulator().running() as sber:
        set_env(gigachat_auth_url=sber.auth_url, model_url=sber.url)
        sber.then(call("ping"), "OK", Reply(status=402))
        send(page := open_page(), "Привет")
        expect(page.locator(".notice").last).to_contain_text("Модель не подключена")
        go_to(page, "Настройки")
        page.locator(".choice", has_text="GigaChat").click()
        name, key = page.locator("[name=model]"), page.locator("[name=model_key]")
        expect(name).to_have_value("GigaChat-2-Max")
        key.fill("d3Jvbmc=")
        page.get_by_role("button", name="Проверить и сохранить").click()
        expect(page.get_by_text("не принял ключ")).to_contain_text("поле «Ключ»")
        assert settings().model is None
        key.fill(sber.key)
        page.get_by_role("button", name="Проверить и сохранить").click()
        expect(page.get_by_text("умеет вызывать инструменты")).to_be_visible()
        page.go_back()
        send(page, "Привет")
        expect(page.locator(".notice", has_text="Пополните баланс").get_by_role("link")).to_have_text(
            "Открыть настройки"
        )


def test_only_whoever_runs_the_install_sets_another_sellers_cap(open_page, shop, model, neighbour):
    go_to(page := open_page(), "Люди")
    expect(page.get_by_text("Токенов сегодня")).to_contain_text("0 из 1 000 000")
    page.get_by_role("button", name="Лимит на модель").click()
    page.get_by_label("Токенов в день").fill("0")
    page.get_by_role("button", name="Сохранить").click()
    expect(page.get_by_text("Токенов сегодня")).to_contain_text("0 из 0")
    own_id = find_owner(local_owner(), "Сосед").id
    assert neighbour.put(f"/api/accounts/{own_id}/model-cap", json={"daily_tokens": 10**9}).status_code == 403
    assert "лимит" in str(neighbour.ask(neighbour.new_chat(), text="Привет")) and model.requests == []
