"""Which columns of an attached sheet hold people's details, by their headings and by what is in them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from app.catalog.fields import FieldNote
from app.tables.personal_details import find_details
from app.tables.personal_names import is_place

PERSONAL_HEADING = re.compile(
    r"телефон|^тел\b|^моб\b|phone|e-?mail|почта|\bф\.? ?и\.? ?о\b|фамилия|отчество|^имя$|адрес|address"
    r"|^(?:имя )?(?:покупател|получател|клиент|заказчик)|^(?:buyer|customer|recipient)|(?:first|last|full|user).?name"
    r"|^(?:ник|никнейм|логин|telegram|телеграм+|instagram|инстаграм+)$",
    re.IGNORECASE,
)
_GOODS_HEADING = re.compile(
    r"^(?:товар|наименование|название|номенклатура|предмет|категория|бренд|марка|модель|коллекция|цвет|размер|склад"
    r"|артикул|баркод|штрих|product|title|brand|model|colou?r|warehouse|sku|barcode|vendor)",
    re.IGNORECASE,
)
_SAMPLE_CELLS = 200


def personal_notes(columns: Mapping[str, Sequence[Any]]) -> dict[str, FieldNote]:
    """A column made of details is hidden whole, odd spellings included; in other text they are hidden one by one."""
    notes = {}
    for heading, cells in columns.items():
        texts = list(dict.fromkeys(str(cell) for cell in cells if type(cell) in (str, int) and cell != ""))
        sample = texts[:: len(texts) // _SAMPLE_CELLS + 1]
        is_about_goods = bool(_GOODS_HEADING.search(heading))
        if PERSONAL_HEADING.search(heading) or (not is_about_goods and sum(map(is_detail, sample)) * 2 > len(sample)):
            notes[heading] = FieldNote(personal=True)
        elif not is_about_goods and any(find_details(text) for text in texts if not _is_code_or_town(text)):
            notes[heading] = FieldNote(free_text=True)
    return notes


def is_detail(cell: str) -> bool:
    """Whether the cell is a name, an address or a contact, and little else."""
    # Ten bare digits are as likely an order's number as a phone without its 8.
    if cell.isdigit() and len(cell) != 11:
        return False
    return sum(end - start for start, end in find_details(cell)) > len(cell) * 0.6


def _is_code_or_town(cell: str) -> bool:
    return cell.isdigit() or (cell.isalpha() and is_place(cell))
