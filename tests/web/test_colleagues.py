from decimal import Decimal

from app.store.accounts import list_staff, local_owner
from app.store.chats import get_chat, load_history, scope_for
from app.tables.costs import Cost, save_costs
from app.tables.storage.registry import list_tables
from tests.web.conftest import events_of, new_prices

LOSS = "В убыток"


def test_a_loss_shown_to_the_owner_in_a_staff_chat_never_reaches_staff(shop, owner, staff, model, products):
    save_costs(shop, [Cost(products[0].nm_id, products[0].vendor_code, Decimal(10**6))])
    model.then(new_prices(products[0]), "Пакет готов.")
    [offer] = events_of(staff.ask(chat_id := staff.new_chat(), text="Подними цену"), "pack")
    assert owner.get(f"/api/chats/{chat_id}/pack/download").is_success
    stale = owner.ask(chat_id, action={"kind": "approve", "hash": "stale"})
    done = owner.ask(chat_id, action={"kind": "approve", "hash": offer["hash"]})
    assert LOSS in str(stale) and LOSS in str(done)

    opened = staff.get(f"/api/chats/{chat_id}").json()
    assert events_of(opened["turns"][-1], "pack")[0]["status"] == "done"
    assert LOSS not in str([opened, *staff.follow(stale["id"]), *staff.follow(done["id"])])
    assert "loss" not in str(load_history(chat_id))
    [person] = list_staff(local_owner())
    assert list_tables(scope_for(person, get_chat(person, chat_id), "web")) == []
