"""What the reports on profit and cash say in words. Each note is a recipe's sentence with the rows that fill it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from app.books.cash import FLOW_NAMES, CashCalendar
from app.books.figures import Figures
from app.books.pnl import IN_ROUBLES, Statement, report_coverage
from app.books.profit_change import CAUSES, ProfitChange
from app.books.query import Books
from app.books.tax import ZERO, LimitWarning
from app.core.clock import days_in_words
from app.core.language import Text
from app.marketplaces.registry import ADAPTERS

_NAMED = 5
_SET_APART = {
    "loan_principal": Text(
        "Погашение основного долга по займу уменьшило выплату, но это не расход: {loan_principal:rub}.",
        "Repaying a loan's principal reduced the payout, but is not a cost: {loan_principal:rub}.",
    ),
    "loan_unsplit": Text(
        "В платежах по займу долг не отделён от процентов, и я не считаю их расходом, "
        "хотя проценты в них — расход: {loan_unsplit:rub}.",
        "These loan payments are not split into principal and interest, so I do not count them as a cost, "
        "though any interest in them is one: {loan_unsplit:rub}.",
    ),
    "loan_interest": Text(
        "Проценты по займу учтены как расход: {loan_interest:rub}.",
        "Loan interest is counted as a cost: {loan_interest:rub}.",
    ),
    "payout_fee": Text(
        "Плата за досрочный вывод денег учтена как расход: {payout_fee:rub}.",
        "The fee for an early payout is counted as a cost: {payout_fee:rub}.",
    ),
    "open_advance": Text(
        "Открытый аванс за «Баллы за отзывы»: {open_advance:rub}. Из прибыли он не вычтен: расходом станет то, "
        "что не вернут, а без возврата — весь аванс через 60 дней.",
        "Open advance for review points: {open_advance:rub}. It is not subtracted from the profit: what is not "
        "refunded will become a cost, or all of it after 60 days with no refund.",
    ),
    "advance_used": Text(
        "«Баллы за отзывы» в расходах: {advance_used:rub} — закрытые авансы за вычетом возвратов.",
        "Review points among the costs: {advance_used:rub}, which is closed advances less refunds.",
    ),
}
_PAST_THE_LIMIT = {
    "vat_free": Text("освобождения от НДС", "for paying no VAT"),
    "vat_5": Text("для НДС 5%", "for VAT at 5%"),
    "vat_7": Text("для НДС 7% и для УСН", "for VAT at 7% and the simplified regime"),
    "ausn": Text("для АУСН", "for the automated regime"),
}


@dataclass(frozen=True)
class ReportNote:
    sentence: Text
    rows: Sequence[Mapping[str, Any]] = ({},)
    """A line for each. With none, nothing is said."""
    heading: Text | None = None


def _note(ru: str, en: str, **values: Any) -> ReportNote:
    return ReportNote(Text(ru, en), [values])


def marketplace_title(name: str) -> str:
    return ADAPTERS[name].title if name in ADAPTERS else name


def _names(rows: Sequence[Figures]) -> list[str]:
    return [f"«{row.title}»" for row in sorted(rows, key=lambda row: -row.sales)]


def set_apart(books: Books, statement: Statement) -> dict[str, Decimal]:
    """The sums, as charges, by which the payout and the profit part ways."""
    kinds = [*_SET_APART.keys() - {"open_advance"}, "advance", "points_earned"]
    found = books.execute(
        f"""SELECT kind, -coalesce(sum(amount) FILTER (day >= $since), 0), -sum(amount) FROM {books.stored("money")}
        WHERE list_contains($kinds, kind) AND day <= $until AND {IN_ROUBLES} GROUP BY kind""",
        kinds=kinds,
        since=statement.of.since,
        until=statement.of.until,
    ).fetchall()
    so_far = {kind: amount for kind, _, amount in found}
    open_advance = max(so_far.get("advance", ZERO) - so_far.get("advance_used", ZERO), ZERO)
    return dict.fromkeys(kinds, ZERO) | {kind: amount for kind, amount, _ in found} | {"open_advance": open_advance}


def profit_notes(statement: Statement) -> Iterator[ReportNote]:
    """Of a statement by product."""
    total, products = statement.total, [row for row in statement.rows if row.key is not None]
    values = total._asdict() | {"since": statement.of.since, "until": statement.of.until}
    if not statement.rows:
        yield _note(
            "За {since}–{until} в отчётах маркетплейса нет операций в рублях.",
            "The marketplace's reports have no operations in roubles from {since} to {until}.",
            **values,
        )
    elif uncosted := [row for row in products if row.cost is None]:
        yield _note(
            "**Прибыль магазина за {since}–{until} неизвестна: нет себестоимости у {count:товара|товаров|товаров}** "
            "({names}) с продажами на {unknown:rub}. Прибыль остальных товаров до общих расходов: {known:rub}. "
            "К выплате {payout:rub}. Пришлите таблицу себестоимости в чат.",
            "**The shop's profit from {since} to {until} is unknown: {count:product has|products have} no cost price** "
            "({names}), with sales of {unknown:rub}. Profit of the other products, before shop-wide costs: "
            "{known:rub}. The payout is {payout:rub}. Attach your cost list in the chat.",
            count=len(uncosted),
            names=_names(uncosted),
            unknown=sum(row.sales for row in uncosted),
            known=sum(row.profit or ZERO for row in products if row.units),
            **values,
        )
    else:
        yield _note(
            "**Чистая прибыль за {since}–{until}: {profit:rub}**, маржа {margin:%}, ДРР {drr:%}. "
            "Продано {units} шт. на {sales:rub}, к выплате {payout:rub}.",
            "**Net profit from {since} to {until}: {profit:rub}**, margin {margin:%}, ads {drr:%} of sales. "
            "{units} units sold for {sales:rub}; the payout is {payout:rub}.",
            **values,
        )
    if total.own_expenses and total.profit is not None:
        yield _note(
            "Свои расходы: {own_expenses:rub}. Прибыль до них: {profit_before_expenses:rub}.",
            "Own expenses: {own_expenses:rub}. Profit before them: {profit_before_expenses:rub}.",
            **values,
        )
    if losing := [(row.profit, row) for row in products if row.profit is not None and row.profit < 0]:
        yield _note(
            "В убытке {count:товар|товара|товаров}, вместе {loss:rub}. Больше всех теряет «{title}» ({listing:id}): "
            "{profit:rub}.",
            "{count:product loses|products lose} money, {loss:rub} in all. The worst is {title} ({listing:id}): "
            "{profit:rub}.",
            count=len(losing),
            loss=sum(loss for loss, _ in losing),
            **losing[-1][1]._asdict(),
        )


def tax_notes(books: Books, statement: Statement, apart: Mapping[str, Decimal]) -> Iterator[ReportNote]:
    of, total = statement.of, statement.total
    in_force = statement.plan.during(of.since, of.until)
    if not all(rules.regime for rules in in_force):
        some = Text(" за часть дней", " for some days") if any(each.regime for each in in_force) else Text("", "")
        yield _note(
            f"Налог не вычтен{some.ru}: не заданы режим и ставка. Укажите их в настройках магазина.",
            f"Tax is not subtracted{some.en}: the regime and rate are not set. Set them in the shop's settings.",
        )
    sums = [
        (any(rules.regime not in (None, "none") for rules in in_force), "налог {tax:rub}", "tax {tax:rub}"),
        (any(rules.vat for rules in in_force), "НДС {vat:rub}", "VAT {vat:rub}"),
        (total.contributions, "взносы {contributions:rub}", "contributions {contributions:rub}"),
    ]
    if statement.rows and (said := [(ru, en) for applies, ru, en in sums if applies]):
        (_, first), *later = statement.plan.in_words(of.since, of.until).items()
        ru = "; ".join([first.ru, *(f"с {day:%d.%m.%Y} {words.ru}" for day, words in later)])
        en = "; ".join([first.en, *(f"from {day} {words.en}" for day, words in later)])
        yield _note(
            f"Оценка налогов за {{since}}–{{until}} ({ru}): {', '.join(each for each, _ in said)}.",
            f"Estimated taxes from {{since}} to {{until}} ({en}): {', '.join(each for _, each in said)}.",
            since=of.since,
            until=of.until,
            **total._asdict(),
        )
    if statement.tax_gap:
        days = days_in_words(statement.tax_gap)
        yield _note(
            f"Налог считается нарастающим итогом, но в итог не вошли {days.ru}: за них нет отчётов или себестоимости.",
            f"Tax accrues over the year, but leaves out {days.en}, which lack reports or cost prices.",
        )
    if (of.product is not None or not books.is_whole) and any(rules.is_cumulative for rules in in_force):
        yield _note(
            "Это часть магазина, поэтому налог взят по ставке, без минимального налога и взносов.",
            "This is a part of the shop, so tax is at its plain rate, with no minimum or contributions.",
        )
    if apart.get("points_earned") and in_force[-1].rate:
        counted = (
            Text("учтены", "are counted") if in_force[-1].points_are_income else Text("не учтены", "are not counted")
        )
        yield _note(
            f"Баллы маркетплейса на {{points:rub}} {counted.ru} как доход. Это меняется в настройках налога.",
            f"The marketplace's points of {{points:rub}} {counted.en} as income. The tax settings can change that.",
            points=-apart["points_earned"],
        )


def charge_notes(books: Books, statement: Statement, apart: Mapping[str, Decimal]) -> Iterator[ReportNote]:
    yield from (ReportNote(sentence, [apart]) for kind, sentence in _SET_APART.items() if apart[kind])
    # Rows of one kind differ in their document numbers.
    unknown = books.rows(
        rf"""SELECT min(detail) AS reason, -sum(amount) AS total FROM {books.stored("money")}
        WHERE kind = 'unknown' AND {statement.of.days_sql} AND {IN_ROUBLES}
        GROUP BY regexp_replace(detail, '\d+', '', 'g') HAVING total <> 0 ORDER BY abs(total) DESC"""
    )
    heading = Text(
        "Таких удержаний я не знаю и посчитал их расходом. Проверьте, нет ли среди них займа или аванса:",
        "I do not know these deductions and have counted them as costs. Check that none is a loan or an advance:",
    )
    yield ReportNote(Text("«{reason}»: {total:rub}", "«{reason}»: {total:rub}"), unknown, heading)


def reconciliation_notes(books: Books, statement: Statement, reports: list[dict[str, Any]]) -> Iterator[ReportNote]:
    for currency in sorted({each["currency"] for each in reports}):
        same = [each for each in reports if each["currency"] == currency]
        values = {"count": len(same), "currency": currency, "total": sum(each["our_total"] or ZERO for each in same)}
        if all(each["remainder"] == 0 for each in same):
            yield _note(
                "Сверка: {count:отчёт|отчёта|отчётов} за {first}–{last}, выплата {total:sum} {currency} сходится "
                "с моим расчётом до копейки.",
                "Reconciled: {count:report|reports} from {first} to {last}; the payout of {total:sum} {currency} "
                "matches mine to the kopeck.",
                first=min(each["first_day"] for each in same),
                last=max(each["last_day"] for each in same),
                **values,
            )
        if currency != "RUB":
            yield _note(
                "Отдельно, в прибыль не входит: выплата {total:sum} {currency} по отчётам в этой валюте.",
                "Apart, and not in the profit: a payout of {total:sum} {currency} in that currency's reports.",
                **values,
            )
    yield ReportNote(
        Text(
            "отчёт {report} за {first_day}–{last_day}: итог {stated_total:sum}, по строкам {our_total:sum}, "
            "остаток {remainder:+sum} {currency}",
            "report {report}, {first_day} to {last_day}: its total is {stated_total:sum}, the rows give "
            "{our_total:sum}, remainder {remainder:+sum} {currency}",
        ),
        [each for each in reports if each["remainder"]],
        Text(
            "Выплата не сходится со строками отчёта; остаток в прибыль не включён:",
            "The payout does not match the report's rows; the remainder is not in the profit:",
        ),
    )
    unchecked = [each for each in reports if each["stated_total"] is None]
    if unpaid := [each["first_day"] for each in unchecked if each["paid"] is False]:
        yield _note(
            "Часть начислений с {first} ещё не выплачена; сверю их, когда придёт перевод.",
            "Some of what was earned from {first} is not paid yet; it is reconciled once the transfer comes.",
            first=min(unpaid),
        )
    if count := len(unchecked) - len(unpaid):
        yield _note(
            "Не сверено с выплатой: {count:отчёт|отчёта|отчётов}, маркетплейс не дал их итогов.",
            "Not reconciled: {count:report|reports}, for which the marketplace gave no totals.",
            count=count,
        )
    of = statement.of
    reported = report_coverage(books, of.since, of.until)
    for each in reported:
        if each.held and each.held[-1] < of.until:
            yield _note(
                "Последний отчёт {name} кончается {last}; более поздние дни в расчёт не вошли.",
                "The latest report of {name} ends on {last}; later days are not counted.",
                name=each.cabinet or marketplace_title(each.holding.marketplace),
                last=each.held[-1],
            )
    last = max((each.held[-1] for each in reported if each.held), default=of.until)
    if any(each.missing for each in books.coverage("money", of.since, last) if "statements" not in each.holding.parts):
        yield _note(
            "Расходы вне отчётов, например реклама со счёта, прочитаны не все: настоящая прибыль может быть ниже.",
            "Charges outside the reports, such as prepaid ads, were not all read, so the true profit may be lower.",
        )


def limit_notes(warning: LimitWarning | None, day: date) -> Iterator[ReportNote]:
    if warning is None:
        return
    what, is_past = _PAST_THE_LIMIT[warning.limit_of], warning.income > warning.limit
    state = Text("выше предела", "over the limit") if is_past else Text("близко к пределу", "near the limit")
    ru = f"**Доход за {warning.year} год — не меньше {{income:rub}}, это {state.ru} {what.ru}: {{limit:rub}}.**"
    en = f"**Income for {warning.year} is at least {{income:rub}}, {state.en} {what.en} of {{limit:rub}}.**"
    if warning.crosses_on:
        ru += " При нынешнем темпе он будет превышен около {crosses_on}."
        en += " At the present pace it will be passed around {crosses_on}."
    if warning.year < day.year:
        ru += " Значит, с 1 января нужно платить НДС."
        en += " So VAT is due from 1 January."
    elif warning.limit_of in ("vat_free", "vat_5"):
        ru += " Новая ставка НДС действует с месяца, следующего за превышением."
        en += " The new VAT rate starts in the month after it is passed."
    yield _note(
        f"{ru} Проверьте с бухгалтером и укажите налоги в настройках магазина.",
        f"{en} Check with your accountant, and set the taxes in the shop's settings.",
        **vars(warning),
    )


def change_notes(before: Statement, after: Statement, change: ProfitChange) -> Iterator[ReportNote]:
    total, whose = change.total, Text(" без товаров ниже", " without the products below")
    whose = whose if change.unknown else Text("", "")
    yield _note(
        f"**Чистая прибыль{whose.ru} за {{since}}–{{until}}: {{after:rub}}, {{change:+rub}}** "
        "к {before:rub} за {before_since}–{before_until}.",
        f"**Net profit{whose.en} from {{since}} to {{until}}: {{after:rub}}, {{change:+rub}}** "
        "on {before:rub} from {before_since} to {before_until}.",
        since=after.of.since,
        until=after.of.until,
        before_since=before.of.since,
        before_until=before.of.until,
        change=total.after - total.before,
        **vars(total),
    )
    if change.unknown:
        yield _note(
            "Нет себестоимости у {count:товара|товаров|товаров}: {names}.",
            "{count:product has|products have} no cost price: {names}.",
            count=len(change.unknown),
            names=_names(change.unknown),
        )
    if causes := sorted(filter(total.causes.get, CAUSES), key=lambda cause: -abs(total.causes[cause])):
        yield _note(
            "Из чего сложилось: " + "; ".join(f"{CAUSES[each].ru.lower()} {{{each}:+rub}}" for each in causes) + ".",
            "It is made of: " + "; ".join(f"{CAUSES[each].en.lower()} {{{each}:+rub}}" for each in causes) + ".",
            **total.causes,
        )
    moved = [vars(each) | {"change": each.after - each.before} for each in change.products if each.sku]
    yield ReportNote(
        Text("«{title}» ({sku}): {change:+rub}", "{title} ({sku}): {change:+rub}"),
        [each for each in moved if each["change"]][:_NAMED],
        Text("Сильнее всего изменились:", "The largest changes:"),
    )


def cash_notes(calendar: CashCalendar) -> Iterator[ReportNote]:
    low_day, lowest = calendar.lowest
    values = vars(calendar) | {"low_day": low_day, "lowest": lowest, "closing": calendar.balances[calendar.until]}
    if calendar.opening is None:
        yield _note(
            "**По оценке, к {until} денег станет {closing:+rub}.** Чтобы не уйти в минус, сегодня нужно иметь "
            "{needed:rub}. Скажите, сколько денег у вас сейчас, или укажите это в настройках магазина, "
            "и я назову день кассового разрыва.",
            "**By {until} the cash should change by {closing:+rub}.** To stay above zero you need {needed:rub} today. "
            "Tell me the cash on hand, or give it in the shop's settings, and I will name the first day below zero.",
            needed=max(-lowest, ZERO),
            **values,
        )
    elif calendar.first_below_zero:
        yield _note(
            "**По оценке, деньги кончатся {day}.** Сейчас {opening:rub}; ниже всего остаток будет {low_day}: "
            "{lowest:rub}.",
            "**The cash should first go below zero on {day}.** It is {opening:rub} now, and lowest on {low_day}: "
            "{lowest:rub}.",
            day=calendar.first_below_zero,
            **values,
        )
    elif lowest >= calendar.opening:
        yield _note(
            "**По оценке, до {until} денег хватит.** Сейчас {opening:rub}, меньше не станет; в конце — {closing:rub}.",
            "**The cash should last until {until}.** It is {opening:rub} now, never less, and ends at {closing:rub}.",
            **values,
        )
    else:
        yield _note(
            "**По оценке, до {until} денег хватит.** Сейчас {opening:rub}; ниже всего остаток будет {low_day}: "
            "{lowest:rub}, в конце — {closing:rub}.",
            "**The cash should last until {until}.** It is {opening:rub} now, lowest on {low_day} at {lowest:rub}, "
            "and {closing:rub} at the end.",
            **values,
        )
    if calendar.stated_on and calendar.stated_on < calendar.since:
        yield _note(
            "Остаток вы называли {stated_on}; сегодняшний — оценка по выплатам и расходам с того дня.",
            "You gave the cash on {stated_on}; today's is estimated from the payouts and payments since.",
            **values,
        )
    for marketplace, currency in sorted({(each.marketplace, each.currency) for each in calendar.owed}):
        owed = [each for each in calendar.owed if (each.marketplace, each.currency) == (marketplace, currency)]
        days = [each.payout_day for each in owed if each.payout_day]
        when = Text("ближайшая выплата ожидается {day}", "the next payout is expected on {day}")
        if not days or currency != "RUB":
            when = Text("в календарь это не вошло", "it is not in the calendar")
        elif all(each.day_is_estimate for each in owed):
            when = Text(
                f"{when.ru}. Считаю по обычному сроку выплат, вместе с тем, что уже ушло с баланса и идёт в банк",
                f"{when.en}. This goes by the usual delay, and counts what is already on its way to the bank",
            )
        yield _note(
            f"{{name}} должен по отчётам {{amount:sum}} {{currency}}; {when.ru}.",
            f"{{name}} owes {{amount:sum}} {{currency}} on its reports; {when.en}.",
            name=marketplace_title(marketplace),
            amount=sum(each.amount for each in owed),
            currency="₽" if currency == "RUB" else currency,
            day=min(days, default=None),
        )
    for flow in calendar.flows:
        if flow.amount is None:
            yield _note(
                f"{FLOW_NAMES[flow.kind].ru} к {{day}} не посчитан и в остаток не вошёл: не хватает себестоимости.",
                f"{FLOW_NAMES[flow.kind].en} due on {{day}} is unknown and not in the balance: a cost is missing.",
                day=flow.day,
            )
    yield _note(
        "Дни выплат, выплаты за дни без отчётов и налоги — оценка по последним четырём неделям. "
        "Закупки и свои расходы — только те, что вы внесли.",
        "Payout days, payouts for days with no report yet, and taxes are estimates from the last four weeks. "
        "Purchases and own expenses are only those that you entered.",
    )
