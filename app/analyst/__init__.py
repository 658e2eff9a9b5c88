"""The review analyst for Taobao, JD and Xianyu."""

from app.core.errors import InvalidInput, TooLarge
from app.core.limits import PRODUCT_NAME_CHARS


def checked_name(product: str) -> str:
    name = " ".join("".join(sign for sign in product if sign.isprintable() or sign.isspace()).split())
    if len(name) > PRODUCT_NAME_CHARS:
        raise TooLarge(
            f"Название «{name[:40]}…» длиннее {PRODUCT_NAME_CHARS} знаков. Оставьте марку и модель.",
            f"The name '{name[:40]}…' is over {PRODUCT_NAME_CHARS} characters. Keep the brand and the model.",
        )
    if sum(sign.isalnum() for sign in name) < 2:
        raise InvalidInput(
            f"«{name}» — не название товара. Укажите марку и модель, например: DJI Pocket 3.",
            f"'{name}' is not a product's name. Give the brand and the model, such as DJI Pocket 3.",
        )
    return name
