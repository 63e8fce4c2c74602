// The gallery of cards. Their pictures are drawn one at a time, while it is shown.

import { byId } from "./dom.js";
import { ask } from "./server.js";

let shown = null, isDrawing = false;

export async function showHome(catalogue) {
  const home = byId("home");
  if (shown !== catalogue) home.innerHTML = (shown = catalogue).home; // the server has escaped it
  if (isDrawing) return;
  isDrawing = true;
  for (let card; !home.hidden && (card = home.querySelector(".card:not(.drawn)")); ) {
    // A card that cannot be drawn keeps its name, and its page tells what is wrong.
    const { pictures, cost = "", why } = await ask("card", { algorithm: card.dataset.name }).catch(failure => failure);
    if (why === "overtaken") continue;
    const [whole, bare] = pictures?.map(svg => "data:image/svg+xml," + encodeURIComponent(svg)) ?? [];
    if (pictures) [card.querySelector("source").srcset, card.querySelector("img").src] = [bare, whole];
    card.querySelector("small").innerHTML = cost;
    card.classList.add("drawn");
  }
  isDrawing = false;
}
