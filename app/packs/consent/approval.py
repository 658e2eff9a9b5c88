"""The yes, and what follows from it. No tool calls anything here."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import astuple

from app.core.clock import now
from app.core.errors import Busy, NotAllowed, NotFound, PrikazchikError
from app.core.events import ActivityEvent, PackView
from app.core.language import Text, tr
from app.packs.consent.offers import set_ticks
from app.packs.draft import storage
from app.packs.draft.intake import carry_pending, drop_unworkable, mark_repeats
from app.packs.draft.storage import PackChanged
from app.packs.edits import Edit
from app.packs.execute import ledger
from app.packs.execute.ledger import edits_in
from app.packs.execute.runner import PackRunner
from app.packs.live_values import refresh
from app.packs.preview.preview import Preview
from app.packs.preview.summary import contents
from app.packs.preview.view import announce, view_of
from app.packs.undo import offer_afresh
from app.store.database import is_outage, transaction
from app.store.leases import LIFETIME, is_held, lease
from app.store.models import Pack
from app.store.packs import OPEN, latest_pack, shown_hash
from app.store.scope import Scope

_SHOP_WAIT_S = 3600

_UNSEEN = Text(
    "Ничего не отправлено: в таком виде вы этот пакет здесь ещё не видели. Вот он.",
    "Nothing was sent: the pack as it now stands had not been shown here. Here it is.",
)
_DRIFTED = Text(
    "Ничего не отправлено: пока пакет ждал ответа, данные в магазине изменились. Вот он с новыми значениями.",
    "Nothing was sent: the shop changed while the pack waited. Here it is with the new values.",
)
_SOME_DRIFTED = Text(
    "Строки плана, в которых данные успели измениться, не отправлены.",
    "The plan's lines whose values had changed were not sent.",
)
_LOOK_AGAIN = Text(
    "Остальной план отправлен. А здесь данные изменились, пока он ждал: посмотрите ещё раз.",
    "The rest of the plan was sent. These values changed while it waited: look at them again.",
)
_NEW_WARNING = Text(
    "Ничего не отправлено: без убранных строк пакет получился другим. Посмотрите ещё раз.",
    "Nothing was sent: without the dropped lines the pack comes out differently. Look at it again.",
)
_DRIFTED_MIDWAY = Text(
    "Данные в магазине изменились после вашего «да», поэтому остальное я не отправил.",
    "The shop changed after the yes, so the rest was not sent.",
)
_TOO_LATE = Text(
    "С вашего «да» прошло больше часа, поэтому остальное я не отправил.",
    "Over an hour has passed since the yes, so the rest was not sent.",
)
_INTERRUPTED = Text("Выполнение прервано.", "The run was interrupted.")


async def approve(
    scope: Scope, hash: str | None = None, *, drop: Collection[int] = (), interactive: bool = False
) -> PackView:
    """Run the offer with that hash, or else the one last shown to this person here, less the lines in `drop`."""
    if not storage.may_approve(scope):
        raise NotAllowed(
            "Подтвердить пакет может только владелец: в веб-чате, в Telegram или в терминале.",
            "Only the shop's owner can approve a pack: in the web chat, Telegram or a terminal.",
        )
    hash = hash or shown_hash(scope)
    while True:
        with suppress(PackChanged):
            pack, approved = await _accept_yes(scope, hash, drop, interactive)
            break
    if approved:
        pack = await _run_alone(scope, pack) or storage.find_pack(scope, pack.id)
    return _result_view(scope, pack)


async def resume(scope: Scope, *, send_rest: bool = True) -> PackView | None:
    """Finish this chat's pack if the process that ran it is gone. Without `send_rest`, only learn how far it got."""
    pack = latest_pack(scope, ["running"])
    # A dead machine's hold on the pack can outlast its hold on the turn's chat.
    wait_s = LIFETIME.total_seconds() if scope.turn_id else 0
    ended = pack and await _run_alone(scope, pack, send_rest, wait_s)
    return _result_view(scope, ended) if ended else None


async def _accept_yes(scope: Scope, hash: str | None, drop: Collection[int], interactive: bool) -> tuple[Pack, bool]:
    if (pack := latest_pack(scope)) is None:
        raise NotFound("В этом чате нет пакета, который можно подтвердить.", "This chat has no pack to approve.")
    pack = storage.expire_if_stale(scope, pack)
    if pack.status == "expired":
        return await offer_afresh(scope, pack), False
    if pack.status not in OPEN:
        return pack, False
    if "mcp" in pack.origins and scope.channel == "cli" and not interactive:
        raise NotAllowed(
            "Этот пакет подготовила программа через MCP, поэтому подтвердить его должен человек: "
            "в веб-чате, в Telegram или набрав команду в терминале вручную.",
            "This pack came through MCP, so a person has to approve it: "
            "in the web chat, Telegram or an interactive terminal.",
        )
    if pack.status == "draft" or hash != pack.hash:
        return _offer_again(pack, _UNSEEN), False
    if drop:
        shown = _consequences(Preview(scope, pack))
        pack = set_ticks(scope, pack, drop, ticked=False)
        # A price kept without its discount is not the change that was shown.
        if not _consequences(Preview(scope, pack)) <= shown:
            return _offer_again(pack, _NEW_WARNING), False
    if not (edits := storage.edits_of(pack)):
        return storage.close(scope, pack, "rejected"), False
    return ledger.open_ledger(scope, pack, edits, contents(Preview(scope, pack, edits))), True


def _consequences(preview: Preview) -> set[tuple[int, object]]:
    """Each edit's flags and what the buyer will pay after it."""
    prices = {(effect.edit.id, price.after) for effect in preview.effects if (price := effect.buyer_price)}
    return {*prices, *((edit_id, flag) for edit_id, flags in preview.flags.items() for flag in flags)}


