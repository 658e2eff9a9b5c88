// The owner's language, which the server writes into the page, and numbers and dates in it.

const russian = document.documentElement.lang === "ru";
const locale = russian ? "ru-RU" : "en-GB";
const numbers = [0, 1, 2, 3, 4].map(
  (places) => new Intl.NumberFormat(locale, { minimumFractionDigits: places, maximumFractionDigits: places }),
);
const forms = new Intl.PluralRules(locale);

/**
 * @template Words
 * @param {Words} ru
 * @param {Words} en
 */
export const tr = (ru, en) => (russian ? ru : en);
/** @param {number} value @param {number} [places] */
export const number = (value, places = 0) => numbers[places].format(value);

/**
 * `counted(3, ["строка", "строки", "строк"], ["row", "rows"])` is «3 строки».
 * @param {number} count
 * @param {[string, string, string]} ru
 * @param {[string, string]} en
 */
export function counted(count, ru, en) {
  const words = russian ? ru : en;
  return `${number(count)} ${words[{ one: 0, few: 1 }[forms.select(count)] ?? words.length - 1]}`;
}

/** @param {number} count */
export const rowCount = (count) => counted(count, ["строка", "строки", "строк"], ["row", "rows"]);
/** @param {string} iso @param {string} [timeZone] */
export const day = (iso, timeZone) =>
  new Date(iso).toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric", timeZone });
/** @param {string} iso @param {string} [timeZone] */
export const time = (iso, timeZone) =>
  new Date(iso).toLocaleTimeString(locale, { hour: "2-digit", minute: "2-digit", timeZone });

const compactNumbers = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3 });
/** @param {number} value */
export const compact = (value) => compactNumbers.format(value);

// A date with no time is the same day in every time zone.
const calendarDay = (iso, parts) =>
  new Date(iso)
    .toLocaleDateString(locale, { ...parts, timeZone: "UTC" })
    .replace(/\sг\.$/, "")
    .replaceAll(" ", "\u00a0");
/** @param {string} iso @param {Intl.DateTimeFormatOptions} [parts] */
export const shortDay = (iso, parts) => calendarDay(iso, { day: "numeric", month: "short", ...parts });
/** @param {string} iso @param {Intl.DateTimeFormatOptions} [parts] */
export const monthName = (iso, parts) =>
  calendarDay(iso, { month: "long", ...parts }).replace(/^./, (letter) => letter.toUpperCase());

/** @param {string} iso */
export function moment(iso) {
  return new Date(iso).toLocaleString(locale, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
}

/** @param {number} bytes */
export function fileSize(bytes) {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} ${tr("КБ", "KB")}`;
  return `${number(bytes / 1e6, bytes % 1e6 ? 1 : 0)} ${tr("МБ", "MB")}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds < 90 ? `${Math.ceil(seconds)} ${tr("с", "s")}` : `${Math.round(seconds / 60)} ${tr("мин", "min")}`;
}

/** @type {Record<string, [ru: string, en: string]>} */
const ZONES = {
  "Europe/Kaliningrad": ["Калининград", "Kaliningrad"],
  "Europe/Moscow": ["Москва", "Moscow"],
  "Europe/Samara": ["Самара", "Samara"],
  "Asia/Yekaterinburg": ["Екатеринбург", "Yekaterinburg"],
  "Asia/Omsk": ["Омск", "Omsk"],
  "Asia/Novosibirsk": ["Новосибирск", "Novosibirsk"],
  "Asia/Krasnoyarsk": ["Красноярск", "Krasnoyarsk"],
  "Asia/Irkutsk": ["Иркутск", "Irkutsk"],
  "Asia/Yakutsk": ["Якутск", "Yakutsk"],
  "Asia/Vladivostok": ["Владивосток", "Vladivostok"],
  "Asia/Magadan": ["Магадан", "Magadan"],
  "Asia/Kamchatka": ["Камчатка", "Kamchatka"],
  "Europe/Minsk": ["Минск", "Minsk"],
  "Asia/Yerevan": ["Ереван", "Yerevan"],
  "Asia/Tbilisi": ["Тбилиси", "Tbilisi"],
  "Asia/Almaty": ["Алматы", "Almaty"],
  "Asia/Tashkent": ["Ташкент", "Tashkent"],
  "Asia/Bishkek": ["Бишкек", "Bishkek"],
  "Asia/Shanghai": ["Пекин", "Beijing"],
};

/**
 * The time zones that sellers live in, with this device's and the chosen one, as `[zone, words]`.
 * @param {string} chosen
 */
export function timeZones(chosen) {
  const part = (timeZone, timeZoneName) =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts().at(-1)?.value;
  const zones = new Set([...Object.keys(ZONES), Intl.DateTimeFormat().resolvedOptions().timeZone, chosen]);
  const now = new Date().toISOString();
  return [...zones].map((zone) => {
    const place = ZONES[zone] ? tr(...ZONES[zone]) : part(zone, "long");
    return [zone, `${place}, ${tr("сейчас", "now")} ${time(now, zone)}`];
  });
}

export const PRODUCT = tr("Приказчик", "Prikazchik");
