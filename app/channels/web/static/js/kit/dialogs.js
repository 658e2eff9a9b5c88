// Modal dialogs. The browser's own <dialog> traps the focus and closes on Escape.

import { button, form, iconButton, input, toast } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./language.js";

/** @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = iconButton("close", tr("Закрыть", "Close"), () => dialog.close());
  dialog.append(h(".stack", h(".row", h("h2.grow", title), close), content));
  document.body.appendChild(dialog).showModal();
  dialog.querySelector("input, textarea, select")?.focus();
  return dialog;
}

/**
 * A dialog holding one form, which closes once `submit` has succeeded.
 * @param {string} title
 * @param {Child} content
 * @param {string} label
 * @param {Submit} submit
 */
export function formDialog(title, content, label, submit) {
  const send = async (values) => {
    await submit(values);
    dialog.close();
  };
  const dialog = openDialog(
    title,
    form(
      content,
      label,
      send,
      button("", tr("Отмена", "Cancel"), () => dialog.close()),
    ),
  );
}

/** @param {string} label @param {string} question @param {Child} consequence @param {() => unknown} remove */
export function removeButton(label, question, consequence, remove) {
  return iconButton("trash", label, () => formDialog(question, h("p", consequence), tr("Удалить", "Remove"), remove));
}

/**
 * Shows a one-time address as a QR code and as text to copy.
 * @param {string} title
 * @param {Child} explanation
 * @param {{url: string, qr?: string, label?: string}} link
 * @param {...Child} more
 */
export function linkDialog(title, explanation, link, ...more) {
  const address = input("link", { value: link.url, readonly: true, "aria-label": link.label ?? tr("Ссылка", "Link") });
  const copy = async () => {
    address.select();
    // The clipboard API exists only on HTTPS and localhost, and a home network has neither.
    if (document.execCommand("copy")) toast("good", tr("Скопировано", "Copied"));
  };
  return openDialog(
    title,
    h("p", explanation),
    link.qr && h("img.qr", { src: link.qr, alt: tr("QR-код ссылки", "The link's QR code") }),
    h(".row", h(".grow", address), button("", [icon("copy"), tr("Копировать", "Copy")], copy)),
    more,
  );
}
