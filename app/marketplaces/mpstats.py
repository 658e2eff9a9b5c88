"""MPStats, a paid source of estimates about the market."""

from app.catalog.openapi import MarkedReads
from app.core.language import Text
from app.marketplaces.adapter import Adapter, ApiTools, HeaderKeys


class Mpstats(Adapter):
    service = "mpstats"
    is_marketplace = False
    sign_in = HeaderKeys(token="X-Mpstats-TOKEN")
    key_directions = Text(
        "Скопируйте токен в личном кабинете MPStats (нужна действующая подписка; смена пароля меняет и токен)",
        "Copy the token from your MPStats account (it needs a live subscription, and a new password replaces it)",
    )
    dialect = MarkedReads()
    tools = ApiTools(
        "mpstats",
        api="Call any endpoint of MPStats, which estimates the sales, prices and stock of any seller's goods on "
        "Wildberries, Ozon and Yandex Market. Code reads every page into a table for `sql`. Each 5,000 rows use one "
        "call of a paid allowance; a repeated call is free.",
        help="The MPStats API reference. Russian or English words find endpoints, best first; `METHOD /path` gives "
        "one endpoint's parameters and answer fields.",
        search_words="мпстатс мпстат конкуренты ниша рынок бренд категория сезонность прогноз озон "
        "competitors niche market",
    )
