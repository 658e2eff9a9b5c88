"""Which addresses may be opened or shown: only those the model did not make up, so none can carry shop data out."""

import hashlib
import re
from collections.abc import Iterable
from urllib.parse import unquote, urljoin

from app.core.language import tr
from app.store.database import transaction, upsert
from app.store.models import KnownLink

_REST = r"(?:[^\s<>\"'`()\[\]|«»]|\([^\s()]*\))"
_LINK = re.compile(
    rf"(?:https?://|\bwww\.|(?<![\w.@/-])(?:[a-z0-9-]{{1,63}}\.){{1,8}}[a-z]{{2,24}}/){_REST}*", re.IGNORECASE
)
_RELATIVE = re.compile(rf"\]\(({_REST}+)")
_MAY_GROW_INTO_LINK = re.compile(r"[A-Za-z0-9]\S*")
_PUNCTUATION = ".,;:!?*_"


def learn_links(chat_id: str, text: str, page_url: str | None = None) -> None:
    """Remember the addresses in something that the owner typed, a search returned or a page said."""
    urls = [found.rstrip(_PUNCTUATION) for found in _LINK.findall(text)]
    if page_url:
        urls += _resolved(page_url, _RELATIVE.findall(text))
    if digests := {_digest(url) for url in urls}:
        rows = [{"chat_id": chat_id, "digest": digest} for digest in digests]
        with transaction() as db:
            db.execute(upsert(KnownLink).on_conflict_do_nothing(), rows)


def is_known_link(chat_id: str, url: str) -> bool:
    with transaction() as db:
        return db.get(KnownLink, (chat_id, _digest(url))) is not None


class LinkFilter:
    """Hides unknown addresses in streamed text, holding back only a word that may still grow into one."""

    def __init__(self, chat_id: str) -> None:
        self.chat_id, self.held = chat_id, ""

    def feed(self, text: str) -> str:
        text = self.held + text
        last_word = len(text) - len(text.rsplit(maxsplit=1)[-1]) if text and not text[-1].isspace() else len(text)
        unfinished = _MAY_GROW_INTO_LINK.search(text, last_word)
        cut = unfinished.start() if unfinished else len(text)
        self.held = text[cut:]
        return _LINK.sub(self._vet, text[:cut])

    def flush(self) -> str:
        text, self.held = self.held, ""
        return _LINK.sub(self._vet, text)

    def _vet(self, found: re.Match[str]) -> str:
        url = found[0].rstrip(_PUNCTUATION)
        return (
            found[0]
            if is_known_link(self.chat_id, url)
            else tr("‹ссылка скрыта›", "‹link hidden›") + found[0][len(url) :]
        )


def _resolved(page_url: str, targets: Iterable[str]) -> Iterable[str]:
    for target in targets:
        try:
            yield urljoin(page_url, target)
        except ValueError:
            continue


def _digest(url: str) -> str:
    plain = re.sub(r"^https?://", "", unquote(url.partition("#")[0]), flags=re.IGNORECASE).rstrip("/")
    # A fragment never leaves through a fetch, but a page opened in the owner's browser can read it.
    return hashlib.sha256(f"{plain}#{url.partition('#')[2]}".encode(errors="replace")).hexdigest()[:32]
