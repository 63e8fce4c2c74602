// The page's whole state, which its address holds: #ALGORITHM/FRAME?OPTION=VALUE&…

export const RECURRENCE = "~solve", TRACING = "~trace";
export const state = { algorithm: "", frame: 0, options: {} };
export const smallScreen = matchMedia("(max-width: 1000px), (max-height: 500px)");
// These hold code, which no link may bring or run.
const NEVER_IN_ADDRESS = ["program", "call", "stdin"];
const isPrivate = name => state.algorithm === TRACING && NEVER_IN_ADDRESS.includes(name);
let lastCause = null;

// What this tab keeps under a name. It outlives a reload, unless storage is turned off.
const kept = new Map();
export function keep(name, value) {
  kept.set(name, JSON.stringify(value));
  try {
    sessionStorage.setItem("dnc " + name, kept.get(name));
  } catch {
    // The map has it.
  }
}

export function recalled(name) {
  try {
    return JSON.parse(kept.get(name) ?? sessionStorage.getItem("dnc " + name));
  } catch {
    return null;
  }
}

export function readAddress() {
  const [, algorithm, frame, query] = location.hash.match(/^#?([^/?]*)\/?(\d*)[^?]*\??(.*)$/s);
  state.algorithm = new URLSearchParams("name=" + algorithm).get("name");
  state.frame = Math.max(0, Number(frame) - 1);
  const given = [...new URLSearchParams(query)].filter(([name]) => !isPrivate(name));
  const own = Object.entries(recalled("#" + state.algorithm)?.options ?? {}).filter(([name]) => isPrivate(name));
  state.options = Object.fromEntries([...given, ...own]);
  lastCause = null;
}

// Back undoes one change. Typing on in one field is the same change, and so is anything that has
// no `cause`, such as a step.
export function writeAddress(cause) {
  const given = Object.entries(state.options).filter(([name, value]) => value !== "" && !isPrivate(name));
  const query = given.length ? "?" + new URLSearchParams(given) : "";
  const hash = "#" + state.algorithm + (state.frame ? "/" + (state.frame + 1) : "") + query;
  try {
    if (cause && cause !== lastCause && hash !== location.hash) history.pushState(null, "", hash);
    else history.replaceState(null, "", hash);
  } catch {
    // A browser allows only so many changes in a second, and the next one will catch up.
  }
  lastCause = cause ?? lastCause;
  keep("#" + state.algorithm, state);
}

// Goes to another page, which is as it was left. The language and the theme come along.
export function goTo(algorithm) {
  const { lang = "", theme = "" } = state.options, { frame = 0, options } = recalled("#" + algorithm) ?? {};
  Object.assign(state, { algorithm, frame, options: { ...options, lang, theme } });
  writeAddress({});
}
