// Starting with the computer, and stopping. Shown only on the computer that Prikazchik runs on.

import { api } from "../kit/api.js";
import { button, checkbox, complain, notice, toast } from "../kit/controls.js";
import { formDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { card } from "../kit/layout.js";

export async function computerSection() {
  const computer = await api.get("/settings/computer");
  if (!computer) return null;
  const onchange = async ({ target }) => {
    const wanted = target.checked;
    try {
      await api.put("/settings/computer", { autostart: wanted });
      toast(
        "good",
        wanted ? tr("Автозапуск включён.", "Autostart is on.") : tr("Автозапуск выключен.", "Autostart is off."),
      );
    } catch (error) {
      target.checked = !wanted;
      complain(error);
    }
  };
  const again = tr(
    "Чтобы запустить снова, дважды щёлкните файл Prikazchik в папке программы.",
    "To start it again, double-click the Prikazchik file in its folder.",
  );
  const stop = async () => {
    await api.post("/settings/computer/stop");
    fill(controls, notice("warn", tr("Приказчик остановлен. ", "Prikazchik has stopped. "), again));
  };
  const ask = () =>
    formDialog(tr("Остановить Приказчика?", "Stop Prikazchik?"), h("p", again), tr("Остановить", "Stop"), stop);
  const controls = h(
    ".stack",
    checkbox(tr("Запускать вместе с компьютером", "Start with the computer"), {
      checked: computer.autostart,
      onchange,
    }),
    h(".row", button("", tr("Остановить Приказчика", "Stop Prikazchik"), ask)),
  );
  const lead = tr(
    "Учёт, план на день, расписания и Telegram работают, только пока Приказчик запущен. С автозапуском он работает без окна.",
    "The books, the day's plan, schedules and Telegram work only while Prikazchik runs. With autostart it runs with no window.",
  );
  return card(tr("Этот компьютер", "This computer"), lead, controls);
}
