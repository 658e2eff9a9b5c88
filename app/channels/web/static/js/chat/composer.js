// The box that a message is typed in, with its attachments and the role.

import { complain, iconButton, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fileSize, tr } from "../kit/language.js";
import { me } from "../session.js";

const touch = matchMedia("(pointer: coarse)");

/** @param {import("./page.js").ChatPage} chat */
export function createComposer(chat) {
  let files = [];
  const box = h("textarea", {
    rows: 1,
    placeholder: tr("Спросите или поручите…", "Ask, or give a task…"),
    "aria-label": tr("Сообщение", "Message"),
  });
  const attached = h(".row.attached");
  const chooser = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => attach([...chooser.files]),
  });
  const roles = select(
    "role",
    me.roles.map((role) => [role.name, role.title]),
    chat.role,
    {
      class: "picker",
      "aria-label": tr("Роль", "Role"),
      onchange: () => chat.setRole(roles.value).catch(complain),
    },
  );
  const send = iconButton("send", tr("Отправить", "Send"), submit, "primary");
  const stop = iconButton("stop", tr("Остановить", "Stop"), () => chat.stop(), "primary");
  const clip = iconButton("attach", tr("Приложить таблицу или фото", "Attach a spreadsheet or a photo"), () =>
    chooser.click(),
  );
  const promise = h(
    "p",
    tr("Без вашего «да» в магазине ничего не изменится.", "Nothing in the shop changes without the owner's yes."),
  );
  const element = h(
    ".dock",
    h(".composer", attached, box, h(".row", clip, chooser, roles, h("span.grow"), send, stop)),
    promise,
  );

  async function submit() {
    const [text, sent] = [box.value, files];
    if (!text.trim() && !sent.length) return box.focus();
    await chat.send(text.trim(), sent);
    // Words typed while the message was on its way are the next message.
    write(box.value.startsWith(text) ? box.value.slice(text.length) : box.value);
    setFiles(files.filter((file) => !sent.includes(file)));
  }

  function write(text) {
    box.value = text;
    typed();
  }

  function typed() {
    sessionStorage.setItem(chat.draftKey, box.value);
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight}px`;
  }

  function attach(chosen) {
    const limit = fileSize(me.upload_bytes);
    for (const file of chosen) {
      if (file.size <= me.upload_bytes) setFiles([...files, file]);
      else
        complain(
          new Error(
            tr(
              `Файл «${file.name}» больше ${limit}. Разделите его на части.`,
              `The file '${file.name}' is over ${limit}. Split it.`,
            ),
          ),
        );
    }
    chooser.value = "";
  }

  function setFiles(chosen) {
    files = chosen;
    const without = (file) =>
      iconButton("close", `${tr("Убрать", "Remove")} ${file.name}`, () =>
        setFiles(files.filter((each) => each !== file)),
      );
    fill(
      attached,
      files.map((file) => h("span.attachment", icon("file"), h("span.clip", file.name), without(file))),
    );
  }

  box.addEventListener("input", typed);
  box.addEventListener("paste", ({ clipboardData: data }) => data && !data.getData("text") && attach([...data.files]));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || touch.matches) return;
    event.preventDefault();
    if (!send.hidden) send.click();
  });
  stop.hidden = true;

  return {
    element,
    attach,
    focus: () => touch.matches || box.focus({ preventScroll: true }),
    restoreDraft: () => write(sessionStorage.getItem(chat.draftKey) ?? ""),
    setRunning(running) {
      send.hidden = running;
      stop.hidden = !running;
    },
  };
}
