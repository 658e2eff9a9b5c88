"""Roles: a purpose and priorities for the agent. All have the same access and the same pack rule."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.core.encryption import write_private
from app.core.errors import InvalidInput, NotFound
from app.core.language import tr
from app.core.limits import ROLE_CHARS
from app.core.settings import settings

DEFAULT_ROLE = "manager"
PROMPTS = Path(__file__).parent / "prompts"


class Role(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(pattern=r"^[\w-]{1,40}$")
    title_ru: str = Field(min_length=1, max_length=80)
    title_en: str = Field("", max_length=80)
    purpose: str = Field(min_length=1, max_length=ROLE_CHARS)
    recipes: list[str] = []
    tools: list[str] = Field([], description="Deferred tools to load from the start.")
    own: bool = False

    @property
    def title(self) -> str:
        return tr(self.title_ru, self.title_en or self.title_ru)


def list_roles(account_id: str) -> list[Role]:
    """The shipped roles, the default first, then the account's own, which replace any of the same name."""
    own = [_read(path, own=True) for path in sorted(_own_folder(account_id).glob("*.yaml"))]
    return list({role.name: role for role in [*_shipped(), *own]}.values())


def find_role(account_id: str, name: str) -> Role:
    roles = list_roles(account_id)
    for role in roles:
        if name.casefold() in (role.name.casefold(), role.title_ru.casefold(), role.title_en.casefold()):
            return role
    names = ", ".join(role.name for role in roles)
    titles = ", ".join(f"«{role.title_ru}»" for role in roles)
    raise NotFound(f"Роли «{name}» нет. Есть: {titles}.", f"There is no role '{name}'. Roles: {names}.")


def save_role(account_id: str, name: str, title: str, purpose: str) -> Role:
    try:
        role = Role(name=name, title_ru=title, purpose=purpose, own=True)
    except ValidationError:
        raise InvalidInput(
            f"Имя роли — до 40 букв и цифр без пробелов, название — до 80 знаков, описание — от 1 до {ROLE_CHARS}.",
            f"A role's name is up to 40 letters and digits, its title 80 characters, its purpose 1 to {ROLE_CHARS}.",
        ) from None
    _own_folder(account_id).mkdir(parents=True, exist_ok=True)
    content = yaml.safe_dump(role.model_dump(include={"title_ru", "purpose"}), allow_unicode=True, sort_keys=False)
    write_private(_own_folder(account_id) / f"{role.name}.yaml", content)
    return role


def remove_role(account_id: str, name: str) -> None:
    role = find_role(account_id, name)
    if not role.own:
        raise InvalidInput("Встроенную роль удалить нельзя.", "A shipped role cannot be removed.")
    (_own_folder(account_id) / f"{role.name}.yaml").unlink()


@cache
def _shipped() -> list[Role]:
    return sorted((_read(path) for path in sorted(PROMPTS.glob("roles/*.yaml"))), key=lambda r: r.name != DEFAULT_ROLE)


def _own_folder(account_id: str) -> Path:
    return settings().home / "accounts" / account_id / "roles"


def _read(path: Path, *, own: bool = False) -> Role:
    try:
        return Role(name=path.stem, own=own, **yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    except (yaml.YAMLError, ValidationError, TypeError):
        raise InvalidInput(
            f"Файл роли {path} не читается: нужен YAML в UTF-8 с полями title_ru и purpose. Исправьте или удалите его.",
            f"The role file {path} cannot be read: it must be UTF-8 YAML with title_ru and purpose. Fix or remove it.",
        ) from None
