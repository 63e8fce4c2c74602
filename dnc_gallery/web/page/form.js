// A control for each option, made from the server's description of it.

import { post, say } from "./server.js";
import { state } from "./state.js";

// Text is only ever set as text, so nothing that a user or a plugin wrote becomes markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showError(name, text) {
  const place = document.getElementById("error-" + name);
  if (!place) return false;
  place.textContent = text;
  const folded = place.closest("details");
  if (folded && text) folded.open = true;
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
  const control = field.control === "lines" ? element("textarea", { rows: 2 }) : element("input");
  Object.assign(control, { placeholder: field.default ?? "", spellcheck: false });
  control.oninput = () => change(control.value);
  if (!field.words.length || field.control === "lines") return [control];
  control.setAttribute("list", "words-" + field.name);
  return [control, element("datalist", { id: "words-" + field.name }, ...field.words.map(w => new Option(w)))];
}

const pastedName = field => field.name.replaceAll("_", "-") + ".txt";
const fileName = value => value.split("/").pop();
const uploadAddress = value => "upload?" + new URLSearchParams({ value });

function file(field, change) {
  let newest = 0;
  async function send(blob, name) {
    const own = ++newest;
    try {
      const value = blob ? (await (await post("upload", blob, { name })).json()).value : "";
      if (own === newest) change((box.upload = value));
    } catch (failure) {
      showError(field.name, failure.error);
    }
  }
  const picker = element("input", { type: "file" });
  const box = element("textarea", { rows: 1, placeholder: say("paste"), spellcheck: false });
  const remove = element("button", { type: "button", className: "remove" });
  const sendFile = chosen => chosen && ((box.value = ""), send(chosen, chosen.name));
  box.setAttribute("aria-label", field.flag + " " + box.placeholder);
  picker.onchange = () => (sendFile(picker.files[0]), (picker.value = ""));
  box.oninput = () => send(box.value.trim() && new Blob([box.value]), pastedName(field));
  box.onpaste = event => {
    // A spreadsheet copies its cells as text and as a picture too.
    const { files, types } = event.clipboardData;
    if (files.length && !types.includes("text/plain")) event.preventDefault(), sendFile(files[0]);
  };
  remove.onclick = () => ((box.value = ""), picker.focus(), send(null));
  return [picker, box, remove];
}

function controls(field, change) {
  const usual = ["", field.default ?? say("automatic")];
  if (field.control === "file") return file(field, change);
  if (field.control === "choice") {
    const others = field.words.filter(word => word !== field.default);
    return [choice([usual, ...others.map(word => [word, word])], change)];
  }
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
    const label = element("label", { htmlFor: control.id }, field.help + " ", element("code", {}, field.flag));
    const error = element("span", { className: "error", id: "error-" + field.name, role: "alert" });
    const parts = control.type === "checkbox" ? [control, label] : [label, control];
    return element("div", { className: "field", field, control }, ...parts, ...more, error);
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

export function showValues() {
  const rows = document.querySelectorAll(".field");
  for (const row of rows) {
    const { field, control } = row, value = valueOf(row);
    row.hidden = field.of_file && !value && !filled(rows).length;
    if (control.type === "checkbox") control.checked = (value || field.default) === "true";
    else if (control.type === "file") showFile(row, value);
    else if (control.tagName === "SELECT") control.value = value === field.default ? "" : value;
    else if (control.value !== value) control.value = value;
  }
}

// A link to save each file that the command names.
export function fileLinks() {
  return filled(document.querySelectorAll("#form .field")).map(valueOf).map(value =>
    element("a", { href: uploadAddress(value), download: fileName(value) }, fileName(value)));
}
