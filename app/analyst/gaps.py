"""What is missing from the data, and which conclusion each gap weakens."""

from collections.abc import Iterator

from app.analyst.facts import Fact, Stem, in_stock
from app.analyst.fields import as_flag, as_phrase, pick
from app.analyst.gathering import Evidence
from app.analyst.listings import MARKETS, SECOND_HAND, Listing, Market
from app.core.language import Text

_NO_NEW_PRICE = Text("цены нового оттуда нет", "there is no new price from there")
_NO_VERDICT = Text("о жалобах ничего не известно", "nothing is known about complaints")
_SEARCH, _REVIEWS = Stem("", ""), Stem("отзыв", "review")

ACTIONS: dict[str, tuple[Text, Stem, Text]] = {
    "taobao/search": (Text("Поиск Taobao", "Taobao search"), _SEARCH, _NO_NEW_PRICE),
    "jd/search": (Text("Поиск JD", "JD search"), _SEARCH, _NO_NEW_PRICE),
    "xianyu/search": (
        Text("Поиск Xianyu", "Xianyu search"),
        _SEARCH,
        Text("ни цены с рук, ни скидки назвать нельзя", "no second-hand price or discount can be given"),
    ),
    "jd/product_detail": (
        Text("Карточка JD", "JD card"),
        Stem("карточ", "card"),
        Text("наличие и гарантия неизвестны", "stock and warranty are unknown"),
    ),
    "taobao/reviews": (Text("Отзывы Taobao", "Taobao reviews"), _REVIEWS, _NO_VERDICT),
    "jd/reviews": (Text("Отзывы JD", "JD reviews"), _REVIEWS, _NO_VERDICT),
    "taobao/questions": (
        Text("Вопросы покупателей Taobao", "Taobao buyers' questions"),
        Stem("вопрос", "question"),
        Text("о тревогах покупателей известно меньше", "less is known of buyers' worries"),
    ),
}
"""Each action's title, the word that names it, and what its absence costs."""


def gap_facts(found: Evidence) -> Iterator[Fact]:
    for action, (title, word, loss) in ACTIONS.items():
        market = next(name for key, name in MARKETS.items() if action.startswith(key))
        words = (Stem(market, market), word)
        if why := found.gaps.get(action):
            ru, en = as_phrase(why.ru, 160), as_phrase(why.en, 160)
            yield Fact(f"{title.ru}: {ru}; {loss.ru}.", f"{title.en}: {en}; {loss.en}.", words=words)
        elif action in found.purchases and found.purchases[action].partial:
            yield Fact(f"{title.ru}: ответ неполный.", f"{title.en}: the answer is partial.", words=words)
    for key in MARKETS:
        if key in found.listings:
            yield from _listing_gaps(key, found.listings[key])
    yield from _card_gaps(found)
    asked = found.remarks.get("taobao/questions", [])
    if more := sum((question.answers or 0) > 1 for question in asked):
        yield Fact(
            f"Taobao показывает лишь один ответ на вопрос, хотя у {more} из {len(asked)} их больше: "
            "видны не все мнения.",
            f"Taobao shows one answer to a question, though {more} of {len(asked)} have more: not every view is seen.",
            (more,),
            (Stem("Taobao", "Taobao"), Stem("ответ", "answer")),
        )
    if found.remarks and not found.voices:
        yield Fact(
            "Слова покупателей получены, но модель не смогла их разобрать: они есть только в таблице.",
            "Buyers' words were fetched, but the model could not group them: they are only in the table.",
            words=(Stem("модел", "model"),),
        )


def _listing_gaps(market: Market, rows: list[Listing]) -> Iterator[Fact]:
    name = MARKETS[market]
    own = Stem(name, name)
    unsorted = sum(row.kind is None for row in rows)
    unpriced = sum(row.is_product and row.price_cny is None for row in rows)
    if unsorted:
        yield Fact(
            f"{name}: модель не разобрала объявлений: {unsorted} из {len(rows)}; в цены они не вошли.",
            f"{name}: the model did not sort {unsorted} of {len(rows)} listings; they are left out of the prices.",
            (unsorted,),
            (own,),
        )
    if unpriced:
        yield Fact(
            f"{name}: объявлений без точной цены в юанях: {unpriced}; в расчёт они не вошли.",
            f"{name}: listings with no exact price in yuan: {unpriced}; they are left out.",
            (unpriced,),
            (own,),
        )
    if not (unsorted or unpriced or any(row.counted for row in rows)):
        yield Fact(
            f"{name}: в выдаче только аксессуары, другие модели и подобное; цены оттуда нет.",
            f"{name}: the results are only accessories, other models and the like; there is no price from there.",
            words=(own,),
        )
    if market != SECOND_HAND and not any(row.shop for row in rows):
        yield Fact(
            f"{name} не называет магазинов: надёжность продавцов оценить нельзя.",
            f"{name} names no shops: sellers' reliability cannot be judged.",
            words=(own, Stem("магазин", "shop")),
        )
    if market == "taobao" and all(row.sold is None for row in rows):
        yield Fact(
            f"{name} не даёт числа продаж: неизвестно, по каким ценам на самом деле покупают.",
            f"{name} gives no sales counts: it is unknown at which prices people really buy.",
            words=(own, Stem("продаж", "sales")),
        )


def _card_gaps(found: Evidence) -> Iterator[Fact]:
    if not found.card:
        return
    own = Stem("JD", "JD")
    if as_flag(pick(found.card, "price_masked")):
        yield Fact(
            "Цена в карточке JD скрыта, поэтому взята цена из поиска.",
            "The price on the JD card is masked, so the search price is used.",
            words=(own, Stem("скры", "masked")),
        )
    if in_stock(found) is None:
        words = (own, Stem("наличи", "stock"))
        yield Fact("Карточка JD не говорит о наличии.", "The JD card says nothing of stock.", words=words)
    if not pick(found.card, "warranty"):
        words = (own, Stem("гарант", "warrant"))
        yield Fact("Карточка JD не говорит о гарантии.", "The JD card says nothing of a warranty.", words=words)
