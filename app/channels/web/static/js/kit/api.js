// Requests to the server. A refusal becomes an Error whose message is ready for the owner.

import { tr } from "./language.js";

async function request(method, path, body) {
  const json = body !== undefined && !(body instanceof Blob);
  let response;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: json ? { "Content-Type": "application/json" } : {},
      body: json ? JSON.stringify(body) : body,
    });
  } catch {
    throw new Error(
      tr("Нет связи с Приказчиком. Проверьте, что он запущен.", "Cannot reach Prikazchik. Check that it is running."),
    );
  }
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  if (response.status === 401) dispatchEvent(new Event("signed-out"));
  const message =
    answer?.detail ?? tr(`Сервер ответил ошибкой ${response.status}.`, `The server answered ${response.status}.`);
  throw Object.assign(new Error(message), { status: response.status });
}

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const api = {
  get: (path, query) => request("GET", withQuery(path, query)),
  post: (path, body) => request("POST", path, body),
  put: (path, body) => request("PUT", path, body),
  patch: (path, body) => request("PATCH", path, body),
  delete: (path) => request("DELETE", path),
};
