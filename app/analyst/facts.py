"""The findings as sentences. They are all that the main model is given, and the verdict itself if it fails."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from app.analyst.figures import MarketFigures, PriceQuartiles, VerdictFigures, percent_below
from app.analyst.gathering import MarketEvidence
from app.analyst.records import (
    MARKETS,
    SECOND_HAND,
    Condition,
    Label,
    Listing,
    Market,
    as_amount,
    as_count,
    as_flag,
    as_phrase,
    pick,
)
from app.core.language import Text, number

Stem = Text
"""The start of a word that the verdict must use, in each language."""
CONDITIONS: dict[Condition, Text] = {
    "new": Text("новое", "new"),
    "replacement": Text("заводская замена", "factory replacement"),
    "like_new": Text("как новое", "like new"),
    "light_use": Text("лёгкие следы использования", "slight signs of use"),
    "scratched": Text("царапины", "scratches"),
    "damaged": Text("заметные повреждения", "visible damage"),
    "unstated": Text("состояние не указано", "condition not stated"),
}
_SET_ASIDE: dict[Label, Text] = {
    "deposit": Text("задатки и доплаты", "deposits"),
    "placeholder": Text("условные цены", "placeholder prices"),
    "bundle": Text("лоты с другими товарами", "bundles"),
    "multipack": Text("несколько штук сразу", "multi-packs"),
    "wanted": Text("объявления о покупке", "wanted ads"),
    "rental": Text("аренда", "rentals"),
    "service": Text("услуги", "services"),
    "replica": Text("копии", "replicas"),
    "odd_price": Text("неправдоподобные цены", "implausible prices"),
}
"""What looks like an offer of the product, so that the owner would wonder where it went."""
_FEW_ROWS = 3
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


@dataclass(frozen=True)
class MarketFact:
    ru: str
    en: str
    figures: tuple[Decimal | int, ...] = ()
    """The numbers that the verdict may not leave out."""
    words: tuple[Stem, ...] = ()
    market: Market | None = None
    """Whose numbers these are, so that they are not quoted for another marketplace."""
    extremes: tuple[Decimal, ...] = ()
    """The ends of its range, so that neither is called the median."""


def yuan(price: Decimal) -> str:
    return f"{number(price)}\N{NO-BREAK SPACE}¥"


def summary_facts(figures: VerdictFigures) -> Iterator[MarketFact]:
    if new := figures.new:
        yield MarketFact(
            f"Новый стоит около {yuan(new.median)}.", f"New, it costs about {yuan(new.median)}.", (new.median,)
        )
    else:
        yield MarketFact("Цену нового назвать нельзя.", "No new price can be given.")
    if used := figures.prices(SECOND_HAND):
        ru, en = _against_new(used)
        yield MarketFact(f"С рук — около {yuan(used.median)}{ru}.", f"Second-hand, about {yuan(used.median)}{en}.")
    else:
        yield MarketFact("Цену с рук назвать нельзя.", "No second-hand price can be given.")
    if not figures.markets:
        yield MarketFact(
            "Попробуйте назвать марку и модель латиницей или по-китайски.",
            "Try giving the brand and the model in Latin letters or in Chinese.",
        )


def new_facts(figures: VerdictFigures, found: MarketEvidence) -> Iterator[MarketFact]:
    for market in MARKETS:
        if market != SECOND_HAND:
            yield from _market_facts(market, figures.markets.get(market))
            yield from _set_aside_facts(market, found)
    yield from _card_facts(found)
    if claims := figures.subsidy_claims:
        yield MarketFact(
            f"Объявлений с обещанием госсубсидии: {claims}. Национальная программа 2026 года для цифровой техники "
            "покрывает только телефоны, планшеты, умные часы, браслеты и очки; могут действовать и другие, местные. "
            "Спросите, что это за субсидия и какова итоговая цена.",
            f"Listings that claim a state subsidy: {claims}. The 2026 national scheme for digital goods covers only "
            "phones, tablets, smart watches, bands and glasses; another, local one may apply. "
            "Ask which subsidy it is and what the final price is.",
            (claims,),
            (Stem("субсиди", "subsid"),),
        )
    yield MarketFact(
        "Выбирайте магазин, который даёт счёт (фапяо) и официальную гарантию.",
        "Pick a shop that gives an invoice (fapiao) and the official warranty.",
        words=(Stem("гарант", "warrant"),),
    )


def used_facts(figures: VerdictFigures, found: MarketEvidence) -> Iterator[MarketFact]:
    yield from _market_facts(SECOND_HAND, figures.markets.get(SECOND_HAND))
    yield from _set_aside_facts(SECOND_HAND, found)
    if not (used := figures.prices(SECOND_HAND)):
        return
    graded = {name: prices for name, prices in figures.conditions.items() if name not in ("unstated", "replacement")}
    if graded:
        name = max(graded, key=lambda name: graded[name].count)
        main, (ru, en) = graded[name], _against_new(graded[name])
        yield MarketFact(
            f"Чаще всего состояние «{CONDITIONS[name].ru}»: {main.count} из {used.count}, "
            f"медиана {yuan(main.median)}{ru}.",
            f"The commonest condition is '{CONDITIONS[name].en}': {main.count} of {used.count}, "
            f"median {yuan(main.median)}{en}.",
            (main.median,),
        )
    if swapped := figures.conditions.get("replacement"):
        ru = en = ""
        if (sealed := figures.conditions.get("new")) and (gap := percent_below(swapped.median, sealed.median)) > 0:
            ru = f", на {number(gap, 0)}% ниже новых с рук ({yuan(sealed.median)})"
            en = f", {number(gap, 0)}% below the listings sold as new ({yuan(sealed.median)})"
        yield MarketFact(
            f"Отдельно — запечатанные заводские замены: {swapped.count}, медиана {yuan(swapped.median)}{ru}. "
            "Это повод для вопросов, начиная с серийного номера, а не лучшая сделка.",
            f"Apart from the rest are sealed factory replacements: {swapped.count}, median {yuan(swapped.median)}{en}. "
            "That calls for questions, starting with the serial number; it is not the best deal.",
            (swapped.median,),
            (Stem("замен", "replacement"),),
        )
    rows = [row for row in found.listings[SECOND_HAND] if row.counted]
    if plans := sum(row.protection_plan for row in rows):
        yield MarketFact(f"С платной программой защиты: {plans}.", f"With a paid protection plan: {plans}.")
    if inspected := sum(row.inspected for row in rows):
        yield MarketFact(
            f"С платной проверкой площадки: {inspected}.", f"With the site's paid inspection: {inspected}."
        )


def worry_facts(found: MarketEvidence) -> Iterator[MarketFact]:
    if not found.voices:
        yield MarketFact(
            "Что беспокоит покупателей, сказать нельзя: см. пробелы в данных.",
            "What buyers worry about cannot be told: see the data gaps.",
        )
        return
    read = [_remarks_read(source, len(remarks)) for source, remarks in found.remarks.items()]
    worries, praise = (
        "; ".join(f"{topic.about} ({len(topic.rows)})" for topic in found.voices.topics if topic.praise == liked)
        for liked in (False, True)
    )
    yield MarketFact(
        f"Прочитано {', '.join(one.ru for one in read)}. Это мнения, а не факты. "
        f"Жалобы и вопросы: {worries or 'в прочитанном не встретились'}.",
        f"Read: {', '.join(one.en for one in read)}. They are opinions, not facts. "
        f"Complaints and questions: {worries or 'none among those read'}.",
        words=(Stem("мнени", "opinion"), *(Stem(name, name) for name in dict.fromkeys(map(_site, found.remarks)))),
    )
    if praise:
        yield MarketFact(f"Хвалят: {praise}.", f"Praised, so no worry: {praise}.")
    for point in found.voices.disagreements:
        words = (Stem("расход", "disagree"),)
        yield MarketFact(f"Покупатели расходятся: {point.about}.", f"Buyers disagree: {point.about}.", words=words)
    for checked in found.claims:
        ru, en = f"Покупатель пишет: «{checked.claim}» — ", f"A buyer says “{checked.claim}”: "
        proof = Text(f"({checked.site}: «{checked.quote}»).", f"({checked.site}: “{checked.quote}”).")
        if checked.finding == "confirmed":
            yield MarketFact(f"{ru}производитель подтверждает {proof.ru}", f"{en}the maker confirms it {proof.en}")
        elif checked.finding == "refuted":
            words = (Stem("противореч", "contradict"),)
            yield MarketFact(
                f"{ru}противоречит данным производителя {proof.ru}",
                f"{en}it contradicts the maker {proof.en}",
                words=words,
            )
        else:
            yield MarketFact(f"{ru}не проверено.", f"{en}unverified.", words=(Stem("не проверен", "unverified"),))


def question_facts(found: MarketEvidence) -> Iterator[MarketFact]:
    rows = [row for listings in found.listings.values() for row in listings if row.counted]
    yield MarketFact(
        "Можно ли проверить подлинность у производителя, а если есть серийный номер — дату активации и гарантию?",
        "Can the maker confirm that it is genuine and, if it has a serial number, its activation date and warranty?",
    )
    if any(row.protection_plan for row in rows):
        yield MarketFact(
            "Действует ли ещё программа защиты и перейдёт ли она ко мне?",
            "Is the protection plan still valid, and can it be transferred?",
        )
    else:
        yield MarketFact("Что будет, если товар придёт с браком?", "What happens if it arrives faulty?")
    yield MarketFact(
        "Входит ли в цену всё, что названо в заголовке, и что придётся докупить?",
        "Does the price include everything in the title, and what must be bought separately?",
    )


def return_facts(found: MarketEvidence) -> Iterator[MarketFact]:
    yield MarketFact(
        "Возврат в течение 7 дней обязателен для продавцов-компаний; на частных продавцов он может не "
        "распространяться.",
        "The 7-day right of return binds business sellers, and may not bind private ones.",
        words=(Stem("частн", "private"),),
    )
    for market in MARKETS:
        if count := sum(row.refuses_returns for row in found.listings.get(market, []) if row.is_product):
            yield MarketFact(
                f"Объявлений на {MARKETS[market]}, где возврат ограничен уже в заголовке: {count}.",
                f"{MARKETS[market]} listings whose title limits returns: {count}.",
            )


def selling_facts(figures: VerdictFigures) -> Iterator[MarketFact]:
    used = figures.prices(SECOND_HAND)
    if (prices := used or figures.new) and prices.count > _FEW_ROWS:
        span = f"{number(prices.first_quartile)}–{yuan(prices.third_quartile)}"
        yield MarketFact(
            f"Средняя половина цен {'с рук' if used else 'на новый'}: {span}. "
            f"Цена ниже {yuan(prices.first_quartile)} вызовет у покупателей сомнения.",
            f"The middle half of {'second-hand' if used else 'new'} prices: {span}. "
            f"A price under {yuan(prices.first_quartile)} raises buyers' doubts.",
            (prices.first_quartile, prices.third_quartile),
        )
    yield MarketFact(
        "В заголовке укажите, если это так: серийный номер проверяется, комплект полный, возможна проверка.",
        "Say in the title, where true: the serial number can be checked, the kit is complete, inspection is possible.",
        words=(Stem("заголов", "title"),),
    )


def _site(source: str) -> str:
    return next(name for market, name in MARKETS.items() if source.startswith(market))


def _remarks_read(source: str, count: int) -> Text:
    site = _site(source)
    if source.endswith("questions"):
        return Text(f"вопросов с ответами на {site}: {count}", f"{count} questions with answers on {site}")
    return Text(f"отзывов на {site}: {count}", f"{count} reviews on {site}")


def _market_facts(market: Market, figures: MarketFigures | None) -> Iterator[MarketFact]:
    name = MARKETS[market]
    words = () if market == SECOND_HAND else (Stem(name, name),)
    if not figures or not (prices := figures.prices):
        yield MarketFact(f"{name}: цены нет, см. пробелы.", f"{name}: no price, see the data gaps.", (), words, market)
        return
    span, (ru, en) = f"{number(prices.low)}–{yuan(prices.high)}", _against_new(prices)
    discount = () if prices.discount_percent is None else (abs(prices.discount_percent),)
    few = Text(" Объявлений мало, цена ненадёжна.", " So few listings make the price unreliable.")
    few = few if prices.count < _FEW_ROWS else Text("", "")
    yield MarketFact(
        f"{name}: медиана {yuan(prices.median)}{ru}; разброс {span}; "
        f"учтено объявлений: {prices.count} из {figures.rows}.{few.ru}",
        f"{name}: median {yuan(prices.median)}{en}; range {span}; "
        f"{prices.count} of {figures.rows} listings counted.{few.en}",
        (prices.median, prices.low, prices.high, prices.count, *discount),
        words,
        market,
        tuple({prices.low, prices.high} - {prices.median}),
    )
    if figures.kits and (alone := figures.median_without_kits):
        yield MarketFact(
            f"Из них комплектов на {name}: {figures.kits}; медиана без них {yuan(alone)}.",
            f"Kits among them on {name}: {figures.kits}; the median without them is {yuan(alone)}.",
            market=market,
        )
    if 0 < len(figures.extremes) <= 5:
        listed = "; ".join(map(yuan, figures.extremes))
        yield MarketFact(
            f"Крайние цены на {name} ({listed}) учтены, но рыночными не считаются.",
            f"The extremes on {name} ({listed}) are counted but are no market price.",
            market=market,
        )


def _set_aside_facts(market: Market, found: MarketEvidence) -> Iterator[MarketFact]:
    name, labels = MARKETS[market], Counter(row.label for row in found.listings.get(market, []))
    if counts := {words: labels[label] for label, words in _SET_ASIDE.items() if labels[label]}:
        yield MarketFact(
            f"В цены {name} не вошли: {'; '.join(f'{words.ru} — {count}' for words, count in counts.items())}.",
            f"Left out of {name}'s prices: {'; '.join(f'{words.en}: {count}' for words, count in counts.items())}.",
            tuple(counts.values()),
            market=market,
        )
    if repeats := found.repeats.get(market):
        yield MarketFact(
            f"Повторов одного и того же объявления на {name} убрано: {repeats}.",
            f"Repeats of a listing dropped on {name}: {repeats}.",
            (repeats,),
            market=market,
        )


def _card_facts(found: MarketEvidence) -> Iterator[MarketFact]:
    if not (card := found.card) or not found.card_of:
        return
    stock = in_stock(found)
    parts = [] if stock is None else [Text("в наличии", "in stock") if stock else Text("нет в наличии", "out of stock")]
    if variants := as_count(pick(card, "variant_count")):
        parts.append(Text(f"вариантов: {variants}", f"variants: {variants}"))
    if warranty := as_phrase(pick(card, "warranty"), 40):
        parts.append(Text(f"гарантия: «{warranty}»", f"warranty: “{warranty}”"))
    if weight := as_amount(pick(card, "weight")):
        parts.append(Text(f"вес {number(weight)} кг", f"weight {number(weight)} kg"))
    shop = Text("собственного магазина JD", "JD's own shop") if found.card_of.official else Text("JD", "a JD shop")
    if parts:
        yield MarketFact(
            f"Карточка {shop.ru}: {', '.join(part.ru for part in parts)}.",
            f"The card of {shop.en}: {', '.join(part.en for part in parts)}.",
            words=() if stock is None else (Stem("наличи", "stock"),),
            market="jd",
        )


def in_stock(found: MarketEvidence) -> bool | None:
    return as_flag(pick(found.card or {}, "available", "in_stock", "is_available"))


def _against_new(prices: PriceQuartiles) -> tuple[str, str]:
    if (percent := prices.discount_percent) is None:
        return "", ""
    ru, en = ("дешевле", "below") if percent >= 0 else ("дороже", "above")
    return f", на {number(abs(percent))}% {ru} нового", f", {number(abs(percent))}% {en} the new price"


def gap_facts(found: MarketEvidence) -> Iterator[MarketFact]:
    for action, (title, word, loss) in ACTIONS.items():
        market = next(name for key, name in MARKETS.items() if action.startswith(key))
        words = (Stem(market, market), word)
        if why := found.gaps.get(action):
            ru, en = as_phrase(why.ru, 160), as_phrase(why.en, 160)
            yield MarketFact(f"{title.ru}: {ru}; {loss.ru}.", f"{title.en}: {en}; {loss.en}.", words=words)
        elif action in found.purchases and found.purchases[action].partial:
            yield MarketFact(f"{title.ru}: ответ неполный.", f"{title.en}: the answer is partial.", words=words)
    for key in MARKETS:
        if key in found.listings:
            yield from _listing_gaps(key, found.listings[key])
    yield from _card_gaps(found)
    asked = found.remarks.get("taobao/questions", [])
    if more := sum((question.answers or 0) > 1 for question in asked):
        yield MarketFact(
            f"Taobao показывает лишь один ответ на вопрос, хотя у {more} из {len(asked)} их больше: "
            "видны не все мнения.",
            f"Taobao shows one answer to a question, though {more} of {len(asked)} have more: not every view is seen.",
            (more,),
            (Stem("Taobao", "Taobao"), Stem("ответ", "answer")),
        )
    if found.remarks and not found.voices:
        yield MarketFact(
            "Слова покупателей получены, но модель не смогла их разобрать: они есть только в таблице.",
            "Buyers' words were fetched, but the model could not group them: they are only in the table.",
            words=(Stem("модел", "model"),),
        )


def _listing_gaps(market: Market, rows: list[Listing]) -> Iterator[MarketFact]:
    name = MARKETS[market]
    own = Stem(name, name)
    unsorted = sum(row.kind is None for row in rows)
    unpriced = sum(row.is_product and row.price_cny is None for row in rows)
    if unsorted:
        yield MarketFact(
            f"{name}: модель не разобрала объявлений: {unsorted} из {len(rows)}; в цены они не вошли.",
            f"{name}: the model did not sort {unsorted} of {len(rows)} listings; they are left out of the prices.",
            (unsorted,),
            (own,),
        )
    if unpriced:
        yield MarketFact(
            f"{name}: объявлений без точной цены в юанях: {unpriced}; в расчёт они не вошли.",
            f"{name}: listings with no exact price in yuan: {unpriced}; they are left out.",
            (unpriced,),
            (own,),
        )
    if not (unsorted or unpriced or any(row.counted for row in rows)):
        yield MarketFact(
            f"{name}: в выдаче только аксессуары, другие модели и подобное; цены оттуда нет.",
            f"{name}: the results are only accessories, other models and the like; there is no price from there.",
            words=(own,),
        )
    if market != SECOND_HAND and not any(row.shop for row in rows):
        yield MarketFact(
            f"{name} не называет магазинов: надёжность продавцов оценить нельзя.",
            f"{name} names no shops: sellers' reliability cannot be judged.",
            words=(own, Stem("магазин", "shop")),
        )
    if market == "taobao" and all(row.sold is None for row in rows):
        yield MarketFact(
            f"{name} не даёт числа продаж: неизвестно, по каким ценам на самом деле покупают.",
            f"{name} gives no sales counts: it is unknown at which prices people really buy.",
            words=(own, Stem("продаж", "sales")),
        )


def _card_gaps(found: MarketEvidence) -> Iterator[MarketFact]:
    if not found.card:
        return
    own = Stem("JD", "JD")
    if as_flag(pick(found.card, "price_masked")):
        yield MarketFact(
            "Цена в карточке JD скрыта, поэтому взята цена из поиска.",
            "The price on the JD card is masked, so the search price is used.",
            words=(own, Stem("скры", "masked")),
        )
    if in_stock(found) is None:
        words = (own, Stem("наличи", "stock"))
        yield MarketFact("Карточка JD не говорит о наличии.", "The JD card says nothing of stock.", words=words)
    if not pick(found.card, "warranty"):
        words = (own, Stem("гарант", "warrant"))
        yield MarketFact("Карточка JD не говорит о гарантии.", "The JD card says nothing of a warranty.", words=words)
