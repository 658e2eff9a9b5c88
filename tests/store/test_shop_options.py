from zoneinfo import ZoneInfo

from app.store.accounts import local_owner
from app.store.schedules import ScheduleSpec, add_schedule, list_schedules
from app.store.shops import save_shop
from tests.support import cli


def test_setting_a_shop_s_zone_moves_its_schedules():
    owner = local_owner()
    shop = save_shop(owner.account_id, "Чайная")
    add_schedule(shop, owner.id, ScheduleSpec(kind="recipe", subject="alerts", title="Тревоги", cron="0 9 * * *"))
    assert cli("shop", "set", "--timezone", "Asia/Omsk").exit_code == 0
    [schedule] = list_schedules(owner, shop)
    assert schedule.next_run.astimezone(ZoneInfo("Asia/Omsk")).hour == 9
