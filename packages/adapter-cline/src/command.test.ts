import { expect, it } from "vitest";
import { commandOf } from "./command.ts";

const WORD = "x".repeat(200);
const LONG = `env ${WORD} cat grid.csv`;
const QUERY = `${LONG.slice(0, 200)} ... [command truncated: ${LONG.length - 200} more chars; full command is in the tool call input]`;
const program = { command: "env", args: [WORD, "cat", "grid.csv"] };

it.each([LONG, [LONG], { commands: LONG }, { commands: [program] }, { command: LONG }, program, { cmd: LONG }])(
  "finds a cut command in the call's input, form %#",
  (input) => expect(commandOf(QUERY, input, 0)).toBe(LONG),
);

it("takes each entry's own command, and none that differs from the one that ran", () => {
  expect(commandOf(QUERY, { commands: ["ls", LONG] }, 1)).toBe(LONG);
  for (const input of [{ commands: ["ls", LONG] }, `${LONG} | sort`, LONG.toUpperCase(), 7, undefined])
    expect(commandOf(QUERY, input, 0)).toBeUndefined();
});
