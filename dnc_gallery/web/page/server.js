// Requests to the server, and the page's own words in the reader's language.

import { state } from "./state.js";

export const language = { words: {} };
export const say = english => language.words[english] ?? english;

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
    throw { error: say("The server has stopped. Run dnc serve again, and reload this page.") };
  }
  if (!response.ok) throw await response.json();
  return response;
}
