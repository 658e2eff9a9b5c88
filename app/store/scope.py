"""Who is asking, about which shop, and where to tell them what happens."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from app.core.errors import InvalidInput, NotFound
from app.core.events import Listener, Source, UsageEvent
from app.store.models import SCRATCH_HOLDER, Chat, Connection, Person, Shop, new_id
from app.store.shops import WhichConnection, connection_named, list_connections

Channel = Literal["cli", "web", "telegram", "mcp", "schedule"]
_NO_TIME = {"read_at": None}


@dataclass
class Scope:
    """Passed to everything that reads or writes on someone's behalf; it bounds what they can reach."""

    person: Person
    chosen_chat: Chat | None
    """None in background work; see `app.tables.storage.registry`."""
    chosen_shop: Shop | None
    channel: Channel = "cli"
    turn_id: str | None = None
    emit: Listener = lambda event: None
    sources: list[Source] = field(default_factory=list)
    """What was read, for the coverage line."""
    usage: UsageEvent = field(default_factory=UsageEvent)
    grants: set[str] = field(default_factory=set)
    """What the owner said yes to during this turn; see `NeedsOwner`."""
    reads: dict[str, str] = field(default_factory=dict)
    """The table of each read that a recipe has finished in this step of a turn, so that a resumed one skips it."""
    save_progress: Callable[[], None] = lambda: None
    handing_over: bool = False
    """The work is being cancelled so that it goes on in another process, and not because the owner stopped it."""
    chosen_connection: Connection | None = None
    """The cabinet that reads and writes go to; see `using`."""
    scratch_id: str = field(default_factory=lambda: SCRATCH_HOLDER + new_id())

    @property
    def account_id(self) -> str:
        return self.person.account_id

    @property
    def chat_id(self) -> str | None:
        return self.chosen_chat.id if self.chosen_chat else None

    @property
    def workspace_id(self) -> str:
        """What holds the tables that are made here: the chat, or this run alone."""
        return self.chosen_chat.id if self.chosen_chat else self.scratch_id

    @property
    def chat(self) -> Chat:
        if self.chosen_chat is None:
            raise InvalidInput(
                "Файлы и изменения возможны только в чате, а эта работа идёт в фоне.",
                "Files and changes need a chat, and this work runs in the background.",
            )
        return self.chosen_chat

    @chat.setter
    def chat(self, chat: Chat) -> None:
        self.chosen_chat = chat

    @property
    def shop(self) -> Shop:
        if self.chosen_shop is None:
            raise InvalidInput(
                "Магазин ещё не подключён. Добавьте его на странице «Магазины».",
                "No shop is connected yet. Add one on the Shops page.",
            ).with_code("no_shop")
        return self.chosen_shop

    def using(self, connection: Connection | None) -> "Scope":
        """The same work, directed to one connection. Sources, usage and grants stay shared."""
        return replace(self, chosen_connection=connection) if connection else self

    def using_id(self, connection_id: str) -> "Scope":
        """For an id that we stored ourselves, whose connection may have been removed since."""
        if not connection_id or (self.chosen_connection and self.chosen_connection.id == connection_id):
            return self
        if connection := connection_named(list_connections(self.shop, removed=True), connection_id):
            return self.using(connection)
        raise NotFound("Этого кабинета в магазине больше нет.", "The shop no longer has that connection.")

    def using_named(self, name: str | None, service: str | None = None) -> "Scope":
        """For a label that a person or a model gave. A shop with no connection to the service is told so later."""
        if not name or not (connections := list_connections(self.shop, service)):
            return self
        if connection := connection_named(connections, name):
            return self.using(connection)
        raise WhichConnection(list(dict.fromkeys(each.label for each in connections)), name)

    def label_to_name(self, service: str) -> str | None:
        """What a call has to give as `connection` to go the same way again. None while there is no choice."""
        connection = self.connection(service)
        return connection.label if connection and len(list_connections(self.shop, service)) > 1 else None

    def connection(self, service: str) -> Connection | None:
        """The one that a call to this service uses, or None if the shop has none. With several, one must be chosen.

        A choice also holds for another service's connection of the same label, such as a cabinet's ads.
        """
        known, chosen = list_connections(self.shop, service, removed=True), self.chosen_connection
        if chosen and (named := connection_named(known, chosen.id if chosen.service == service else chosen.label)):
            # Never another in its place: a write meant for a cabinet that has been removed must go nowhere.
            return named if named.connected else None
        connections = [each for each in known if each.connected]
        if len(connections) > 1:
            raise WhichConnection([each.label for each in connections])
        return next(iter(connections), None)

    def report(self, source: Source) -> None:
        """The same read made again takes the earlier one's place, so that a long turn's list stays short."""
        for place, earlier in enumerate(self.sources):
            if earlier.path == source.path and vars(earlier) | _NO_TIME == vars(source) | _NO_TIME:
                self.sources[place] = source
                return
        self.sources.append(source)
