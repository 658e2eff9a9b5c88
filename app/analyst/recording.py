"""Putting what was bought into the chat's tables and its coverage line."""

from dataclasses import asdict
from datetime import timedelta

from app.analyst.gaps import ACTIONS
from app.analyst.gathering import Evidence
from app.analyst.listings import MARKETS
from app.analyst.purchases import Purchase
from app.core.clock import MOSCOW, now
from app.core.events import Source
from app.core.language import Text
from app.store.scope import Scope
from app.tables.table import Table
from app.tables.writer import save_rows

_WORTH_TELLING_AGE = timedelta(minutes=5)


def source_of(purchase: Purchase) -> Source:
    notes = [Text("выборка", "one page; the marketplace may have more")] if purchase.is_sample else []
    if not purchase.rows:
        notes = [Text("ответ пустой", "the answer was empty, which proves nothing")]
    if now() - purchase.bought_at > _WORTH_TELLING_AGE:
        at = purchase.bought_at.astimezone(MOSCOW).strftime("%d.%m %H:%M")
        notes.append(Text(f"куплено {at} МСК", f"bought on {at} Moscow time"))
    return Source(
        path=purchase.action,
        rows=len(purchase.rows),
        complete=bool(purchase.rows) and not (purchase.partial or purchase.is_sample),
        title=_title(purchase.action),
        note=", ".join(map(str, notes)),
        note_en=", ".join(note.en for note in notes),
    )


def failed_source(action: str, why: Text) -> Source:
    return Source(path=action, rows=0, complete=False, title=_title(action), note=str(why), note_en=why.en)


def record_evidence(scope: Scope, found: Evidence) -> list[Table]:
    sources: dict[str, Source] = {}
    for action in ACTIONS:
        if why := found.gaps.get(action):
            sources[action] = failed_source(action, why)
        elif purchase := found.purchases.get(action):
            sources[action] = source_of(purchase)
    for source in sources.values():
        scope.report(source)
    listings = [
        asdict(row) | {"counted": row.counted}
        for market in MARKETS
        for row in found.listings.get(market) or found.rejected.get(market, [])
    ]
    remarks = [{"source": action} | asdict(remark) for action, some in found.remarks.items() for remark in some]
    tables = (
        ("china_listings", listings, [source for action, source in sources.items() if action.endswith("/search")]),
        ("china_buyers", remarks, [sources[action] for action in found.remarks]),
    )
    return [save_rows(scope, None, rows, stem=stem, sources=origin) for stem, rows, origin in tables if rows]


def _title(action: str) -> str:
    return str(ACTIONS[action][0]) if action in ACTIONS else action
