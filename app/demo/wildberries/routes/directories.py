"""Content's reference lists, the seller's tags, and the goods recommended on a card."""

from app.demo.simulation.calls import utc
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.paging import page_size
from app.demo.wildberries.routes.cards import find_cards
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.subjects import BRANDS, CHARACTERISTICS, COLOURS, SUBJECT_BY_ID, SUBJECTS, Subject

route = Routes()
MAX_TAGS = 15
BRANDS_A_PAGE = 100
DIRECTORIES: dict[str, Json] = {
    "colors": [{"name": colour, "parentName": "разноцветный"} for colour in COLOURS],
    "kinds": ["Мужской", "Женский", "Детский", "Девочки", "Мальчики"],
    "countries": [
        {"id": 15_000_170 + at, "name": name, "fullName": name}
        for at, name in enumerate(("Россия", "Китай", "Узбекистан"))
    ],
    "seasons": ["круглогодичный", "лето", "демисезон", "зима"],
    "vat": ["0", "5", "7", "10", "22", "Без НДС"],
    "tnved": [{"tnved": "6109100000", "isKiz": True}, {"tnved": "9617000001", "isKiz": False}],
}
CLASSIFIERS = {
    "okpd2": {"14.14.30.110": "Футболки трикотажные", "25.99.12.130": "Посуда из нержавеющей стали"},
    "tnved": {"6109100000": "Майки и футболки из хлопка", "9617000001": "Термосы"},
}


def show_subject(subject: Subject) -> Row:
    return {
        "subjectID": subject.id,
        "subjectName": subject.name,
        "parentID": subject.parent[0],
        "parentName": subject.parent[1],
    }


@route(*(f"GET /content/v2/directory/{name}" for name in DIRECTORIES))
def directory(call: Call) -> Json:
    return {"data": DIRECTORIES[call.method.key.rsplit("/", 1)[1]]}


@route(*(f"GET /api/content/v2/directory/{name}" for name in ("okpd", "okpd/all", "tnved/all")))
def classifier(call: Call) -> Json:
    name, start = "okpd2" if "okpd" in call.method.key else "tnved", str(call.params.get("search", ""))
    if "subjectId" in call.params and call.params["subjectId"] not in SUBJECT_BY_ID:
        raise Refusal(400, "Предмет не найден")
    codes = CLASSIFIERS[name].items()
    return {"data": [{name: code, "description": text} for code, text in codes if code.startswith(start)]}


@route("GET /content/v2/object/parent/all")
def parents(call: Call) -> Json:
    return {"data": [{"id": parent_id, "name": name, "isVisible": True} for parent_id, name in BRANDS]}


@route("GET /content/v2/object/all")
def subjects(call: Call) -> Json:
    name, parent = call.params.get("name", "").lower(), call.params.get("parentID")
    found = [subject for subject in SUBJECTS if name in subject.name.lower() and parent in (None, subject.parent[0])]
    return {"data": call.pager.by_offset(call.pager.rows(found, show_subject), call.params, 30, 1000)}


@route("GET /content/v2/object/charcs/{subjectId}")
def characteristics(call: Call) -> Json:
    subject = SUBJECT_BY_ID.get(call.params["subjectId"])
    rows = [
        show_subject(subject)
        | {
            "charcID": key,
            "name": name,
            "required": at < 3,
            "popular": at < 5,
            "maxCount": 3,
            "charcType": 4 if name.startswith(("Вес", "Высота", "Ширина")) else 1,
        }
        for at, (key, name) in enumerate(CHARACTERISTICS.items())
        if subject
    ]
    return {"data": rows}


@route("GET /api/content/v1/brands")
def brands(call: Call) -> Json:
    rows = call.pager.rows([{"id": 9001 + at, "name": name} for at, name in enumerate(sorted(set(BRANDS.values())))])
    page = call.pager.from_cursor(rows, lambda row: row["id"] > call.params.get("next", 0), BRANDS_A_PAGE)
    return {"brands": page, "total": len(rows), "next": page[-1]["id"] if page and page[-1] != rows[-1] else ABSENT}


