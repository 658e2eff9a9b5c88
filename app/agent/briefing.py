"""What the model is told along with the owner's words. It goes after the history, so the prompt's prefix stays put."""

from app.agent.roles import Role
from app.core.clock import MOSCOW, now
from app.recipes.offers import offers
from app.store.archive import history_tables
from app.store.notes import list_notes
from app.store.scope import Scope


def briefing(scope: Scope, role: Role, words: str, news: list[str]) -> str:
    lines = [f"Now: {now().astimezone(MOSCOW):%A %Y-%m-%d %H:%M}, Moscow."]
    if scope.chosen_shop is None:
        lines.append("No shop is connected yet.")
    else:
        lines.append(f"Shop: {scope.shop.name}.")
        lines += [f"The owner's standing note: {note.text}" for note in list_notes(scope.shop)]
        if histories := history_tables(scope.shop.id):
            listed = "; ".join(f"{name}({columns})" for name, columns in histories.items())
            lines.append(
                f"Daily archive, ready for sql: {listed}. Reads of orders, sales and the daily funnel "
                "also draw on it, so they can reach further back than the API does."
            )
        lines += offers(scope, words, role.recipes)
    if not scope.person.is_owner:
        lines.append("You are talking to staff: they may prepare a pack, and the owner approves it.")
    if scope.channel == "schedule":
        lines.append("A schedule asks this. The owner reads your answer later and cannot reply now.")
    lines += news
    # News quotes names and files written by others, which must not be able to close the tag.
    context = "\n".join(lines).replace("</context", "< /context")
    return f"<context>\n{context}\n</context>\n{words}"
