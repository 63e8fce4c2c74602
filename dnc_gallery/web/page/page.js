// The page: every change goes into the state, and the figure and the form follow the state.

import { clearErrors, element, fileLinks, fill, showError, showValues } from "./form.js";
import { Player, glide, noted } from "./player.js";
import { languages, post, say } from "./server.js";
import { readAddress, state, writeAddress } from "./state.js";
import { attach } from "./touch.js";

const RECURRENCE = "~solve";
const byId = id => document.getElementById(id);
const [stage, figure] = [byId("stage"), byId("figure")];
const player = new Player(byId("controls"), figure, index => {
  state.frame = index;
  return draw();
});
let catalogue = null, built = "", newest = 0, edited = null, viewport = null;

const algorithm = () => catalogue.algorithms.find(one => one.name === state.algorithm);
const view = () => algorithm().views.find(one => one.name === state.options.view) ?? algorithm().views[0];
const format = () => catalogue.formats.find(one => one.name === byId("format").value);

function label() {
  for (const one of document.querySelectorAll("[data-say]")) one.textContent = say(one.dataset.say);
  for (const one of document.querySelectorAll("[data-label]")) {
    one.setAttribute("aria-label", (one.title = say(one.dataset.label)));
  }
  Object.assign(player.play.dataset, { play: say("play"), pause: say("pause") });
  player.pause();
}

async function translate() {
  catalogue = await (await post("catalogue", {})).json();
  document.documentElement.lang = byId("lang").value = catalogue.lang;
  label();
  const topics = new Map(catalogue.algorithms.map(one => [one.topic, element("optgroup", { label: one.topic })]));
  for (const one of catalogue.algorithms) topics.get(one.topic).append(new Option(one.title, one.name));
  byId("algorithm").replaceChildren(...topics.values());
  const chosen = byId("format").value || "png";
  byId("format").replaceChildren(...catalogue.formats.map(one => new Option(`${one.name} · ${one.help}`, one.name)));
  byId("format").value = chosen;
}

// Only the parts that have changed are made again, so that the focus stays where it is.
function build() {
  const edit = (name, value) => change({ [name]: value }, (edited = name));
  const form = algorithm(), own = catalogue.lang + state.algorithm;
  const fields = [...form.looks, ...view().fields], taken = [...form.problem, ...fields].map(one => one.name);
  if (!built.startsWith(own + " ")) {
    byId("description").textContent = form.description;
    byId("view").replaceChildren(...form.views.map(one => new Option(one.help || one.name, one.name)));
    fill(byId("problem"), form.problem.filter(one => state.algorithm !== RECURRENCE || one.name !== "recurrence"), edit);
  }
  if (built !== (built = [own, view().name, format().name].join(" "))) {
    fill(byId("looks"), fields, edit);
    const more = [...format().fields, ...catalogue.formats.find(one => one.name === "pptx").fields];
    const distinct = more.filter((one, at) => !taken.includes(one.name) && more.findIndex(o => o.name === one.name) === at);
    fill(byId("format-fields"), distinct, edit);
  }
  byId("algorithm").value = state.algorithm;
  byId("view").value = view().name;
  const recurrence = state.algorithm === RECURRENCE ? state.options.recurrence ?? "" : "";
  if (byId("recurrence").value !== recurrence) byId("recurrence").value = recurrence;
  showValues();
}

let shown = null; // the last answer

function show(answer) {
  const svg = new DOMParser().parseFromString(answer.svg, "image/svg+xml").documentElement;
  const focused = figure.contains(document.activeElement) && document.activeElement.id;
  const isStep = answer.total === shown?.total && Math.abs(answer.frame - shown.frame) === 1;
  const before = isStep && noted(figure.querySelector("svg"));
  shown = answer;
  figure.replaceChildren(svg);
  glide(before, svg);
  viewport = null;
  byId("hint").textContent = attach(svg, answer.handles, actions);
  // A screen reader gets the sentences and the handles, and not each label of the picture.
  for (const part of svg.querySelectorAll(":scope > g")) part.setAttribute("aria-hidden", true);
  svg.querySelector("title").remove();
  svg.setAttribute("role", "group");
  svg.setAttribute("aria-label", answer.title);
  if (focused) byId(focused)?.focus();
  byId("moves").hidden = !viewport;
  const paragraphs = texts => texts.map(text => element("p", {}, text));
  const listings = answer.listings.map(text => element("pre", { ariaLive: "off" }, text));
  byId("words").replaceChildren(...paragraphs(answer.sentences), ...listings);
  byId("words").hidden = view().name === "result" && answer.sentences.length < 2; // that is the summary
  byId("notes").replaceChildren(...paragraphs([...answer.notes, ...catalogue.faults]));
  for (const id of ["summary", "command", "text"]) byId(id).textContent = answer[id];
  byId("files").replaceChildren(...fileLinks());
  byId("needs").hidden = !byId("files").hasChildNodes();
  document.title = `${answer.title} · dnc`;
  player.at(answer.frame, answer.total, answer.counter);
}

