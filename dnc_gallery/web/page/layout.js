// Arranges the page for what it is about: its heading, its fields, its tabs and its panel.

import { byId, element } from "./dom.js";
import { fill, showValues, summaryOf } from "./form.js";
import { languages, say } from "./server.js";
import { RECURRENCE, TRACING, smallScreen, state } from "./state.js";

const panel = byId("form");
let builtFor = {};

export const layoutOf = form => (form.name === TRACING ? "trace" : form.formats.length ? "list" : "figure");

export function setPanel(isOpen) {
  panel.classList.toggle("open", isOpen);
  byId("more").ariaExpanded = isOpen;
}

export const isPanelOpen = () => panel.classList.contains("open");

// The words and the links that every page has.
export function showSite(catalogue, chooseLanguage) {
  document.documentElement.lang = catalogue.lang;
  for (const one of document.querySelectorAll("[data-say]")) one.textContent = say(one.dataset.say);
  for (const one of document.querySelectorAll("[data-label]")) one.ariaLabel = one.title = say(one.dataset.label);
  const pages = catalogue.algorithms.filter(form => form.name.includes("~"));
  byId("places").replaceChildren(...[{ name: "", title: say("algorithms") }, ...pages].map(({ name, title }) =>
    element("a", { href: "#" + name }, title)));
  const others = Object.keys(languages).filter(lang => lang !== catalogue.lang);
  byId("languages").replaceChildren(...others.map(lang =>
    element("button", { lang, onclick: () => chooseLanguage(lang) }, languages[lang])));
}

// With no `form`, the page is the gallery.
export function showPlace(form) {
  byId("home").hidden = Boolean(form);
  for (const id of ["heading", "bar", "work"]) byId(id).hidden = !form;
  document.body.dataset.layout = form ? layoutOf(form) : "";
  for (const link of byId("places").children) link.ariaCurrent = link.hash.slice(1) === state.algorithm ? "page" : null;
  document.title = form ? `${form.title} · dnc` : "dnc";
}

function showFields(form, edit) {
  const layout = layoutOf(form), offered = form.problem.filter(field => !form.hidden.includes(field.name));
  const main = form.inputs.map(name => offered.find(field => field.name === name)).filter(Boolean);
  const isTrace = layout === "trace";
  const unsaid = field => (field.control === "choice" ? { ...field, automatic: say("trace.unsaid") } : field);
  fill(byId("trace-fields"), isTrace ? main.filter(field => field.name !== "program").map(unsaid) : [], edit);
  // The heading's row has no room for a list's lines.
  const inRow = field => ({ ...field, control: field.control === "list" && layout === "figure" ? "text" : field.control });
  fill(byId("main-fields"), isTrace ? [] : main.map(inRow), edit);
  fill(byId("problem"), offered.filter(field => !main.includes(field)), edit);
  byId("title").textContent = form.title;
  byId("description").textContent = form.description;
  byId("random").hidden = !form.random;
  byId("others").open = layout === "figure";
}

// The main inputs stand in the heading if there is room, and otherwise in the panel.
function placeInputs(form) {
  const isFolded = layoutOf(form) !== "figure" || (smallScreen.matches && form.name !== RECURRENCE);
  const [row, folded] = [byId("row"), byId("folded-row")], place = isFolded ? folded : row;
  if (byId("inputs").parentElement !== place) place.append(byId("inputs"));
  // A small screen has room beside the recurrence for nothing else.
  for (const field of document.querySelectorAll("#main-fields > .field, #folded-row > .field")) {
    const isCrowded = !isFolded && smallScreen.matches && field.field.name !== form.inputs[0];
    const parent = isCrowded ? folded : byId("main-fields");
    if (field.parentElement !== parent) parent.append(field);
  }
}

// Only the parts that have changed are made again, so that the focus stays where it is.
export function showForm(form, view, edit, chooseView) {
  if (builtFor.form !== form) {
    document.querySelectorAll("#folded-row > .field").forEach(field => field.remove());
    showFields(form, edit);
    byId("tabs").replaceChildren(...form.views.map(({ name, label, help }) => {
      const onclick = event => (event.preventDefault(), chooseView(name));
      return element("a", { id: "tab-" + name, href: `#${form.name}?view=${name}`, title: help, onclick }, label);
    }));
  }
  if (builtFor.view !== view) fill(byId("looks"), [...view.fields, ...form.looks], edit);
  if (builtFor.view !== view) byId("tab-" + view.name).scrollIntoView({ block: "nearest", inline: "nearest" });
  builtFor = { form, view };
  for (const tab of byId("tabs").children) tab.ariaCurrent = tab.id === "tab-" + view.name ? "page" : null;
  if (form.name === TRACING) byId("tab-fault").hidden = !state.options.as_;
  placeInputs(form);
}

// `values` are what the main inputs come to.
export function showInputs(form, values) {
  showValues(values);
  const isFolded = byId("folded-row").contains(byId("inputs"));
  const text = form.name === TRACING ? say("trace.edit") : isFolded ? summaryOf(byId("main-fields")) || say("input") : say("more");
  byId("more").replaceChildren(element("span", {}, text));
}

export function setPresenting(isOn) {
  document.body.classList.toggle("presenting", isOn);
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

byId("more").onclick = () => setPanel(!isPanelOpen());
byId("done").onclick = () => setPanel(false);
panel.onsubmit = event => event.preventDefault();
panel.addEventListener("faulted", () => setPanel(true));
byId("present").onclick = () => setPresenting(true);
byId("leave").onclick = () => setPresenting(false);
document.onfullscreenchange = () => document.fullscreenElement || setPresenting(false);
