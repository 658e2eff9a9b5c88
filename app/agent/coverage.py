"""The line, made by code, that tells the owner what an answer was drawn from."""

from datetime import timedelta

from app.core.clock import days_in_words, now
from app.core.events import CoverageEvent, Source
from app.core.language import number, tr
from app.gateway.connections import cabinet_names
from app.gateway.progress import duration
from app.store.models import Shop
from app.tables.table import WholeBooks, split_whole_books

_OLD = timedelta(minutes=10)


def coverage(sources: list[Source], shop: Shop | None = None) -> CoverageEvent:
    cabinets = cabinet_names(shop) if shop else {}
    kept = [
        source.model_copy(update={"cabinet": cabinets.get(source.connection, source.cabinet)})
        for source in _distinct(sources)
    ]
    books, rest = split_whole_books(kept)
    parts = [_describe_books(books)] if books else []
    parts += dict.fromkeys(map(_describe, _failures_joined(_joined(rest))))
    return CoverageEvent(text=f"{tr('Прочитано', 'Read')}: {'; '.join(parts)}.", sources=kept)


def _distinct(sources: list[Source]) -> list[Source]:
    """A source appears once, as its latest mention has it: that one knows how many of its texts were read."""
    latest: dict[tuple[str, str, int, bool, str, bool], Source] = {}
    unnoted = {
        (source.connection, source.path, source.rows) for source in sources if source.complete and not source.note
    }
    for source in sources:
        # A part that was merged with the others comes again without the note that it is only a part.
        if source.complete and source.note and (source.connection, source.path, source.rows) in unnoted:
            continue
        key = (source.connection, source.path, source.rows, source.complete, source.note, source.outdated)
        if key not in latest or source.texts_read is not None or latest[key].texts_read is None:
            latest[key] = source
    return list(latest.values())


def _joined(sources: list[Source]) -> list[Source]:
    """The same read for several objects, such as each warehouse's stock, is told as one."""
    groups: dict[object, dict[str, Source]] = {}
    for place, source in enumerate(sources):
        is_plain = source.title and source.complete and source.texts_read is None
        alike = (source.connection, source.title, source.note, source.outdated)
        group = groups.setdefault(alike if is_plain else place, {})
        # One path read twice may hold the same rows, so those are not added up.
        (groups.setdefault(place, {}) if source.path in group else group)[source.path] = source
    return [
        next(iter(group.values())).model_copy(update={"rows": sum(source.rows for source in group.values())})
        for group in groups.values()
    ]


def _failures_joined(sources: list[Source]) -> list[Source]:
    """One cause that failed several sources is told once, after their names."""
    titles: dict[str, list[str]] = {}
    for source in sources:
        if not (source.complete or source.rows):
            titles.setdefault(source.note, []).append(_name(source))
    failed = [
        Source(path="", title=", ".join(dict.fromkeys(names)), rows=0, complete=False, note=cause)
        for cause, names in titles.items()
    ]
    return [source for source in sources if source.complete or source.rows] + failed


def _describe_books(books: WholeBooks) -> str:
    cabinets = ", ".join(dict.fromkeys(source.cabinet for source in books.sources if source.cabinet))
    whose, span, at = cabinets and f" ({cabinets})", days_in_words(set().union(*books.days.values())), books.as_of
    return tr(
        f"учёт{whose}{span.ru and f' за {span.ru}'}, на {at.day}.{at:%m %H:%M}",
        f"the books{whose}{span.en and f' for {span.en}'}, as of {at:%Y-%m-%d %H:%M}",
    )


def _describe(source: Source) -> str:
    rows = number(source.rows)
    if source.complete:
        amount = tr(f"все {rows}", f"all {rows}") if source.rows > 1 else rows if source.rows else tr("пусто", "none")
    elif source.rows:
        amount = tr(f"не всё, только {rows}", f"not all, only {rows}")
    else:
        amount = tr("не прочитано", "not read")
    if source.texts_read is not None:
        texts = number(source.texts_read)
        amount += tr(f", текстов разобрано {texts}", f", {texts} texts read")
    notes = "; ".join(filter(None, (source.note.rstrip("."), _age(source))))
    if source.complete and source.rows == 1 and source.texts_read is None:
        amount = ""
    return f"{_name(source)}{amount and f' — {amount}'}{notes and f' ({notes})'}"


def _name(source: Source) -> str:
    title = source.title or source.path
    return f"{title} {source.cabinet}" if source.cabinet not in title else title


def _age(source: Source) -> str:
    if source.outdated:
        return tr("данные получены до последних изменений", "fetched before the latest changes")
    if source.read_at is None or (age := now() - source.read_at) < _OLD:
        return ""
    told = duration(age.total_seconds())
    return tr(f"данные получены {told} назад", f"fetched {told} ago")
