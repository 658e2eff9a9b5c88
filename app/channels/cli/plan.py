"""The day's plan, and the policies that it follows."""

from typing import Annotated, Any

import typer

from app.channels.cli.options import AsJson, ChatName, ShopName, owner_scope, print_json, says
from app.channels.cli.own_data import store, text_option

app = typer.Typer()
policies = typer.Typer(help=says("Ваши правила для цен, рекламы и ответов.", "Your rules for prices, ads and replies."))

Product = Annotated[str | None, text_option("--product", "ARTICLE", "Для одного товара.", "For one product.")]
Brand = Annotated[str | None, text_option("--brand", "NAME", "Для товаров бренда.", "For a brand's products.")]
Subject = Annotated[str | None, text_option("--subject", "NAME", "Для товаров предмета.", "For a subject's products.")]
_RULES = (
    "prices, min_margin, min_price, max_price, max_step, max_move; ads, max_drr, daily_ad_budget; "
    "replies, min_stars, max_stars, questions, tone; hands_off."
)


@app.command(help=says("Предложить план на день одним пакетом.", "Offer the day's plan as one pack."))
def plan(chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.agent.turn_state import RunRecipe
    from app.channels.cli.run_turn import show_turn
    from app.core.language import tr
    from app.jobs.turns import start_turn

    scope = owner_scope(chat, shop)
    turn_id = start_turn(scope, tr("План на день", "The day's plan"), RunRecipe(name="plan"))
    raise typer.Exit(0 if show_turn(scope.person, turn_id, as_json=as_json) else 1)


@policies.command(
    "set", help=says("Задать правила. Без уточнений — для всего магазина.", "Set rules, by default shop-wide.")
)
def set_rules(
    rules: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME=VALUE...",
            help=says(
                f"Пустое значение снимает правило. Есть: {_RULES}", f"An empty value unsets one. Rules: {_RULES}"
            ),
        ),
    ],
    product: Product = None,
    brand: Brand = None,
    subject: Subject = None,
    shop: ShopName = None,
) -> None:
    from app.channels.cli.options import named_values

    _change(shop, named_values(rules), product=product, brand=brand, subject=subject)


@policies.command(
    help=says("Снять все правила магазина, группы или товара.", "Remove the shop's, a group's or a product's rules.")
)
def remove(product: Product = None, brand: Brand = None, subject: Subject = None, shop: ShopName = None) -> None:
    _change(shop, None, product=product, brand=brand, subject=subject)


@policies.command("list", help=says("Показать правила.", "List the policies."))
def list_all(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr
    from app.store.policies import list_policies

    found = list_policies(owner_scope(shop=shop).shop)
    if as_json:
        return print_json([{"level": each.level, "name": each.name, "rules": each.rules.given} for each in found])
    for each in found:
        print(inert(f"{each.target()} — {each.words()}"))
    if not found:
        print(f"{tr('Правил пока нет. Задайте', 'None yet. Run')}: prikazchik policy set prices=true min_margin=15")


def _change(shop: str | None, changes: dict[str, Any] | None, **named: str | None) -> None:
    from app.books.entries import Stored, store_draft
    from app.core.errors import InvalidInput
    from app.plan.policy_changes import draft_policy
    from app.store.policies import LEVELS
    from app.store.scope import Scope

    given = [(level, name) for level in LEVELS if (name := named.get(level)) is not None]
    if len(given) > 1:
        raise InvalidInput(
            "Укажите одно: --product, --brand или --subject.", "Give one of --product, --brand and --subject."
        )
    level, name = given[0] if given else ("shop", "")

    async def change(scope: Scope) -> Stored:
        return await store_draft(scope, await draft_policy(scope, level, name, changes))

    store(shop, change)
