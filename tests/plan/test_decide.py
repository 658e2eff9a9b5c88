"""The plan's promises, on invented shops that live through many mornings."""

import random
from collections import defaultdict
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import get_args

import pytest

from app.books.product_state import ProductState
from app.books.schema import Action
from app.core.language import Text
from app.plan.day_plans import own_prices_after
from app.plan.decide import decide
from app.plan.facts import AdItem, Bid, Campaign, Offer, PlanHistory, SearchPhrase, ShopState
from app.store.policies import Groups, Policies, Policy, Rules

TODAY = date(2026, 3, 2)
CAN = {"c": frozenset(get_args(Action))}


def product(listing="1", list_price=2000, discount=50, fixed=400.0, stock=200, pace=4.0, **more):
    price = Decimal(list_price) * (100 - discount) / 100
    margin = 100 * (0.7 - fixed / float(price))
    return ProductState(
        **dict.fromkeys(ProductState._fields)
        | {"connection": "c", "listing": listing, "sku": listing, "title": "Чайник", "status": "active"}
        | {"stock": stock, "pace": pace, "orders": round(pace * 28), "cover_days": stock / pace if pace else None}
        | {"days_in_stock": 28, "days_out": 0, "buyout": 90, "out_of_stock": stock <= 0, "currency": "RUB"}
        | {"list_price": Decimal(list_price), "discount": discount, "price": price, "lowest_price": price}
        | {"cost": Decimal(300), "storage": Decimal(60), "ads": Decimal(30), "kept": 0.7, "fixed": fixed}
        | {"margin": margin, "margin_before_ads": margin + 3, "unit_profit": float(price) * margin / 100}
        | more
    )


def ad(listing="1", orders=40, spend=2000, bid=300, **more):
    return AdItem(listing, 800, orders, orders * 1000, spend, 0, 0, spend / 14, [Bid("search", bid, 100)], **more)


def campaign(*items, id="k", status="active"):
    return Campaign("c", id, "Чайники", status, items)


def planned(products, campaigns=(), history=None, state=None, **rules):
    policies = Policies([Policy(rules=Rules(**rules))])
    by_card = {("c", each.listing): policies.of(Groups(each.sku)) for each in products}
    return decide(
        ShopState(TODAY, products, campaigns, abilities=CAN, **state or {}), by_card, history or PlanHistory()
    )


def test_an_area_is_off_until_it_is_turned_on():
    shop = [product(stock=8)], [campaign(ad())]
    assert not planned(*shop, min_margin=50, max_drr=1).lines
    assert [line.action for line in planned(*shop, prices=True).lines] == ["set_price"]
    assert [line.action for line in planned(*shop, ads=True).lines] == ["pause_campaign"]


def test_a_surplus_is_marked_down_by_one_step_unless_buyers_find_it_defective():
    assert planned([product(stock=1000)], prices=True).lines[0].row["price"] == 950
    plan = planned([product(stock=1000, has_defects=True)], prices=True)
    assert (plan.lines, [todo.kind for todo in plan.todos]) == ([], ["defects"])


def test_stale_or_shifted_data_gives_no_line_and_the_plan_says_why():
    for state, why in (
        ({"halts": {("c", "prices"): Text("данные устарели", "stale")}}, "данные устарели"),
        ({"shifted": {("c", "1")}}, "резко изменились"),
        ({"without_reviews": {"c"}}, "отзывы не прочитаны"),
    ):
        plan = planned([product(stock=1000)], state=state, prices=True)
        assert not plan.lines
        assert why in plan.notes[0].ru


def test_what_a_marketplace_has_just_refused_is_not_offered_again():
    shop = [product(stock=8)], [campaign(ad())]
    refused = frozenset(line.key for line in planned(*shop, prices=True, ads=True).lines)
    assert len(refused) == 2
    assert not refused & {
        line.key for line in planned(*shop, PlanHistory(refused=refused), prices=True, ads=True).lines
    }
    plan = planned([product(stock=8, price_refused=True)], prices=True)
    assert not plan.lines
    assert "маркетплейс недавно не дал" in plan.notes[0].ru


