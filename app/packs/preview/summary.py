"""The lines above a pack's changes: how many, how far they move, what to look at, and how it ended."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from app.catalog.catalog import service_file
from app.core.events import LineGroup
from app.core.language import Text, folded, line_numbers, number
from app.marketplaces.adapter import Flag
from app.packs.edits import Edit
from app.packs.preview.preview import Preview, PreviewRow
from app.packs.preview.wording import changes, money, monthly_gain, percent, rough_gain, sentence, target_of
from app.packs.rules import MONEY_UNITS
from app.packs.values import is_number, shorten
from app.tables.masking import mask_text

STATUSES = {
    "pending": Text("ждёт очереди", "waiting its turn"),
    "sending": Text("отправляется", "being sent"),
    "done": Text("сделано", "done"),
    "accepted": Text("принято, но пока не подтверждено", "accepted, not yet confirmed"),
    "failed": Text("не получилось", "failed"),
    "unknown": Text("результат неизвестен", "outcome unknown"),
    "not_started": Text("не начато", "not started"),
}
SMALL_PACK_LINES = 12
_SMALL_PLAN_EDITS = 2
_UNDO = Text("Это откат: возвращаю прежние значения.", "This is an undo: the old values are put back.")
_UNDO_DECLINED = Text("Отката не будет: сделанные раньше изменения остаются.", "No undo: the earlier changes stay.")
_ORDERS_COME_OFF = Text(
    "Что успеет продаться до отправки, вычту из нового остатка.",
    "Whatever sells before sending is taken off the new stock.",
)
_MOVERS = 3
_ROUNDING = 0.01
_REASONS = 5
_BRIEF_CHARS = 60


class Caution(Text):
    """A line of the summary that warns."""


class Range(Text):
    """A line of the summary that tells how far the values of one kind move."""


def summary_of(preview: Preview) -> list[Text]:
    pack = preview.pack
    lines = [Text(*pack.remark)] if pack.remark else []
    lines.append(_headline(preview))
    if preview.has_run:
        lines += _outcomes(preview)
    elif pack.status in ("draft", "offered"):
        if pack.unticked:
            where = line_numbers(pack.unticked)
            lines.append(Text(f"Снято и не отправится: {where.ru}.", f"Unticked, and will not be sent: {where.en}."))
        reasons = [effect.edit.why for effect in preview.effects if effect.edit.why]
        if len(reasons) > 1 and (total := sum(why.roubles for why in reasons)):
            gain = monthly_gain(total)
            lines.append(Text(f"По моей оценке, {gain.ru}.", f"By my estimate, {gain.en}."))
        lines += _warnings(preview)
        # A plan's steps are within the owner's limits, and its groups say which way they go.
        if len(preview.rows) > SMALL_PACK_LINES and len(reasons) < len(preview.effects):
            lines += [Range(line.ru, line.en) for line in _ranges(preview)]
        if any(row.line.rule.moves == "orders" and row.line.after for row in preview.rows):
            lines.append(_ORDERS_COME_OFF)
    elif pack.is_undo:
        return [*lines, _UNDO_DECLINED]
    return [*lines, *([_UNDO] if pack.is_undo else []), *preview.notices]


def contents(preview: Preview) -> Text:
    """For the journal: how many changes of each kind, and the first of them."""
    kinds, first = counted_kinds(preview.rows), first_lines(preview, SMALL_PACK_LINES)
    return Text(f"{kinds.ru}. {first}", f"{kinds.en}. {first}")


def counted_kinds(rows: list[PreviewRow]) -> Text:
    """What several marketplaces call by different names is counted once, under the shortest."""
    lines = Counter((row.effect.edit.service, row.effect.edit.key) for row in rows)
    examples = {(edit.service, edit.key): edit for edit in (row.effect.edit for row in rows)}
    actions = {(service, key): _actions_by_method(service).get(key) for service, key in lines}
    counts: Counter[Text] = Counter()
    for method, count in lines.items():
        alike = [each for each, action in actions.items() if action and action == actions[method]]
        named = alike if len({service for service, _ in alike}) > 1 else [method]
        counts[min((examples[each].method.title for each in named), key=lambda title: len(title.ru))] += count
    return Text.join(", ", (Text(f"{title.ru} ({number(n)})", f"{title.en} ({n})") for title, n in counts.items()))


@cache
def _actions_by_method(service: str) -> dict[str, str]:
    return {
        key: action for action, keys in service_file(service, "actions.yaml").get("sent", {}).items() for key in keys
    }


def first_lines(preview: Preview, count: int) -> str:
    first = "; ".join(_in_brief(preview, row) for row in preview.rows[:count] if not row.effect.edit.private)
    return first + ("…" if len(preview.rows) > count else "")


def _headline(preview: Preview) -> Text:
    total, shop = changes(len(preview.rows)), preview.scope.shop.name
    done, all_lines = number(preview.counts["done"]), number(len(preview.rows))
    match preview.pack.status:
        case "draft" | "offered":
            return Text(
                f"Магазин «{shop}»: {total.ru}. Пока ничего не отправлено.",
                f"Shop “{shop}”: {total.en}. Nothing has been sent yet.",
            )
        case "running":
            return Text(f"Пакет выполняется: сделано {done} из {all_lines}.", f"Running: {done} of {all_lines} done.")
        case "done" if preview.counts["accepted"]:
            return Text(
                f"Всё отправлено, подтверждено {done} из {all_lines}.", f"All sent; {done} of {all_lines} confirmed."
            )
        case "done":
            return Text(f"Готово: {total.ru}.", f"Done: {total.en}.")
        case "stopped":
            return Text(f"Пакет остановлен: сделано {done} из {all_lines}.", f"Stopped: {done} of {all_lines} done.")
        case "expired":
            return Text(
                "Предложение устарело, ничего не отправлено. Могу перечитать данные и предложить его заново.",
                "The offer expired and nothing was sent. It can be offered afresh, with the values read again.",
            )
        case _:
            return Text("Пакет отменён, ничего не отправлено.", "The pack was discarded and nothing was sent.")


def _ranges(preview: Preview) -> Iterator[Text]:
    groups: dict[tuple[str, Text | None], list[PreviewRow]] = {}
    for row in preview.rows:
        moves = is_number(row.line.after) and row.line.label.unit and row.line.read
        groups.setdefault((row.effect.edit.key, row.line.label.text if moves else None), []).append(row)
    for (_, field), rows in groups.items():
        title, count, label = rows[0].effect.edit.method.title, changes(len(rows)), rows[0].line.label
        if not field:
            yield Text(f"{sentence(title.ru)}: {count.ru}.", f"{sentence(title.en)}: {count.en}.")
            continue
        relative = label.unit in MONEY_UNITS
        comparable = [row for row in rows if is_number(row.line.before) and (row.line.before or not relative)]
        moved = [
            (r.line.after / r.line.before - 1 if relative else r.line.after - r.line.before, r) for r in comparable
        ]
        span = Text("", "")
        if moved:
            ends = [min(move for move, _ in moved), max(move for move, _ in moved)]
            low, high = (percent(end) if relative else f"{end:+}".replace("-", "−") for end in ends)
            unit = Text(" п. п.", " points") if label.unit == "percent" else Text("", "")
            span = Text(f", {low}", f", {low}") if low == high else Text(f", от {low} до {high}", f", {low} to {high}")
            span = Text(span.ru + unit.ru, span.en + unit.en)
        yield Text(
            f"{sentence(title.ru)} — {field.ru}: {count.ru}{span.ru}".removesuffix(".") + ".",
            f"{sentence(title.en)}, {field.en}: {count.en}{span.en}.",
        )
        if len(rows) > _MOVERS and moved and ends[1] - ends[0] > (_ROUNDING if relative else 0):
            biggest = sorted(moved, key=lambda each: -abs(each[0]))[:_MOVERS]
            if named := "; ".join(_in_brief(preview, row) for _, row in biggest if not row.effect.edit.private):
                yield Text(f"Сильнее всего: {named}", f"Biggest movers: {named}")


def _in_brief(preview: Preview, row: PreviewRow) -> str:
    write, line = preview.formatter(row.effect).value, row.line
    before, after = (shorten(mask_text(write(value, line.label)), _BRIEF_CHARS) for value in (line.before, line.after))
    return f"№ {line.number} {target_of(row.effect.edit, preview.first_lines)}, {line.label.text}: {before} → {after}"


def _warnings(preview: Preview) -> Iterator[Text]:
    spent: dict[Flag, dict[str | None, float]] = {}
    for effect in preview.effects:
        for flag in preview.flags[effect.edit.id]:
            if flag.spends:
                spent.setdefault(flag, defaultdict(float))[effect.edit.facts.get("currency")] += flag.spends
    for flag, numbers in flagged_lines(preview, preview.rows).items():
        where = line_numbers(numbers)
        total = " + ".join(money(amount, currency) for currency, amount in spent.get(flag, {}).items())
        ru, en = (f", всего {total}", f", {total} in all") if total else ("", "")
        if len(numbers) < len(preview.rows):
            ru, en = f"{ru} — {where.ru}", f"{en}: {where.en}"
        yield Caution(f"⚠ {flag.text.ru}{ru}.", f"⚠ {flag.text.en}{en}.")


def _outcomes(preview: Preview) -> Iterator[Text]:
    if preview.counts.keys() == {"done"} and not any(effect.edit.reason for effect in preview.effects):
        return
    for status, name in STATUSES.items():
        rows = [row for row in preview.rows if row.status == status]
        reasons: dict[tuple[str, ...], list[int]] = {}
        for row in rows:
            edit = row.effect.edit
            reasons.setdefault(() if edit.private else tuple(edit.reason), []).append(row.line.number)
        if len(reasons) > _REASONS:
            rest = [each for reason in list(reasons)[_REASONS:] for each in reasons.pop(reason)]
            reasons.setdefault((), []).extend(rest)
        for reason, numbers in reasons.items():
            where = line_numbers(numbers)
            ru, en = reason or ("", "")
            yield Text(
                f"{sentence(name.ru)}: {where.ru}. {ru}".strip(), f"{sentence(name.en)}: {where.en}. {en}".strip()
            )
    if preview.counts["unknown"]:
        yield Text(
            "То, что осталось неизвестным, могло выполниться. Повторно я это не отправлю: проверьте в кабинете.",
            "What is unknown may have been applied. It will not be sent again: check it in the cabinet.",
        )
    if preview.counts["accepted"] and preview.pack.status != "running":
        yield Text(
            "Неподтверждённое проверю сам, пока Приказчик запущен, или когда вы напишете снова.",
            "What is unconfirmed is checked in the background while Prikazchik is serving, and on later turns.",
        )


# Ways into a large pack: its lines by kind, by warning and by the words in them.


def groups_of(preview: Preview) -> list[LineGroup]:
    """By purpose where a line has one, else by what it does, in the pack's order."""
    lines: dict[str, list[int]] = {}
    for effect in preview.effects:
        lines.setdefault(_kind_of(preview, effect.edit), []).extend(line.number for line in effect.lines)
    gains: dict[str, float] = defaultdict(float)
    for why in (effect.edit.why for effect in preview.effects if effect.edit.why):
        gains[str(why.purpose)] += why.roubles
    return [
        LineGroup(title=f"{title} ({rough_gain(gains[title])})" if gains[title] else title, lines=numbers)
        for title, numbers in lines.items()
    ]


