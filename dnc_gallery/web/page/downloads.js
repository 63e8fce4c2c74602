// The download menu: the usual files, and any format with its options and its command.

import { byId, element } from "./dom.js";
import { fileLinks, fill, showError } from "./form.js";
import { canSay, post, say } from "./server.js";
import { state } from "./state.js";

const menu = byId("menu"), part = byId("part").querySelector("input");
let formats = [], request = null, changed = null, built = "";

// A download is of the whole table, unless the part in view is asked for.
const extent = () => (part.checked ? {} : { window: "" });
const format = () => formats.find(one => one.name === byId("format").value);
// The usual files take none of the formats' options, which only the command shows.
const plain = own => Object.fromEntries(formatOptions(own).map(name => [name, ""]));

export function formatOptions(own) {
  return formats.flatMap(one => one.fields.map(field => field.name)).filter(name => !own.includes(name));
}

// What the command is to be for.
export const chosen = () => ({ format: byId("format").value || "svg", options: extent() });

export function setMenu(isOpen) {
  menu.hidden = !isOpen;
  byId("open-menu").ariaExpanded = isOpen;
}

async function download(button, format, options) {
  showError("download", "");
  button.ariaBusy = true;
  try {
    const asked = { ...request, frame: state.frame, format, options: { ...state.options, ...extent(), ...options } };
    const response = await post("download", asked);
    const { name, notes } = JSON.parse(response.headers.get("Dnc-Fields"));
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    byId("notes").replaceChildren(...notes.map(text => element("p", {}, text)));
    if (!menu.querySelector("[aria-busy=true]:not(#" + button.id + ")") && button.id !== "download") setMenu(false);
  } catch (failure) {
    if (menu.contains(button)) setMenu(true), showError("download", failure.error);
    else byId("error").textContent = failure.error;
  }
  button.ariaBusy = false;
}

function button(key, format, options) {
  const text = canSay("downloads." + key) ? say("downloads." + key) : format;
  const made = element("button", { id: "download-" + key }, text);
  made.onclick = () => download(made, format, options);
  return made;
}

function usualFiles(form, view, answer) {
  const isLesson = view.name === "lesson", hasLesson = form.views.some(one => one.name === "lesson");
  return [
    ...(hasLesson ? ["lesson"] : []),
    ...["png", "svg", "pdf", "html"],
    ...(isLesson ? [] : answer.total > 1 ? ["pptx", "gif"] : ["pptx"]),
    ...(answer.has_table ? ["xlsx"] : []),
  ];
}

// `own` names the options of the algorithm and the view, which win over a format's.
export function showDownloads(form, view, own, answer, asked) {
  request = { algorithm: asked.algorithm, turn: asked.turn };
  byId("part").hidden = !state.options.window;
  if (!state.options.window) part.checked = false;
  byId("files").replaceChildren(...fileLinks());
  byId("needs").hidden = !byId("files").hasChildNodes();
  const keys = usualFiles(form, view, answer);
  if (built === (built = [state.options.lang, form.name, view.name, keys].join())) return;
  byId("usual").replaceChildren(...keys.map(key => {
    const made = key === "lesson" ? button(key, "pptx", { ...plain(own), view: "lesson" }) : button(key, key, plain(own));
    made.append(element("small", {}, key === "lesson" ? "pptx" : key));
    return made;
  }));
}

// A plugin's own page has its few downloads as buttons.
export function showButtons(form, own) {
  request = { algorithm: form.name };
  document.querySelectorAll("#buttons .offered").forEach(one => one.remove());
  byId("buttons").append(...form.formats.map(name =>
    Object.assign(button(name, name, plain(own)), { id: "offered-" + name, className: "primary offered" })));
}

export function showFormatFields(own, edit) {
  fill(byId("format-fields"), format().fields.filter(field => !own.includes(field.name)), edit);
}

// `onChange` hears that the command is to be for another file.
export function offerFormats(catalogue, onChange) {
  const name = byId("format").value || "svg";
  [formats, changed] = [catalogue.formats, onChange];
  byId("format").replaceChildren(...formats.map(one => new Option(`${one.name} · ${one.help}`, one.name)));
  byId("format").value = name;
}

byId("open-menu").onclick = () => setMenu(menu.hidden);
byId("format").onchange = part.onchange = () => changed();
byId("download").onclick = ({ target }) => download(target, format().name, {});
byId("copy").onclick = () => {
  getSelection().selectAllChildren(byId("command"));
  navigator.clipboard?.writeText(byId("command").textContent).catch(() => {});
};
document.addEventListener("pointerdown", ({ target }) => target.closest("#menu, #open-menu") || setMenu(false));
