// A still's views. One may come from storage, which other pages on this origin can write, so it is
// refused unless it is all plain markup.

import { parse } from "../draw.js";

const TAGS =
  "a,abbr,article,aside,b,bdi,br,button,caption,circle,code,dd,details,div,dl,dt,ellipse,em,fieldset," +
  "figcaption,figure,footer,g,h1,h2,h3,h4,header,hr,i,input,kbd,label,legend,li,line,main,mark,meter,nav," +
  "ol,p,path,polygon,polyline,progress,rect,section,small,span,strong,summary,svg,table,tbody,td,text," +
  "th,thead,time,tr,tspan,ul";
const STRANGE = `:not(${TAGS}), [*|href]:not([href^="#/"]), [is], [src], [ping]`;
// PyScript runs what a py-click holds.
const HANDLER = "boolean(.//@*[starts-with(name(), 'on') or contains(name(), 'py-')])";

// Each view is a change to the one before it, cut at every "<".
export function markupOf({ views }, index) {
  let pieces = [];
  for (const [head, tail, between] of views.slice(0, index + 1)) {
    pieces = pieces.slice(0, head).concat(between.split("<"), pieces.slice(pieces.length - tail));
  }
  return pieces.join("<");
}

export function plainView(html) {
  const view = parse(html);
  if (view.querySelector(STRANGE) || view.ownerDocument.evaluate(HANDLER, view).booleanValue) {
    throw new Error("The still is not plain markup.");
  }
  return view;
}
