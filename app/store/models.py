"""Every table of the database."""

from datetime import UTC, date, datetime
from typing import Annotated, Any
from uuid import uuid4

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    MetaData,
    String,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from app.core.clock import now

# The declarative base and the column types that all models share.


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite keeps no zone, so times are stored in UTC and come back aware on both databases."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def new_id() -> str:
    return uuid4().hex


Id = Annotated[str, mapped_column(String(32), primary_key=True, default=new_id)]
Created = Annotated[datetime, mapped_column(UtcDateTime, default=now)]
AccountId = Annotated[str, mapped_column(ForeignKey("accounts.id", ondelete="CASCADE"), index=True)]
ShopId = Annotated[str, mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)]
ChatId = Annotated[str, mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), index=True)]


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {
        str: Text,
        datetime: UtcDateTime,
        dict[str, Any]: JSON,
        list[Any]: JSON,
        list[str]: JSON,
    }


# Accounts and the people in them.


class Account(Base):
    __tablename__ = "accounts"

    id: Mapped[Id]
    name: Mapped[str]
    created: Mapped[Created]
    model_cap_tokens: Mapped[int | None] = mapped_column(BigInteger)
    """What it may spend on models in a day. Without it, the default."""
    model_spent_on: Mapped[date | None]
    model_spent_tokens: Mapped[int] = mapped_column(BigInteger, default=0, server_default="0")


class Person(Base):
    __tablename__ = "people"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    name: Mapped[str]
    is_owner: Mapped[bool] = mapped_column(default=False)
    sees_money: Mapped[bool] = mapped_column(default=False)
    """Finance reports and cost prices. Always true of an owner."""
    created: Mapped[Created]


class RemovedPerson(Base):
    """Kept so that restoring an older backup does not bring them back."""

    __tablename__ = "removed_people"

    id: Mapped[Id]


# Secrets that stand for a person: sessions, one-time links and codes, keys.


class Credential(Base):
    __tablename__ = "credentials"

    id: Mapped[Id]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    """The secret's SHA-256. The secret itself is shown once and never stored."""
    label: Mapped[str] = mapped_column(default="")
    created: Mapped[Created]
    expires: Mapped[datetime | None]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"))
    """The only shop that a key reaches. The key goes with that shop."""


# Shops and their connections to services.


class Shop(Base):
    __tablename__ = "shops"
    __table_args__ = (UniqueConstraint("account_id", "name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    name: Mapped[str]
    is_demo: Mapped[bool] = mapped_column(default=False)
    timezone: Mapped[str] = mapped_column(default="Europe/Moscow")
    options: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The shop's own settings, such as its tax regime."""
    created: Mapped[Created]


class Connection(Base):
    """A shop's cabinet on a marketplace, or its account with a data service."""

    __tablename__ = "connections"
    __table_args__ = (UniqueConstraint("shop_id", "service", "label"),)

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    service: Mapped[str]
    label: Mapped[str]
    """What the owner calls it. Unless they say otherwise, the name that its shop had when it was made."""
    cabinet: Mapped[str | None]
    """A digest of whose it is, the same for every key of one seller. Null where the key did not say."""
    sealed_credentials: Mapped[dict[str, Any]]
    """Each field encrypted apart. The secret is always `token`; some services also want a `client_id`."""
    path_ids: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Ids that the service's paths need and that are fixed for this cabinet, such as `businessId`."""
    base_url: Mapped[str | None]
    clock_speed: Mapped[float] = mapped_column(default=1.0)
    """How many times faster than real the service's limits run: above 1 only for a simulator."""
    accepted: Mapped[bool | None]
    """Whether the service took these credentials when it last said. Null until it has said either way."""
    checked: Mapped[datetime | None]
    check_facts: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """What the last check learned that the key itself does not say, such as its rights or its expiry."""
    connected: Mapped[datetime | None]
    """When its credentials were saved. Null once they are removed: the row stays for its archive and its journal."""
    created: Mapped[Created]


class Note(Base):
    """Something the owner has agreed that the model should remember about a shop."""

    __tablename__ = "notes"

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    text: Mapped[str]
    created: Mapped[Created]


# Chats, their turns, and the events of turns still running.


class Chat(Base):
    __tablename__ = "chats"
    __table_args__ = (UniqueConstraint("person_id", "name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"))
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    titled_by_run: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The title names a recipe's or a schedule's run, so the next run replaces it."""
    unread_since: Mapped[datetime | None]
    """When the owner decided its pack, or a background job brought news, until its author opens it."""
    role: Mapped[str] = mapped_column(default="manager")
    news: Mapped[list[str]] = mapped_column(default=list, deferred=True)
    """What happened without the model, such as a pack's outcome, to tell it in its next turn."""
    money_closed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its author has lost the money right since the model last spoke here, so the model's history has to go."""
    created: Mapped[Created]
    updated: Mapped[Created]


class Message(Base):
    """The model's side of a chat, saved after every step. Old results fold away; the owner's side is in `Turn`."""

    __tablename__ = "messages"

    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), primary_key=True)
    place: Mapped[int] = mapped_column(primary_key=True)
    body: Mapped[str]


