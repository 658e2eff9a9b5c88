from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.demo.yandex_market.methods import expand


def key_of(short):
    """A path with no verb is a POST; `/B/` and `/C/` stand for the cabinet and the shop."""
    return expand(short if " " in short else f"POST {short}")


def call(short, body=None, **query):
    return match_call(load_catalog("yandex-market"), *key_of(short).split(), query, body)
