/** `npm start`: real commands on the example project, through the real hook, in a temporary home. */

import { colours, print } from "../packages/cli/src/terminal/print.ts";
import { ADAPTER, InstalledHook } from "../packages/cli/test/installed-hook.ts";
import { Sandbox } from "../packages/testkit/src/index.ts";

const LINES_SHOWN = 8;
const RUNS = {
  "A passing run": "npm test",
  "A failing run in a compound command":
    "node --test --test-reporter=spec test/*.js unfinished/*.js 2>&1 | grep -v node: ; echo finished",
};

const sizeOf = (text: string): string => `${text.split("\n").length} lines, ${Buffer.byteLength(text)} bytes`;
const quoted = (lines: string[]): string[] => lines.map((line) => `  ${colours.dim("│")} ${line}`);

async function show(box: Sandbox, hook: InstalledHook, title: string, command: string): Promise<void> {
  // Claude Code merges the two streams and trims the text.
  const original = box.shell(`{ ${command}; } 2>&1`).stdout.trim();
  const { shown, footer, recovered } = await hook.send(command, original);
  if (recovered !== original) throw new Error(`${footer} did not print the original`);
  print(
    colours.bold(title),
    `$ ${command}`,
    "",
    `Before: ${sizeOf(original)}`,
    ...quoted([...original.split("\n").slice(0, LINES_SHOWN), "…"]),
    "",
    `After, as the model reads it: ${sizeOf(shown)}`,
    ...quoted(shown.split("\n")),
    "",
    `$ ${footer}`,
    colours.green(`Recovered ${sizeOf(original)}: identical to the original.`),
    "",
  );
}

const box = new Sandbox();
try {
  box.copyExample();
  const hook = InstalledHook.install(box);
  print(`tof's ${ADAPTER.title} hook is installed in a temporary home; yours is not touched.`, "");
  for (const [title, command] of Object.entries(RUNS)) await show(box, hook, title, command);
  print(`To use it yourself: npm start -- install --runtime ${ADAPTER.name}`);
} finally {
  box.remove();
}
