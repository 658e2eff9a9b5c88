"""Warehouses, and where the buyers live."""

from dataclasses import dataclass, field
from typing import Literal

Scheme = Literal["fbw", "fbs", "dbs", "dbw", "pickup"]
PAID_ACCEPTANCE_FROM_PERCENT = 150


@dataclass(slots=True)
class Warehouse:
    id: int
    name: str
    district: str
    scheme: Scheme = "fbw"
    tariff_percent: int = 100
    cargo_type: int = 1
    office_id: int = 0
    contacts: list[dict[str, str]] = field(default_factory=list)

    @property
    def charges_acceptance(self) -> bool:
        return self.tariff_percent >= PAID_ACCEPTANCE_FROM_PERCENT


@dataclass(frozen=True, slots=True)
class Office:
    """A Wildberries point that takes in goods from sellers' own warehouses."""

    id: int
    city: str
    name: str
    address: str
    scheme: Scheme = "fbs"
    cargo_type: int = 1


@dataclass(frozen=True, slots=True)
class Region:
    country: str
    district: str
    name: str
    city: str


CENTRAL, VOLGA = "Центральный федеральный округ", "Приволжский федеральный округ"
SOUTH, URAL = "Южный федеральный округ", "Уральский федеральный округ"
NORTH_WEST, SIBERIA = "Северо-Западный федеральный округ", "Сибирский федеральный округ"

MERGED_NAME = "Склад WB РФ"
WB_WAREHOUSES = (
    Warehouse(507, "Коледино", CENTRAL, tariff_percent=160),
    Warehouse(120762, "Электросталь", CENTRAL, tariff_percent=140),
    Warehouse(117986, "Казань", VOLGA, tariff_percent=130),
    Warehouse(130744, "Краснодар", SOUTH, tariff_percent=120),
    Warehouse(1733, "Екатеринбург", URAL, tariff_percent=125),
    Warehouse(686, "Новосибирск", SIBERIA, tariff_percent=150),
)
OFFICES = (
    Office(15, "Москва", "Москва (Белая Дача)", "Котельники, Яничкин проезд, 3"),
    Office(128, "Казань", "Казань (Столбище)", "Столбище, ул. Советская, 271"),
    Office(204, "Москва", "Москва КГТ+", "Подольск, ул. Поливановская, 9", cargo_type=3),
    Office(301, "Москва", "Москва, доставка продавцом", "Москва", "dbs"),
    Office(302, "Москва", "Москва, курьер WB", "Москва", "dbw"),
    Office(303, "Москва", "Москва, самовывоз", "Москва, ул. Складочная, 1", "pickup"),
    Office(410, "Санкт-Петербург", "Санкт-Петербург (Шушары)", "Шушары, Московское шоссе, 153"),
    Office(512, "Тула", "Тула", "Тула, ул. Щегловская Засека, 31"),
)
REGIONS = (
    *[Region("Россия", CENTRAL, "Москва", "Москва")] * 5,
    *[Region("Россия", CENTRAL, "Московская область", "Балашиха")] * 3,
    *[Region("Россия", NORTH_WEST, "Санкт-Петербург", "Санкт-Петербург")] * 3,
    *[Region("Россия", VOLGA, "Республика Татарстан", "Казань")] * 2,
    *[Region("Россия", SOUTH, "Краснодарский край", "Краснодар")] * 2,
    Region("Россия", SOUTH, "Ростовская область", "Ростов-на-Дону"),
    Region("Россия", VOLGA, "Самарская область", "Самара"),
    Region("Россия", URAL, "Свердловская область", "Екатеринбург"),
    Region("Россия", SIBERIA, "Новосибирская область", "Новосибирск"),
    Region("Беларусь", "", "Минск", "Минск"),
)


def seller_warehouses() -> list[Warehouse]:
    """The seller's own: two ordinary FBS ones, one for bulky goods, and one for each other way to deliver."""
    names = ("Склад Москва", "Склад Казань", "Склад крупногабарита", "Своя доставка", "Курьер WB", "Самовывоз")
    return [
        Warehouse(
            1_200_101 + number,
            name,
            VOLGA if office.city == "Казань" else CENTRAL,
            office.scheme,
            100,
            office.cargo_type,
            office.id,
        )
        for number, (name, office) in enumerate(zip(names, OFFICES, strict=False))
    ]
