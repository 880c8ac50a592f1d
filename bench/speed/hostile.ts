/** Shapes made to hurt: each is the worst case of some pattern or table. */
import { loadFixtures } from "../../packages/testkit/src/index.ts";
import { fill, type Input } from "./inputs.ts";

const repeated = (unit: string, command = "./run"): Input => ({
  command,
  make: (bytes) => Buffer.from(unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)))).toString(),
});

export const HOSTILE: Record<string, Input> = {
  "one line of letters": repeated("a"),
  "one line of spaces": repeated(" "),
  "one line of digits": repeated("1"),
  "one line of a path": repeated("a/b.c:1:", "grep -rn a ."),
  "one line of errors": repeated("error: "),
  "empty lines": repeated("\n"),
  "lines of one letter": repeated("a\nb\nc\nb\n"),
  "carriage returns": repeated("50%\r"),
  backspaces: repeated("1%\b\b"),
  "unclosed escape sequences": repeated("\x1b[1;"),
  "nested JSON": {
    command: "./run",
    make: (bytes) => `[\n${" [\n".repeat(Math.floor(bytes / 6) - 1)}${" ]\n".repeat(Math.floor(bytes / 6) - 1)}]\n`,
  },
  "a new task on each line": {
    command: "turbo test",
    make: (bytes) => fill(bytes, (at) => `p${Math.floor(at / 3)}:test: ok 1 - adds\n`),
  },
};

/** For each group of fixtures: its first one over and over, with one character missing from each line. */
export function nearMisses(): Record<string, Input> {
  const firsts = new Map(loadFixtures().map((fixture) => [fixture.group, fixture]));
  return Object.fromEntries(
    [...firsts].map(([group, { command, output }]) => {
      const lines = output.split("\n");
      const make = (bytes: number): string =>
        fill(bytes, (at, dice) => {
          const characters = [...(lines[at % lines.length] as string)];
          return `${characters.toSpliced(dice.below(characters.length), 1).join("")}\n`;
        });
      return [`near-misses of ${group}`, { command, make }];
    }),
  );
}
