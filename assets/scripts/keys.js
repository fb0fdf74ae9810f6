// What a screen calls a key: "0" to "9", "a" to "z", or a name such as "Enter". Else it is "".

const NAMED = /^(Enter|Backspace|Delete|Arrow\w+)$/;

const isDigit = (point) => /\p{Nd}/u.test(String.fromCodePoint(point));

// Unicode keeps each script's digits together, from 0 to 9.
function valueOf(digit) {
  let before = 0;
  while (isDigit(digit - before - 1)) before++;
  return before % 10;
}

export function keyName({ key = "", code = "" }) {
  if (NAMED.test(key)) return key;
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (key && isDigit(key.codePointAt(0))) return String(valueOf(key.codePointAt(0)));
  // By the key's place: AZERTY's top row types other signs, and other alphabets other letters.
  const byPlace = code.startsWith("Digit") || (code.startsWith("Key") && /^\p{L}$/u.test(key));
  return byPlace ? code.slice(-1).toLowerCase() : "";
}
