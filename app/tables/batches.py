"""Rows turned into columns, a batch at a time."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat
from typing import Any

import msgspec

from app.core.json_text import parse_json

Columns = dict[str, Sequence[Any]]
Batch = tuple[int, Columns]
"""How many rows, and each key's values in them."""

# Small enough to stay in the processor's cache while each column is gone through.
_BATCH_ROWS = 128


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
