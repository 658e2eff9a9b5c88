// Requests to the server. A refusal becomes an Error whose message is ready for the owner.

import { h } from "./dom.js";
import { tr } from "./language.js";

const SAVING_MS = 60_000;

/** @param {string} method @param {string} path @param {unknown} [body] @param {AbortSignal} [signal] */
async function send(method, path, body, signal) {
  const json = body !== undefined && !(body instanceof Blob);
  let response;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: json ? { "Content-Type": "application/json" } : {},
      body: json ? JSON.stringify(body) : body,
      signal,
    });
  } catch {
    throw new Error(
      tr("Нет связи с Приказчиком. Проверьте, что он запущен.", "Cannot reach Prikazchik. Check that it is running."),
    );
  }
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  if (response.status === 401) dispatchEvent(new Event("signed-out"));
  const message =
    answer?.detail ?? tr(`Сервер ответил ошибкой ${response.status}.`, `The server answered ${response.status}.`);
  throw Object.assign(new Error(message), { status: response.status, answer });
}

const request = async (method, path, body) => (await send(method, path, body)).json().catch(() => null);

/**
 * The server-sent events of a POST, which `EventSource` cannot make. They just end if the connection breaks.
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
async function* follow(path, signal) {
  const { body } = await send("POST", path, undefined, signal);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ value: "", done: true }));
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
  }
}

/**
 * Saves the file behind a link. The browser would fail silently, or save the refusal as the file.
 * @param {HTMLAnchorElement} link
 */
export async function download(link) {
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  try {
    const response = await send("GET", link.pathname.slice("/api".length) + link.search);
    const content = await response.blob().catch(() => {
      throw new Error(tr("Связь оборвалась, файл не скачан.", "The connection broke, so the file was not saved."));
    });
    const named = response.headers.get("Content-Disposition")?.match(/filename\*=utf-8''(.+)/i);
    const href = URL.createObjectURL(content);
    h("a", { href, download: named ? decodeURIComponent(named[1]) : link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  } finally {
    link.ariaBusy = null;
  }
}

/** @param {string} path @param {Record<string, any>} [query] */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const api = {
  /** @param {string} path @param {Record<string, unknown>} [query] */
  get: (path, query) => request("GET", withQuery(path, query)),
  /** @param {string} path @param {object} [body] */
  post: (path, body) => request("POST", path, body),
  /** @param {string} path @param {object} [body] */
  put: (path, body) => request("PUT", path, body),
  /** @param {string} path @param {object} [body] */
  patch: (path, body) => request("PATCH", path, body),
  /** @param {string} path */
  delete: (path) => request("DELETE", path),
  follow,
};
