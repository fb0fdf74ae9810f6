// One still in use, and how it looks after the inputs made on it. game/ui/app/still.py says what a
// still's parts mean. Of the rules it knows only how a row fills, and that some allow no repeats.

export class Visit {
  constructor(still, inputs) {
    Object.assign(this, { still, turn: 0, flipped: false, typed: [...(still.typing?.typed ?? [])] });
    this.waiting = false; // for Python's answer to an input
    this.stopped = false; // and that answer may change the row, so no later input can be shown
    for (const input of inputs) this.take(input);
  }

  get full() {
    return this.typed.length === this.still.typing?.order.length;
  }

  takesKey(key) {
    return key in this.still.keys || key in (this.still.turns[this.turn] ?? {});
  }

  // A key's name, or an action's wire.
  take(input) {
    const { keys, turns, typing, sound } = this.still;
    const moves = typing?.moves ?? turns[this.turn] ?? {};
    const move = moves[input] ?? moves[keys[input]];
    if (input === sound.wire) this.flipped = !this.flipped;
    else if (this.stopped || input === typing?.idle[this.typed.length]) return;
    else if (move !== undefined && typing) this.type(move);
    else if (move !== undefined) this.turn = move;
    // Python will refuse a digit that is no symbol here, which changes nothing.
    else if (!(typing && /^\d$/.test(input))) this.waiting = this.stopped = true;
  }

  type(move) {
    if (move === "erase") this.typed.pop();
    else if (move === "clear") this.typed = [];
    else if (move === "aside") this.waiting = true;
    else if (move === "send") this.waiting = (this.stopped = this.full) || this.waiting;
    else if (!this.full && (this.still.typing.repeats || !this.isElsewhere(move))) this.typed.push(move);
  }

  isElsewhere(symbol) {
    const { order, filled } = this.still.typing;
    const slot = order[this.typed.length];
    const [signs] = filled[symbol];
    return [...this.row().guess].some((sign, at) => sign === signs[slot] && at !== slot);
  }

  // Each view is stored as a change to the one before it, cut at every "<".
  markup() {
    const { views, sound } = this.still;
    let pieces = [];
    for (const [head, tail, between] of views.slice(0, this.full ? 2 : this.turn + 1)) {
      pieces = pieces.slice(0, head).concat(between.split("<"), pieces.slice(pieces.length - tail));
    }
    const html = pieces.join("<");
    return this.flipped ? html.split(sound.shown).join(sound.flipped) : html;
  }

  // The row being typed: its `data-guess`, and the markup of its slots.
  row() {
    const { order, steps, filled } = this.still.typing;
    const [signs, slots] = steps[this.typed.length].map((parts) => [...parts]);
    this.typed.forEach((symbol, turn) => {
      const slot = order[turn];
      [signs[slot], slots[slot]] = filled[symbol].map((parts) => parts[slot]);
    });
    return { guess: signs.join(""), slots: slots.join("") };
  }
}
