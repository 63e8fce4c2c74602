// The page: every change goes into the state, and the figure and the form follow the state.

import { byId, element, parsed } from "./dom.js";
import { chosen, formatOptions, offerFormats, setMenu, showButtons, showDownloads, showFormatFields } from "./downloads.js";
import { clearErrors, showError } from "./form.js";
import { Frames } from "./frames.js";
import { showHome } from "./home.js";
import { layoutOf, setPanel, setPresenting, showForm, showInputs, showPlace, showSite } from "./layout.js";
import { Player } from "./player.js";
import { ask, say } from "./server.js";
import { TRACING, goTo, readAddress, state, writeAddress } from "./state.js";
import { attach, letGo } from "./touch.js";
import { onRun } from "./tracing.js";
import { showMoves } from "./viewport.js";

const stage = byId("stage"), RESIZE_PAUSE = 150; // milliseconds
let catalogue = null, player = null, frames = null, viewport = null, resizing = null;
let shown = null; // the last answer, with the `frames` that it came from
let opened = null; // the form whose page this is
let edited = null; // the option that was typed in last
let turn = 0; // which press of Run the trace is from; with none, no program is run

const form = () => catalogue.algorithms.find(one => one.name === state.algorithm);
const viewNamed = name => form().views.find(one => one.name === name);
const view = () => viewNamed(state.options.view) ?? viewNamed(form().view) ?? form().views[0];
const ownFields = () => [...form().problem, ...form().looks, ...view().fields];
const ownNames = () => ownFields().map(field => field.name);
const screenSize = () => [byId("screen").clientWidth, byId("screen").clientHeight];
const emptied = names => Object.fromEntries(names.map(name => [name, ""]));

// What all the frames of one request share. A step leaves it alone, and so is quick.
function showSeries(answer) {
  clearErrors();
  for (const [role, colour] of Object.entries(answer.colours)) byId("screen").style.setProperty("--" + role, colour);
  byId("failure").textContent = answer.failure;
  byId("text").textContent = answer.text;
  showInputs(form(), answer.values);
  showDownloads(form(), view(), ownNames(), answer, frames.request);
}

function show(answer) {
  const frame = parsed(answer.markup), svg = frame.querySelector("svg");
  const focused = stage.contains(document.activeElement) && document.activeElement.id;
  const isSameSeries = shown?.frames === frames;
  shown = { ...answer, frames };
  Object.assign(state, { frame: answer.frame, options: { ...state.options, ...frames.added } });
  if (!isSameSeries) showSeries(answer);
  if (!isSameSeries || answer.notes.length) {
    byId("notes").replaceChildren(...[...answer.notes, ...catalogue.faults].map(text => element("p", {}, text)));
  }
  byId("command").textContent = answer.command;
  viewport = null;
  byId("hint").textContent = svg ? attach(svg, structuredClone(answer.handles), actions) : "";
  showMoves(viewport);
  frame.classList.add("shown");
  player.isHeld = false;
  player.at(frame, answer.frame, answer.total, () => stage.replaceChildren(frame), isSameSeries);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  stage.classList.remove("stale");
  stage.ariaBusy = false;
  // A step is painted before anything else is done.
  if (isSameSeries) requestAnimationFrame(() => setTimeout(settle));
  else settle(), refit();
}

// Writes down the frame that is shown, and fetches those round it.
function settle() {
  if (!frames || shown?.frames !== frames) return;
  writeAddress();
  if (state.frame === shown.frame) frames.fillRound(shown.frame, shown.total);
}

// After an error the last good figure stays, and cannot be stepped.
function showFailure({ error, field }) {
  clearErrors();
  player.isHeld = true;
  stage.classList.add("stale");
  stage.ariaBusy = false;
  if (!field || !showError(field, error)) byId("error").textContent = error;
}

async function showWhenDrawn(coming) {
  const own = frames;
  stage.ariaBusy = true;
  try {
    const answer = await coming;
    await letGo;
    if (answer && own === frames) show(answer);
  } catch (failure) {
    if (failure instanceof Error) throw failure;
    if (own === frames) showFailure(failure);
  }
}

function step(index) {
  if (!frames) return;
  state.frame = index;
  frames.wanted = index;
  const known = frames.known.get(index);
  return known ? show(known) : showWhenDrawn(frames.get(index));
}

function drop() {
  if (frames) frames.isDropped = true;
  frames = null;
}

function draw(more) {
  drop();
  const { algorithm, options } = structuredClone(state), text = byId("as-text").open;
  frames = new Frames({ algorithm, options, edited, turn, text, shape: viewport?.shape, screen: screenSize(), menu: chosen() });
  return showWhenDrawn(frames.first(state.frame, more));
}

async function translate() {
  catalogue = await ask("catalogue", {});
  showSite(catalogue, lang => change({ lang }));
  offerFormats(catalogue, () => (showFormatFields(ownNames(), edit), follow()));
  const controls = parsed(catalogue.controls);
  if (player) return player.relabel(controls);
  stage.after(controls);
  player = new Player(controls, stage, step);
}

// A figure is drawn for its screen, so it is drawn again when that has changed. Work that is under
// way, such as compiling a program, is let finish first. Until then the stage counts as busy.
function refit() {
  const isAtRest = () => frames && shown?.frames === frames && !stage.classList.contains("stale");
  const isDue = () => isAtRest() && screenSize()[0] && String(screenSize()) !== String(frames.request.screen);
  clearTimeout(resizing);
  if (isDue()) stage.ariaBusy = true;
  resizing = setTimeout(() => {
    if (isDue()) follow();
    else if (isAtRest() && state.frame === shown.frame) stage.ariaBusy = false;
  }, RESIZE_PAUSE);
}

