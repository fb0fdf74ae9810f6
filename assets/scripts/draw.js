// The one way to put a view on the page, for the stills and for Python. It changes what differs from
// the last view. The page itself is not compared, so what the player has typed or opened stays, and
// so does what a browser has translated. With Idiomorph in its place a key took 3 ms more.

let lastView;

const STEADY = "<!--steady-->"; // game/ui/app/steady.py puts one on each side of a part
let lastParts = new Map(); // by their markup

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Nothing in it runs or loads until it is drawn. A steady part is held as a <template>, whose `steady`
// is the very same from one view to the next.
export function parse(html) {
  const pieces = html.split(STEADY);
  const around = pieces.filter((_, i) => i % 2 === 0).join("<template></template>");
  const view = parsed(`<div id="app">${around}</div>`).firstChild;
  const parts = new Map();
  view.querySelectorAll("template").forEach((holder, i) => {
    const text = (holder.title = pieces[2 * i + 1]);
    parts.set(text, (holder.steady = lastParts.get(text) ?? parsed(text)));
  });
  lastParts = parts;
  return view;
}

const nodesIn = (view) => [...view.childNodes].flatMap((node) => (node.steady ? [...node.steady.childNodes] : node));
const childrenOf = (view) => nodesIn(view).filter(({ localName }) => localName);

// A copy for the page.
function made(node) {
  const copy = document.importNode(node, true);
  const holders = node.querySelectorAll?.("template");
  copy.querySelectorAll?.("template").forEach((holder, i) => holder.replaceWith(made(holders[i].steady)));
  return copy;
}

// A translator wraps text in <font>, and the live region moves into an open dialog.
const isDrawn = ({ localName, id }) => localName !== "font" && id !== "speech";
const outline = (element) => nodesIn(element).map((node) => node.data ?? `<${node.localName}#${node.id}`).join("");
const idsIn = (element) => [...element.querySelectorAll("[id]")].map(({ id }) => id);

// Ways to tell that two elements with one tag and id are the same, the surest first.
const LIKENESSES = [
  (last) => last.id,
  (last, next) => idsIn(last).some((id) => idsIn(next).includes(id)),
  (last, next) => ["class", "name"].every((name) => last.getAttribute(name) === next.getAttribute(name)),
  () => true,
];

// For each child of `next` that was there before, its place among the children of `last`.
function matches(last, next) {
  const free = new Map(childrenOf(last).map((child, place) => [child, place]));
  const places = new Map();
  for (const areAlike of LIKENESSES) {
    for (const child of childrenOf(next).filter((child) => !places.has(child))) {
      const isSame = (old) => old.localName === child.localName && old.id === child.id && areAlike(old, child);
      const same = [...free.keys()].find(isSame);
      if (same) places.set(child, free.get(same));
      free.delete(same);
    }
  }
  return places;
}

function arrange(live, nodes) {
  const wanted = new Set([...nodes, ...live.querySelectorAll(":scope > #speech")]);
  for (const node of [...live.childNodes]) if (!wanted.has(node)) node.remove();
  let following = null;
  for (const node of [...wanted].reverse()) {
    // To move an element would take the focus from it.
    const stays = node.parentNode && (node.nextSibling === following || node.contains(document.activeElement));
    following = stays ? node : live.insertBefore(node, following);
  }
}

function update(live, last, next) {
  if (last === next || last.isEqualNode(next)) return;
  for (const { name } of last.attributes) if (!next.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of next.attributes) if (last.getAttribute(name) !== value) live.setAttribute(name, value);
  const [shown, before] = [[...live.children].filter(isDrawn), childrenOf(last)];
  if (shown.length !== before.length) {
    arrange(live, nodesIn(next).map(made)); // something else has been at it
  } else if (outline(last) === outline(next)) {
    childrenOf(next).forEach((child, place) => update(shown[place], before[place], child));
  } else {
    const places = matches(last, next);
    arrange(live, nodesIn(next).map((node) => shown[places.get(node)] ?? made(node)));
    places.forEach((place, child) => update(shown[place], before[place], child));
  }
}

export function draw(view, afresh) {
  const app = document.getElementById("app");
  if (afresh) app.replaceChildren(...made(view).childNodes);
  else update(app, lastView, view);
  lastView = view;
  // The player may have changed one that the view has not.
  for (const box of app.querySelectorAll("[type=radio], [type=checkbox]")) box.checked = box.defaultChecked;
}

// Makes one change both to the page and to the last view.
export const amend = (change) => [document.getElementById("app"), lastView].forEach(change);

// Scrolling at once would lay the page out early. This is called after layout, before the paint.
function scrolled([{ target }], observer) {
  observer.disconnect();
  target.scrollIntoView({ block: "nearest" });
}

export const followSoon = (element) => new ResizeObserver(scrolled).observe(element);
