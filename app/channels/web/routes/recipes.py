"""The list of recipes. Running one is a turn."""

from fastapi import APIRouter

from app.channels.web.access import Anyone, OwnedShop
from app.recipes import listing
from app.store.recipes import store_source
from app.store.shops import find_shop

router = APIRouter(prefix="/api", tags=["recipes"])


@router.get("/recipes")
def list_recipes(person: Anyone, shop_id: str | None = None) -> list[listing.RecipeSummary]:
    """The shipped recipes that this person may run, and with `shop_id` that shop's own."""
    shop = find_shop(person.account_id, shop_id) if shop_id else None
    return [entry.summary(shop) for entry in listing.list_recipes(person, shop)]


@router.delete("/shops/{shop_id}/recipes/{recipe_name}", status_code=204)
def forget_recipe(shop: OwnedShop, recipe_name: str) -> None:
    listing.check_forgetting(shop, recipe_name)
    store_source(shop, recipe_name, "")
