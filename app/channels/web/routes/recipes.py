"""The list of recipes. Running one is a turn."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.channels.web.access import Anyone
from app.recipes.form import Kind, Param, WriteStep
from app.recipes.library import Library, shipped_sources
from app.store.models.shops import Shop
from app.store.shops import find_shop

router = APIRouter(prefix="/api/recipes", tags=["recipes"])


class ParamView(BaseModel):
    name: str
    title: str
    type: Kind
    is_list: bool
    choices: list[str]
    required: bool
    default: str = Field(description="What leaving it empty means, where that is a plain value.")


class RecipeView(BaseModel):
    name: str
    title: str
    description: str
    params: list[ParamView]
    writes: bool = Field(description="Whether it may end in a pack.")
    own: bool


@router.get("")
def list_recipes(person: Anyone, shop_id: str | None = None) -> list[RecipeView]:
    """The shipped recipes, and with `shop_id` that shop's own."""
    shop = find_shop(person.account_id, shop_id) if shop_id else None
    library = Library.of(shop)
    return [
        RecipeView(
            name=name,
            title=str(recipe.title),
            description=str(recipe.about),
            params=[_param_view(key, param, shop) for key, param in recipe.params.items()],
            writes=any(isinstance(step, WriteStep) for step in library.steps_within(recipe.steps)),
            own=name not in shipped_sources(),
        )
        for name in library.sources
        if (recipe := library.recipe(name)).listed
    ]


def _param_view(name: str, param: Param, shop: Shop | None) -> ParamView:
    default = (shop.options if shop else {}).get(param.option or "", param.default)
    return ParamView(
        name=name,
        title=str(param.title or name),
        type=param.type,
        is_list=param.is_list,
        choices=param.choices,
        required=param.required and default is None,
        default="" if default is None or param.is_list or param.type in ("date", "boolean") else str(default),
    )
