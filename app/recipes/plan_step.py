"""The step `report: plan`: sync, decide, have the replies written, and offer it all as one pack.

`report: ad_verdicts` lends the plan's judgement of ads to a recipe.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import groupby
from typing import Any

from app.books.policies import rules_by_card
from app.books.product_state import ProductState
from app.books.tables import open_books
from app.core.errors import NeedsOwner, PrikazchikError
from app.core.events import Source
from app.core.language import Text
from app.core.limits import PLAN_REPLIES, PLAN_TODOS
from app.packs.consent.offers import latest_view
from app.packs.preview.wording import monthly_gain
from app.plan.ads import Ad, junk_words
from app.plan.day_plans import offer_plan, read_history, require_free_chat
from app.plan.decide import decide_prices, decide_rest
from app.plan.facts import (
    AREAS,
    NO_RULES,
    OWNERS_CHANGE_DAYS,
    PURPOSES,
    AdItem,
    Bid,
    Campaign,
    Offer,
    Plan,
    PlanHistory,
    PlanLine,
    RulesByCard,
    SearchPhrase,
    ShopState,
    Todo,
    is_on,
    line_key,
    words,
)
from app.plan.state import read_state, sources_read, sync_for_plan
from app.recipes.form import ShowStep, UseStep
from app.recipes.run import NO_MODEL, RecipeResult, RecipeRun, as_markdown
from app.recipes.steps import show_step
from app.store.policies import CardRules, Rules, list_policies
from app.tables.engine import literal
from app.tables.storage.registry import remove_table
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows

Use = Callable[[RecipeRun, UseStep], Awaitable[None]]
_PLACE = ("connection", "campaign", "listing", "placement")
_Floors = dict[tuple[object, ...], float]
"""The lowest bids, by `_PLACE`."""
_FLOORS = Text("минимальные ставки", "the lowest bids")
_HARD_CASES = ShowStep(
    show="SELECT product, stars, asked FROM replies WHERE NOT fit",
    title=Text("Здесь нужен ваш ответ", "These need your own reply"),
    columns={"product": Text("Товар", "Product"), "stars": Text("Оценка", "Stars"), "asked": Text("Текст", "Text")},
)
_OFFERS = """
    SELECT connection, listing, promotion_id AS promotion, promotion AS name, running, joined,
        starts::DATE AS starts, ends::DATE AS ends, promo_price::DOUBLE AS price, price::DOUBLE AS usual_price
    FROM promotion_offers WHERE price > 0
