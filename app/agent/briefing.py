"""What the model is told along with the owner's words. It goes after the history, so the prompt's prefix stays put."""

from app.agent.roles import Role
from app.core.clock import MOSCOW, now
from app.recipes.offers import offers
from app.store.notes import list_notes
from app.store.scope import Scope


def briefing(scope: Scope, role: Role, words: str, news: list[str]) -> str:
    lines = [f"Now: {now().astimezone(MOSCOW):%A %Y-%m-%d %H:%M}, Moscow."]
    if scope.chosen_shop is None:
        lines.append("No shop is connected yet.")
    else:
        lines.append(f"Shop: {scope.shop.name}.")
        lines += [f"The owner's standing note: {note.text}" for note in list_notes(scope.shop)]
        lines += offers(scope, words, role.recipes)
    if not scope.person.is_owner:
        lines.append("You are talking to staff: they may prepare a pack, and the owner approves it.")
    lines += news
    # News quotes names and files written by others, which must not be able to close the tag.
    context = "\n".join(lines).replace("</context", "< /context")
    return f"<context>\n{context}\n</context>\n{words}"