def test_a_line_that_was_refused_before_comes_last_so_that_another_refusal_stops_nothing():
    shop = [product(fixed=800), product("2")], [campaign(ad("2", orders=10, spend=5000))]
    first, last = planned(*shop, prices=True, ads=True).lines
    history = PlanHistory(once_refused=frozenset([first.key]))
    assert planned(*shop, history, prices=True, ads=True).lines == [last, first]


def test_a_junk_word_is_found_by_pooling_campaigns_though_no_phrase_proves_it_alone():
    def phrases(thing):
        return [
            SearchPhrase(thing, 700, 40, 1700),
            SearchPhrase(f"{thing} даром", 30, 0, 90),
            SearchPhrase("опт", excluded=True),
        ]

    campaigns = [campaign(ad(phrases=phrases(f"вещь{at}")), id=str(at)) for at in range(4)]
    assert not planned([product(stock=60)], campaigns[:1], ads=True).lines
    lines = planned([product(stock=60)], campaigns, ads=True).lines
    assert [line.row["phrases"] for line in lines] == [["опт", f"вещь{at} даром"] for at in range(4)]
    assert "«даром» — 360" in lines[0].reason.ru


def test_a_bid_rises_only_with_margin_stock_and_budget_to_spare():
    def bids(stock=300, **rules):
        return [line.row["bid"] for line in planned([product(stock=stock)], [campaign(ad())], ads=True, **rules).lines]

    assert bids() == bids(stock=80) == [390]
    assert bids(stock=70) == bids(min_margin=40) == bids(daily_ad_budget=230) == bids(max_drr=7) == []
    assert bids(daily_ad_budget=100)[0] < 300


def test_a_bid_does_not_rise_for_goods_that_would_end_before_their_supplier_could_deliver():
    def bids(**card):
        return [line.row["bid"] for line in planned([product(**card)], [campaign(ad())], ads=True).lines]

    assert bids(lead_days=40) == bids(lead_days=45, on_the_way=100) == [390]
    assert bids(lead_days=45) == []


def test_ads_are_not_cut_while_the_newest_days_show_that_they_pay():
    dear = ad(orders=10, spend=5000)
    assert planned([product()], [campaign(dear)], ads=True).lines[0].row["bid"] == 150
    assert not planned([product()], [campaign(replace(dear, revenue_since=30000, spend_since=1000))], ads=True).lines


def test_a_bid_moves_to_where_its_last_rouble_pays_though_the_ads_pay_as_a_whole():
    def bids(spend):
        return [line.row["bid"] for line in planned([product(stock=100)], [campaign(ad(spend=spend))], ads=True).lines]

    assert bids(4800) == [371]
    assert bids(6000) == []
    assert bids(9000) == [198]


def test_a_card_that_loses_even_at_the_lowest_bid_leaves_its_campaign_unless_the_owner_put_it_back():
    def lines(*items, history=None):
        cards = [product(name, stock=60) for name in "123"]
        return planned(cards, [campaign(*items)], history, ads=True).lines

    futile = ad(orders=5, spend=6000, bid=100)
    [removal] = lines(futile, ad("2"))
    assert (removal.action, removal.row) == ("remove_from_campaign", {"campaign": "k", "listing": "1"})
    assert not lines(futile, ad("2"), history=PlanHistory(sent={removal.key: (TODAY - timedelta(5), removal)}))
    assert [line.action for line in lines(futile)] == ["pause_campaign"]
    for bid, action in ((200, "remove_from_campaign"), (600, "set_bid")):
        assert [line.action for line in lines(replace(futile, bids=[Bid("search", bid, 100)]), ad("2"))] == [action]


def test_a_card_that_leaves_its_campaign_gets_no_minus_phrases_there():
    phrases = [SearchPhrase("чайник даром", 800, 0, 300)]
    cards = [product(name, stock=60) for name in "12"]
    items = ad(orders=5, spend=6000, bid=100, phrases=phrases), ad("2", phrases=phrases)
    lines = planned(cards, [campaign(*items)], ads=True).lines
    assert {(line.action, *line.listings) for line in lines} == {
        ("remove_from_campaign", "1"),
        ("set_minus_phrases", "2"),
    }