@route("GET /content/v2/tags")
def tags(call: Call) -> Json:
    return {"data": list(call.world.cabinet.tags.values())}


@route("POST /content/v2/tag")
def create_tag(call: Call) -> Json:
    known, name = call.world.cabinet.tags, call.body["name"]
    if len(known) >= MAX_TAGS or not 0 < len(name) <= 15 or any(tag["name"] == name for tag in known.values()):
        raise Refusal(400, "Ярлыков может быть до 15, с разными именами до 15 символов")
    tag_id = call.world.new_id()
    known[tag_id] = {"id": tag_id, "name": name, "color": call.body.get("color", "D1CFD7")}
    return {"data": None}


@route("PATCH /content/v2/tag/{id}", "DELETE /content/v2/tag/{id}")
def change_tag(call: Call) -> Json:
    known, tag_id = call.world.cabinet.tags, call.params["id"]
    if tag_id not in known:
        call.applied = False
        return {"data": None, "error": True, "errorText": "Ярлык не найден"}
    if call.body:
        known[tag_id] |= {name: call.body[name] for name in ("name", "color") if name in call.body}
        return {"data": None}
    del known[tag_id]
    for product in (*call.world.products.values(), *call.world.trash.values()):
        product.tags = [tag for tag in product.tags if tag != tag_id]
    return {"data": None}


@route("POST /content/v2/tag/nomenclature/link")
def link_tags(call: Call) -> Json:
    [product], wanted = find_cards(call.world.products, [call.body["nmID"]]), call.body["tagsIDs"]
    if set(wanted) - call.world.cabinet.tags.keys() or len(wanted) > MAX_TAGS:
        raise Refusal(400, "Ярлык не найден")
    product.tags = list(wanted)
    return {"data": None}


def _show_recommended(product: Product) -> Row:
    return {
        "nmId": product.nm_id, "imtId": product.imt_id, "vendorCode": product.vendor_code, "brandName": product.brand,
        "updatedAt": utc(product.updated_at), "picsCount": len(product.photos), "title": product.title,
        "subjectName": product.subject.name, "pic": next(iter(product.photos), ""),
        "recomCount": len(product.recommended), "recomNms": list(product.recommended),
    }  # fmt: skip


@route("POST /api/content/v1/recommendations/list")
def recommendations(call: Call) -> Json:
    asked, text = call.body, call.body.get("search") or ""
    found = [
        product
        for _, product in sorted(call.world.products.items())
        if (text == str(product.nm_id) or text in product.vendor_code)
        and product.brand in (asked.get("brandNames") or [product.brand])
        and product.subject.id in (asked.get("subjectIds") or [product.subject.id])
    ]
    rows, size = call.pager.rows(found, _show_recommended), page_size(asked.get("limit"), 20, 5000)
    page = call.pager.from_cursor(rows, lambda row: row["nmId"] > (asked.get("next") or 0), size)
    return {"data": page, "next": page[-1]["nmId"] if page else 0}


@route("POST /api/content/v1/recommendations/set")
def set_recommendations(call: Call) -> Json:
    products, pending = call.world.products, call.world.cabinet.pending_recommendations
    if call.body in pending:
        call.applied = False
        return Reply(
            208, {"title": "already reported", "detail": "the same request is being processed", "origin": "content-api"}
        )
    errors = []
    for item in call.body["recList"]:
        wanted = [
            each["recomNm"] for each in sorted(item.get("recommendations") or (), key=lambda each: each.get("sort", 0))
        ]
        unknown = [nm_id for nm_id in (item["nmId"], *wanted) if nm_id not in products]
        errors += [
            {"mainNm": str(item["nmId"]), "recomNm": str(nm_id), "message": "Товар не найден"} for nm_id in unknown
        ]
        if not unknown:
            product = products[item["nmId"]]
            kept = product.recommended if wanted and not call.body.get("replace") else []
            product.recommended = list(dict.fromkeys(kept + wanted))[:20]
    pending.append(call.body)
    call.world.later(5, lambda: pending.remove(call.body))
    return {"isError": bool(errors), "errors": errors}
