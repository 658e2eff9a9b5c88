"""Text files: their encoding, and the rows of one that holds a table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html.parser import HTMLParser
from itertools import chain, groupby, islice, repeat

from charset_normalizer import from_bytes

_DELIMITERS = ";\t,|"
_SAMPLE_CHARS = 100_000
_SAMPLE_LINES = 200
_BLOCK_CHARS = 200_000
_BLOCK_ROWS = 5000
_WIDEST_SPAN = 100
_LONGEST_SPAN = 1000

Span = tuple[tuple[int, int], tuple[int, int]]
"""The first and the last of merged cells, each as its row and column from 0."""


def decode_text(data: bytes) -> str | None:
    """Valid UTF-8 is UTF-8; only other bytes have their encoding guessed. None if they are not text."""
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        guess = from_bytes(data, cp_isolation=["utf_16", "cp1251", "cp866"], threshold=1).best()
        if guess is None:
            return None
        text = str(guess)
    if "\0" in text:
        return None
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def is_delimited(text: str) -> bool:
    """Whether most lines split alike. A comma with a space after it is punctuation."""
    sample = text[:_SAMPLE_CHARS].replace(", ", " ")
    lines = sum(bool(line.strip()) for line in sample.splitlines()[:_SAMPLE_LINES])
    return max(_lines_alike(sample, each) for each in _DELIMITERS) > max(1, lines / 2)


def find_delimiter(text: str) -> tuple[str, str]:
    """The delimiter, and the text without Excel's line that declares it."""
    if declared := re.match(r'"?sep=(.)"?\s*?[\r\n]+', text):
        return declared[1], text[declared.end() :]
    sample = text[:_SAMPLE_CHARS]
    # Commas also stand in numbers and words, so they need a clear lead.
    return max(_DELIMITERS, key=lambda each: _lines_alike(sample, each) * (0.6 if each == "," else 1)), text


def delimited_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    """A line whose quotes do not pair up is read alone, so that a stray one cannot swallow the rows after it."""
    lines, at = io.StringIO(text, newline="").readlines(), 0
    while at < len(lines):
        start = at
        reader = csv.reader(_from(lines, start), delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            for cells in reader:
                end = start + reader.line_num
                if end - at > 1 and _are_whole_rows(lines[at:end], delimiter, len(cells)):
                    break
                yield _indented(cells, lines[at])
                at = end
        if at < len(lines):
            yield _indented(_split_loosely(lines[at], delimiter), lines[at])
            at += 1


def delimited_blocks(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows of `delimited_rows`, several times faster: as runs of one width, each with its cells in one list.

    A cell may keep its leading spaces.
    """
    text, at = text.replace("\r\n", "\n").replace("\r", "\n"), 0
    while at < len(text):
        end = text.find("\n", at + _BLOCK_CHARS) + 1 or len(text)
        block = text[at:end].removesuffix("\n")
        lines = block.split("\n")
        if '"' not in block and len(counts := set(map(str.count, lines, repeat(delimiter)))) == 1:
            yield counts.pop() + 1, block.replace("\n", delimiter).split(delimiter)
        elif rows := _row_for_each(lines, delimiter):
            yield from _runs(rows)
        else:
            break
        at = end
    # A quoted cell may run on past the end of a block.
    rest = delimited_rows(text[at:], delimiter)
    while rows := list(islice(rest, _BLOCK_ROWS)):
        yield from _runs(rows)


def _row_for_each(lines: list[str], delimiter: str) -> list[list[str]]:
    """Empty unless each line is one well-formed row."""
    with suppress(csv.Error):
        if len(rows := list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))) == len(lines):
            return rows
    return []


def _runs(rows: list[list[str]]) -> Iterator[tuple[int, list[str]]]:
    for width, run in groupby((row or [""] for row in rows), key=len):
        yield width, list(chain.from_iterable(run))


def _indented(cells: list[str], line: str) -> list[str]:
    """An indent is how a report shows that a row belongs to a group."""
    if cells and line.startswith(" "):
        cells[0] = " " * (len(line) - len(line.lstrip(" "))) + cells[0]
    return cells


def _from(lines: list[str], start: int) -> Iterable[str]:
    return map(lines.__getitem__, range(start, len(lines)))


def _are_whole_rows(lines: list[str], delimiter: str, width: int) -> bool:
    return width > 1 and all(len(_split_loosely(line, delimiter)) == width for line in lines)


def _split_loosely(line: str, delimiter: str) -> list[str]:
    sign = re.escape(delimiter)
    found = re.findall(rf' *"((?:[^"]|"")*)" *{sign}|([^{sign}]*){sign}', line.rstrip("\r\n") + delimiter)
    return [quoted.replace('""', '"') or (bare.strip('"') if bare.count('"') == 1 else bare) for quoted, bare in found]


def _lines_alike(text: str, delimiter: str) -> int:
    rows = islice(delimited_rows(text, delimiter), _SAMPLE_LINES)
    return max(Counter(len(cells) for cells in rows if len(cells) > 1).values(), default=0)


class HtmlTable(HTMLParser):
    """The rows of a page's tables, which is what many programs save under the name .xls."""

    def __init__(self, text: str, most_cells: int) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.merged: list[Span] = []
        self.cells = 0
        self._most_cells = most_cells
        self._covered_until: dict[int, int] = {}
        self._open: int | None = None
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self._open = None
        elif tag in ("td", "th") and self.rows and self.cells <= self._most_cells:
            self._add_cell(dict(attrs))
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._open = None

    def handle_data(self, data: str) -> None:
        if self._open is not None:
            self.rows[-1][self._open] += re.sub(r"[ \t\r\n]+", " ", data)

    def _add_cell(self, attributes: dict[str, str | None]) -> None:
        number, row = len(self.rows) - 1, self.rows[-1]
        before = len(row)
        while self._covered_until.get(len(row), -1) >= number:
            row.append("")
        across, down = _span(attributes.get("colspan"), _WIDEST_SPAN), _span(attributes.get("rowspan"), _LONGEST_SPAN)
        self._open = first = len(row)
        row += [""] * across
        self.cells += len(row) - before
        if down > 1:
            self._covered_until |= dict.fromkeys(range(first, first + across), number + down - 1)
            self.merged.append(((number, first), (number + down - 1, first + across - 1)))


def _span(value: str | None, most: int) -> int:
    return min(max(int(value[:6]), 1), most) if value and value.isdecimal() else 1
