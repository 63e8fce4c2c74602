// Making and finding elements.

export const byId = id => document.getElementById(id);

// Text is only ever set as text, so nothing that a user or a plugin wrote becomes markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// An element from markup that the server made, in which it has escaped all text.
export const parsed = markup => element("div", { innerHTML: markup }).firstElementChild;

// Hears of each edit, but not of the half-composed text of an input method.
export function onEdit(control, edited) {
  control.addEventListener("input", event => event.isComposing || edited());
  control.addEventListener("compositionstart", () => (control.isComposing = true));
  control.addEventListener("compositionend", () => ((control.isComposing = false), edited()));
}
