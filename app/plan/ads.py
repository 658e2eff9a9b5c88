"""The plan's ads: pause what cannot pay, exclude junk searches, and move bids within the owner's limits.

The recipe `ads` takes its verdicts and its junk searches from here too.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, sqrt
from statistics import fmean
from typing import Literal

from app.books.policies import CardKey
from app.books.product_state import ProductState
from app.core.language import Text
from app.plan.facts import (
    EFFECT_DAYS,
    MONTH_DAYS,
    NO_RULES,
    OWNERS_CHANGE_DAYS,
    AdItem,
    Bid,
    Campaign,
    CampaignKey,
    Obstacle,
    PlanHistory,
    PlanLine,
    Purpose,
    RulesByCard,
    SearchPhrase,
    ShopState,
    Todo,
    is_on,
    is_running_out,
    line_key,
    obstacle_of,
    stock_bears,
    why_not_promote,
    will_run_out,
    words,
)
from app.store.policies import CardRules

LATE_DAYS = 3
"""The last days, whose clicks are still being credited with orders."""
_LEAST_CLICKS, _LEAST_ORDERS = 50, 10
_MOST_CUT, _MOST_BUDGET_CUT, _MOST_RAISE = 0.5, 0.3, 0.3
_SPEND_PER_BID = 2
"""A higher bid buys more views and pays more for each, so spend grows about twice as fast."""
_BEST_BID_SLACK, _LEAST_SAVING = 0.15, 100
"""A bid is left alone if it is this near its best, or if a cut would bring fewer roubles than this in a month."""
_LEAST_RETURN = 0.9
"""Of their cost. Ads that would bring back less even at the lowest bid are given up."""
_TRUSTED_ORDERS = 5
"""With this many due, a card's own order rate and the cabinet's count alike."""
_ROOM_TO_RAISE = 0.75
"""Of the limit on spend to revenue."""
_SPARE_COVER_DAYS, _RESTART_COVER_DAYS = 20, 14
_MISSED_ORDERS = 5
"""With this many expected, none at all is chance for fewer than one word in a hundred."""
_MOST_MINUS_PHRASES = 1000
_WORD = re.compile(r"\w{2,}")

_AdKey = tuple[str, str, str]


@dataclass(frozen=True)
class Ad:
    campaign: Campaign
    item: AdItem
    product: ProductState
    card: CardRules
    is_free: bool
    """The plan may change it."""
    least_clicks: int = _LEAST_CLICKS

    @property
    def key(self) -> _AdKey:
        return self.campaign.connection, self.campaign.id, self.item.listing

    @property
    def earned(self) -> float | None:
        """Of a rouble of orders, before the ads. Only a share of orders is bought."""
        margin = self.product.margin_before_ads
        return None if margin is None else margin * (self.product.buyout or 100) / 10_000

    @property
    def limit(self) -> float | None:
        """On spend to revenue, as a share."""
        most = self.card.rules.max_drr
        return min((each for each in (self.earned, most and most / 100) if each is not None), default=None)

    def revenue(self, deviations: int) -> float:
        """What it might as well have been, by chance. The newest days count only in its favour."""
        item = self.item
        an_order = item.revenue / item.orders if item.orders else float(self.product.price or 0)
        if deviations < 0:
            return max(0, item.revenue + deviations * an_order * sqrt(item.orders))
        with_newest = (item.revenue + item.revenue_since) * item.spend / (item.spend + item.spend_since or 1)
        return max(item.revenue, with_newest) + deviations * an_order * sqrt(item.orders + 1)

    @property
    def monthly_loss(self) -> float:
        share = 1 - self.item.revenue * (self.earned or 0) / self.item.spend if self.item.spend else 0
        return share * self.item.daily_spend * MONTH_DAYS

    @property
    def figures(self) -> Text:
        item = self.item
        if not item.revenue:
            return words("за две недели {s} ₽ без единого заказа", "{s} ₽ in two weeks with no order", s=item.spend)
        ru, en = "ДРР {drr}% при пределе {limit}%", "spend is {drr}% of revenue against a limit of {limit}%"
        return words(ru, en, drr=100 * item.spend / item.revenue, limit=100 * (self.limit or 0))

    @property
    def has_evidence(self) -> bool:
        """Ads that are paid per order have no clicks."""
        return self.item.clicks >= self.least_clicks or (not self.item.clicks and self.item.orders >= _LEAST_ORDERS)

    def is_dear(self, saving: float = 0, deviations: int = 1) -> bool:
        if self.limit is None or not self.has_evidence:
            return False
        return self.item.spend - saving > self.limit * self.revenue(deviations)

    @property
    def verdict(self) -> Literal["loss", "few_clicks", "unknown", "too_dear", "unsure", "pays"]:
        if self.earned is not None and self.earned <= 0:
            return "loss"
        if not self.has_evidence:
            return "few_clicks"
        if self.limit is None:
            return "unknown" if self.item.revenue else "too_dear"
        if self.is_dear():
            return "too_dear"
        return "unsure" if self.is_dear(deviations=0) else "pays"

    @property
    def cannot_pay(self) -> Obstacle | Literal["loss", "hopeless"] | None:
        """Why no bid would make these ads pay."""
        if obstacle := obstacle_of(self.product):
            return obstacle
        if self.verdict == "loss":
            return "loss"
        bids = self.item.bids
        is_at_lowest = bool(bids) and all(bid.lowest is not None and bid.bid <= bid.lowest for bid in bids)
        is_hopeless = self.is_dear(saving=self.item.spend * 2 / 3) or (is_at_lowest and self.is_dear(deviations=2))
        return "hopeless" if is_hopeless else None

    def junk_in(self, phrase: SearchPhrase, junk: dict[str, float]) -> str:
        """Its costliest junk word, if any. A word of the card's own title is never one."""
        found = (_words(phrase.text) - _words(self.product.title)) & junk.keys()
        return max(found, key=lambda word: (junk[word], word), default="")

    def junk_phrases(self, junk: dict[str, float]) -> list[SearchPhrase]:
        """Those to exclude, the costliest first."""
        return [
            each
            for each in sorted(self.item.phrases, key=lambda each: -each.spend)
            if each.spend and not (each.excluded or each.orders)
            if self.junk_in(each, junk) or each.clicks * _order_rate(self.item) >= _MISSED_ORDERS
        ]