def test_a_campaign_paused_for_want_of_stock_restarts_with_the_stock_and_is_not_paused_over_the_owners_start():
    [pause] = planned([product(stock=8)], [campaign(ad())], ads=True).lines
    history = PlanHistory(sent={pause.key: (TODAY - timedelta(5), pause)})
    [start] = planned([product()], [campaign(ad(), status="paused")], history, ads=True).lines
    assert start.action == "start_campaign"
    assert not planned([product()], [campaign(ad(), status="paused")], ads=True).lines
    assert "pause_campaign" not in [
        line.action for line in planned([product(stock=8)], [campaign(ad())], history, ads=True).lines
    ]


def test_a_bid_that_was_cut_for_want_of_stock_comes_back_with_the_stock_unless_the_owner_has_moved_it():
    def lines(stock, item, history=None):
        return planned(
            [product(stock=stock), product("2", stock=60)], [campaign(item, ad("2"))], history, ads=True
        ).lines

    [cut] = lines(8, ad())
    day = TODAY - timedelta(5)
    history = PlanHistory(sent={cut.key: (day, cut)})
    assert cut.row["bid"] == 100
    assert [line.row["bid"] for line in lines(200, ad(bid=100, bid_changed=day), history)] == [300]
    assert not lines(200, ad(bid=120, bid_changed=TODAY), history)


def random_rules(rng, **fixed):
    choices = {
        "min_margin": [5, 15, 30],
        "min_price": [400, 900],
        "max_price": [1100, 2500],
        "max_step": [2, 10],
        "max_move": [8, 30],
        "max_drr": [5, 15],
        "daily_ad_budget": [200, 3000],
        "hands_off": [False, False, True],
    }
    return Rules(**{name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.4} | fixed)


def check_price(line, state, rules, own):
    old, new = float(state.price), line.row["list_price"] * (100 - state.discount) / 100
    assert rules.prices
    assert not state.blocked
    # One marketplace rounds the price itself.
    for price in (new, round(new)):
        assert abs(price - old) <= old * (rules.max_step or 5) / 100 + 0.01
        assert abs(price - own) <= own * (rules.max_move or 20) / 100 + 0.01
        assert price <= max(old + 0.5, rules.max_price or price)
        assert price >= min(old - 0.5, rules.min_price or price)
    if new < old:
        assert 100 * (0.7 - state.fixed / new) >= (rules.min_margin or 15) - 0.01
    assert line.demand == (1 if new < old else -1)


