// Requests to the server, and the page's own words in the reader's language.

import { state } from "./state.js";
import words from "./words.js"; // which the server makes from page.toml

export const say = (key, lang = document.documentElement.lang) => words.entries[key][lang] ?? words.entries[key].en;
export const { languages } = words;

// A failure is thrown as the server's own fields: its `error`, and perhaps the `field` at fault.
export async function post(task, body, query = {}) {
  const address = task + "?" + new URLSearchParams({ ...query, lang: state.options.lang ?? "" });
  const isFile = body instanceof Blob;
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => null);
  if (!response || response.status === 403) {
    throw { error: say("stopped") };
  }
  if (!response.ok) throw await response.json();
  return response;
}
