// Puts a visit on the page. Its still may come from storage, which other pages on this origin can
// write, so it is refused unless it is all plain markup.

import { amend, draw, followSoon, parse } from "../draw.js";

const TAGS =
  "a,abbr,article,aside,b,bdi,br,button,caption,circle,code,dd,details,div,dl,dt,ellipse,em,fieldset," +
  "figcaption,figure,footer,g,h1,h2,h3,h4,header,hr,i,input,kbd,label,legend,li,line,main,mark,meter,nav," +
  "ol,p,path,polygon,polyline,progress,rect,section,small,span,strong,summary,svg,table,tbody,td,text," +
  "th,thead,time,tr,tspan,ul";
const STRANGE = `:not(${TAGS}), [*|href]:not([href^="#/"]), [is], [src], [ping]`;
// PyScript runs what a py-click holds.
const HANDLER = "boolean(.//@*[starts-with(name(), 'on') or contains(name(), 'py-')])";

let drawn; // the markup on the page, bar the row

function plainView(html) {
  const view = parse(html);
  if (view.querySelector(STRANGE) || view.ownerDocument.evaluate(HANDLER, view).booleanValue) {
    throw new Error("The still is not plain markup.");
  }
  return view;
}

function putRow(view, { guess, slots }, busy) {
  const draft = view.querySelector("#draft");
  draft.dataset.guess = guess;
  if (busy) draft.setAttribute("aria-busy", "true");
  for (const slot of slots.children) {
    const old = draft.querySelector(`#${slot.id}`);
    if (!old.isEqualNode(slot)) old.replaceWith(slot.cloneNode(true));
  }
}

const marked = (attribute) => [...document.querySelectorAll(`#app [${attribute}]`)].pop();

export function show(visit, newScreen) {
  const html = visit.markup();
  const row = visit.still.typing && visit.row();
  const slots = row && plainView(row.slots);
  const withRow = (view) => row && putRow(view, { ...row, slots }, visit.stopped);
  const focus = marked("data-focus");
  const value = focus?.dataset.focus;
  // Most taps change only the row. To draw it all would cost a slow phone two more frames.
  if (html === drawn && !newScreen) {
    amend(withRow);
  } else {
    const view = plainView(html);
    withRow(view);
    draw(view, newScreen);
    drawn = html;
  }
  const [focusNow, followed] = [marked("data-focus"), marked("data-follow")];
  if (focusNow !== focus || focus?.dataset.focus !== value) focusNow?.focus({ preventScroll: true });
  if (followed) followSoon(followed);
}
