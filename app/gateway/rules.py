"""What holds for every method of a service: the `gateway` part of its `service.yaml`."""

from functools import cache

from pydantic import Field

from app.catalog.catalog import Section, service_file
from app.catalog.method import Method
from app.core import limits
from app.core.language import Text
from app.marketplaces.registry import adapter_for


class NotReady(Section):
    """A 202 to a read: the same request is repeated after each of these waits, unless the answer states its own."""

    waits_s: tuple[float, ...] = (5,) * limits.NOT_READY_POLLS
    wait_field: str | None = None


class Allowance(Section):
    """Calls are paid for. `method` tells the plan's size at the path `total`, and how much is gone at `used`."""

    method: str
    total: str
    used: str
    ask_above: float
    """The share of what is left that a turn may take without the owner's yes."""
    keep_s: int
    """How long an answer is reused."""


class Rules(Section):
    service: str
    title: str
    base_path: str = ""
    """What precedes every method's path."""
    purpose: Text = Text("", "")
    """Why a seller would connect it."""
    headers: dict[str, str] = Field(default_factory=dict)
    envelope: str | None = None
    """Where an answer of undocumented shape may hold its rows."""
    total: str | None = None
    """Where such an answer may count its rows, which shows that a list with no known paging was cut."""
    rate: dict[str, int] | None = None
    """One limit shared by all methods, for a service whose documents state none."""
    not_ready: NotReady = NotReady()
    allowance: Allowance | None = None
    check: str | None = None
    """A cheap read that shows whether a token is accepted."""
    error_flag: str | None = None
    error_fields: tuple[str, ...] = ()
    """Fields that explain why an answer has no rows."""
    plumbing: tuple[str, ...] = ()
    """Fields beside the rows that tell the owner nothing."""
    money_categories: tuple[str, ...] = ()


def shows_money(method: Method) -> bool:
    return method.facts["category"] in rules_of(method.service).money_categories


@cache
def rules_of(service: str) -> Rules:
    about = service_file(service, "service.yaml")
    title = adapter_for(service).title
    return Rules(service=service, title=title, base_path=about.get("base_path", ""), **about.get("gateway", {}))