// After an error the last good figure stays.
async function draw(more = {}) {
  const own = ++newest;
  stage.setAttribute("aria-busy", true);
  try {
    const asked = { ...state, edited, shape: viewport?.shape, text: byId("as-text").open, ...more };
    const answer = await (await post("figure", asked)).json();
    if (own !== newest) return;
    clearErrors();
    state.frame = answer.frame;
    Object.assign(state.options, answer.added);
    writeAddress();
    showValues();
    show(answer);
  } catch (failure) {
    if (own !== newest) return;
    if (failure.why === "overtaken") return draw(more); // by a request that was sent earlier
    clearErrors();
    player.pause();
    const text = failure.error ?? String(failure);
    if (![failure.field, edited].some(name => name && showError(name, text))) byId("error").textContent = text;
  }
  stage.setAttribute("aria-busy", false);
}

async function follow(more) {
  try {
    if (!catalogue || (state.options.lang ?? catalogue.lang) !== catalogue.lang) await translate();
  } catch (failure) {
    byId("error").textContent = failure.error;
    return;
  }
  state.options.lang = catalogue.lang;
  const missing = !algorithm() && state.algorithm;
  if (!algorithm()) Object.assign(state, { algorithm: catalogue.first, ...(missing && { options: { lang: catalogue.lang } }) });
  build();
  await draw(more);
  if (missing) byId("error").textContent = `${say("not-installed")} ${missing}`;
}

function change(options, cause, more) {
  Object.assign(state.options, options);
  if (cause !== edited) edited = null;
  player.pause();
  writeAddress(cause ?? {});
  return follow(more);
}

function choose(name, options, cause) {
  const { lang, theme = "" } = state.options;
  Object.assign(state, { algorithm: name, frame: 0, options: { lang, theme } });
  change(options, cause);
}

const actions = {
  set: change,
  offer: own => (viewport = own),
  goToCall: call => change({ view: "steps" }, undefined, { call }),
};

async function download(button, format, options) {
  showError("download", "");
  button.disabled = true;
  try {
    const response = await post("download", { ...state, format, options: { ...state.options, ...options } });
    const { name, notes } = JSON.parse(response.headers.get("Dnc-Fields"));
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    byId("notes").replaceChildren(...notes.map(text => element("p", {}, text)));
  } catch (failure) {
    showError("download", failure.error);
  }
  button.disabled = false;
  button.focus();
}

function setFull(isFull) {
  stage.classList.toggle("full", isFull);
  byId("full").textContent = say((byId("full").dataset.say = isFull ? "leave-full-screen" : "full-screen"));
  byId("full").blur(); // so that Space and the arrows go to the player
  if (isFull) stage.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

byId("algorithm").onchange = ({ target }) =>
  choose(target.value, target.value === RECURRENCE ? { recurrence: byId("recurrence").placeholder } : {});
byId("recurrence").oninput = ({ target }) => {
  const options = { recurrence: target.value };
  if (state.algorithm === RECURRENCE) change(options, (edited = "recurrence"));
  else choose(RECURRENCE, options, (edited = "recurrence"));
};
byId("view").onchange = ({ target }) => ((state.frame = 0), change({ view: target.value }));
byId("lang").onchange = ({ target }) => change({ lang: target.value });
byId("format").onchange = build;
byId("form").onsubmit = event => event.preventDefault();
byId("as-text").ontoggle = () => draw();
byId("download").onclick = ({ target }) => download(target, format().name, {});
byId("lesson").onclick = ({ target }) => download(target, "pptx", { view: "lesson" });
byId("copy").onclick = () => {
  getSelection().selectAllChildren(byId("command"));
  navigator.clipboard?.writeText(byId("command").textContent).catch(() => {});
};
byId("moves").onclick = ({ target: { dataset } }) => {
  if (dataset.zoom) viewport.zoom(dataset.zoom === "in");
  if (dataset.pan) viewport.pan(dataset.pan.split(",").map(sign => sign / 2));
};
// After a touch of the figure, the arrow keys step, and no longer belong to a field.
figure.addEventListener("pointerdown", () => document.activeElement.blur(), true);
byId("full").onclick = () => setFull(!stage.classList.contains("full"));
document.onfullscreenchange = () => document.fullscreenElement || setFull(false);
document.addEventListener("keydown", event => event.key === "Escape" && stage.classList.contains("full") && setFull(false));
addEventListener("popstate", () => (readAddress(), (edited = null), follow()));

try {
  localStorage.setItem("dnc-address", location.pathname); // for bookmarks of earlier runs
} catch {
  // Storage is turned off.
}
const codes = Object.keys(languages);
byId("lang").append(...codes.map(lang => element("option", { value: lang, lang }, languages[lang])));
byId("lang").setAttribute("aria-label", [...new Set(codes.map(lang => say("language", lang)))].join(" · "));
label();
readAddress();
follow();