@pytest.mark.parametrize("seed", range(8))
def test_over_many_mornings_no_policy_is_broken_no_lines_are_at_odds_and_no_price_drifts_away(seed):
    rng, names = random.Random(seed), [str(at) for at in range(12)]
    stored = [Policy(rules=random_rules(rng, prices=True, promotions=True, ads=True, hands_off=None))]
    stored += [Policy(level="brand", name="b0", rules=random_rules(rng, prices=rng.random() < 0.7))]
    stored += [Policy(level="product", name=name, rules=random_rules(rng)) for name in names[:4]]
    cards = {("c", name): Policies(stored).of(Groups(name, f"b{int(name) % 3}")) for name in names}
    goods = {
        name: {
            "list_price": rng.randrange(700, 4000),
            "discount": rng.choice([0, 13, 37]),
            "fixed": rng.uniform(200, 900),
        }
        for name in names
    }
    own = {name: float(product(**goods[name]).price) for name in names}
    stocks, bids = dict.fromkeys(names, 200), defaultdict(lambda: 300)
    free_from, joins_from, declined, sent, own_prices, taken = {}, {}, {}, {}, {}, defaultdict(int)
    for day in (TODAY + timedelta(step) for step in range(0, 360, 3)):
        for name in names:
            stocks[name] = rng.choice([0, 10, 150, 300, 2000]) if rng.random() < 0.05 else stocks[name]
            if rng.random() < 0.01:
                goods[name] |= {"list_price": round(goods[name]["list_price"] * rng.choice([0.5, 2])) + 300}
                goods[name]["price_changed"], free_from[name] = day, day + timedelta(28)
                joins_from[name] = free_from[name]
                own[name] = float(product(**goods[name]).price)
        troubles = [{}] * 18 + [{"has_defects": True}, {"status": "blocked", "blocked": True}]
        states = {name: product(name, stock=stocks[name], **goods[name], **rng.choice(troubles)) for name in names}
        campaigns = [
            campaign(
                *(
                    ad(name, rng.choice([0, 8, 60]), rng.choice([500, 6000]), bids[at, name])
                    for name in names[at : at + 2]
                ),
                id=str(at),
            )
            for at in range(8)
        ]
        offers = [
            Offer("c", name, str(day), "", day, day + timedelta(2), round(price * rng.uniform(0.7, 1)), price)
            for name in rng.sample(names, 2)
            for price in [float(states[name].price)]
        ]
        state = ShopState(day, list(states.values()), campaigns, abilities=CAN, offers=offers)
        history = PlanHistory(
            frozenset(key for key, until in declined.items() if day < until), frozenset(), sent, own_prices
        )
        lines = decide(state, cards, history).lines
        own_prices |= {("c", each.listing): each for each in own_prices_after(state, lines, history)}

        items = {(each.id, item.listing): item for each in campaigns for item in each.items}
        pushes, spent = defaultdict(set), defaultdict(float)
        for (_, name), item in items.items():
            for budget in cards["c", name].budgets:
                spent[budget] += item.daily_spend
        assert len({line.key for line in lines}) == len(lines)
        for line in lines:
            assert line.key not in history.dropped
            for name in line.listings:
                now, rules = states[name], cards["c", name].rules
                pushes[name].add(line.demand)
                assert not rules.hands_off
                assert not {1, -1} <= pushes[name]
                assert line.demand < 1 or not (now.blocked or now.has_defects or now.cover_days < 10)
            if line.action == "set_price":
                takes_back_cut = now.cover_days < 10 and now.price < line.row["price"] <= own[name] + 1
                assert takes_back_cut or day >= free_from.get(name, day)
                check_price(line, now, rules, own[name])
            elif line.offer:
                assert day >= joins_from.get(name, day)
                assert line.offer.price >= max(rules.min_price or 0, own[name] * (1 - (rules.max_move or 20) / 100) - 1)
                assert 100 * (0.7 - now.fixed / line.offer.price) >= (rules.min_margin or 15) - 0.01
            elif line.demand > 0:
                item = items[line.row["campaign"], name]
                assert 100 * item.spend <= (rules.max_drr or 100) * item.revenue
                for budget in cards["c", name].budgets:
                    spent[budget] += line.daily_spend
                    assert spent[budget] <= budget[1]
            if (answer := rng.random()) < 0.1:
                declined[line.key] = day + timedelta(14)
            elif answer < 0.8:
                taken[line.action] += 1
                sent[line.key] = day, line
                if line.action == "set_price":
                    goods[name] |= {"list_price": line.row["list_price"], "price_changed": day}
                    free_from[name], joins_from[name] = day + timedelta(14), day + timedelta(7)
                elif line.action == "set_bid":
                    assert line.row["bid"] >= 100
                    bids[int(line.row["campaign"]), name] = line.row["bid"]
    assert taken["set_price"] > 5
    assert taken["set_bid"] > 5
    assert taken["join_promotion"]


def test_ads_with_no_bids_to_move_are_left_to_the_owner_and_a_whole_cabinets_campaign_is_never_paused():
    dear = AdItem("1", 0, 40, 40_000, 30_000, daily_spend=2000)
    plan = planned([product()], [replace(campaign(dear), pays_per_order=True)], ads=True, max_drr=5)
    assert not plan.lines
    assert "Снизьте ставку или уберите из кампании «Чайники»" in plan.todos[0].text.ru
    assert [line.action for line in planned([product()], [campaign(dear)], ads=True, max_drr=5).lines] == [
        "pause_campaign"
    ]
