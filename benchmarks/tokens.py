"""Counting tokens as Qwen does, offline, with the vocabulary that ships in Alibaba's `dashscope` package."""

from base64 import b64decode
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import distribution

import tiktoken

MESSAGE_TOKENS = 5
"""The role markers that Qwen's chat template puts around a message."""

CONTEXTS = (128_000, 1_000_000)
"""A usual model's context window, and the largest in common use."""
CANNOT_RUN = "cannot run"

_MOST_CHARS_A_TOKEN = 4
"""Of the API's JSON, in which every digit is a token."""
_SLICE_CHARS = 1_000_000
_PIECES = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def count_tokens(text: str) -> int:
    """A text of many megabytes is counted in slices, at the cost of a token or so for each."""
    slices = [text[start : start + _SLICE_CHARS] for start in range(0, len(text), _SLICE_CHARS)]
    encode = _qwen().encode_ordinary
    with ThreadPoolExecutor(2) as threads:
        return sum(threads.map(lambda each: len(encode(each)), slices))


def is_past_any_context(texts: Iterable[str]) -> bool:
    """Told by length alone, so that a hopeless run is stopped without counting tokens while it is timed."""
    return sum(map(len, texts)) > _MOST_CHARS_A_TOKEN * max(CONTEXTS)


@cache
def _qwen() -> tiktoken.Encoding:
    vocabulary = distribution("dashscope").locate_file("dashscope/resources/qwen.tiktoken").read_text(encoding="ascii")
    ranks = {b64decode(token): int(rank) for token, rank in map(str.split, vocabulary.splitlines())}
    return tiktoken.Encoding("qwen", pat_str=_PIECES, mergeable_ranks=ranks, special_tokens={})
