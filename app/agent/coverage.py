"""The line, made by code, that tells the owner what an answer was drawn from."""

from app.core.events import CoverageEvent, Source
from app.core.language import number, tr


def coverage(sources: list[Source]) -> CoverageEvent:
    kept = _distinct(sources)
    parts = list(dict.fromkeys(_describe(source) for source in kept))
    return CoverageEvent(text=f"{tr('Прочитано', 'Read')}: {'; '.join(parts)}.", sources=kept)


def _distinct(sources: list[Source]) -> list[Source]:
    """A source appears once, as its latest mention has it: that one knows how many of its texts were read."""
    latest: dict[tuple[str, int, bool, str], Source] = {}
    for source in sources:
        key = (source.path, source.rows, source.complete, source.note)
        if key not in latest or source.texts_read is not None:
            latest[key] = source
    return list(latest.values())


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
    note = f" ({source.note.rstrip('.')})" if source.note else ""
    return f"{source.title or source.path} — {amount}{note}"
