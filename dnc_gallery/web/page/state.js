// The page's whole state, which its address holds: #ALGORITHM/FRAME?OPTION=VALUE&…

export const state = { algorithm: "", frame: 0, options: {} };
let lastCause = null;

export function readAddress() {
  const [, algorithm, frame, query] = location.hash.match(/^#?([^/?]*)\/?(\d*)[^?]*\??(.*)$/s);
  state.algorithm = new URLSearchParams("name=" + algorithm).get("name");
  state.frame = Math.max(0, Number(frame) - 1);
  state.options = Object.fromEntries(new URLSearchParams(query));
  lastCause = null;
}

// Back undoes one change. Typing on in one field is the same change, and so is anything that has
// no `cause`, such as a step.
export function writeAddress(cause) {
  const given = Object.entries(state.options).filter(([, value]) => value !== "");
  const query = given.length ? "?" + new URLSearchParams(given) : "";
  const hash = "#" + state.algorithm + (state.frame ? "/" + (state.frame + 1) : "") + query;
  try {
    if (cause && cause !== lastCause && hash !== location.hash) history.pushState(null, "", hash);
    else history.replaceState(null, "", hash);
  } catch {
    // A browser allows only so many changes in a second, and the next one will catch up.
  }
  lastCause = cause ?? lastCause;
}
