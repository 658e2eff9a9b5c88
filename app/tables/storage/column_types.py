"""The type of a field, learnt from all its values. Real answers drift, so no value is ever refused or lost."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice, repeat, takewhile
from typing import Any, Literal

import msgspec

from app.catalog.fields import FieldNote
from app.core import limits
from app.core.clock import MOSCOW
from app.core.json_values import parse_json
from app.tables.engine import free_column_name, identifier
from app.tables.masking import PERSONAL_NAME, Vault
from app.tables.personal_data import may_hold_contact

Columns = dict[str, Sequence[Any]]
Batch = tuple[int, Columns]
"""How many rows, and each key's values in them."""
# Small enough to stay in the processor's cache while each column is gone through.
_BATCH_ROWS = 128
Stage = Literal["read", "parse", "keep"]
"""Values are read from JSON as text, parsed with their zones, and kept in Moscow time."""
STAGES: tuple[Stage, ...] = ("read", "parse", "keep")
_SCALARS = {str, int, float}
_JSON_KINDS = {*_SCALARS, bool, dict, list}
_STRUCT_FIELDS = 300
_CODE_NAME = re.compile(r"code|article|sku|barcode|артикул|баркод|код|(id|ids)$", re.IGNORECASE)
_LABEL_NAME = re.compile(r"size|title|name|text|number|value|размер|номер", re.IGNORECASE)
_TIME_NAME = re.compile(r"^(date|dt)|(Date|Dt|At|Time|_date|_dt|_at|_time)$")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?)?", re.ASCII)
_WHOLE = re.compile(r"(?:0|-?[1-9]\d{0,17})?", re.ASCII)
_KOPECKS = re.compile(r"(?:(?:-?\d{1,14}(?:\.\d\d?)?)?\0)*+", re.ASCII)
_AMOUNT = re.compile(
    r"[-+]?(?=\.?\d)(?:\d{1,3}(?: \d{3}){1,3}|\d{0,14})(?:\.\d*)?(?:e[-+]?\d\d?)?", re.ASCII | re.IGNORECASE
)
_PLAIN_SIGNS = str.maketrans(",\u2212\xa0\u202f", ".-  ")
_LARGEST_AMOUNT = 10**14
_NO_AMOUNT = ("", "-", "—")


def batches_of(rows: Iterable[Any]) -> Iterator[Batch]:
    """A row that is not an object becomes one with a single field, `value`."""
    waiting = iter(rows)
    while batch := [row if isinstance(row, dict) else {"value": row} for row in islice(waiting, _BATCH_ROWS)]:
        yield len(batch), columns_of(batch, keys_of(batch))


def json_batches(rows: Iterable[bytes | msgspec.Raw]) -> Iterator[Batch]:
    """The same from each row's JSON. Once the keys are known no dict is built, which halves the time of a report."""
    waiting = iter(rows)
    keys: list[str] = []
    decoder = None
    while batch := list(islice(waiting, _BATCH_ROWS)):
        if decoder:
            with suppress(msgspec.DecodeError, UnicodeError):
                values = list(map(msgspec.structs.astuple, map(decoder.decode, batch)))
                yield len(batch), dict(zip(keys, zip(*values, strict=True), strict=True))
                continue
        count, columns = next(batches_of(map(parse_json, map(bytes, batch))))
        yield count, columns
        keys = list(dict.fromkeys([*keys, *columns]))
        decoder = _decoder_for(keys) if all(key.isidentifier() for key in keys) else None


def keys_of(rows: Sequence[dict[Any, Any]]) -> list[Any]:
    first = rows[0].keys()
    return list(first if len(set().union(*rows)) == len(first) else dict.fromkeys(chain.from_iterable(rows)))


def columns_of(rows: Sequence[dict[Any, Any]], keys: list[Any]) -> Columns:
    return {str(key): list(map(dict.get, rows, repeat(key))) for key in keys}


def _decoder_for(keys: list[str]) -> "msgspec.json.Decoder[Any]":
    """It fails on a row with any other key, so that none is lost."""
    names = {f"field{position}": key for position, key in enumerate(keys)}
    fields: list[Any] = [(name, Any, None) for name in names]
    return msgspec.json.Decoder(msgspec.defstruct("Row", fields, rename=names, forbid_unknown_fields=True, gc=False))