class AdPlanner:
    """`pushed` has the way that the day's price lines push each card."""

    def __init__(self, state: ShopState, rules: RulesByCard, history: PlanHistory, pushed: dict[CardKey, int]) -> None:
        self.state, self.history, self.pushed = state, history, dict(pushed)
        self.lines: list[PlanLine] = []
        self.todos: list[Todo] = []
        self.floors_used: set[CampaignKey] = set()
        products = {(each.connection, each.listing): each for each in state.products}
        self.ads: dict[CampaignKey, list[Ad]] = defaultdict(list)
        for campaign in state.campaigns:
            for item in campaign.items:
                if product := products.get(key := (campaign.connection, item.listing)):
                    card = rules.get(key, NO_RULES)
                    is_free = is_on(card.rules, "ads") and (campaign.connection, "ads") not in state.halts
                    self.ads[campaign.key].append(Ad(campaign, item, product, card, is_free))
        self.running = [ad for ads in self.ads.values() for ad in ads if ad.campaign.status == "active"]
        self.usual_rates = _usual_rates(self.running)
        self.spent: Counter[str] = Counter()
        """A day's spend under each budget, before any of the plan's savings, which the owner may yet drop."""
        for ad in self.running:
            self.spent.update({policy: ad.item.daily_spend for policy, _ in ad.card.budgets})
        self.saved: Counter[str] = Counter()
        self.changed: set[_AdKey] = set()
        self.excluded: dict[_AdKey, float] = {}
        """What the searches that this plan excludes took."""
        self.unsettled = state.shifted | {(o.connection, o.listing) for o in state.offers if o.joined and o.running}

    def run(self) -> None:
        junk = junk_words(self.running)
        self.excluded = {ad.key: self._exclude(ad, junk) for ad in self.running}
        for ads in self.ads.values():
            self._pause(ads)
        for ad in sorted(self.running, key=lambda ad: -ad.monthly_loss):
            self._stop_waste(ad)
        self._leave_to_owner([ad for ad in self.running if not ad.item.bids])
        for ad in sorted(self.running, key=lambda ad: -ad.monthly_loss / (ad.item.daily_spend or 1)):
            self._keep_budget(ad)
        for ads in self.ads.values():
            self._restart(ads)
        for ad in sorted(self.running, key=lambda ad: ad.monthly_loss):
            self._restore_bids(ad)
            self._raise(ad)

    def _is_open(self, ad: Ad) -> bool:
        return ad.is_free and ad.key not in self.changed

    def _offer(self, ads: Sequence[Ad], *lines: PlanLine) -> bool:
        """Unless they were declined or refused, or they would work against a line that is already in the plan."""
        if (
            not lines
            or self.history.rules_out(lines[0].key)
            or not self.state.can(lines[0].connection, lines[0].action)
        ):
            return False
        demand, cards = lines[0].demand, [(ad.campaign.connection, ad.item.listing) for ad in ads]
        if any(self.pushed.get(card, 0) * demand < 0 for card in cards):
            return False
        self.lines += lines
        if demand:
            self.pushed |= dict.fromkeys(cards, demand)
            self.changed |= {ad.key for ad in ads}
        added = sum(line.daily_spend for line in lines)
        for policy in {policy for ad in ads for policy, _ in ad.card.budgets}:
            (self.spent if added > 0 else self.saved).update({policy: abs(added) / (1 if added > 0 else len(ads))})
        return True

    def _bid_waits(self, ad: Ad) -> bool:
        if (changed := ad.item.bid_changed) is None:
            return False
        sent = self.history.sent.get(line_key("set_bid", ad.campaign.connection, ad.campaign.id, ad.item.listing))
        is_plans = sent is not None and sent[0] >= changed
        return (self.state.today - changed).days < (EFFECT_DAYS + LATE_DAYS if is_plans else OWNERS_CHANGE_DAYS)

    def _may_judge(self, ad: Ad) -> bool:
        return not self._bid_waits(ad) and (ad.campaign.connection, ad.item.listing) not in self.unsettled

    def _use_floors(self, ad: Ad) -> None:
        """To be called wherever the outcome may turn on `Bid.lowest`, which is read only for such campaigns."""
        if ad.item.bids:
            self.floors_used.add(ad.campaign.key)

    def _is_futile(self, ad: Ad) -> bool:
        """Whether it would lose money even at the lowest bid, where a click is cheaper but not in proportion."""
        returned = _SPEND_PER_BID * self._best_share(ad)
        if returned >= _LEAST_RETURN or not self._may_judge(ad) or obstacle_of(ad.product) in ("blocked", "defects"):
            return False
        self._use_floors(ad)
        shares = [sqrt(bid.lowest / bid.bid) for bid in ad.item.bids if bid.lowest and bid.bid]
        return bool(shares) and returned < _LEAST_RETURN * fmean(shares)

    def _will_pass(self, ad: Ad) -> bool:
        return obstacle_of(ad.product) is not None and not self._is_futile(ad)

    def _why_stop(self, ad: Ad) -> Text | None:
        if self._is_futile(ad):
            return ad.figures
        if self._may_judge(ad) and ad.is_dear(deviations=2):
            self._use_floors(ad)
        match ad.cannot_pay:
            case "running_out" if not will_run_out(ad.product, self.state.shortage_risk(ad.campaign.connection)):
                return None
            case "loss":
                return Text("товар убыточен и без рекламы", "it loses money even without ads")
            case "hopeless":
                return ad.figures if self._may_judge(ad) else None
            case _:
                return why_not_promote(ad.product)

    def _pause(self, ads: list[Ad]) -> None:
        campaign, spending = ads[0].campaign, [ad for ad in ads if ad.item.daily_spend]
        if campaign.status != "active" or len(ads) < len(campaign.items) or not all(ad.is_free for ad in ads):
            return
        reasons = [why for ad in spending if (why := self._why_stop(ad))]
        key = line_key("pause_campaign", campaign.connection, campaign.id)
        passing = {self._will_pass(ad) for ad in spending}
        # A pause for good would also stop the cards that are due to come back.
        if len(passing) > 1 and all(ad.item.bids for ad in spending):
            return
        # One that runs after the plan paused it was started by hand.
        if (
            not spending
            or campaign.pays_per_order
            or len(reasons) < len(spending)
            or self.history.was_sent(key, self.state.today, OWNERS_CHANGE_DAYS)
        ):
            return
        reason = words("Реклама не окупится: {why}", "These ads cannot pay: {why}", why=reasons[0])
        line = PlanLine(
            "pause_campaign",
            "waste",
            campaign.connection,
            {"campaign": campaign.id},
            reason,
            round(sum(map(_saved_by_stopping, spending))),
            -1,
            tuple(ad.item.listing for ad in ads),
            -sum(ad.item.daily_spend for ad in spending),
            is_temporary=all(passing),
        )
        self._offer(ads, line)

    def _restart(self, ads: list[Ad]) -> None:
        campaign, sent = ads[0].campaign, self.history.sent
        paused = sent.get(line_key("pause_campaign", campaign.connection, campaign.id))
        started = sent.get(line_key("start_campaign", campaign.connection, campaign.id))
        if (
            campaign.status != "paused"
            or not paused
            or not paused[1].is_temporary
            or (started and started[0] >= paused[0])
        ):
            return
        spend = -paused[1].daily_spend
        if len(ads) == len(campaign.items) and all(self._may_grow(ad, spend, _RESTART_COVER_DAYS) for ad in ads):
            reason = Text("Причина паузы прошла: товар снова можно продавать", "The cause of the pause has passed")
            listings = tuple(ad.item.listing for ad in ads)
            row = {"campaign": campaign.id}
            self._offer(
                ads, PlanLine("start_campaign", "restore", campaign.connection, row, reason, 0, 1, listings, spend)
            )

    def _restore_bids(self, ad: Ad) -> None:
        campaign, item = ad.campaign, ad.item
        day, cut = self.history.sent.get(
            line_key("set_bid", campaign.connection, campaign.id, item.listing), (None, None)
        )
        if not (day and cut and cut.earlier_bids) or (item.bid_changed or day) > day:
            return
        if not self._may_grow(ad, 0, _RESTART_COVER_DAYS):
            return
        self._use_floors(ad)
        lowered = [
            bid for bid in item.bids if bid.bid == bid.lowest and bid.bid < cut.earlier_bids.get(bid.placement, 0)
        ]
        spend = -cut.daily_spend * len(lowered)
        if self._may_grow(ad, spend, _RESTART_COVER_DAYS):
            reason = Text("Причина снижения прошла: товар снова можно продавать", "The cause of the cut has passed")
            self._offer(
                [ad],
                *(
                    PlanLine(
                        "set_bid",
                        "restore",
                        campaign.connection,
                        _bid_row(ad, bid, cut.earlier_bids[bid.placement]),
                        reason,
                        0,
                        1,
                        (item.listing,),
                        -cut.daily_spend,
                    )
                    for bid in lowered
                ),
            )

    def _may_grow(self, ad: Ad, spend: float, cover_days: int) -> bool:
        product, item, least = ad.product, ad.item, ad.card.rules.min_margin or 0
        if not self._is_open(ad) or why_not_promote(product) or (product.cover_days or 0) < cover_days:
            return False
        if product.margin is None or product.margin <= least or product.connection in self.state.without_reviews:
            return False
        if ad.is_dear(deviations=0) or ((most := ad.card.rules.max_drr) and 100 * item.spend > most * item.revenue):
            return False
        return all(self.spent[policy] + spend <= budget for policy, budget in ad.card.budgets)

    def _exclude(self, ad: Ad, junk: dict[str, float]) -> float:
        """Returns what the excluded searches took. The list is replaced whole, so it keeps the present phrases."""
        campaign, item = ad.campaign, ad.item
        key = line_key("set_minus_phrases", campaign.connection, campaign.id, item.listing)
        if not self._is_open(ad):
            return 0
        kept = [each.text for each in item.phrases if each.excluded]
        # One that the plan excluded and that is back was put back by hand.
        earlier = self.history.sent[key][1].row["phrases"] if key in self.history.sent else ()
        found = [each for each in ad.junk_phrases(junk) if each.text not in earlier]
        found = found[: max(0, _MOST_MINUS_PHRASES - len(kept))]
        if not found:
            return 0
        wasted = sum(each.spend for each in found)
        ru, en = "На эти запросы ушло {s} ₽ без единого заказа", "These searches took {s} ₽ with no order"
        if word := ad.junk_in(found[0], junk):
            ru += ", а на все со словом «{word}» — {pooled} ₽"
            en += ", and all with “{word}” {pooled} ₽"
        reason = words(ru, en, s=wasted, word=word, pooled=junk.get(word, 0))
        row = {"campaign": campaign.id, "listing": item.listing, "phrases": [*kept, *(each.text for each in found)]}
        gain = round(wasted * MONTH_DAYS / EFFECT_DAYS)
        line = PlanLine("set_minus_phrases", "waste", campaign.connection, row, reason, gain, 0, (item.listing,))
        return wasted if self._offer([ad], line) else 0

    def _stop_waste(self, ad: Ad) -> None:
        item, saving = ad.item, self.excluded[ad.key]
        if not (self._is_open(ad) and item.daily_spend and item.bids) or self._bid_waits(ad):
            return
        best = max(1 - _MOST_CUT, self._best_share(ad))
        if why := self._why_stop(ad):
            reason = words("Реклама не окупится: {why}", "These ads cannot pay: {why}", why=why)
            saved = _saved_by_stopping(ad) * (1 - min(1, saving / (item.spend or 1)))
            if (
                not (self._is_futile(ad) and self._remove(ad, reason))
                and not self._move_bids(ad, "waste", 0, reason, saved)
                and self._is_stuck(ad)
                and not why_not_promote(ad.product)
            ):
                ru = "Уберите «{title}» из кампании «{name}»: {why}, а ставку снизить некуда"
                en = "Take “{title}” out of the campaign “{name}”: {why}, and the bid cannot go lower"
                text = words(ru, en, title=ad.product.title, name=ad.campaign.name, why=why)
                self.todos.append(Todo("ad", text, round(_saved_by_stopping(ad)), ad.campaign.connection, item.listing))
        elif self._may_judge(ad) and ad.is_dear(saving):
            share = max(1 - _MOST_CUT, (ad.limit or 0) * item.revenue / (item.spend - saving))
            reason = words("Слишком дорого: {figures}", "Too dear: {figures}", figures=ad.figures)
            self._move_bids(ad, "waste", min(share, best), reason, max(0, ad.monthly_loss))
        elif self._may_judge(ad) and best < 1 - _BEST_BID_SLACK:
            spend = item.daily_spend * MONTH_DAYS * (1 - saving / item.spend)
            saved = spend * (1 - _SPEND_PER_BID * self._best_share(ad) / (1 + best))
            if saved * (1 - best**_SPEND_PER_BID) >= _LEAST_SAVING:
                ru = "Со ставкой ниже сэкономим больше, чем потеряем на заказах: {figures}"
                en = "A lower bid saves more than it loses in orders: {figures}"
                self._move_bids(ad, "waste", best, words(ru, en, figures=ad.figures), saved)

    def _remove(self, ad: Ad, reason: Text) -> bool:
        """One card of a campaign in a plan, and never its last. One that is back was put back by hand."""
        campaign, listing = ad.campaign, ad.item.listing
        row = {"campaign": campaign.id, "listing": listing}
        roubles, spend = round(_saved_by_stopping(ad)), -ad.item.daily_spend
        line = PlanLine(
            "remove_from_campaign", "waste", campaign.connection, row, reason, roubles, -1, (listing,), spend
        )
        has_one = any(each.action == line.action and each.row["campaign"] == campaign.id for each in self.lines)
        if has_one or len(campaign.items) < 2 or self.history.was_sent(line.key, self.state.today, OWNERS_CHANGE_DAYS):
            return False
        if not self._offer([ad], line):
            return False
        # The marketplace refuses phrases for a card that has left the campaign, and that would stop the pack.
        phrases = line_key("set_minus_phrases", campaign.connection, campaign.id, listing)
        self.lines = [each for each in self.lines if each.key != phrases]
        return True

    def _best_share(self, ad: Ad) -> float:
        """Of the present bid, where the last rouble spent earns a rouble. Orders grow about as the bid does."""
        item, saving = ad.item, self.excluded.get(ad.key, 0)
        if ad.earned is None or not ad.has_evidence or item.spend <= saving:
            return 1
        due = item.clicks * self.usual_rates.get(ad.campaign.connection, 0)
        trust = due / (due + _TRUSTED_ORDERS) if due else 1
        revenue = trust * ad.revenue(0) + (1 - trust) * due * float(ad.product.price or 0)
        return ad.earned * revenue / (item.spend - saving) / _SPEND_PER_BID

    def _leave_to_owner(self, ads: list[Ad]) -> None:
        """Where the plan cannot see or move a card's bid: one thing to do, naming the costliest."""
        found = [
            (ad, why)
            for ad in sorted(ads, key=lambda ad: -_saved_by_stopping(ad))
            if self._is_open(ad) and ad.item.daily_spend
            if (why := self._why_stop(ad) or (ad.figures if self._may_judge(ad) and ad.is_dear() else None))
        ]
        if not found:
            return
        (worst, why), more = found[0], len(found) - 1
        ru = "Снизьте ставку или уберите из кампании «{name}» товар «{title}»: {why}"
        en = "Lower the bid of “{title}” or take it out of the campaign “{name}”: {why}"
        ru += ". Таких ещё {more}, их назовёт отчёт «Окупается ли реклама»" if more else ""
        en += ". The report on ads names {more} more" if more else ""
        ru, en = f"{ru}. Ставок этой кампании я не вижу", f"{en}. I cannot see this campaign's bids"
        text = words(ru, en, title=worst.product.title, name=worst.campaign.name, why=why, more=more)
        stake = round(sum(_saved_by_stopping(ad) for ad, _ in found))
        self.todos.append(Todo("ad", text, stake, worst.campaign.connection, worst.item.listing))

    def _is_stuck(self, ad: Ad) -> bool:
        return all(bid.lowest is None or bid.bid <= bid.lowest for bid in ad.item.bids)

    def _keep_budget(self, ad: Ad) -> None:
        over = [(self.spent[key] - self.saved[key] - budget, budget, key) for key, budget in ad.card.budgets]
        if not (over and self._is_open(ad) and ad.item.daily_spend) or self._bid_waits(ad) or max(over)[0] <= 0:
            return
        excess, budget, policy = max(over)
        ru = "На рекламу уходит {s} ₽ в день при бюджете {b} ₽, а эта — из наименее выгодных"
        en = "Ads take {s} ₽ a day against a budget of {b} ₽, and this is among the least profitable"
        share = max(1 - _MOST_BUDGET_CUT, 1 - excess / ad.item.daily_spend / _SPEND_PER_BID)
        self._move_bids(ad, "budget", share, words(ru, en, s=self.spent[policy], b=budget), ad.monthly_loss)

    def _raise(self, ad: Ad) -> None:
        item, share = ad.item, min(1 + _MOST_RAISE, self._best_share(ad))
        more = item.daily_spend * (share**_SPEND_PER_BID - 1)
        if share <= 1 + _BEST_BID_SLACK or not (more and self._may_judge(ad)):
            return
        # A discount and a higher bid on one day would hide each other's effect.
        if (ad.campaign.connection, item.listing) in self.pushed or not self._may_grow(ad, more, _SPARE_COVER_DAYS):
            return
        growth = 1 + (share - 1) * min(1, item.orders / EFFECT_DAYS / (ad.product.pace or 1))
        if not stock_bears(ad.product, self.state.shortage_risk(ad.campaign.connection), growth):
            return
        if item.spend - self.excluded[ad.key] <= _ROOM_TO_RAISE * (ad.limit or 0) * ad.revenue(-1):
            ru = "Реклама окупается с запасом: {figures}, а товара хватит на {days} дн"
            en = "These ads pay well: {figures}, with {days} days of stock"
            reason = words(ru, en, figures=ad.figures, days=ad.product.cover_days or 0)
            earned = item.daily_spend * _SPEND_PER_BID * self._best_share(ad) * (share - 1)
            useful = 1 - self.excluded[ad.key] / item.spend
            self._move_bids(ad, "growth", share, reason, (earned - more) * useful * MONTH_DAYS)

    def _move_bids(self, ad: Ad, purpose: Purpose, share: float, reason: Text, roubles: float) -> bool:
        """For a cut, `roubles` is what stopping the ads altogether would bring."""
        item, lines = ad.item, []
        demand: Literal[-1, 1] = 1 if share > 1 else -1
        if demand < 0:
            self._use_floors(ad)
        for bid in item.bids:
            if not bid.bid or (demand < 0 and bid.lowest is None):
                continue
            new = floor(bid.bid * share) if demand > 0 else max(bid.lowest or 0, ceil(bid.bid * share))
            if (new - bid.bid) * demand > 0:
                change = ((new / bid.bid) ** _SPEND_PER_BID - 1) / len(item.bids)
                gain = round(roubles / len(item.bids) if share > 1 else -change * roubles)
                row = _bid_row(ad, bid, new)
                spend = item.daily_spend * change
                lines.append(
                    PlanLine(
                        "set_bid", purpose, ad.campaign.connection, row, reason, gain, demand, (item.listing,), spend
                    )
                )
        if share == 0 and self._will_pass(ad):
            earlier = {bid.placement: bid.bid for bid in item.bids}
            lines = [replace(line, is_temporary=True, earlier_bids=earlier) for line in lines]
        return self._offer([ad], *lines)


