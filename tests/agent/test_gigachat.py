import hashlib
import json
import ssl
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from ipaddress import ip_address

import pytest
import uvicorn
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from app.agent.providers import gigachat
from app.agent.providers.models import check_model
from app.agent.toolbox import TOOLS
from app.core.settings import settings
from app.demo.gigachat import GigaChatSimulator
from app.demo.scripted_model import Reply, call, together
from app.demo.serving import serve_in_thread
from tests.support import say


@contextmanager
def connected(set_env, scheme="http"):
    with GigaChatSimulator().running() as sber:
        url, auth_url = (each.replace("http", scheme) for each in (sber.url, sber.auth_url))
        set_env(model="gigachat:GigaChat-2-Max", model_url=url, gigachat_auth_url=auth_url, model_key=sber.key)
        yield sber


@pytest.fixture
def sber(set_env):
    with connected(set_env) as simulator:
        yield simulator


async def test_a_question_is_answered_from_the_shop_with_every_tool_loaded(scope, sber):
    sber.then(
        call("search_tools", queries=[" ".join(TOOLS)]),
        call("wb_api", method="GET", path="/api/v2/list/goods/filter", query='{"limit": 1000}'),
        "Вот цены.",
    )
    events = await say(scope, "цены?")
    assert (events.text, events.of("error"), events.of("usage")[0].tokens) == ("Вот цены.", [], 330)
    *_, made, result = sber.requests[-1]["messages"]
    assert made["function_call"]["arguments"]["query"] == {"limit": 1000} and made["functions_state_id"]
    assert "nmID" in json.loads(result["content"])["result"]
    assert {"read_rows", "search_the_web"} <= {function["name"] for function in sber.requests[-1]["functions"]}
    assert len(sber.tokens) == 1


async def test_a_chat_with_another_models_parallel_calls_goes_on(no_shop, model, set_env):
    model.then(together(call("sql", query="SELECT 1"), call("sql", query="SELECT 2")), "Посчитал.")
    await say(no_shop, "посчитай")
    with connected(set_env) as sber:
        sber.then("Помню.")
        assert (await say(no_shop, "помнишь?")).text == "Помню."


@pytest.mark.parametrize("contract", ["GIGACHAT_API_PERS", "GIGACHAT_API_B2B", "GIGACHAT_API_CORP"])
async def test_a_key_of_any_contract_passes_the_check(sber, contract):
    sber.scope = contract
    sber.then(call("ping"), "OK")
    assert "умеет" in await check_model()


async def test_a_token_is_renewed_before_it_expires_and_when_it_is_refused(no_shop, sber):
    sber.then("Раз.", "Два.", "Три.")
    sber.token_life_s = 30
    await say(no_shop, "раз")
    sber.token_life_s = 1800
    await say(no_shop, "два")
    assert len(sber.tokens) == 2
    sber.tokens.clear()
    assert (await say(no_shop, "три")).text == "Три."


async def test_a_wrong_key_and_the_censor_are_told(no_shop, sber, set_env):
    sber.then(Reply("Не люблю менять тему.", finish="blacklist"))
    assert "фильтр" in (await say(no_shop, "вопрос")).text
    set_env(model_key="d3Jvbmc=")
    assert "не принял ключ" in (await say(no_shop, "вопрос")).of("error")[0].text


def self_signed(path):
    """Write a key and its certificate for loopback, and return the certificate."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Test root")
    # OpenSSL goes by the machine's clock, not by the tests'.
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    pem = serialization.Encoding.PEM
    certificate = builder.add_extension(loopback, critical=False).sign(key, hashes.SHA256()).public_bytes(pem)
    path.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()) + certificate
    )
    return certificate.decode()


@pytest.mark.parametrize("is_genuine", [True, False])
async def test_a_downloaded_root_is_trusted_only_with_the_known_fingerprint(
    no_shop, set_env, monkeypatch, tmp_path, is_genuine
):
    root = self_signed(tmp_path / "server.pem")
    if is_genuine:
        monkeypatch.setattr(gigachat, "ROOT_SHA256", hashlib.sha256(ssl.PEM_cert_to_DER_cert(root)).hexdigest())
    with serve_in_thread(Starlette(routes=[Route("/", PlainTextResponse(root))])) as issuer:
        monkeypatch.setattr(gigachat, "ROOT_URL", issuer)
        monkeypatch.setattr(uvicorn, "Config", partial(uvicorn.Config, ssl_certfile=tmp_path / "server.pem"))
        with connected(set_env, "https") as sber:
            sber.then("Здравствуйте.")
            events = await say(no_shop, "привет")
    assert (settings().home / gigachat.ROOT_FILE).exists() == is_genuine
    if is_genuine:
        assert events.text == "Здравствуйте."
    else:
        assert "gosuslugi.ru/crt" in events.of("error")[0].text and not sber.tokens
