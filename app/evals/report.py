"""The report: one HTML file with no scripts, holding the comparison and every transcript."""

from collections.abc import Sequence
from html import escape

from app.core.language import tr
from app.core.settings import settings
from app.evals.comparison import outcome, summary
from app.evals.results import Line, Result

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


def render_report(results: Sequence[Result], advice: str) -> str:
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


def _attempt(result: Result) -> str:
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


def _line(line: Line) -> str:
    who = {"owner": tr("Владелец", "Owner"), "model": tr("Модель", "Model"), "call": "→", "result": "←"}[line.who]
    opening = " ".join(line.text[:110].split())
    return f"<details><summary>{who} <small>{escape(opening)}</small></summary>{_text(line.text)}</details>"


def _text(text: str) -> str:
    return text and f"<pre>{escape(text)}</pre>"


def _each(tag: str, *contents: str) -> str:
    return "".join(f"<{tag}>{content}</{tag}>" for content in contents)
