"""What a recipe is called and what it takes, read without checking the rest: every turn looks through these."""

import re
from dataclasses import dataclass
from typing import Any

from app.core.errors import InvalidInput
from app.recipes.source import load_yaml


@dataclass(frozen=True)
class Heading:
    written: dict[str, Any]

    @classmethod
    def of(cls, source: str) -> "Heading":
        above, _, below = source.partition("\nsteps:")
        try:
            written = load_yaml(source if re.search(r"\n\w", below) else above)
        except InvalidInput:
            written = None
        return cls(written if isinstance(written, dict) else {})

    @property
    def search_text(self) -> str:
        if self.written.get("listed") is False:
            return ""
        title = self.written.get("title", "")
        texts = [self.written.get("name", ""), *(title.values() if isinstance(title, dict) else [title])]
        return " ".join(map(str, [*texts, self.written.get("words", "")])).replace("_", " ")

    @property
    def signature(self) -> str:
        """`price_change(percent, articles=[])`. A choice lists its values, the default first."""
        params = (_param(name, param) for name, param in self.written.get("params", {}).items())
        return f"{self.written['name']}({', '.join(params)})"

    def for_model(self, *, brief: bool = False) -> str:
        about = "" if brief else _english(self.written.get("about", ""))
        return " ".join(f"{self.signature}: {_english(self.written['title'])}. {about}".split())


def _param(name: str, param: dict[str, Any]) -> str:
    default = param.get("default")
    items = default if isinstance(default, list) else [] if default is None else [default]
    written = ", ".join(str(each).lower() if isinstance(each, bool) else str(each) for each in items)
    values = "|".join(filter(None, dict.fromkeys([written, *param.get("choices", [])])))
    if "default" not in param:
        return f"{name}: {values}" if values else name
    if param.get("option"):
        return f"{name}=the shop's setting" + (f" ({values})" if param.get("choices") else "")
    return f"{name}=[{values}]" if param.get("list") else f"{name}={values or 'null'}"


def _english(words: Any) -> str:
    return str(words["en"] if isinstance(words, dict) else words[1] if isinstance(words, list) else words)
