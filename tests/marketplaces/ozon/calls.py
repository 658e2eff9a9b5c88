from app.catalog.catalog import Call, load_catalog

METHODS = load_catalog("ozon").methods | load_catalog("ozon-performance").methods


def key_of(short):
    return (short if " " in short else f"POST {short}").replace("~", "/api/client")


def call(short, body=None, at=None, **query):
    return Call(METHODS[key_of(short)], at or {}, query, body)
