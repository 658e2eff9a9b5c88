"""Products' names, as typed or listed in a file."""

from pathlib import Path

from app.core.errors import InvalidInput, TooLarge
from app.core.limits import PRODUCT_NAME_CHARS, PRODUCTS_PER_FILE, UPLOAD_BYTES
from app.tables.files.spreadsheets import SUFFIXES, Sheet, read_sheets, require_upload_size
from app.tables.files.text import decode_text

_HEADINGS = (
    *("товар", "товары", "название товара", "наименование товара", "наименование", "название", "модель"),
    *("product", "products", "product name", "name", "title", "model", "item"),
)
_BRAND_HEADINGS = ("бренд", "марка", "brand")
_HEADER_WITHIN_ROWS = 20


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


def read_products(path: Path) -> list[str]:
    """Each product once: the lines of a text file, or a spreadsheet's only column or column of products."""
    with path.open("rb") as file:
        require_upload_size(data := file.read(UPLOAD_BYTES + 1))
    if path.suffix.lower() in SUFFIXES and path.suffix.lower() != ".txt":
        listed = _column(read_sheets(data))
    else:
        listed = _lines(data)
    products: dict[str, str] = {}
    for name in map(checked_name, listed):
        products.setdefault(product_key(name), name)
        if len(products) > PRODUCTS_PER_FILE:
            raise TooLarge(
                f"В файле больше {PRODUCTS_PER_FILE} товаров. Разделите его.",
                f"The file has over {PRODUCTS_PER_FILE} products. Split it.",
            )
    if not products:
        raise InvalidInput(f"В файле {path} нет ни одного товара.", f"There are no products in {path}.")
    return list(products.values())


def product_key(name: str) -> str:
    return "".join(name.casefold().split())


def _lines(data: bytes) -> list[str]:
    if (text := decode_text(data)) is None:
        raise InvalidInput("Это не текстовый файл. Сохраните его в UTF-8.", "That is not text. Save it as UTF-8.")
    lines = [line.strip().strip("\ufeff\x1a") for line in text.splitlines()]
    return [line for line in lines if line and line.casefold() not in _HEADINGS and not line.startswith("#")]


def _column(sheets: list[Sheet]) -> list[str]:
    for sheet in sheets:
        for place, header in enumerate(sheet.rows[:_HEADER_WITHIN_ROWS]):
            titles = [" ".join(str(cell).casefold().split()) for cell in header.cells]
            if (column := _first_of(_HEADINGS, titles)) is None:
                continue
            sheet.require_aligned(header)
            rows = [row for row in sheet.rows[place + 1 :] if not row.is_total and row.cells != header.cells]
            brand = _first_of(_BRAND_HEADINGS, titles)
            named = [(str(row.cell(brand)), str(row.cell(column))) for row in rows if row.cell(column) != ""]
            return [name if make.casefold() in name.casefold() else f"{make} {name}" for make, name in named]
    if all(len(row.filled) == 1 for row in sheets[0].rows):
        return [str(row.filled[0]) for row in sheets[0].rows if not row.is_total]
    raise InvalidInput(
        "В файле несколько столбцов, и неясно, в каком товары. Озаглавьте нужный «Товар» или сохраните список "
        "в .txt, по товару в строке.",
        "The file has several columns, and it is unclear which holds the products. Head it 'Product', or save the "
        "list as .txt, a product a line.",
    )


def _first_of(headings: tuple[str, ...], titles: list[str]) -> int | None:
    return next((titles.index(heading) for heading in headings if heading in titles), None)
