"""Plain HTTP clients for the Ozon and Yandex Market simulators."""

import math
from contextlib import contextmanager

import httpx

from app.demo.ozon.simulator import OzonSimulator
from app.demo.simulation.shapes import violation
from app.demo.yandex_market.methods import expand
from app.demo.yandex_market.simulator import YandexSimulator
from app.demo.yandex_market.world import BUSINESS, FBS

SMALL = {"products": 20, "days": 45, "speed": math.inf}


class Cabinet:
    def __init__(self, sim, client):
        self.sim, self.client = sim, client

    @property
    def world(self):
        return self.sim.world

    def send(self, key, body=None, query=None, headers=None, **in_path):
        verb, path = expand(key if " " in key else f"POST {key}").replace("~", "/api/client").split()
        path = path.format(**{"businessId": BUSINESS, "campaignId": FBS} | in_path)
        return self.client.request(verb, path, json=body, params=query, headers=headers)

    def get(self, key, body=None, query=None, **in_path):
        """The answer, which must be a success that fits the documented schema."""
        answer = self.send(key, body, query, **in_path)
        assert answer.is_success, f"{key}: {answer.text}"
        if answer.headers["content-type"] != "application/json":
            return answer.content
        schema = self.sim.methods[self.sim.requests[-1].key].answer
        problem = violation(answer.json(), schema, "answer") or ""
        # Ozon's list of campaigns lacks a strategy that its other methods name.
        assert not problem or "productAutopilotStrategy" in problem, f"{key}: {problem}"
        return answer.json()

    def download(self, link):
        return httpx.get(link, verify=False)


@contextmanager
def open_ozon(**options):
    sim = OzonSimulator(**SMALL | options)
    keys = {"Client-Id": sim.client_id, "Api-Key": sim.key()}
    with sim.running(), httpx.Client(base_url=sim.url, headers=keys, verify=False) as client:
        cabinet = Cabinet(sim, client)
        pair = {"client_id": sim.ads_client_id, "client_secret": sim.ads_secret, "grant_type": "client_credentials"}
        client.headers["Authorization"] = f"Bearer {cabinet.get('~/token', pair)['access_token']}"
        yield cabinet


@contextmanager
def open_yandex(**options):
    sim = YandexSimulator(**SMALL | options)
    with sim.running(), httpx.Client(base_url=sim.url, headers={"Api-Key": sim.key()}, verify=False) as client:
        yield Cabinet(sim, client)
