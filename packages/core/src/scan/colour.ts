/** Styles, erasing, vertical cursor moves and mode switches. Moves within a line stand for spaces, and stay. */
const CONTROL = /\x1b(?:\[[0-9;:]{0,64}[mKJABF]|\[\?[0-9;]{1,16}[hl]|\(B)/g;

export function withoutColour(text: string): string {
  return text.replace(CONTROL, "");
}