class FoldedResults(Base):
    """The latest of what has folded away from a chat's messages. An answer may still quote a figure of it."""

    __tablename__ = "folded_results"

    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), primary_key=True)
    body: Mapped[str]


class Turn(Base):
    """One thing asked, and what came of it."""

    __tablename__ = "turns"
    __table_args__ = (Index(None, "channel", "created"),)

    id: Mapped[Id]
    chat_id: Mapped[ChatId]
    person_id: Mapped[str]
    channel: Mapped[str]
    text: Mapped[str]
    action: Mapped[dict[str, Any] | None]
    """A button press or a recipe run, in place of words."""
    status: Mapped[str] = mapped_column(default="queued", index=True)
    """queued, running, paused, done, stopped or failed."""
    stop_asked: Mapped[bool] = mapped_column(default=False)
    money_closed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Asked with the money right, which its author has since lost. Any of its words may be a sum."""
    state: Mapped[dict[str, Any]] = mapped_column(default=dict, deferred=True)
    """What another process needs to go on from the last finished step."""
    transcript: Mapped[list[Any]] = mapped_column(default=list)
    """The events as the owner finally saw them."""
    created: Mapped[Created]
    finished: Mapped[datetime | None]


class LiveEvent(Base):
    """An event on its way from the process that runs a turn to whichever shows it."""

    __tablename__ = "live_events"
    __table_args__ = (Index(None, "turn_id", "id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[str] = mapped_column(ForeignKey("turns.id", ondelete="CASCADE"))
    body: Mapped[str]


class KnownLink(Base):
    """An address that the owner typed, a search returned or a fetched page linked to."""

    __tablename__ = "known_links"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)


# Schedules, and the leases that say who is running what.


class Schedule(Base):
    __tablename__ = "schedules"

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    """Whose rights it runs with, and who gets the result."""
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"), index=True)
    kind: Mapped[str]
    subject: Mapped[str]
    params: Mapped[dict[str, Any]]
    title: Mapped[str]
    cron: Mapped[str]
    typed: Mapped[bool]
    """The person wrote it, and not a model, so a link in the question may be opened."""
    paused: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It came from a backup, and its person has not signed in since. Its slots pass with no run."""
    paused_by_hand: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The same, until someone resumes it."""
    next_run: Mapped[datetime] = mapped_column(index=True)
    """The first slot that no run has covered yet."""
    last_run: Mapped[datetime | None]
    unread_since: Mapped[datetime | None]
    """When its latest result came, until the chat is opened."""
    created: Mapped[Created]


class Lease(Base):
    __tablename__ = "leases"

    key: Mapped[str] = mapped_column(primary_key=True)
    holder: Mapped[str]
    machine: Mapped[str]
    pid: Mapped[int]
    process_started: Mapped[float]
    expires: Mapped[datetime]


# Tables of rows, files made for the owner, and what the archive holds.

SCRATCH_HOLDER = "scratch:"
"""Begins the holder of the tables of a run that has no chat."""


class TableRecord(Base):
    """What is known of a table. It outlives the table's files, so a pruned one can say how it was read."""

    __tablename__ = "data_tables"
    __table_args__ = (UniqueConstraint("holder", "current_name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), index=True)
    holder: Mapped[str]
    """The id of the chat, of a run with no chat, or of the shop for a table that all its chats see."""
    current_name: Mapped[str | None]
    """The name in lower case, until a later table takes it."""
    body: Mapped[dict[str, Any]]
    created: Mapped[Created]


class FileRecord(Base):
    __tablename__ = "files"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    media_type: Mapped[str]
    size: Mapped[int]
    money: Mapped[bool]
    created: Mapped[Created]


# What the first release's archive held of each series, until `app.books.takeover` moves it into the books.


class ArchiveRecord(Base):
    __tablename__ = "archives"

    shop_id: Mapped[ShopId]
    connection_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    about: Mapped[str]
    """What the model is told of a series that SQL can see; empty for the others."""
    body: Mapped[dict[str, Any]]


# Packs, their ledgers, and who was shown which offer.


class Pack(Base):
    __tablename__ = "packs"
    __table_args__ = (UniqueConstraint("chat_id", "number"),)

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"))
    """A pack outlives its chat, so that it can still be undone from the journal."""
    number: Mapped[int]
    """Its place among the chat's packs. Only the last can be open."""
    continues: Mapped[str | None]
    """If it offers the rest of a stopped pack: the id of the first pack of that series."""
    is_undo: Mapped[bool] = mapped_column(default=False, server_default=false())
    author: Mapped[str]
    origins: Mapped[list[str]] = mapped_column(default=list)
    """Every channel that had a hand in it."""
    in_inbox: Mapped[bool] = mapped_column(default=False)
    status: Mapped[str] = mapped_column(default="draft")
    version: Mapped[int] = mapped_column(default=0)
    """Raised by every change, each of which names the version it was made to."""
    hash: Mapped[str] = mapped_column(default="")
    edits: Mapped[str] = mapped_column(default="[]", deferred=True)
    """What a yes sends."""
    proposed: Mapped[str | None] = mapped_column(deferred=True)
    """The edits with every line ticked, once a tick has been changed."""
    unticked: Mapped[list[Any]] = mapped_column(default=list, server_default="[]")
    """The numbers of the lines of `proposed` that are left out."""
    notices: Mapped[list[Any]] = mapped_column(default=list)
    """What was left out or why it stopped, in both languages."""
    remark: Mapped[list[str]] = mapped_column(default=list)
    """Why a yes sent nothing, in both languages; said once."""
    created: Mapped[Created]
    expires: Mapped[datetime | None]


class PackStep(Base):
    """One request of an approved pack."""

    __tablename__ = "pack_steps"

    pack_id: Mapped[str] = mapped_column(ForeignKey("packs.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str] = mapped_column(default="pending")
    edits: Mapped[str]
    sent: Mapped[datetime | None]
    in_doubt: Mapped[bool] = mapped_column(default=False, index=True)
    """Some row may have been applied, and that is not confirmed."""
    watched: Mapped[bool] = mapped_column(default=False)
    """A later read may still settle it."""


class Showing(Base):
    """The offer that a person last saw in a chat and channel."""

    __tablename__ = "pack_showings"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), primary_key=True)
    channel: Mapped[str] = mapped_column(primary_key=True)
    hash: Mapped[str]
    at: Mapped[Created]


class KnownName(Base):
    """A product, a size or a tariff, kept for a while because it is slow to read."""

    __tablename__ = "known_names"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    kept: Mapped[dict[str, Any]]
    """What else was read with it and is needed later."""
    at: Mapped[Created]


# The record of every call to a service and every decision on a pack.


class JournalEntry(Base):
    __tablename__ = "journal"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    at: Mapped[Created]
    kind: Mapped[str]
    """read, write or pack."""
    person: Mapped[str]
    channel: Mapped[str]
    chat_id: Mapped[str | None]
    pack_id: Mapped[str | None] = mapped_column(index=True)
    connection_id: Mapped[str | None]
    method: Mapped[str] = mapped_column(default="")
    path: Mapped[str] = mapped_column(default="")
    outcome: Mapped[str]
    detail: Mapped[dict[str, Any]] = mapped_column(default=dict)


# Rate buckets and the cache of reads.


class RateBucket(Base):
    __tablename__ = "rate_buckets"

    key: Mapped[str] = mapped_column(primary_key=True)
    free_us: Mapped[int] = mapped_column(BigInteger)
    """When the bucket is full again, in Unix microseconds, not counting the calls on their way."""
    on_way: Mapped[int] = mapped_column(default=0)
    arrived_by_us: Mapped[int] = mapped_column(BigInteger, default=0)
    """When the calls on their way are taken to have arrived, even with no answer."""
    wanted_us: Mapped[int] = mapped_column(BigInteger)
    """Until when background work keeps off it."""


class CachedRead(Base):
    __tablename__ = "cached_reads"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    connection_id: Mapped[str | None]
    service: Mapped[str]
    category: Mapped[str]
    table_id: Mapped[str]
    closed: Mapped[bool]
    """The first release kept a read of a closed period for 90 days, which it still serves. The books keep them now."""
    read_at: Mapped[datetime]
    expires: Mapped[datetime]
    detail: Mapped[dict[str, Any]]


class LastWrite(Base):
    """When one area of a cabinet was last written to. Tables read from it before then are outdated."""

    __tablename__ = "last_writes"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    connection_id: Mapped[str] = mapped_column(primary_key=True)
    area: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]


# Saved recipes, remembered calls, and what recipes and `read_rows` keep between runs.


class SavedRecipe(Base):
    __tablename__ = "saved_recipes"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    source: Mapped[str]
    """The YAML, as the owner saw it."""
    connection_id: Mapped[str | None]
    """The cabinet that it runs on unless another is named. Set when the shop gets a second one."""
    created: Mapped[Created]


class RememberedCall(Base):
    """The shape of a call that worked. It holds none of the call's ids, dates or texts."""

    __tablename__ = "remembered_calls"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"))
    service: Mapped[str]
    method: Mapped[str]
    shape: Mapped[dict[str, Any]]
    purpose: Mapped[str]
    """The question that it answered, masked."""
    words: Mapped[str]
    """The method's titles."""
    money: Mapped[bool]
    used: Mapped[Created]


class ChainLink(Base):
    """A call or a query of a chat, as a recipe's step."""

    __tablename__ = "chain_links"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[ChatId]
    turn_id: Mapped[str | None]
    step: Mapped[dict[str, Any]]


class SaidAlerts(Base):
    """What one `say` step with `once` found on its last scheduled run."""

    __tablename__ = "said_alerts"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    step: Mapped[str] = mapped_column(primary_key=True)
    keys: Mapped[list[str]]


class LabelledBatch(Base):
    """One answer of the fast model, kept so that no text is paid for twice."""

    __tablename__ = "labelled_batches"

    id: Mapped[int] = mapped_column(primary_key=True)
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    task: Mapped[str] = mapped_column(index=True)
    """A digest of the model's name and its instructions."""
    labels: Mapped[dict[str, Any]]
    """The values of the label columns, by a digest of the text."""
    created: Mapped[Created]


# What the owner adds to the books: costs, batches, expenses, and corrections of which product a card is.


class CostPrice(Base):
    """What one unit of a product, or of one of its sizes, cost the seller."""

    __tablename__ = "cost_prices"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    listing: Mapped[str]
    sku: Mapped[str]
    barcode: Mapped[str | None]
    kopecks: Mapped[int] = mapped_column(BigInteger)
    valid_from: Mapped[date | None]
    includes_vat: Mapped[bool] = mapped_column(server_default=false())
    imported: Mapped[Created]


class OwnRecord(Base):
    """A batch, an expense or a match, as `app.store.own_data` describes them."""

    __tablename__ = "own_records"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    kind: Mapped[str]
    key: Mapped[str]
    body: Mapped[str]
    """JSON, which SQL over the books reads without a pass through Python."""


# What the data service charged, and past analyses.


class Charge(Base):
    """One paid call. It is written before the call leaves, and outlives its chat."""

    __tablename__ = "charges"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    chat_id: Mapped[str]
    turn_id: Mapped[str | None] = mapped_column(index=True)
    digest: Mapped[str] = mapped_column(index=True)
    """The same for the same call to the same service."""
    action: Mapped[str]
    params: Mapped[dict[str, Any]]
    is_demo: Mapped[bool]
    status: Mapped[str] = mapped_column(default="sending")
    """sending (for good, if no answer came), running, done or failed."""
    job_id: Mapped[str | None]
    listed_micro_usd: Mapped[int] = mapped_column(BigInteger)
    """The catalogue's price, which counts against the allowance until the service states the charge."""
    charged_micro_usd: Mapped[int | None] = mapped_column(BigInteger)
    answer: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created: Mapped[Created] = mapped_column(index=True)


class Analysis(Base):
    __tablename__ = "analyses"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    product_key: Mapped[str] = mapped_column(index=True)
    is_demo: Mapped[bool]
    turn_id: Mapped[str | None]
    plan: Mapped[dict[str, Any] | None]
    steps: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The fast model's answers, so that a resumed run makes the very calls that are already paid for."""
    figures: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """Null until the analysis is finished."""
    created: Mapped[Created]


# Linked Telegram accounts, what they sent the bot, and what the bot has sent them.

LinkId = Annotated[str, mapped_column(ForeignKey("telegram_links.id", ondelete="CASCADE"))]
TelegramId = Annotated[int, mapped_column(BigInteger)]


class TelegramLink(Base):
    __tablename__ = "telegram_links"

    id: Mapped[Id]
    user_id: Mapped[TelegramId] = mapped_column(unique=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), unique=True)
    name: Mapped[str]
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"))
    """The chat that their words go to."""
    last_message: Mapped[str | None]
    """The bot's message that is known to have arrived and to be the last thing on their screen."""
    created: Mapped[Created]


