"""Choosing a recipe, and giving its parameters one question at a time."""

from app.agent.actions import RunRecipe
from app.channels.telegram.buttons import Button, FillRecipe
from app.channels.telegram.desk import Desk
from app.channels.telegram.markup import joined, styled
from app.core.errors import InvalidInput, NotFound
from app.core.language import tr
from app.recipes.library import Library
from app.recipes.listing import ParamSummary, entry_for, list_recipes
from app.recipes.params import typed

_BUTTONS_A_MESSAGE = 50


async def offer_recipes(desk: Desk, words: str) -> None:
    if (scope := await desk.own_chat()) is None:
        return
    buttons = [
        Button(label=title, press=FillRecipe(chat_id=scope.chat.id, name=entry.name))
        for entry in list_recipes(scope.person, scope.chosen_shop)
        if not entry.retired and words.lower() in (title := str(entry.recipe.title)).lower()
    ]
    if not buttons:
        await desk.screen.say(tr("Таких рецептов нет.", "There are no such recipes."))
    for first in range(0, len(buttons), _BUTTONS_A_MESSAGE):
        await desk.screen.say(tr("Что запустить?", "What shall I run?"), buttons[first : first + _BUTTONS_A_MESSAGE])


async def fill_recipe(desk: Desk, form: FillRecipe, words: str) -> None:
    scope = desk.screen.scope(form.chat_id)
    if (entry := entry_for(scope.person, Library.of(scope.chosen_shop), form.name)) is None:
        raise NotFound("Этот рецепт вам недоступен.", "That recipe is not open to you.")
    summary, given = entry.summary(scope.chosen_shop), dict(form.given)
    lead = "" if given or form.typing else summary.description
    if form.typing in entry.recipe.params:
        try:
            typed(form.typing, entry.recipe.params[form.typing], words)
            given[form.typing] = words
        except InvalidInput as mistake:
            lead = str(mistake)
    # A report runs on its defaults, but what a change applies to is always asked.
    wanted = [param for param in summary.params if param.name not in given and (param.required or summary.writes)]
    if not wanted:
        return await desk.ask(scope, summary.title, RunRecipe(name=form.name, params=given))
    form = FillRecipe(chat_id=form.chat_id, name=form.name, given=given)
    await desk.screen.say(joined([styled(summary.title, "bold"), lead, wanted[0].title]), _answers(form, wanted[0]))


def _answers(form: FillRecipe, param: ParamSummary) -> list[Button]:
    values = {choice: choice for choice in param.choices}
    if param.type == "boolean":
        values = {tr("Да", "Yes"): "true", tr("Нет", "No"): "false"}
    if not param.required:
        values[tr("Пропустить", "Skip") + (f" ({param.default})" if param.default else "")] = ""
    return [
        *(
            Button(label=label, press=form.model_copy(update={"given": form.given | {param.name: value}}))
            for label, value in values.items()
        ),
        Button(label="", press=form.model_copy(update={"typing": param.name}), typed=["words"]),
    ]