"""
_ALL_OFF = Text(
    "Цены, акции, реклама и ответы в плане выключены, поэтому изменений не предлагаю. Включите нужное на странице "
    "«Правила» или словами в чате.",
    "Prices, promotions, ads and replies are all off in the plan, so it offers no change. Turn them on on the Policies "
    "page, or in words in a chat.",
)


async def plan_step(run: RecipeRun, use: Use) -> None:
    scope, policies = run.scope, list_policies(run.scope.shop)
    areas = [area for area in AREAS if any(getattr(each.rules, area) for each in policies)]
    if offers := run.shown and not run.quiet:
        require_free_chat(scope)
    await sync_for_plan(scope, areas)

    def read() -> tuple[ShopState, RulesByCard, list[Source]]:
        with open_books(scope.shop) as books:
            return read_state(books, areas), rules_by_card(books), sources_read(books, areas)

    state, rules, sources = await asyncio.to_thread(read)
    for source in sources:
        scope.report(source)
    if "promotions" in areas:
        state = await _with_offers(run, use, state)
    history = await asyncio.to_thread(read_history, scope.shop)
    plan = await _decide(run, use, state, rules, history)
    if not offers:
        run.result.held_back = bool(plan.lines)
    else:
        if "replies" in areas:
            await _add_replies(run, use, plan, state, rules, history)
        if (await offer_plan(scope, state, plan)).pack_id and (view := latest_view(scope)):
            run.result.queued.append(view.model_text)
    _tell(run, plan, is_on=bool(areas))


async def _with_offers(run: RecipeRun, use: Use, state: ShopState) -> ShopState:
    if not (able := [connection for connection in state.abilities if state.can(connection, "join_promotion")]):
        return state
    try:
        await use(run, UseStep(use="promotion_offers"))
        async with run.temporary_table(_OFFERS) as table:
            return replace(state, offers=[Offer(**row) for row in iter_rows(table)])
    except PrikazchikError as error:
        if isinstance(error, NeedsOwner):
            raise
        return replace(state, halts={**state.halts, **{(each, "promotions"): Text.of(error) for each in able}})


async def _decide(run: RecipeRun, use: Use, state: ShopState, rules: RulesByCard, history: PlanHistory) -> Plan:
    """A lowest bid is taken for zero until a decision turns on it. It is then read, and the ads are decided again."""
    prices = await asyncio.to_thread(decide_prices, state, rules, history)
    campaigns = {each.key: _with_floors(each, {}, default=0) for each in state.campaigns}
    unread = [each for each in state.campaigns if any(bid.lowest is None for item in each.items for bid in item.bids)]
    while True:
        state = replace(state, campaigns=list(campaigns.values()))
        plan = await asyncio.to_thread(decide_rest, state, rules, history, prices)
        if not (needed := [each for each in unread if each.key in plan.floors_used]):
            return plan
        floors = await _read_floors(run, use, needed)
        campaigns |= {each.key: _with_floors(each, floors, default=None) for each in needed}
        unread = [each for each in unread if each.key not in plan.floors_used]


async def _read_floors(run: RecipeRun, use: Use, campaigns: list[Campaign]) -> _Floors:
    """Those that cannot be read are told of as a gap. The working tables are not kept."""
    places = [
        dict(zip(_PLACE, (*campaign.key, item.listing, bid.placement), strict=True), kind=campaign.kind)
        for campaign in campaigns
        for item in campaign.items
        for bid in item.bids
    ]
    own = replace(run, result=RecipeResult())
    try:
        own.keep(await asyncio.to_thread(save_rows, run.scope, "to_floor", places))
        await use(own, UseStep(use="bid_floors"))
        run.result.failures += [(_FLOORS, Text(gap.note, gap.note_en)) for gap in own.result.gaps]
        return {tuple(map(row.get, _PLACE)): row["lowest"] for row in iter_rows(own.result.tables["bid_floors"])}
    except PrikazchikError as error:
        if isinstance(error, NeedsOwner):
            raise
        run.result.failures.append((_FLOORS, Text.of(error)))
        return {}
    finally:
        for table in own.result.tables.values():
            remove_table(table)


def _with_floors(campaign: Campaign, floors: _Floors, *, default: float | None) -> Campaign:
    def filled(bid: Bid, listing: str) -> Bid:
        lowest = floors.get((*campaign.key, listing, bid.placement), default)
        return Bid(bid.placement, bid.bid, lowest) if bid.lowest is None else bid

    items = [replace(item, bids=[filled(bid, item.listing) for bid in item.bids]) for item in campaign.items]
    return replace(campaign, items=items)


async def _add_replies(
    run: RecipeRun, use: Use, plan: Plan, state: ShopState, rules: RulesByCard, history: PlanHistory
) -> None:
    def read() -> list[tuple[str, str, str, int | None]]:
        """The newest of each cabinet in turn, so that a busy one does not take the whole morning."""
        with open_books(run.scope.shop) as books:
            query = """
                SELECT connection, review_id, listing, rating FROM books.reviews WHERE needs_reply
                ORDER BY row_number() OVER (PARTITION BY connection ORDER BY "at" DESC, review_id), connection
            """
            return books.execute(query).fetchall()

    chosen = []
    for connection, review_id, listing, rating in await asyncio.to_thread(read):
        card, key = rules.get((connection, listing), NO_RULES).rules, line_key("reply", connection, review_id=review_id)
        if not (is_on(card, "replies") and card.answers(rating) and state.can(connection, "reply")):
            continue
        is_done = history.rules_out(key) or history.was_sent(key, state.today, OWNERS_CHANGE_DAYS)
        if not is_done and (connection, "replies") not in state.halts:
            chosen.append(f"({literal(connection)}, {literal(review_id)}, {literal(card.tone)}::VARCHAR)")
    if not chosen:
        return
    try:
        if run.fast_model is None:
            raise PrikazchikError(NO_MODEL.ru, NO_MODEL.en)
        rows = f"FROM (VALUES {', '.join(chosen[:PLAN_REPLIES])}) AS chosen(connection, review_id, tone)"
        run.keep(await run.query(rows, "to_answer"))
        await use(run, UseStep(use="reply_drafts"))
    except PrikazchikError as error:
        if isinstance(error, NeedsOwner):
            raise
        ru, en = "Ждут ответа: {n}, но ответы не написаны. {why}", "{n} wait for a reply, but none was written. {why}"
        return plan.notes.append(words(ru, en, n=len(chosen), why=Text.of(error)))
    drafts = list(iter_rows(run.result.tables["replies"]))
    for each in (each for each in drafts if each["fit"]):
        row = {"review_id": each["id"], "kind": each["kind"], "text": each["reply"]}
        ru, en = ("Отзыв на {stars}★ ждёт ответа", "A {stars}★ review has no reply")
        reason = (
            words(ru, en, stars=each["stars"])
            if each["stars"]
            else Text("Покупатель ждёт ответа", "A buyer is waiting")
        )
        plan.lines.append(PlanLine("reply", "replies", each["connection"], row, reason))
    if hard := [each for each in drafts if not each["fit"]]:
        ru = "Ответьте сами на отзывы и вопросы, за которые я не берусь ({n}): {names}"
        en = "Answer these reviews and questions yourself ({n}): {names}"
        names = ", ".join(list(dict.fromkeys(each["product"] for each in hard))[:3])
        await show_step(run, _HARD_CASES)
        plan.todos.insert(0, Todo("reply", words(ru, en, n=len(hard), names=names)))
    if (rest := len(chosen) - PLAN_REPLIES) > 0:
        plan.notes.append(
            words("Ещё {n} ждут ответа: возьму их в следующий раз", "{n} more replies wait for the next plan", n=rest)
        )


def _tell(run: RecipeRun, plan: Plan, *, is_on: bool) -> None:
    groups = []
    for purpose, group in groupby(plan.lines, key=lambda line: line.purpose):
        gains = [line.roubles for line in group]
        sentence = "{purpose}: {n}, {gain}" if sum(gains) else "{purpose}: {n}"
        groups.append(words(sentence, sentence, purpose=PURPOSES[purpose], n=len(gains), gain=monthly_gain(sum(gains))))
    if total := sum(line.roubles for line in plan.lines):
        ru, en = "**План на сегодня: {gain}** по моей оценке", "**Today's plan: {gain}** by my estimate"
        headline = words(ru, en, gain=monthly_gain(total))
    elif plan.lines:
        headline = Text("**План на сегодня**", "**Today's plan**")
    else:
        headline = Text("Сегодня менять нечего.", "There is nothing to change today.") if is_on else _ALL_OFF
    # A pack shows its own groups.
    _say(run, headline, [] if run.result.queued else groups)
    if plan.todos:
        _say(
            run,
            Text("Это можете сделать только вы:", "Only you can do these:"),
            [each.text for each in plan.todos[:PLAN_TODOS]],
        )
    if plan.notes:
        _say(run, Text("Отложено:", "Held back:"), plan.notes)


def _say(run: RecipeRun, heading: Text, lines: list[Text]) -> None:
    listed = "\n".join(f"- {as_markdown(' '.join(str(line).split()))}" for line in lines)
    run.speak(f"{heading}\n\n{listed}".strip())
    run.result.conclusions.append("\n".join([heading.en, *(f"- {line.en}" for line in lines)]))


_VERDICTS = {
    "properties": {
        **{name: {"type": "string"} for name in ("connection", "campaign_id", "listing", "verdict", "cannot_pay")},
        **{name: {"type": "number"} for name in ("earned_share", "limit_share")},
        "junk": {"type": "array", "items": {"type": "string"}},
    }
}


async def ad_verdicts_step(run: RecipeRun) -> None:
    """From the table `ad_facts`, which has a card in a campaign with its results, its phrases and its product state."""
    card = CardRules(Rules(max_drr=run.values.get("max_drr")))

    def judged() -> list[dict[str, Any]]:
        ads = [_ad(row, card, run.value("min_clicks")) for row in iter_rows(run.result.tables["ad_facts"])]
        junk = junk_words(ads)
        return [
            {"connection": ad.campaign.connection, "campaign_id": ad.campaign.id, "listing": ad.item.listing}
            | {"verdict": ad.verdict, "cannot_pay": ad.cannot_pay, "earned_share": ad.earned, "limit_share": ad.limit}
            | {"junk": [phrase.text for phrase in ad.junk_phrases(junk)]}
            for ad in ads
        ]

    run.keep(save_rows(run.scope, "ad_verdicts", await asyncio.to_thread(judged), schema=_VERDICTS, money=True))


def _ad(row: dict[str, Any], card: CardRules, least_clicks: int) -> Ad:
    phrases = [SearchPhrase(**each) for each in row["phrases"] or ()]
    results = row["clicks"], row["orders"], float(row["revenue"]), float(row["spend"])
    item = AdItem(row["listing"], *results, phrases=phrases)
    product = ProductState._make(map(row.get, ProductState._fields))
    campaign = Campaign(row["connection"], row["campaign_id"], "", "active", [item])
    return Ad(campaign, item, product, card, is_free=False, least_clicks=least_clicks)