class Shape:
    """One field of a table at any depth. The table itself is the field with the empty path."""

    def __init__(self, notes: Mapping[str, FieldNote], path: str = "", depth: int = 0, personal: bool = False) -> None:
        self.notes, self.path, self.depth = notes, path, depth
        self.note = notes.get(path, FieldNote())
        self.name = path.rpartition(".")[2]
        self.personal = personal or self.note.personal
        self.fields: dict[str, Shape] = {}
        self.item: Shape | None = None
        self.declared: dict[str, Any] = {}
        self._seen: set[type] = set()
        self._spellings: dict[str, str] = {}
        self._is_code = bool(_CODE_NAME.search(self.name)) and not self.note.free_text
        self._places, self._largest = 2, 0.0
        self._texts_are = {"whole", "amount"} if self.note.money else {"whole"}
        if _TIME_NAME.search(self.name) or not (self._is_code or _LABEL_NAME.search(self.name)):
            self._texts_are |= {"date", "moment"}
        self._has_text = self._is_documented = False
        self.was_sent = False
        """Whether any row had the field, even as a null."""

    def declare(self, schema: Mapping[str, Any]) -> None:
        """Take the documented type. It counts only where no value is ever seen."""
        for branch in schema.get("anyOf", []):
            self.declare(branch)
        self.declared, self._is_documented = dict(schema) | self.declared, True
        for key, each in schema.get("properties", {}).items():
            self.field(key).declare(each)
        if "items" in schema:
            self._item().declare(schema["items"])

    def field(self, key: str) -> "Shape":
        if key not in self._spellings:
            name = free_column_name(key.replace("\0", "") or "unnamed", self.fields)
            self._spellings[key] = name
            path = f"{self.path}.{key}" if self.path else key
            self.fields[name] = self._below(path)
        return self.fields[self._spellings[key]]

    def absorb_columns(self, columns: Columns, vault: Vault) -> Columns:
        """The fields of a run of objects, ready to store."""
        for key in [key for key in columns if key not in self._spellings]:
            # The documents lack this field, so only its name can tell.
            is_named_so = self._is_documented and bool(PERSONAL_NAME.fullmatch(key))
            self.field(key).personal |= is_named_so or self.notes.get(key, FieldNote()).personal
        absorbed = {key: self.field(key).absorb(values, vault) for key, values in columns.items()}
        return {self._spellings[key]: values for key, values in absorbed.items()}

    def absorb(self, values: Sequence[Any], vault: Vault) -> Sequence[Any]:
        """Learn from these values, and give them back masked and written the way DuckDB reads them.

        If nothing had to change, the same object comes back, and whatever holds it need not be rebuilt.
        """
        self.was_sent = True
        distinct, kinds = _survey(values)
        is_special = self.depth >= limits.ROW_DEPTH or not kinds <= _JSON_KINDS
        if is_special or (self.personal and kinds & {int, float}):
            values = [self._storable(value, vault) for value in values]
            distinct, kinds = _survey(values)
        self._seen |= kinds
        if int in kinds or float in kinds:
            self._learn_numbers(distinct if len(kinds) == 1 else {n for n in distinct if type(n) in (int, float)})
        if str in kinds:
            texts = distinct if len(kinds) == 1 else {each for each in distinct if type(each) is str}
            if changed := self._learn_texts(texts, vault):
                values = [changed.get(each, each) if type(each) is str else each for each in values]
        if dict in kinds:
            values = self._absorb_objects(values, vault)
        if list in kinds:
            given = [item for each in values if type(each) is list for item in each]
            if (absorbed := self._item().absorb(given, vault)) is not given:
                items = iter(absorbed)
                values = [list(islice(items, len(each))) if type(each) is list else each for each in values]
        return values

    @property
    def has_values(self) -> bool:
        return bool(self._seen)

    @property
    def is_json_text(self) -> bool:
        return len(self._seen) > 1 and bool(self._seen & {dict, list})

    def sql_type(self, stage: Stage) -> str:
        seen = self._seen or self._declared_kinds()
        if seen == {dict} and 0 < len(self.fields) <= _STRUCT_FIELDS:
            return self.struct_type(stage)
        if seen == {list}:
            return f"{self._item().sql_type(stage)}[]"
        kept = self._scalar_type(seen)
        if stage == "read":
            return "VARCHAR" if str in seen or Decimal in seen else kept
        return "TIMESTAMPTZ" if stage == "parse" and kept == "TIMESTAMP" else kept

    @property
    def members(self) -> dict[str, "Shape"]:
        """A table with no fields still needs a column."""
        return self.fields or {"value": Shape(self.notes, "value")}

    def struct_type(self, stage: Stage) -> str:
        members = (f"{identifier(name)} {shape.sql_type(stage)}" for name, shape in self.members.items())
        return f"STRUCT({', '.join(members)})"

    def _scalar_type(self, seen: set[type]) -> str:
        if seen == {bool}:
            return "BOOLEAN"
        if not seen or not seen <= {str, int, float, Decimal} or self.personal:
            return "VARCHAR"
        if self._is_amount(seen):
            if float in seen and not self.note.money:
                return "DOUBLE"
            return f"DECIMAL({18 if self._places <= 4 else 24},{self._places})"
        if int in seen and seen <= {int, str} and "whole" in self._texts_are:
            return "BIGINT" if self._largest < 2**63 else "DECIMAL(38,0)" if self._largest < 1e37 else "VARCHAR"
        if seen == {str}:
            return self._time_type() or "VARCHAR"
        return "VARCHAR" if str in seen or (int in seen and self._largest > 2**53) else "DOUBLE"

    def _is_amount(self, seen: set[type]) -> bool:
        wanted = Decimal in seen or (self.note.money and seen != {int})
        return wanted and self._largest < _LARGEST_AMOUNT and ("amount" in self._texts_are or not self._has_text)

    def _time_type(self) -> str | None:
        if "moment" not in self._texts_are:
            return None
        if self._has_text:
            return "DATE" if "date" in self._texts_are else "TIMESTAMP"
        if self.declared.get("format") == "date":
            return "DATE"
        is_time = self.declared.get("format") == "date-time" or self.note.zone or _TIME_NAME.search(self.name)
        return "TIMESTAMP" if is_time else None

    def _declared_kinds(self) -> set[type]:
        kinds = {"object": dict, "array": list, "string": str, "integer": int, "number": float, "boolean": bool}
        kind = dict if self.fields else list if self.item else kinds.get(self.declared.get("type", ""))
        return {kind} if kind else set()

    def _below(self, path: str) -> "Shape":
        shape = Shape(self.notes, path, self.depth + 1, self.personal)
        shape._is_documented = self._is_documented
        return shape

    def _item(self) -> "Shape":
        self.item = self.item or self._below(self.path)
        return self.item

    def _absorb_objects(self, values: Sequence[Any], vault: Vault) -> Sequence[Any]:
        objects = [each for each in values if type(each) is dict]
        if len(self.fields) > _STRUCT_FIELDS or len(keys := keys_of(objects)) > _STRUCT_FIELDS:
            # Keys that are data, such as ids, would make a struct with a member for each.
            self._seen.add(str)
            return [self._flattened(each, vault) if type(each) is dict else each for each in values]
        columns = self.absorb_columns(given := columns_of(objects, keys), vault)
        if all(columns.get(key) is each for key, each in given.items()):
            return values
        rebuilt = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
        return [next(rebuilt) if type(each) is dict else each for each in values]

    def _flattened(self, value: Any, vault: Vault) -> str:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
        below = [note for path, note in self.notes.items() if path.startswith(f"{self.path}.")]
        if self.personal or any(note.personal for note in below):
            return vault.hide(text)
        return vault.hide_details(text) if any(note.free_text for note in below) else vault.hide_contacts(text)

    def _storable(self, value: Any, vault: Vault) -> Any:
        value = self._plain(value)
        if type(value) in (dict, list):
            return self._flattened(value, vault) if self.depth >= limits.ROW_DEPTH else value
        return vault.hide(value) if self.personal and type(value) in (str, int, float) and value != "" else value

    def _plain(self, value: Any) -> Any:
        if isinstance(value, date) and not self._has_text:
            self._texts_are |= {"date", "moment"}
        match value:
            case Decimal() if value.is_finite():
                self._seen.add(Decimal)
                self._texts_are |= set() if self._has_text else {"amount"}
                return f"{value:f}"
            case datetime():
                return (value if value.tzinfo else value.replace(tzinfo=MOSCOW)).isoformat()
            case tuple() | set():
                return list(value)
            case dict():
                return dict(value)
            case date():
                return value.isoformat()
        return value if value is None or type(value) in _JSON_KINDS else str(value)

    def _learn_numbers(self, numbers: set[Any]) -> None:
        self._largest = max(self._largest, max(numbers), -min(numbers))
        if self.note.money:
            while self._places < 8 and any(abs(round(each, self._places) - each) > 1e-9 for each in numbers):
                self._places *= 2

    def _learn_texts(self, texts: set[str], vault: Vault) -> dict[str, str | None]:
        """Narrow down what the texts are, and return those that have to be written another way."""
        texts.discard("")
        self._has_text |= bool(texts)
        if self.personal:
            return {text: vault.hide(text) for text in texts}
        if "whole" in self._texts_are and not all(map(_WHOLE.fullmatch, texts)):
            self._texts_are.remove("whole")
        if "amount" in self._texts_are and (changed := self._learn_amounts(texts)) is not None:
            self._texts_are -= {"date", "moment"} if texts else set()
            return changed
        if "moment" in self._texts_are and (changed := self._learn_moments(texts)) is not None:
            return changed
        if self.note.free_text:
            return {text: masked for text in texts if (masked := vault.hide_details(text)) != text}
        if self._is_code or not may_hold_contact("\0".join(texts)):
            return {}
        # Bare digits in a field that is not prose are an id or a barcode.
        spaced = filter(_is_prose_or_contact, texts)
        return {text: vault.hide_contacts(text) for text in spaced if may_hold_contact(text)}

    def _learn_amounts(self, texts: set[str]) -> dict[str, str | None] | None:
        if _KOPECKS.fullmatch("\0".join(texts) + "\0"):
            return {}
        changed: dict[str, str | None] = {}
        for text in texts:
            if text.strip() in _NO_AMOUNT:
                changed[text] = None
            elif amount := _plain_amount(text):
                changed[text] = amount
                while self._places < min(len(amount.partition(".")[2].rstrip("0")), 8):
                    self._places *= 2
            else:
                self._texts_are.remove("amount")
                return None
        return changed

    def _learn_moments(self, texts: set[str]) -> dict[str, str | None] | None:
        found = list(takewhile(bool, map(_MOMENT.fullmatch, texts)))
        try:
            if len(found) < len(texts) or not all(map(datetime.fromisoformat, texts)):
                raise ValueError
        except ValueError:
            self._texts_are -= {"date", "moment"}
            return None
        if any(len(text) > 10 for text in texts):
            self._texts_are.discard("date")
        if self.note.zone != "UTC":
            return {}
        return {each[0]: f"{each[0]}Z" for each in found if each and len(each[0]) > 16 and not each[1]}


def _survey(values: Sequence[Any]) -> tuple[set[Any], set[type]]:
    """The distinct scalars among the values, and the types of all, nulls apart."""
    try:
        distinct = set(values)
        distinct.discard(None)
        return distinct, set(map(type, distinct))
    except TypeError:
        kinds = set(map(type, values)) - {type(None)}
        return {each for each in values if type(each) in _SCALARS} if kinds & _SCALARS else set(), kinds


def _plain_amount(text: str) -> str | None:
    """Digits and a point, from any spelling of a number: `1 039,5`, `.5`, `+7`, `1e2`."""
    spelt = text.strip().translate(_PLAIN_SIGNS)
    if not _AMOUNT.fullmatch(spelt):
        return None
    amount = Decimal(spelt.replace(" ", ""))
    return f"{amount:f}" if abs(amount) < _LARGEST_AMOUNT else None


def _is_prose_or_contact(text: str) -> bool:
    return " " in text or "@" in text or text.startswith("+")