// Clears away the last page, and gives the new one its example if nothing else is set.
function open(own) {
  if (own?.name !== opened?.name) {
    player.clear();
    [shown, viewport, edited, turn] = [null, null, null, 0];
    for (const id of ["stage", "notes", "failure", "hint"]) byId(id).replaceChildren();
    showMoves(null);
    clearErrors();
    setMenu(false);
    setPanel(own?.name === TRACING);
    const isBare = own?.problem.every(field => !(field.name in state.options));
    if (isBare) Object.assign(state.options, own.example);
  }
  opened = own;
  showPlace(own);
  if (!own) return;
  showButtons(own, ownNames());
  byId("program").hidden = own.name !== TRACING || !catalogue.traces;
  byId("trace-off").hidden = own.name !== TRACING || catalogue.traces;
}

async function follow(more) {
  drop();
  try {
    if (!catalogue || (state.options.lang || catalogue.lang) !== catalogue.lang) await translate();
  } catch (failure) {
    byId("error").textContent = failure.error;
    return;
  }
  state.options.lang = catalogue.lang;
  const own = form(), isNew = own !== opened;
  if (isNew || !own) open(own);
  if (!own) {
    byId("error").textContent = state.algorithm && `${say("not-installed")} ${state.algorithm}`;
    return showHome(catalogue);
  }
  if (state.options.view && !viewNamed(state.options.view)) state.options.view = "";
  if (isNew) showFormatFields(ownNames(), edit);
  showForm(own, view(), edit, chooseView);
  showInputs(own, shown?.values ?? {});
  byId("more").hidden = own.name === TRACING && !turn;
  if (own.name !== TRACING || turn) await draw(more);
}

// A new problem begins at its first frame.
function change(options, cause, more) {
  const isNew = Object.keys(options).some(name => form()?.problem.some(field => field.name === name));
  Object.assign(state.options, options);
  if (isNew) state.frame = 0;
  if (cause !== edited) edited = null;
  player.pause();
  writeAddress(cause ?? {});
  return follow({ is_new: isNew, ...more });
}

// Counting from 1 renames the places that were given, and moves none of them.
function recounted(by) {
  const places = ownFields().filter(field => field.is_place && state.options[field.name]);
  const moved = text => text.replace(/^\D*(\d+)\D+(\d+)\)?/, (_, row, column) => `${BigInt(row) + by},${BigInt(column) + by}`);
  return Object.fromEntries(places.map(({ name }) => [name, moved(state.options[name])]));
}

function edit(name, value) {
  if ((state.options[name] ?? "") === value && !shown?.values[name]) return;
  if (layoutOf(form()) === "trace" && form().inputs.includes(name)) {
    state.options[name] = value;
    turn = 0;
    byId("more").hidden = true;
    return writeAddress();
  }
  if (name === "one_based") {
    Object.assign(state.options, recounted(value ? 1n : -1n));
    return change({ one_based: value });
  }
  // A list that is typed takes the place of its file, and the other way round.
  const twin = name.endsWith("_file") ? name.slice(0, -5) : name + "_file";
  const replaced = value && state.options[twin] && form().problem.some(one => one.name === twin) ? [twin] : [];
  const pinned = name in (shown?.pinned ?? {}) && !state.options[name] ? { ...shown.pinned, size: "" } : {};
  change({ ...pinned, ...emptied(replaced), [name]: value }, (edited = name));
}

// Frames that were picked for a download belong to the view that they were picked from.
function chooseView(name, more) {
  const picked = formatOptions(ownNames()).filter(option => ["frames", "panels"].includes(option));
  state.frame = 0;
  change({ ...emptied(picked), view: name }, undefined, more ?? { frame: null });
}

const actions = {
  set: change,
  offer: own => (viewport = own),
  goToCall: call => chooseView("steps", { call }),
  labelOf: name => ownFields().find(field => field.name === name)?.label ?? name,
};

onRun(async program => {
  turn = Date.now();
  setPanel(false);
  byId("notes").textContent = say("trace.running");
  await change({ program, view: "steps" }, undefined, { frame: null });
  if (stage.classList.contains("stale")) byId("notes").replaceChildren(), setPanel(true);
});
byId("random").onclick = () => change({ ...form().random, seed: String(Math.floor(Math.random() * 1e6)) });
byId("as-text").ontoggle = () => frames && follow();
// After a touch of the figure, the arrow keys step, and no longer belong to a field.
stage.addEventListener("pointerdown", () => document.activeElement.blur(), true);
document.addEventListener("keydown", event => event.key === "Escape" && (setMenu(false), setPresenting(false)));
document.addEventListener("click", event => {
  const link = event.target.closest(".site a, .card a, a.up");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(decodeURIComponent(link.hash.slice(1)));
  follow();
});
addEventListener("popstate", () => (readAddress(), (edited = null), follow()));

new ResizeObserver(refit).observe(byId("screen"));

try {
  localStorage.setItem("dnc-address", location.pathname); // for bookmarks of earlier runs
} catch {
  // Storage is turned off.
}
readAddress();
follow();
