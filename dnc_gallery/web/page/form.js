// A control for each option, made from the server's description of it.

import { element, onEdit } from "./dom.js";
import { ask, say } from "./server.js";
import { state } from "./state.js";

export function showError(name, text) {
  const place = document.getElementById("error-" + name);
  if (!place) return false;
  place.textContent = text;
  const folded = place.closest("details");
  if (folded && text) folded.open = true;
  if (text) place.dispatchEvent(new Event("faulted", { bubbles: true }));
  document.querySelector(`[aria-describedby="${CSS.escape(place.id)}"]`)?.setAttribute("aria-invalid", !!text);
  return true;
}

export function clearErrors() {
  for (const place of document.querySelectorAll(".error")) place.textContent = "";
  for (const control of document.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

function choice(options, change) {
  const list = options.map(([value, text]) => new Option(text, value));
  return element("select", { onchange: event => change(event.target.value) }, ...list);
}

function typed(field, change) {
  const hasLines = field.control !== "text", control = hasLines ? element("textarea", { rows: 2 }) : element("input");
  Object.assign(control, { placeholder: field.default ?? "", spellcheck: false, autocapitalize: "off" });
  onEdit(control, () => change(control.value));
  control.onblur = () => showValues();
  if (!field.words.length || hasLines) return [control];
  control.setAttribute("list", "words-" + field.name);
  const words = field.words.map(([word, text]) => new Option(text, word));
  return [control, element("datalist", { id: "words-" + field.name }, ...words)];
}

const pastedName = field => field.name.replaceAll("_", "-") + ".txt";
const fileName = value => value.split("/").pop();
const uploadAddress = value => "upload?" + new URLSearchParams({ value });

function file(field, change) {
  let newest = 0;
  async function send(blob, name) {
    const own = ++newest;
    try {
      const value = blob ? (await ask("upload", blob, { name })).value : "";
      if (own === newest) change((box.upload = value));
    } catch (failure) {
      showError(field.name, failure.error);
    }
  }
  const picker = element("input", { type: "file" });
  const box = element("textarea", { rows: 1, placeholder: say("paste"), spellcheck: false });
  const remove = element("button", { type: "button", className: "remove" });
  const sendFile = chosen => chosen && ((box.value = ""), send(chosen, chosen.name));
  box.setAttribute("aria-label", field.label + " " + box.placeholder);
  picker.onchange = () => (sendFile(picker.files[0]), (picker.value = ""));
  onEdit(box, () => send(box.value.trim() && new Blob([box.value]), pastedName(field)));
  box.onpaste = event => {
    // A spreadsheet copies its cells as text and as a picture too.
    const { files, types } = event.clipboardData;
    if (files.length && !types.includes("text/plain")) event.preventDefault(), sendFile(files[0]);
  };
  remove.onclick = () => ((box.value = ""), picker.focus(), send(null));
  const button = element("label", { className: "button" }, say("choose-file"), picker);
  return [picker, element("div", { className: "line" }, button, remove), box];
}

function controls(field, change) {
  const usual = ["", field.words.find(([word]) => word === field.default)?.[1] ?? field.automatic ?? say("automatic")];
  if (field.control === "file") return file(field, change);
  if (field.control === "choice") return [choice([usual, ...field.words.filter(([word]) => word !== field.default)], change)];
  if (field.control !== "switch") return typed(field, change);
  if (field.default === null) return [choice([usual, ["true", say("yes")], ["false", say("no")]], change)];
  const box = element("input", { type: "checkbox" });
  box.onchange = () => change(String(box.checked) === field.default ? "" : String(box.checked));
  return [box];
}

// `change(name, value)` hears of each edit.
export function fill(container, fields, change) {
  container.replaceChildren(...fields.map(field => {
    const [control, ...more] = controls(field, value => change(field.name, value));
    control.id = "option-" + field.name;
    control.setAttribute("aria-describedby", "error-" + field.name);
    control.title = field.help;
    const label = element("label", { htmlFor: control.id }, field.label);
    const error = element("span", { className: "error", id: "error-" + field.name, role: "alert" });
    const parts = { checkbox: [control, label], file: [label] }[control.type] ?? [label, control];
    return element("div", { className: "field", field, control }, ...parts, ...more, error, element("small", {}, field.help));
  }));
}

// After a reload or Back, what was pasted is fetched again, so that it can be edited.
async function showFile(row, value) {
  const textContent = say("remove") + " " + fileName(value), box = row.querySelector("textarea");
  Object.assign(row.querySelector(".remove"), { hidden: !value, textContent });
  if ((box.upload ?? "") === value) return;
  Object.assign(box, { upload: value, value: "" });
  if (fileName(value) !== pastedName(row.field)) return;
  const response = await fetch(uploadAddress(value)).catch(() => null);
  const text = response?.ok ? await response.text() : "";
  if (box.upload === value && !box.value) box.value = text;
}

const valueOf = row => state.options[row.field.name] ?? "";
const filled = rows => [...rows].filter(row => row.field.control === "file" && valueOf(row));

const rowsIn = container => [...container.querySelectorAll(".field")].filter(row => row.field);
let settled = {};

// A field that is not being typed in shows what its option comes to, as `values` has it.
function showText({ field, control }, value) {
  if (control.isComposing || (control === document.activeElement && control.value === value)) return;
  const isUnsaid = !value || value === "random";
  control.value = isUnsaid ? settled[field.name] ?? value : value;
}

export function showValues(values = settled) {
  const rows = rowsIn(document);
  settled = values;
  for (const row of rows) {
    const { field, control } = row, value = valueOf(row);
    row.hidden = field.of_file && !value && !filled(rows).length;
    if (control.type === "checkbox") control.checked = (value || field.default) === "true";
    else if (control.type === "file") showFile(row, value);
    else if (control.tagName === "SELECT") control.value = value === field.default ? "" : value;
    else showText(row, value);
    const lines = (control.value || control.placeholder || "    ").split("\n");
    row.style.setProperty("--length", Math.max(...lines.map(line => line.length), field.control === "lines" ? 10 : 1));
  }
}

// What the typed fields hold, in a few characters.
export function summaryOf(container) {
  const controls = rowsIn(container).map(row => row.control).filter(control => control.type === "text");
  return controls.map(control => control.value || control.placeholder).filter(Boolean).join(" · ");
}

// A link to save each file that the command names.
export function fileLinks() {
  const uploads = [...filled(rowsIn(document)).map(valueOf), state.options.program].filter(Boolean);
  return [...new Set(uploads)].map(value => element("a", { href: uploadAddress(value), download: fileName(value) }, fileName(value)));
}
