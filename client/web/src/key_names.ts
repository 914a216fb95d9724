// The settings name a key by its place on a US keyboard, in SDL's words, so that they hold on a desktop too.

const otherNames: Record<string, string> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Space: "Space",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  Insert: "Insert",
  Delete: "Delete",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

// Null for a key that the browser keeps, such as Tab, Ctrl or F5.
export function nameOf(code: string): string | null {
  const [, letter, keypadDigit] = /^(?:(?:Key|Digit)(.)|Numpad(\d))$/.exec(code) ?? [];
  if (keypadDigit !== undefined) return `Keypad ${keypadDigit}`;
  return letter ?? otherNames[code] ?? null;
}

// What is printed on it. The keyboards for other scripts have the US letters on them too.
export function labelOf(event: KeyboardEvent, name: string): string {
  const isLatinLetter = /^\p{Script=Latin}$/u.test(event.key);
  return isLatinLetter ? event.key.toUpperCase() : name;
}
