// A saved page, which holds all its frames. `saved` is what html.py wrote before this script.

import { Player } from "./player.js";
import { FoldedTree } from "./unfolding.js";

const frames = [...document.querySelectorAll(".frame")];
const blank = saved.shared && frames[0].querySelector("svg").cloneNode(true);
blank?.querySelectorAll(":scope > g").forEach(group => group.remove());
const lists = [];
for (const [removed, added] of saved.shared?.changes ?? []) {
  const gone = new Set(removed);
  const list = (lists.at(-1) ?? []).filter((_, place) => !gone.has(place));
  for (const [place, mark] of added) list.splice(place, 0, mark);
  lists.push(list);
}

// In a long series, a frame between the first and the last is drawn when it is needed.
function drawn(index) {
  const frame = frames[index];
  if (frame.querySelector("svg")) return frame;
  const svg = blank.cloneNode(true);
  svg.querySelector("desc").textContent = frame.querySelector(".sentences").textContent;
  const marks = lists[index].map(mark => saved.shared.marks[mark]);
  const markup = marks.map(([group, element], at) =>
    (group === marks[at - 1]?.[0] ? "" : saved.shared.groups[group]) + element +
    (group === marks[at + 1]?.[0] ? "" : "</g>"));
  svg.insertAdjacentHTML("beforeend", markup.join(""));
  frame.querySelector(".picture").append(svg);
  return frame;
}
addEventListener("beforeprint", () => frames.forEach((_, index) => drawn(index)));

function show(index) {
  const last = player.frame, frame = drawn(index);
  player.at(frame, index, frames.length, () => {
    last?.classList.remove("shown");
    frame.classList.add("shown");
  });
  try {
    history.replaceState(null, "", "#" + (index + 1));
  } catch {
    // In a notebook the page has no address of its own.
  }
}

const player = new Player(document.getElementById("controls"), document.getElementById("stage"), show, saved.interval);
const resume = () => player.go((parseInt(location.hash.slice(1)) || saved.opening) - 1);
player.total = frames.length;
document.documentElement.className = "playing";
addEventListener("hashchange", resume);
addEventListener("pageshow", resume);
resume();
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

if (saved.tree) {
  frames[0].querySelector(".sentences").textContent = saved.hint;
  player.fitting.release();
  new FoldedTree(frames[0].querySelector("svg"), saved.tree);
}
