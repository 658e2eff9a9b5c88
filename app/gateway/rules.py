"""What holds for every method of a service: the `gateway` part of its `service.yaml`."""

from functools import cache

from app.catalog.catalog import load_catalog
from app.core.language import Text
from app.gateway.plan import Section


class Category(Section):
    bit: int
    ru: str
    en: str


class Claims(Section):
    """The names and meanings of a JWT's claims."""

    seller: str
    kind: str
    kinds: dict[int, str]
    rights: str
    read_only_bit: int
    categories: dict[str, Category]


class Rules(Section):
    title: str
    auth_header: str
    check: str | None = None
    """A cheap read that shows whether a token is accepted."""
    error_flag: str | None = None
    error_fields: tuple[str, ...] = ()
    """Fields that explain why an answer has no rows."""
    plumbing: tuple[str, ...] = ()
    """Fields beside the rows that tell the owner nothing."""
    retry_headers: tuple[str, ...] = ("Retry-After",)
    money_categories: tuple[str, ...] = ()
    new_token: Text = Text("Создайте новый токен", "Make a new token")
    claims: Claims | None = None


@cache
def rules_of(service: str) -> Rules:
    about = load_catalog(service).about
    return Rules(title=about["title"], auth_header=about["auth"]["header"], **about.get("gateway", {}))
