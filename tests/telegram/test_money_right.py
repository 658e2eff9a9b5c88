from app.store.accounts import add_staff, allow_money, local_owner
from tests.telegram.conftest import count, quiet


async def test_an_answer_under_way_is_not_delivered_once_the_right_is_gone(api, shop, join, model):
    person = add_staff(local_owner(), "Бухгалтер", sees_money=True)
    staff = await join(person)

    def answer(_):
        allow_money(local_owner(), person.id, False)
        return "Выручка 77 123 ₽."

    model.then(answer)
    staff.send("Какая выручка?")
    await staff.sees("Ответ скрыт")
    await quiet(api, staff)
    assert count(staff, "77 123") == 0
