// Requests to the server, and the page's own words in the reader's language.

import { state } from "./state.js";
import words from "./words.js"; // which the server makes from page.toml

export const { languages } = words;

export function say(key, name = "") {
  const entry = words.entries[key];
  return (entry[document.documentElement.lang] ?? entry.en).replace("{name}", () => name);
}

export const canSay = key => key in words.entries;

// A failure is thrown as the server's own fields: its `error`, and perhaps the `field` at fault.
export async function post(task, body, query = {}) {
  const address = task + "?" + new URLSearchParams({ ...query, lang: state.options.lang ?? "" });
  const isFile = body instanceof Blob;
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  throw (await response?.json().catch(() => null)) ?? { error: say("stopped") };
}

export const ask = async (...request) => (await post(...request)).json();
