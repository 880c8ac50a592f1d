/** `npm start`: a short conversation about the example project, through the built CLI, in a temporary home. */
import { join } from "node:path";
import { tokensOf } from "../bench/tokens.ts";
import { colours, print } from "../packages/cli/src/terminal/print.ts";
import type { ToolInput, ToolKind } from "../packages/core/src/index.ts";
import { Sandbox } from "../packages/testkit/src/index.ts";

const FILE = "src/cart.js";
const CHANGE = { old: "this.netCents >= 5000", new: "this.netCents >= 4000" };
const LINES_SHOWN = 22;
const AROUND_FOCUS = 3;

/** A tool's result, as `tof filter --jsonl --conversations` takes it. */
interface Step {
  title: string;
  tool: ToolKind;
  input?: ToolInput;
  command?: string;
  exitCode?: number | null;
  output: string;
  /** The demo prints from a few lines above this text. */
  focus?: string;
}

/** Numbers the lines as Claude Code's Read does. */
function read(box: Sandbox, title: string): Step {
  const lines = box.read(join(box.project, FILE)).trimEnd().split("\n");
  const output = lines.map((line, at) => `${at + 1}\t${line}`).join("\n");
  return { title, tool: "read", input: { path: FILE }, output };
}

function edit(box: Sandbox, title: string): Step {
  const path = join(box.project, FILE);
  box.write(path, box.read(path).replace(CHANGE.old, CHANGE.new));
  return { title, tool: "edit", input: { path: FILE }, output: `${FILE} was changed.` };
}

function run(box: Sandbox, title: string, command: string): Step {
  const { stdout, status } = box.shell(`${command} 2>&1`);
  return { title, tool: "shell", command, exitCode: status, output: stdout.trim() };
}

function tof(box: Sandbox, args: string[], input = ""): string {
  const { status, stdout, stderr } = box.tof(args, { input });
  if (status !== 0) throw new Error(`tof ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

/** What the model reads of each step. */
function filtered(box: Sandbox, steps: Step[]): string[] {
  const records = steps.map(({ title, focus, ...step }) => JSON.stringify({ id: title, session: "demo", ...step }));
  const answers = tof(box, ["filter", "--jsonl", "--conversations"], records.join("\n")).trimEnd().split("\n");
  return answers.map((line) => (JSON.parse(line) as { output: string }).output);
}

function show(box: Sandbox, { title, output, focus }: Step, shown: string): void {
  const lines = shown.split("\n");
  const sizes = shown === output ? "passes through" : `${tokensOf(output)} → ${tokensOf(shown)} tokens`;
  const at = focus ? lines.findIndex((line) => line.includes(focus)) : -1;
  const printed = at < 0 ? lines.slice(0, LINES_SHOWN) : lines.slice(at - AROUND_FOCUS, at + AROUND_FOCUS + 1);
  print(`${colours.bold(title)}: ${sizes}`, ...printed.map((line) => `  ${colours.dim("│")} ${line}`));
  if (lines.length > printed.length)
    print(colours.dim(`  (the model reads ${lines.length - printed.length} more lines)`));

  const handle = /\] original: .* (\d+)$/.exec(shown)?.[1];
  if (handle && tof(box, ["recover", handle]) !== output) throw new Error(`${handle} did not lead to the original`);
  if (handle) print(colours.green(`  Recovering ${handle} gave back the exact original.`));
  print("");
}

const box = new Sandbox();
try {
  box.copyExample();
  const steps = [
    read(box, `The agent reads ${FILE}`),
    edit(box, "It lowers the limit for free shipping"),
    { ...read(box, "It reads the file again, and gets all of it"), focus: CHANGE.new },
    run(box, "It runs npm test", "npm test"),
  ];
  const shown = filtered(box, steps);
  print("What a model reads of a short conversation. This runs in a temporary home; yours is not touched.", "");
  for (const [at, step] of steps.entries()) show(box, step, shown[at] ?? step.output);

  const total = (texts: string[]): number => texts.reduce((sum, text) => sum + tokensOf(text), 0);
  print(`In all: ${total(steps.map(({ output }) => output))} → ${total(shown)} tokens.`);
  print("This conversation is mostly one test run. Real ones save far less: see docs/savings.md.");
  print("To see what tof would save in your own sessions: npm start -- discover");
} finally {
  box.remove();
}
