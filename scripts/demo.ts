/** `npm start`: real commands on the example project, through the real hook, in a temporary home. */
import { bashPayload, fireHook, footerCommand, replacementIn } from "../packages/adapter-claude/test/installed-hook.ts";
import { colours, print } from "../packages/cli/src/terminal/print.ts";
import { Sandbox } from "../packages/testkit/src/index.ts";

const LINES_SHOWN = 8;
const RUNS = {
  "A passing run": "npm test",
  "A failing run in a compound command":
    "node --test --test-reporter=spec test/*.js unfinished/*.js 2>&1 | grep -v node: ; echo finished",
};

const sizeOf = (text: string): string => `${text.split("\n").length} lines, ${Buffer.byteLength(text)} bytes`;
const quoted = (lines: string[]): string[] => lines.map((line) => `  ${colours.dim("│")} ${line}`);

function show(box: Sandbox, title: string, command: string): void {
  // Claude Code merges the two streams and trims the text.
  const original = box.shell(`{ ${command}; } 2>&1`).stdout.trim();
  const shown = replacementIn(fireHook(box, "PostToolUse", bashPayload(box, command, original)));
  if (shown === undefined) throw new Error(`the hook left the output of "${command}" as it was`);
  const recover = footerCommand(shown);
  const recovered = box.shell(recover, { env: { PATH: `${box.path(".local/bin")}:${box.env.PATH}` } }).stdout;
  if (recovered !== original) throw new Error(`${recover} did not print the original`);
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
    `$ ${recover}`,
    colours.green(`Recovered ${sizeOf(recovered)}: identical to the original.`),
    "",
  );
}

const box = new Sandbox();
try {
  box.copyExample();
  const install = box.tof(["install", "--runtime", "claude"]);
  if (install.status !== 0) throw new Error(install.stderr);
  print("tof's Claude Code hook is installed in a temporary home; yours is not touched.", "");
  for (const [title, command] of Object.entries(RUNS)) show(box, title, command);
  print("To use it yourself: npm start -- install --runtime claude");
} finally {
  box.remove();
}
