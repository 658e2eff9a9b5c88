"""Draw a turn's events in a terminal, or as plain text in a pipe."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, assert_never

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from app.core.errors import ErrorCode, PrikazchikError
from app.core.events import (
    ActivityEvent,
    ColumnType,
    CoverageEvent,
    ErrorEvent,
    Event,
    FiguresEvent,
    FileEvent,
    PackEvent,
    TableEvent,
    TextEvent,
    UsageEvent,
    types_by_values,
)
from app.core.figures import untraced_warning
from app.core.language import FIGURE_TYPES, number, row_texts, tr, with_literal_stars
from app.marketplaces import DEFAULT_SERVICE
from app.store.models import Person

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIPE_WIDTH = 400


def inert(text: object) -> str:
    """Text from a review or a model must not be able to move the cursor and redraw a pack."""
    return _CONTROL.sub("", str(text))


def with_advice(error: PrikazchikError | ErrorEvent) -> str:
    """With the command that puts it right. Only the terminal names one: elsewhere a page does the job."""
    text = error.text if isinstance(error, ErrorEvent) else str(error)
    advice = error.code and advice_for(error.code, error.subject)
    return f"{text} {advice}" if advice else text


def advice_for(code: ErrorCode, subject: str | None = None) -> str | None:
    name = tr("ИМЯ", "NAME")
    match code:
        case "no_model":
            how = tr("prikazchik serve откроет веб-чат, ", "prikazchik serve opens the web chat, ")
            how += tr("prikazchik recipe list покажет рецепты", "prikazchik recipe list shows the recipes")
        case "settings" if subject == "everyinfra":
            how = tr("пример на выдуманных данных — ", "an example on invented data is ")
            how += 'prikazchik analyze --demo "DJI Pocket 3"'
        case "settings":
            return None
        case "no_shop":
            how = f"prikazchik shop add {name}; {tr('учебный магазин —', 'to look around,')} prikazchik demo"
        case "key":
            how = f"prikazchik shop add {name} {_key_options(subject or DEFAULT_SERVICE)}"
        case "recheck":
            how = "prikazchik doctor"
        case "cabinet":
            how = f"--connection {name}"
        case "parameter":
            how = f"{subject}"
        case "recipe":
            how = f"prikazchik recipe list, recipe show price_change, recipe forget {name}"
        case "schedule":
            how = "prikazchik schedule list"
        case _:
            assert_never(code)
    return f"{tr('В терминале', 'In the terminal')}: {how}"


def _key_options(service: str) -> str:
    from app.marketplaces.adapter import CLIENT_ID
    from app.marketplaces.registry import adapter_for

    options = [] if service == DEFAULT_SERVICE else [f"--service {service}"]
    options += ["--client-id ID"] if CLIENT_ID in adapter_for(service).credentials else []
    return " ".join([*options, "--token-stdin"])


def new_console(*, stderr: bool = False) -> Console:
    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def grid(columns: Sequence[str], rows: Iterable[Sequence[Any]], title: str = "") -> Table:
    types = types_by_values(columns, rows := list(rows))
    return _grid(columns, types, row_texts(types, rows), title)


def _grid(headings: Sequence[str], types: Sequence[ColumnType], cells: list[list[str]], title: str) -> Table:
    from rich.box import SIMPLE_HEAD

    table = Table(title=Text(inert(title), "bold"), title_justify="left", box=SIMPLE_HEAD, pad_edge=False)
    for heading, kind in zip(headings, types, strict=True):
        table.add_column(Text(inert(heading)), justify="right" if kind in FIGURE_TYPES else "left", overflow="fold")
    for row in cells:
        table.add_row(*(Text(inert(cell)) for cell in row))
    return table


class Screen:
    """Finished paragraphs are printed once; only the one being written and the progress line are redrawn."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.out = new_console()
        # In a terminal everything goes through the console that redraws, or lines would land inside the spinner.
        self.aside = self.out if self.out.is_terminal else new_console(stderr=True)
        self.writing = ""
        self.announced: set[str] = set()
        self.spinner = Spinner("dots", style="dim")
        self.live = Live(console=self.out, transient=True, refresh_per_second=25, get_renderable=self._moving)

    def __enter__(self) -> "Screen":
        if self.out.is_terminal:
            self.live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finish_text()
        self.live.stop()

    def draw(self, event: Event) -> None:
        match event:
            case TextEvent():
                self._write(event)
            case ActivityEvent():
                self._progress(event)
            case TableEvent(featured=True):
                cells = row_texts(event.types, event.preview, event.words)
                self._print(_grid(event.headings, event.types, cells, event.title))
                if event.rows > len(event.preview):
                    shown = f"{len(event.preview)} {tr('из', 'of')} {number(event.rows)}"
                    self._line(
                        tr(f"Строк: {shown}. Вся таблица: ", f"Rows: {shown}. All of them: ") + _export(event), "dim"
                    )
            case FileEvent():
                from app.tables.files.chat_files import get_file

                self._line(f"{event.title or event.name}: {get_file(self.person, event.id).path}", "cyan")
            case CoverageEvent():
                self._line(f"\n{event.text}", "dim" if all(each.complete for each in event.sources) else "yellow")
            case FiguresEvent():
                self._line(f"\n⚠ {untraced_warning(event)}", "yellow")
            case UsageEvent() if event.text:
                self._finish_text()
                self.aside.print(event.text, style="dim")
            case PackEvent():
                self._line(f"\n{event.text}")
            case ErrorEvent():
                self._finish_text()
                self.aside.print(inert(with_advice(event)), style="red", soft_wrap=True)

    def _write(self, event: TextEvent) -> None:
        if event.retract > len(self.writing):
            self.writing = ""
            self._line(tr("[текст выше отозван и пишется заново]", "[the text above is withdrawn]"), "dim")
        self.writing = self.writing[: len(self.writing) - event.retract] + event.text
        self.spinner.text = ""
        finished, _, rest = self.writing.rpartition("\n\n")
        # A pipe gets the text only when it ends, since a file would keep a figure that was later corrected.
        if self.out.is_terminal and finished and finished.count("```") % 2 == 0:
            self.writing = rest
            self.out.print(self._markdown(finished))
            self.out.print()

    def _progress(self, event: ActivityEvent) -> None:
        if not event.key or event.key not in self.announced:
            self.announced.add(event.key)
            self._finish_text()
            self.aside.print(f"· {inert(event.text)}", style="dim", soft_wrap=True)
        left = f", ~{number(round(event.seconds_left))} {tr('с', 's')}" if event.seconds_left else ""
        self.spinner.text = Text(inert(event.text) + left, "dim")

    def _moving(self) -> RenderableType:
        return Group(self._markdown(self.writing), self.spinner) if self.writing else self.spinner

    def _markdown(self, text: str) -> RenderableType:
        if not self.out.is_terminal:
            return Text(inert(text))
        from rich.markdown import Markdown

        return Markdown(with_literal_stars(inert(text)), hyperlinks=False)

    def _finish_text(self) -> None:
        text, self.writing = self.writing, ""
        if text.strip():
            self.out.print(self._markdown(text), soft_wrap=not self.out.is_terminal)

    def _print(self, renderable: RenderableType) -> None:
        self._finish_text()
        self.out.print(renderable)

    def _line(self, text: str, style: str = "") -> None:
        self._finish_text()
        self.out.print(inert(text), style=style, soft_wrap=True)


def _export(table: TableEvent) -> str:
    return f"prikazchik export {table.id}"
