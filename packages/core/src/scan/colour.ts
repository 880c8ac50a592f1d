import { reportsTrouble } from "../model/text.ts";

/** Styles, erasing, vertical cursor moves and mode switches. Moves within a line stand for spaces, and stay. */
const CONTROL = /\x1b(?:\[[0-9;:]{0,64}[mKJABF]|\[\?[0-9;]{1,16}[hl]|\(B|\[(?:[01];[01])?H|\[\d{2,4}D(?=\r))/g;

export function withoutColour(text: string): string {
  return text.replace(CONTROL, "");
}

const CARET_COLOUR = /\^\[\[[0-9;]{0,64}[mK]/g;
const CI_LINE = /^[^\n]{0,420}?:\d\d\.\d{7}Z /;
const REPORTS = /pass|Expected|Received|Test/;

/** `gh` prints the escapes of a CI log as `^[`. They are plain text by then, so a line that reports something keeps them. */
export function withoutCaretColour(line: string): string {
  if (!line.includes("^[[") || !CI_LINE.test(line)) return line;
  const plain = line.replace(CARET_COLOUR, "");
  const message = plain.replace(CI_LINE, "");
  return reportsTrouble(message) || REPORTS.test(message) ? line : plain;
}
