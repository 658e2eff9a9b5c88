"""The model's view of packs and the journal, and notes. None of these can approve anything."""

import asyncio
from datetime import datetime, time, timedelta

from app.agent.toolbox import EditPack, Journal, ProposeNote
from app.agent.tools.sql import tell
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, NotFound
from app.packs import undo
from app.packs.consent import offers
from app.packs.draft import storage
from app.packs.draft.queue import queue_local
from app.packs.preview.view import export_pack
from app.plan.effects import journal_for_model, journal_rows, undo_change
from app.store.packs import latest_pack
from app.store.scope import Scope


async def edit_pack(scope: Scope, asked: EditPack) -> str:
    match asked.action:
        case _ if asked.change and (asked.pack or asked.action != "undo"):
            raise InvalidInput(
                "Номер изменения нужен только для undo, вместо номера пакета.",
                "`change` goes with undo only, and without `pack`.",
            )
        case "drop" | "keep" | "discard" | "rest" if asked.pack:
            raise InvalidInput(
                "Номер пакета нужен только для show и undo.",
                f"`pack` goes with show and undo only; {asked.action} acts on this chat's last pack.",
            )
        case "drop" | "keep" if not asked.lines:
            raise InvalidInput("Укажите номера строк.", "Give the line numbers in `lines`.")
        case "drop":
            view = await offers.drop_lines(scope, asked.lines)
        case "keep":
            view = offers.keep_lines(scope, asked.lines)
        case "discard":
            view = offers.reject(scope)
        case "undo":
            view = await (undo_change(scope, asked.change) if asked.change else undo.undo(scope, asked.pack))
        case "rest":
            view = await undo.offer_rest(scope)
        case "show":
            if (pack := storage.find_pack(scope, asked.pack) if asked.pack else latest_pack(scope)) is None:
                raise NotFound("В этом чате нет пакетов.", "This chat has no pack.")
            told = f"The pack is {pack.status}.\n{await tell(scope, export_pack(scope, pack.id))}"
            if len(series := undo.series_of(pack)) > 1:
                told += f"\nOne job, undone together: packs {', '.join(each.id[:8] for each in series)}."
            return told
    return view.model_text


async def read_journal(scope: Scope, asked: Journal) -> str:
    since = datetime.combine(asked.since, time(), MOSCOW) if asked.since else None
    until = datetime.combine(asked.until + timedelta(days=1), time(), MOSCOW) if asked.until else None
    rows = await asyncio.to_thread(journal_rows, scope, since=since, until=until, limit=asked.limit + 1, in_full=True)
    more = "\n[Older entries exist: narrow the dates or raise limit.]" if len(rows) > asked.limit else ""
    return journal_for_model(rows[: asked.limit]) + more


async def propose_note(scope: Scope, asked: ProposeNote) -> str:
    return await queue_local(scope, "note", {"text": asked.text})
