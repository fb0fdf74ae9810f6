// One still in use, and how it looks after the inputs made on it. game/ui/app/still.py says what a
// still's parts mean. Of the rules it knows only how a row fills, and that some allow no repeats.

import { markupOf, plainView } from "./markup.js";

const DRAFT = "#draft";

export class Visit {
  constructor(still, inputs) {
    Object.assign(this, { still, index: 0, flipped: false, typed: [...(still.typing?.typed ?? [])] });
    this.waiting = false; // for Python's answer to an input
    this.stopped = false; // and that answer may change the row, so no later input can be shown
    for (const input of inputs) this.take(input);
  }

  takesKey(key) {
    return key in this.still.keys || key in (this.still.turns[this.index] ?? {});
  }

  // A key's name, or an action's wire.
  take(input) {
    const { keys, turns, typing, sound } = this.still;
    const moves = typing?.moves ?? turns[this.index] ?? {};
    const move = moves[input] ?? moves[keys[input]];
    if (input === sound.wire) this.flipped = !this.flipped;
    else if (this.stopped || input === typing?.idle[this.typed.length]) return;
    else if (move !== undefined) typing ? this.type(move, typing) : (this.index = move);
    // Python will refuse a digit that is no symbol here, which changes nothing.
    else if (!(typing && /^\d$/.test(input))) this.waiting = this.stopped = true;
  }

  type(move, { slots, repeats }) {
    const full = this.typed.length === slots.length;
    if (move === "erase") this.typed.pop();
    else if (move === "clear") this.typed = [];
    else if (move === "aside") this.waiting = true;
    else if (move === "send") full && (this.waiting = this.stopped = true);
    else if (!full && (repeats || !this.isElsewhere(move))) this.typed.push(move);
  }

  drawn(index) {
    const html = markupOf(this.still, index);
    const { shown, flipped } = this.still.sound;
    return plainView(this.flipped ? html.split(shown).join(flipped) : html);
  }

  filledWith(symbol) {
    return this.drawn(this.still.typing.slots.length + 1 + symbol).querySelector(DRAFT);
  }

  isElsewhere(symbol) {
    const slot = this.still.typing.slots[this.typed.length];
    const sign = this.filledWith(symbol).dataset.guess[slot];
    const signs = [...this.view().querySelector(DRAFT).dataset.guess];
    return signs.some((other, at) => other === sign && at !== slot);
  }

  view() {
    const { typing } = this.still;
    if (!typing) return this.drawn(this.index);
    const view = this.drawn(this.typed.length);
    const draft = view.querySelector(DRAFT);
    const signs = [...draft.dataset.guess];
    this.typed.forEach((symbol, turn) => {
      const slot = typing.slots[turn];
      const filled = this.filledWith(symbol);
      signs[slot] = filled.dataset.guess[slot];
      draft.querySelector(`#slot-${slot}`).replaceWith(filled.querySelector(`#slot-${slot}`));
    });
    draft.dataset.guess = signs.join("");
    if (this.stopped) draft.setAttribute("aria-busy", "true");
    return view;
  }
}