def is_folded(preview: Preview) -> bool:
    """A plan's lines each come with a reason, so fewer of them fill a screen."""
    if all(effect.edit.why for effect in preview.effects):
        return len(preview.effects) > _SMALL_PLAN_EDITS
    return len(preview.rows) > SMALL_PACK_LINES


def flagged_lines(preview: Preview, rows: list[PreviewRow]) -> dict[Flag, list[int]]:
    lines: dict[Flag, list[int]] = {}
    for row in rows:
        for flag in preview.flags[row.effect.edit.id]:
            lines.setdefault(flag, []).append(row.line.number)
    return lines


def matching_lines(preview: Preview, query: str) -> list[int]:
    """Those that hold every word of the query."""
    words = folded(query).split()
    texts = ((row.line.number, _searched_text(preview, row)) for row in preview.rows)
    return [number for number, text in texts if all(word in text for word in words)]


def _kind_of(preview: Preview, edit: Edit) -> str:
    if edit.why:
        return str(edit.why.purpose)
    title, cabinet = sentence(str(edit.method.title)), preview.cabinets.get(edit.connection)
    return f"{cabinet}: {title}" if cabinet else title


def _searched_text(preview: Preview, row: PreviewRow) -> str:
    edit, line, formatter = row.effect.edit, row.line, preview.formatter(row.effect)
    values = (formatter.value(value, line.label) for value in (line.before, line.after))
    reason = edit.why.reason if edit.why else ""
    return folded(" ".join(map(str, (preview.target(edit), edit.quote, line.label.text, reason, *values))))
