"""Drafts of supplies to Wildberries' warehouses."""

from app.demo.simulation.calls import utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.world.cabinet import Draft, new_uuid
from app.demo.wildberries.world.calendar import now

route = Routes()
DRAFTS = "/api/supplies/v1/drafts"
DRAFT = f"{DRAFTS}/{{draftId}}"


def _draft(call: Call) -> Draft:
    if not (draft := call.world.cabinet.drafts.get(call.params["draftId"])):
        raise Refusal(404, "draft not found")
    return draft


def _show(draft: Draft) -> Row:
    return {
        "draftId": draft.id, "phone": "+7 900 *** 01 00", "createdAt": utc(draft.created_at),
        "updatedAt": utc(draft.updated_at), "skuQuantity": len(draft.units), "itemQuantity": sum(draft.units.values()),
    }  # fmt: skip


def _goods(call: Call) -> dict[str, Row]:
    return {
        barcode: {"sku": barcode, "nmId": product.nm_id, "title": product.title, "vendorCode": product.vendor_code,
                  "brandName": product.brand, "subjectName": product.subject.name, "color": product.colour,
                  "techSize": size.name, "imgSrc": next(iter(product.photos), "")}
        for product, size in call.world.sizes().values()
        for barcode in size.barcodes
    }  # fmt: skip


@route(f"GET {DRAFTS}")
def list_drafts(call: Call) -> Json:
    drafts = sorted(
        call.world.cabinet.drafts.values(),
        key=lambda draft: draft.updated_at if call.params.get("sort") == "updatedDt" else draft.created_at,
        reverse=call.params.get("order") != "asc",
    )
    rows = call.pager.rows(drafts, _show)
    return {"total": len(rows), "drafts": call.pager.by_offset(rows, call.params, 1000, 1000)}


@route(f"POST {DRAFTS}")
def create_draft(call: Call) -> Json:
    draft = Draft(new_uuid(call.world.rng), now(), now())
    call.world.cabinet.drafts[draft.id] = draft
    return _show(draft)


@route(f"DELETE {DRAFT}")
def delete_draft(call: Call) -> Json:
    del call.world.cabinet.drafts[_draft(call).id]


@route(f"GET {DRAFT}/items")
def list_items(call: Call) -> Json:
    draft, goods = _draft(call), _goods(call)
    return _show(draft) | {"items": [goods[barcode] | {"quantity": units} for barcode, units in draft.units.items()]}


@route(f"POST {DRAFT}/items")
def add_items(call: Call) -> Json:
    draft, goods = _draft(call), _goods(call)
    error = {"title": "invalid sku", "detail": "Баркод не найден"}
    invalid = [{"sku": item["sku"], "error": error} for item in call.body["items"] if item["sku"] not in goods]
    call.applied = not invalid
    if call.applied:
        for item in call.body["items"]:
            draft.units[item["sku"]] = draft.units.get(item["sku"], 0) + item["quantity"]
        draft.updated_at = now()
    return {"results": invalid}


@route(f"DELETE {DRAFT}/items")
def remove_items(call: Call) -> Json:
    draft = _draft(call)
    draft.units = {barcode: units for barcode, units in draft.units.items() if barcode not in call.body["skus"]}
    draft.updated_at = now()
    return {"results": []}
