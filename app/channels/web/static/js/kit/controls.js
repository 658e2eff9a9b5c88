// Buttons, notices and forms.

import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./language.js";

/** @type {Record<Tone, IconName>} */
const TONE_ICONS = { good: "check", warn: "alert", bad: "alert", "": "info" };

/** @param {Tone} tone @param {...Child} content */
export const notice = (tone, ...content) => h(`.notice.${tone}`, icon(TONE_ICONS[tone]), h(".grow", content));
/** @param {string} tone @param {Child} text */
export const tag = (tone, text) => h(`span.tag.${tone}`, text);
/** @param {string} href @param {Child} text */
export const outsideLink = (href, text) => h("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);

/** @param {Tone} tone @param {...Child} content */
export function toast(tone, ...content) {
  const shown = byId("toasts").appendChild(notice(tone, content));
  setTimeout(() => shown.remove(), tone === "good" ? 3000 : 9000);
}

/** @param {Error} error */
export const complain = (error) => toast("bad", error.message);

/** Runs `work` once at a time. The control is not disabled meanwhile, as that would drop the keyboard's focus. */
async function busy(control, work, onError) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    onError(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @param {string} style @param {Child} content @param {() => unknown} action @param {Attributes} [attributes] */
export function button(style, content, action, attributes = {}) {
  const made = h(`button.button.${style}`, { type: "button", ...attributes }, content);
  made.addEventListener("click", () => busy(made, action, complain));
  return made;
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action, style = "quiet") {
  return button(`square.${style}`, icon(name), action, { "aria-label": label, title: label });
}

/** @param {string} name @param {Attributes} [attributes] */
export const input = (name, attributes = {}) => h("input.input", { name, autocomplete: "off", ...attributes });

/**
 * `options` are `[value, text]` pairs.
 * @param {string} name
 * @param {(string | number)[][]} options
 * @param {string | number | null} [chosen]
 * @param {Attributes} [attributes]
 */
export function select(name, options, chosen, attributes = {}) {
  const entries = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select.input", { name, ...attributes }, entries);
}

/** @param {Child} label @param {Attributes} attributes */
export function checkbox(label, attributes) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), label);
}

let fields = 0;

/** @param {Child} label @param {HTMLElement} control @param {Child} [hint] */
export function field(label, control, hint) {
  control.id = `field-${++fields}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return h(
    ".field",
    h("label", { for: control.id }, label),
    control,
    hint && h("p.small.faded", { id: `${control.id}-hint` }, hint),
  );
}

/** The browser's own words for this are in the browser's language. */
function problemOf({ validity, type, min, max }) {
  if (validity.valueMissing) return tr("его нужно заполнить", "it is required");
  if (validity.rangeUnderflow) return tr(`нужно не меньше ${min}`, `it must be at least ${min}`);
  if (validity.rangeOverflow) return tr(`нужно не больше ${max}`, `it must be at most ${max}`);
  if (validity.stepMismatch) return tr("слишком много знаков после запятой", "it has too many decimal places");
  const wanted = {
    number: tr("нужно число", "it must be a number"),
    date: tr("нужна полная дата", "it must be a whole date"),
    url: tr("нужен адрес, который начинается с https://", "it must be an address that begins with https://"),
  };
  return wanted[type] ?? tr("такое значение не подходит", "that value does not fit");
}

/** Takes the person to a wrong field, also in a folded section, and says there what is wrong until they retype it. */
function pointAt(control, problem) {
  control.closest("details")?.setAttribute("open", "");
  control.setAttribute("aria-invalid", "true");
  const label = control.labels?.[0]?.textContent.split(";")[0] ?? control.getAttribute("aria-label");
  const words = tr(`Проверьте поле «${label}»: ${problem}.`, `Check "${label}": ${problem}.`);
  const told = h("div", { role: "alert" }, notice("bad", words));
  const forget = () => {
    control.removeAttribute("aria-invalid");
    told.remove();
  };
  control.after(told);
  control.addEventListener("input", forget, { once: true });
  control.form.addEventListener("submit", forget, { once: true, capture: true });
  control.focus();
  told.scrollIntoView({ block: "nearest" });
}

/**
 * `submit(values)` may return words of success; its error is shown under the fields, which keep what was typed.
 * @param {Child} content
 * @param {string} label
 * @param {Submit} submit
 * @param {...Child} otherButtons
 */
export function form(content, label, submit, ...otherButtons) {
  const outcome = h(".outcome", { role: "alert" });
  const send = h("button.button.primary", label);
  const made = h("form.stack", content, outcome, h(".row", send, otherButtons));
  made.noValidate = true;
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(outcome);
    const wrong = made.querySelector(":is(input, select, textarea):invalid");
    if (wrong) return pointAt(wrong, problemOf(/** @type {HTMLInputElement} */ (wrong)));
    const work = async () => {
      const said = await submit(Object.fromEntries(new FormData(made)));
      if (typeof said === "string") fill(outcome, notice("good", said));
    };
    busy(send, work, ({ message, answer }) => {
      const control = answer?.field && made.elements.namedItem(answer.field.split(".").at(-1));
      if (control instanceof HTMLElement) pointAt(control, answer.problem);
      else fill(outcome, notice("bad", message)).scrollIntoView({ block: "nearest" });
    });
  });
  return made;
}