def _bid_row(ad: Ad, bid: Bid, new: float) -> dict[str, object]:
    return {"campaign": ad.campaign.id, "listing": ad.item.listing, "placement": bid.placement, "bid": new}


def _saved_by_stopping(ad: Ad) -> float:
    """What cannot be sold, or will sell out anyway, gains nothing from its ads."""
    if ad.product.status != "active":
        return ad.item.daily_spend * MONTH_DAYS
    if is_running_out(ad.product):
        return ad.item.daily_spend * max(1, ad.product.cover_days or 0)
    return max(0, ad.monthly_loss)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _order_rate(item: AdItem) -> float:
    return item.orders / item.clicks if item.clicks else 0


def _usual_rates(ads: Iterable[Ad]) -> dict[str, float]:
    """Orders for a click, by connection."""
    orders, clicks = defaultdict[str, float](float), Counter[str]()
    for ad in (ad for ad in ads if ad.item.clicks and ad.product.price):
        orders[ad.campaign.connection] += ad.revenue(0) / float(ad.product.price or 1)
        clicks[ad.campaign.connection] += ad.item.clicks
    return {connection: orders[connection] / clicks[connection] for connection in clicks}


def junk_words(ads: Iterable[Ad]) -> dict[str, float]:
    """The words that brought no order in any campaign where many were due, with what they took."""
    due: dict[str, float] = defaultdict(float)
    spent: dict[str, float] = defaultdict(float)
    sold: set[str] = set()
    for ad in ads:
        for phrase in ad.item.phrases:
            for word in _words(phrase.text):
                due[word] += phrase.clicks * _order_rate(ad.item)
                spent[word] += phrase.spend
            sold |= _words(phrase.text) if phrase.orders else set()
    return {word: spent[word] for word in due if due[word] >= _MISSED_ORDERS and word not in sold}
