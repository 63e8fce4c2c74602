// A tree of calls in which a click unfolds a call, and another folds it again.
// It is set out as parts/tree.py does. A node has two faces, of which the first is shown.

import { LEAST_TEXT } from "./fitting.js";

const MARGIN = 20, GAP = 26;

export class FoldedTree {
  constructor(svg, data) {
    Object.assign(this, { svg, data });
    // The tree keeps its scale as it grows, and its frame scrolls.
    const [box, room] = [svg.viewBox.baseVal, svg.getBoundingClientRect()];
    const sizes = data.marks.map(mark => Number(mark.match(/font-size="([\d.]+)"/)?.[1] ?? Infinity));
    const smallest = sizes.reduce((one, other) => Math.min(one, other), Infinity);
    this.scale = Math.max(LEAST_TEXT / smallest, Math.min(1, room.width / box.width));
    this.frame = svg.parentElement;
    this.frame.classList.add("unfolding", "scrolls");
    svg.setAttribute("role", "group");
    svg.querySelectorAll(":scope > g, :scope > rect").forEach(part => part.remove());
    this.drawing = svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    svg.addEventListener("click", event => this.press(event));
    svg.addEventListener("keydown", event => ["Enter", " "].includes(event.key) && this.press(event));
    this.draw();
    this.frame.scrollLeft = (this.frame.scrollWidth - this.frame.clientWidth) / 2;
  }

  press(event) {
    const number = event.target.closest("[data-turns]")?.dataset.turns;
    if (number === undefined) return;
    event.preventDefault();
    const find = () => this.svg.querySelector(`[data-node="${number}"]`);
    const before = find().getBoundingClientRect();
    this.data.nodes[number].reverse();
    this.draw();
    const after = find().getBoundingClientRect();
    this.frame.scrollBy(after.x - before.x, after.y - before.y);
    find().focus({ preventScroll: true });
  }

  // A node as it is shown, with how far it and those under it reach left and right at each depth.
  placed(number) {
    const [sprite, below] = this.data.nodes[number][0];
    const half = this.data.sprites[sprite][0] / 2;
    const children = below.map(child => this.placed(child));
    const reach = [];
    for (const child of children) {
      const gaps = child.reach.slice(0, reach.length).map(([start], depth) => reach[depth][1] - start);
      child.x = gaps.length ? Math.max(...gaps) + this.data.across : 0;
      child.reach.forEach(([start, end], depth) => {
        reach[depth] = [reach[depth]?.[0] ?? start + child.x, end + child.x];
      });
    }
    const middle = children.length ? children.at(-1).x / 2 : 0;
    children.forEach(child => (child.x -= middle));
    const under = reach.map(([start, end]) => [start - middle, end - middle]);
    return { number, sprite: this.data.sprites[sprite], children, reach: [[-half, half], ...under] };
  }

  markup([width, height, marks], centre, top, attributes = "") {
    return `<g transform="translate(${centre - width / 2} ${top})" ${attributes}>
      <rect width="${width}" height="${height}" fill="transparent"/>
      ${marks.map(mark => this.data.marks[mark]).join("")}</g>`;
  }

  // What a click on a node turns: the node itself, or the call whose children a note counts.
  attributes({ number, parent }) {
    const { nodes, notes } = this.data;
    const turns = notes.includes(number) ? parent.number : number;
    if (nodes[turns].length < 2) return `data-node="${number}"`;
    const button = turns === number ? 'role="button" tabindex="0"' : "";
    return `data-node="${number}" data-turns="${turns}" ${button}`;
  }

  draw() {
    const { sprites, title, legend, above, below, down } = this.data;
    const root = this.placed(0);
    const left = Math.min(...root.reach.map(([start]) => start));
    const right = Math.max(...root.reach.map(([, end]) => end));
    const headings = [title, sprites[above]].filter(sprite => sprite?.[1]);
    const widths = [...headings, sprites[below]].map(([width]) => width);
    let width = Math.max(right - left, ...widths) + 2 * MARGIN;
    const parts = [], lines = [];
    let top = MARGIN;
    for (const heading of headings) {
      parts.push(this.markup(heading, width / 2, top));
      top += heading[1] + GAP;
    }
    root.x = (width - left - right) / 2;
    for (let row = [root]; row.length; row = row.flatMap(node => node.children)) {
      const foot = top + Math.max(...row.map(node => node.sprite[1]));
      for (const node of row) {
        parts.push(this.markup(node.sprite, node.x, top, this.attributes(node)));
        for (const child of node.children) {
          Object.assign(child, { x: node.x + child.x, parent: node });
          lines.push(`M${node.x} ${top + node.sprite[1]}V${foot}L${child.x} ${foot + down}`);
        }
      }
      top = foot + down;
    }
    parts.push(this.markup(sprites[below], width / 2, top));
    let height = top + sprites[below][1] + MARGIN;
    if (legend) {  // its marks stand where the figure has them, to the right of the tree
      const [start, end, foot, marks] = legend;
      parts.push(this.markup([0, 0, marks], width - start, 0, 'class="legend"'));
      [width, height] = [width + end - start, Math.max(height, foot)];
    }
    this.drawing.innerHTML = `<path class="edges" d="${lines.join("")}"/>${parts.join("")}`;
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    Object.assign(this.svg.style, { width: `${width * this.scale}px`, height: `${height * this.scale}px` });
  }
}
