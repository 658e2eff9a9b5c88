import asyncio

from app.agent.roles import save_role
from app.channels.mcp.clients import issue_key
from app.store.accounts import add_staff, create_account, local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import save_connection, save_shop
from tests.ops.conftest import all_files, all_rows, live_in
from tests.support import cli


def test_a_closed_account_leaves_nothing_and_takes_nothing_of_others(lived_in, sim, home):
    rows, files = all_rows(), all_files(home)
    seller = create_account(local_owner(), "Сосед")
    save_connection(save_shop(seller.account_id, "Соседская"), "wildberries", sim.token(), sim.url, sim.speed)
    asyncio.run(live_in(scope_for(seller, open_chat(seller, "main"), "cli"), sim))
    issue_key(add_staff(seller, "Помощник"), "Claude")
    save_role(seller.account_id, "своя", "Своя", "Следить за ценами")

    assert "--yes" in cli("account", "remove", "Сосед").output
    assert "собственный" in cli("account", "remove", "Владелец", "--yes").output
    assert cli("account", "list").stdout.split() == ["Владелец", "Сосед"]
    assert cli("account", "remove", "сосед", "--yes").exit_code == 0
    changed = {name for name, found in all_rows().items() if found != rows[name]}
    assert changed - {"rate_buckets"} == {"removed_people"} and all_files(home) == files