class TelegramUpdate(Base):
    """Stored before Telegram is told that it arrived, and kept afterwards so that a repeat is recognised."""

    __tablename__ = "telegram_updates"
    __table_args__ = (UniqueConstraint("bot_id", "update_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    bot_id: Mapped[TelegramId]
    update_id: Mapped[TelegramId]
    link_id: Mapped[LinkId]
    body: Mapped[dict[str, Any]]
    handled: Mapped[bool] = mapped_column(default=False, index=True)
    """Set last, so that an update cut short by a crash is taken up again."""
    attempts: Mapped[int] = mapped_column(default=0, server_default="0")
    turn_id: Mapped[str | None]
    """The id for the turn that it may start, chosen beforehand so that it starts only one."""
    answers: Mapped[str | None]
    """The bot's message whose buttons it has used up."""
    created: Mapped[Created]


class TelegramMessage(Base):
    """One of the bot's messages, stored before it is sent."""

    __tablename__ = "telegram_messages"
    __table_args__ = (UniqueConstraint("link_id", "bot_id", "subject", "part"),)

    id: Mapped[Id]
    link_id: Mapped[LinkId]
    bot_id: Mapped[TelegramId]
    subject: Mapped[str]
    """The turn or the offer that it is a part of."""
    part: Mapped[str]
    message_id: Mapped[int | None] = mapped_column(BigInteger)
    """Null until Telegram has taken it."""
    digest: Mapped[str] = mapped_column(default="")
    buttons: Mapped[list[Any]] = mapped_column(default=list)
    asks: Mapped[str | None] = mapped_column(index=True)
    """The offer's hash or the turn's id that it asks about, until it has been marked as out of date."""
    answered: Mapped[bool] = mapped_column(default=False)
    created: Mapped[Created]


class TelegramDelivery(Base):
    """A turn or an offer that needs no more sending."""

    __tablename__ = "telegram_deliveries"

    link_id: Mapped[LinkId] = mapped_column(primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    """A turn's id or an offer's hash."""
    created: Mapped[Created]
