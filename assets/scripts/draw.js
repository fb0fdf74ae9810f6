// The one way to put a view on the page, for the stills and for Python. Idiomorph does the work, but
// is shown only what differs from the last view. The page itself is not compared, because a
// browser's translator may have rewritten it, and that must stay.

import { Idiomorph } from "idiomorph";

// What the player has typed into a box is not in the view.
const TYPED = "input:not([type=radio], [type=checkbox], [readonly]), textarea:not([readonly])";

let lastView;

// Nothing in it runs or loads until it is drawn.
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = `<div id="app">${html}</div>`;
  return template.content.firstChild;
}

// A translator wraps text in <font>, and the live region moves into an open dialog.
const isOurs = ({ localName, id }) => localName !== "font" && id !== "speech";
const outline = (element) => [...element.childNodes].map((node) => node.data ?? `<${node.localName}>`).join("");

function morph(app, view) {
  const drawnAs = new Map([[app, lastView]]); // what each element on the page was in the last view
  const translated = new Set(); // elements whose own text is left alone, on the page and in the view
  let last, next; // the element whose attributes are being changed

  function beforeNodeMorphed(live, wanted) {
    if (!live.localName) return !translated.has(live.parentNode);
    last = drawnAs.get(live) ?? live;
    next = wanted;
    if (last.isEqualNode(next)) return false;
    const children = [...live.children].filter(isOurs);
    if (children.length === last.childElementCount) {
      children.forEach((child, i) => child.localName === last.children[i].localName && drawnAs.set(child, last.children[i]));
    }
    if (outline(live) !== outline(last) && outline(last) === outline(next)) translated.add(live).add(next);
    if (last.defaultValue !== next.defaultValue) live.defaultValue = next.defaultValue;
    return true;
  }

  const callbacks = {
    beforeNodeMorphed,
    beforeNodeAdded: (node) => Boolean(node.localName) || !translated.has(node.parentNode),
    beforeNodeRemoved: (node) => node.id !== "speech" && (isOurs(node) || !translated.has(node.parentNode)),
    beforeAttributeUpdated: (name, live) =>
      last.getAttribute(name) !== next.getAttribute(name) && !(name === "value" && live.matches(TYPED)),
  };
  Idiomorph.morph(app, view, { callbacks });
}

export function draw(view, afresh) {
  const app = document.getElementById("app");
  if (afresh) app.replaceChildren(...document.importNode(view, true).childNodes);
  else morph(app, view);
  lastView = view;
  // The player may have changed one that the view has not.
  for (const box of app.querySelectorAll("[type=radio], [type=checkbox]")) box.checked = box.defaultChecked;
}

// Scrolling at once would lay the page out early. This is called after layout, before the paint.
function scrolled([{ target }], observer) {
  observer.disconnect();
  target.scrollIntoView({ block: "nearest" });
}

export const followSoon = (element) => new ResizeObserver(scrolled).observe(element);
