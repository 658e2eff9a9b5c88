"""The owner's policies against the books: which rules hold for each card, and for each line of a pack."""

from collections import Counter
from datetime import timedelta

from app.books.query import Books, Derived
from app.books.schema import BookTable, Column
from app.core.clock import today
from app.core.json_values import dig
from app.packs.edits import Edit, PolicyFacts
from app.store.policies import CardRules, Groups, Policies, Rules, list_policies, own_prices

CardKey = tuple[str, str]
"""A connection and a listing."""
SPEND_DAYS = 7
"""A day's ad spend is the mean of this many."""
DRR_DAYS = 14

POLICIES = Derived(
    BookTable(
        "policies",
        "the owner's rules for the shop, a subject, a brand or a product",
        (Column("level"), Column("name"), Column("rules", meaning="JSON")),
        day=None,
        money=True,
    ),
    lambda books: [
        {"level": each.level, "name": each.name, "rules": each.rules.model_dump_json(exclude_none=True)}
        for each in list_policies(books.shop)
    ],
)


def rules_by_card(books: Books) -> dict[CardKey, CardRules]:
    cards = books.execute("SELECT connection, listing, sku, brand, subject FROM books.listings").fetchall()
    stored, skus = list_policies(books.shop), {listing: sku for _, listing, sku, *_ in cards}
    moved = [each.model_copy(update={"name": skus[each.listing]}) for each in stored if each.listing in skus]
    policies = Policies([*moved, *stored])
    return {(connection, listing): policies.of(Groups(*groups)) for connection, listing, *groups in cards}


def add_policy_facts(books: Books, edits: list[Edit]) -> None:
    """From what is held: a preview never waits for a sync."""
    rules, own = rules_by_card(books), own_prices(books.shop)
    shop_wide = Policies(list_policies(books.shop)).of(Groups(""))
    aliases = "SELECT connection, unnest(map_values(ids)), listing FROM books.listings"
    listings = {(connection, alias): listing for connection, alias, listing in books.execute(aliases).fetchall()}
    named = [{thing: str(dig(edit.sent, path)) for thing, path in edit.rule.about.items()} for edit in edits]
    passed = _ad_limits_passed(books, rules) if any("campaign" in each for each in named) else {}
    reviews: dict[CardKey, tuple[str, int | None]] = {}
    if any({"review", "question"} & each.keys() for each in named):
        query = "SELECT connection, review_id, listing, rating FROM books.reviews"
        reviews = {(row[0], row[1]): row[2:] for row in books.execute(query).fetchall()}
    for edit, about in zip(edits, named, strict=True):
        review = reviews.get((edit.connection, about.get("review") or about.get("question") or ""))
        price = edit.hooks.buyer_price(edit.sent, edit.facts, edit.facts)
        listing = review[0] if review else str(price.product) if price else about.get("product")
        if listing is None and "campaign" not in about:
            continue
        key = edit.connection, listing or ""
        key = key if key in rules else (edit.connection, listings.get(key, ""))
        found = rules.get(key, shop_wide).rules if listing else Rules()
        edit.policy = PolicyFacts(
            found.model_copy(update={"tone": None}),
            own_price=own[key].behind(price.before) if price and key in own else None,
            ad_limits_passed=sorted(passed.get((about.get("campaign", ""), key[1] if listing else None), ())),
            no_reply=review is not None and not found.answers(review[1]),
        )


def _ad_limits_passed(books: Books, rules: dict[CardKey, CardRules]) -> dict[tuple[str, str | None], set[str]]:
    """By campaign and listing, and by campaign alone under None."""
    ads = books.execute(
        f"""
        SELECT connection, listing, campaign, sum(spend)::DOUBLE, sum(order_sum)::DOUBLE,
            sum(if(day >= $recent, spend, 0))::DOUBLE / {SPEND_DAYS}
        FROM books.ads WHERE day >= $since AND day < $today GROUP BY ALL HAVING sum(spend) > 0
        """,
        since=today() - timedelta(DRR_DAYS),
        recent=today() - timedelta(SPEND_DAYS),
        today=today(),
    ).fetchall()
    known = [(rules[row[:2]], row) for row in ads if row[:2] in rules]
    spent: Counter[str] = Counter()
    for card, (*_, daily) in known:
        spent.update({policy: daily for policy, _ in card.budgets})
    passed: dict[tuple[str, str | None], set[str]] = {}
    for card, (_, listing, campaign, spend, revenue, _) in known:
        limits = {"daily_ad_budget" for policy, budget in card.budgets if spent[policy] >= budget}
        if card.rules.max_drr and 100 * spend > card.rules.max_drr * revenue:
            limits.add("max_drr")
        passed[campaign, listing] = limits
        passed.setdefault((campaign, None), set()).update(limits)
    return passed