async def _run_alone(scope: Scope, pack: Pack, send_rest: bool = True, wait_s: float = 0) -> Pack | None:
    """None if a live process has the pack, or has finished it meanwhile."""
    shop_key = f"packs:{pack.shop_id}"
    try:
        async with lease(f"pack:{pack.id}", wait_s=wait_s):
            pack = storage.find_pack(scope, pack.id)
            if pack.status != "running":
                return None
            try:
                if is_held(shop_key):
                    text = tr("жду, пока закончится другой пакет магазина", "waiting for the shop's other pack")
                    scope.emit(ActivityEvent(text=text, key=f"pack:{pack.id}"))
                async with lease(shop_key, wait_s=_SHOP_WAIT_S):
                    return await _run(PackRunner(scope, pack, ledger.load_steps(pack)), send_rest)
            except PackChanged:
                return None
            except PrikazchikError as error:
                return ledger.close_ledger(scope, pack, Text.of(error))
            except BaseException as error:
                # Left running, the pack goes on from its ledger when the turn is taken up again.
                if not (scope.handing_over or is_outage(error)):
                    announce(scope, ledger.close_ledger(scope, pack, _INTERRUPTED))
                raise
    except Busy:
        return None


async def _run(runner: PackRunner, send_rest: bool) -> Pack:
    scope, pack, why = runner.scope, runner.pack, None
    pending = edits_in([step for step in runner.steps if step.status == "pending"])
    untouched = all(step.status == "pending" for step in runner.steps)
    if await runner.catch_up() and pending:
        if not send_rest:
            why = _INTERRUPTED
        elif storage.is_stale(pack):
            why = _TOO_LATE
        elif doubt := await _why_not_send(runner, runner.without_touched(pending), untouched):
            if untouched and (latest := latest_pack(scope)) and latest.id == pack.id:
                if doubt is _DRIFTED and all(edit.why for edit in pending) and any(map(_is_steady, pending)):
                    return await _send_steady(scope, pack, pending)
                return _offer_drifted(scope, ledger.discard_ledger(scope, pack, doubt), pending, doubt)
            why = _DRIFTED_MIDWAY
        else:
            await runner.send_rest()
    await runner.confirm()
    return ledger.close_ledger(scope, pack, why or runner.why_stopped)


async def _why_not_send(runner: PackRunner, edits: list[Edit], untouched: bool) -> Text | None:
    """Why the yes may no longer stand, if there is a reason."""
    runner.scope.emit(
        ActivityEvent(
            text=tr("проверяю, не изменилось ли что-то", "checking that nothing has changed"),
            key=f"pack:{runner.pack.id}",
        )
    )
    try:
        drifted = await refresh(runner.scope, edits)
    except PrikazchikError as error:
        if not untouched:
            raise
        return Text(
            f"Ничего не отправлено: не удалось перепроверить нынешние значения. {error.ru}",
            f"Nothing was sent: the current values could not be checked again. {error.en}",
        )
    in_doubt = ledger.edits_in_doubt(runner.scope, runner.pack)
    # An edit that was flagged had the earlier change in its offer, where the owner may have dropped it.
    carried = carry_pending([edit for edit in edits if not edit.repeats], in_doubt)
    return _DRIFTED if mark_repeats(edits, in_doubt) or carried or drifted else None


def _is_steady(edit: Edit) -> bool:
    return not (edit.drifted or edit.repeats)


async def _send_steady(scope: Scope, pack: Pack, edits: list[Edit]) -> Pack:
    """A plan's lines stand alone, so the yes holds for those that are still as shown. The others are offered anew."""
    steady, moved = [edit for edit in edits if _is_steady(edit)], [edit for edit in edits if not _is_steady(edit)]
    pack = storage.save_draft(scope, ledger.discard_ledger(scope, pack, _SOME_DRIFTED), steady, status="offered")
    pack = ledger.open_ledger(scope, pack, steady, contents(Preview(scope, pack, steady)))
    runner = PackRunner(scope, pack, ledger.load_steps(pack))
    await runner.send_rest()
    await runner.confirm()
    pack = ledger.close_ledger(scope, pack, runner.why_stopped)
    moved, notices = drop_unworkable(moved, {})
    # A new pack would hide the stopped one's offer to send its rest.
    if not moved or pack.status == "stopped":
        scope.emit(ActivityEvent(text=" ".join(map(str, [_SOME_DRIFTED, *notices]))))
        return pack
    announce(scope, pack)
    offer = {"status": "offered", "remark": astuple(_LOOK_AGAIN), "in_inbox": pack.in_inbox}
    offer["expires"] = now() + storage.offer_lifetime(pack.in_inbox)
    return storage.save_draft(scope, storage.new_draft(scope, pack.origins), moved, notices, **offer)


def _offer_drifted(scope: Scope, pack: Pack, edits: list[Edit], why: Text) -> Pack:
    for edit in edits:
        edit.asked_again = edit.asked_again or why is _DRIFTED
    edits, notices = drop_unworkable(edits, {})
    if not edits:
        return storage.save_draft(scope, pack, edits, notices)
    return storage.save_draft(scope, pack, edits, notices, status="offered", remark=astuple(why))


def _offer_again(pack: Pack, why: Text) -> Pack:
    with transaction() as db:
        if pack.status == "draft":
            return storage.change(db, pack, status="offered", remark=astuple(why))
        storage.set_remark(db, pack, why)
    pack.remark = list(astuple(why))
    return pack


def _result_view(scope: Scope, pack: Pack) -> PackView:
    """An open pack is left for `present` to show, last in the turn."""
    return view_of(scope, pack) if pack.status in OPEN else announce(scope, pack)
