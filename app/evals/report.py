"""Models side by side, which one to pay for, and the report: one HTML file with every transcript and no scripts."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from statistics import fmean

from app.core.language import number, tr
from app.core.settings import settings
from app.evals.task import EvalResult, TranscriptLine

CLOSE_SHARE = 0.03
"""Pass rates nearer than this, about two tasks of 72, are taken as equal."""
GOOD_SHARE = 0.8
_STYLE = """
:root { color-scheme: light dark; --line: #8884; --good: #1a8a4a; --bad: #d23b3b }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { padding: .25rem 1.5rem .25rem 0; border-bottom: 1px solid var(--line); text-align: right }
td:first-child { text-align: left }
.advice { font-size: 1.15rem; padding: .8rem 1rem; background: #8882; border-radius: .5rem }
.attempt { border-bottom: 1px solid var(--line); padding: .35rem 0 }
.attempt > :not(summary) { margin-left: 1.2rem }
summary { cursor: pointer; overflow-wrap: anywhere }
h4 { margin-block: .8rem .2rem }
ul { margin-block: 0; padding: 0; list-style: none; overflow-wrap: anywhere }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 13px; background: #8881; padding: .5rem;
      margin-block: .3rem; max-height: 24rem; overflow: auto }
.good { color: var(--good) } .bad { color: var(--bad) } small { opacity: .7 }
"""


@dataclass(frozen=True)
class Standing:
    model: str
    results: list[EvalResult]
    """Only attempts that the model could be asked."""
    outages: int

    @property
    def share(self) -> float:
        return fmean(each.passed for each in self.results)

    @property
    def shares(self) -> list[float]:
        repeats = {each.repeat for each in self.results}
        return [fmean(each.passed for each in self.results if each.repeat == repeat) for repeat in repeats]

    def mean(self, field: str, repeat: int | None = None) -> float | None:
        values = [getattr(each, field) for each in self.results if repeat in (None, each.repeat)]
        known = [value for value in values if value is not None]
        return fmean(known) if known else None

    def cell(self, field: str, places: int, scale: int = 1) -> str:
        """The mean for a task, then the lowest and highest mean of a repeat."""
        if (mean := self.mean(field)) is None:
            return "—"
        repeats = {each.repeat for each in self.results}
        means = [each * scale for repeat in repeats if (each := self.mean(field, repeat)) is not None]
        spread = f" ({number(min(means), places)}–{number(max(means), places)})" if len(means) > 1 else ""
        return number(mean * scale, places) + spread


def standings(results: Sequence[EvalResult]) -> list[Standing]:
    return [
        Standing(
            model,
            [each for each in results if each.model == model and not each.outage],
            sum(each.model == model and bool(each.outage) for each in results),
        )
        for model in dict.fromkeys(each.model for each in results)
    ]


def summary(results: Sequence[EvalResult]) -> list[list[str]]:
    """A column for each model, under a row of headings."""
    models = standings(results)

    def passes(listed: list[EvalResult]) -> str:
        return f"{sum(each.passed for each in listed)} / {len(listed)}"

    rows = [
        ["", *(each.model for each in models)],
        [tr("Решено", "Passed"), *(passes(each.results) for each in models)],
        [tr("Решено, %", "Passed, %"), *(each.cell("passed", 0, 100) for each in models)],
    ]
    for title, field, places in (
        (tr("Оценка судьи, 1–5", "Judge's score, 1–5"), "score", 1),
        (tr("Шагов на задачу", "Steps a task"), "steps", 1),
        (tr("Токенов на задачу", "Tokens a task"), "tokens", 0),
        (tr("$ на задачу", "$ a task"), "cost_usd", 4),
        (tr("Секунд на задачу", "Seconds a task"), "seconds", 1),
    ):
        rows.append([title, *(each.cell(field, places) for each in models)])
    if any(each.outages for each in models):
        rows.append([tr("Сбои связи (не в счёт)", "Outages (not counted)"), *(str(each.outages) for each in models)])
    for role in dict.fromkeys(each.role for each in results):
        rows.append([role, *(passes([one for one in each.results if one.role == role]) for each in models)])
    return rows


def recommendation(results: Sequence[EvalResult]) -> str:
    models = standings(results)
    if any(each.outages for each in models):
        return tr(
            "Советовать рано: на часть задач модель не ответила из-за сбоя. Та же команда доделает их.",
            "Too early to advise: an outage left some tasks unanswered. Repeat the command to do only those.",
        )
    best = max(models, key=lambda each: each.share)
    # A gap no wider than the best model's own spread between repeats proves nothing.
    margin = max(CLOSE_SHARE, max(best.shares) - min(best.shares))
    close = [each for each in models if best.share - each.share <= margin]
    measure = "cost_usd" if all(each.mean("cost_usd") is not None for each in close) else "tokens"
    pick = min(close, key=lambda each: each.mean(measure) or 0)
    name, share = pick.model, f"{pick.share:.0%}"
    if best.share < GOOD_SHARE:
        return tr(
            f"Лучший результат у {best.model}: {best.share:.0%} задач. Этого мало, нужна модель сильнее.",
            f"The best result is {best.model}'s: {best.share:.0%} of the tasks. That is too few; try a stronger model.",
        )
    if len(models) == 1:
        return tr(f"{name} подходит: решает {share} задач.", f"{name} will do: it passes {share} of the tasks.")
    if len(close) == 1:
        return tr(f"Берите {name}: решает больше всех, {share} задач.", f"Take {name}: it passes the most, {share}.")
    ru, en = ("стоит меньше", "costs less") if measure == "cost_usd" else ("тратит меньше токенов", "uses fewer tokens")
    return tr(
        f"Берите {name}: решает {share} задач, на уровне лучших, и {ru}.",
        f"Take {name}: it passes {share} of the tasks, level with the best, and {en}.",
    )


def outcome(result: EvalResult) -> str:
    if result.outage:
        return tr("СБОЙ", "OUTAGE")
    return tr("решено", "passed") if result.passed else tr("НЕ РЕШЕНО", "FAILED")


def scripted_notice() -> str:
    return tr(
        "Это самопроверка задач готовыми сценариями, а не оценка какой-либо модели.",
        "This is the tasks' own test by scripted solutions, not a model's score.",
    )


def render_report(results: Sequence[EvalResult], advice: str) -> str:
    title = tr("Приказчик: сравнение моделей", "Prikazchik: models compared")
    head, *rows = summary(results)
    table = _each("tr", _each("th", *map(escape, head)), *(_each("td", *map(escape, row)) for row in rows))
    note = tr(
        f"Учебный магазин №{results[0].seed}. В скобках — разброс между повторами.",
        f"Demo shop of seed {results[0].seed}. Brackets hold the spread between repeats.",
    )
    sections = []
    for role in dict.fromkeys(each.role for each in results):
        attempts = sorted((each for each in results if each.role == role), key=lambda each: (each.task, each.key))
        sections += [f"<h2>{escape(role)}</h2>", *map(_attempt, attempts)]
    return (
        f'<!doctype html><html lang="{settings().language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f'<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1><p class="advice">{escape(advice)}</p>'
        f"<table>{table}</table><p><small>{note}</small></p>{''.join(sections)}</html>"
    )


def _attempt(result: EvalResult) -> str:
    checks = [
        f'<span class="bad">✗ {escape(f"{check.truth} — {check.fault}")}</span>'
        if check.fault
        else f'<span class="good">✓</span> {escape(check.truth)}'
        for check in result.checks
    ]
    parts = {
        tr("Вопрос", "Question"): _text(result.question),
        tr("Ответ", "Answer"): _text(result.answer) + _text(result.shown),
        tr("Сбой", "Outage"): _text(result.outage),
        tr("Проверки", "Checks"): checks and f"<ul>{_each('li', *checks)}</ul>",
        f"{tr('Судья', 'Judge')}: {result.score or '—'}": _text(result.judge_said),
        tr("Ход работы", "Transcript"): "".join(map(_line, result.transcript)),
    }
    about = f"{result.model} · #{result.repeat + 1} · {tr('шагов', 'steps')}: {result.steps}"
    return (
        f'<details class="attempt"><summary><b class="{"good" if result.passed else "bad"}">{outcome(result)}</b> '
        f"{escape(result.task)} <small>{escape(about)}</small></summary>"
        + "".join(f"<h4>{title}</h4>{body}" for title, body in parts.items() if body)
        + "</details>"
    )


def _line(line: TranscriptLine) -> str:
    who = {"owner": tr("Владелец", "Owner"), "model": tr("Модель", "Model"), "call": "→", "result": "←"}[line.who]
    opening = " ".join(line.text[:110].split())
    return f"<details><summary>{who} <small>{escape(opening)}</small></summary>{_text(line.text)}</details>"


def _text(text: str) -> str:
    return text and f"<pre>{escape(text)}</pre>"


def _each(tag: str, *contents: str) -> str:
    return "".join(f"<{tag}>{content}</{tag}>" for content in contents)
