"""Who is asking, about which shop, and where to tell them what happens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from app.core.errors import InvalidInput
from app.core.events import Listener, Source, UsageEvent
from app.store.models.chats import Chat
from app.store.models.people import Person
from app.store.models.shops import Shop

Channel = Literal["cli", "web", "telegram", "mcp", "schedule"]
_NO_TIME = {"read_at": None}


@dataclass
class Scope:
    """Passed to everything that reads or writes on someone's behalf; it bounds what they can reach."""

    person: Person
    chat: Chat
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

    @property
    def shop(self) -> Shop:
        if self.chosen_shop is None:
            raise InvalidInput(
                "Магазин ещё не подключён. Добавьте его на странице «Магазины» или командой "
                "prikazchik shop add ИМЯ. Посмотреть на учебном магазине: prikazchik demo.",
                "No shop is connected yet. Add one on the Shops page or with `prikazchik shop add NAME`, "
                "or try `prikazchik demo`.",
            )
        return self.chosen_shop

    def report(self, source: Source) -> None:
        """The same read made again takes the earlier one's place, so that a long turn's list stays short."""
        for place, earlier in enumerate(self.sources):
            if earlier.path == source.path and vars(earlier) | _NO_TIME == vars(source) | _NO_TIME:
                self.sources[place] = source
                return
        self.sources.append(source)

    def spend_on_data(self, usd: Decimal) -> None:
        self.usage.data_cost_usd += usd
