/** Follows each program's output through pipes, files and variables, to learn what reaches the model. */

import type { Printed, Segment } from "../model/command.ts";
import { filesPrintedBy } from "./file-readers.ts";
import { printedBy, runsScripts } from "./printers.ts";
import { hasOption, type Invocation } from "./programs.ts";
import type { Stream } from "./shell.ts";

/** One call as a step that text goes through. */
interface Step {
  invocation: Invocation;
  /** What it adds of its own. */
  prints: Printed;
  files: string[];
  /** The streams whose text can be in its output. */
  inputs: Stream[];
  outputs: Stream[];
}

const COUNTERS = /^(?:wc|(?:md5|sha\d*)sum|shasum|cksum|measure-object)$/;
const VARIABLE = /\$\{?([A-Za-z_]\w*)/g;

export function segmentsOf(invocations: readonly Invocation[]): Segment[] {
  const steps = stepsOf(invocations);
  const shown = shownSteps(steps);
  return steps.map((step) => {
    const { program, wrappers, call } = step.invocation;
    // A sensitive program's warnings count as much as its report.
    const isShown = shown.has(step) || (step.prints === "sensitive" && !call.stderr.startsWith("file:"));
    return {
      programs: program.name === "" ? wrappers : [...wrappers, program],
      prints: isShown ? step.prints : "nothing",
      files: step.files,
      runsScripts: step.prints === "words" && runsScripts(step.invocation),
      mayBeCut: call.stdout.startsWith("pipe:") || (isShown && call.stdout.startsWith("file:")),
      isBackground: call.isBackground,
    };
  });
}

/** Forwards, since what a step prints depends on what was written before it. */
function stepsOf(invocations: readonly Invocation[]): Step[] {
  const carried = new Map<Stream, Set<Printed>>();
  return invocations.map((invocation) => {
    const { program, call } = invocation;
    if (/^(?:cd|pushd|popd)$/.test(program.name)) forgetRelativePaths(carried);
    const step = stepOf(invocation, carried);
    const passedOn = step.inputs.flatMap((input) => [...(carried.get(input) ?? [])]);
    const appends = call.appends || (program.name === "tee" && hasOption(program, /^(?:-a|--append)$/));
    for (const output of step.outputs) {
      const earlier = carried.get(output) ?? (appends && output.startsWith("file:") ? ["file" as const] : []);
      carried.set(output, new Set([...earlier, ...passedOn, step.prints]));
    }
    return step;
  });
}

function stepOf(invocation: Invocation, carried: ReadonlyMap<Stream, ReadonlySet<Printed>>): Step {
  const { program, call } = invocation;
  const copies = program.name === "tee" ? program.operands.map(fileStream) : [];
  const outputs = [call.stdout, ...copies];
  const files = filesPrintedBy(invocation);
  if (files) {
    const logs = files.map(fileStream).filter((file) => isLog(carried.get(file)));
    const isAllLogs = logs.length > 0 && logs.length === files.length;
    const inputs = [...inputsOf(invocation, "file"), ...logs];
    return { invocation, prints: isAllLogs ? "nothing" : "file", files, inputs, outputs };
  }
  const own = printedBy(invocation);
  const piped = call.stdin.startsWith("pipe:") ? carried.get(call.stdin) : undefined;
  const reshapesAnswer = own === "words" && piped?.has("fetched");
  const savesPatch = copies.length > 0 && piped?.has("diff");
  const kind = savesPatch ? "file" : reshapesAnswer ? "fetched" : own;
  // Saved, an answer may be a log; but JSON or HTML in it is now a file's.
  const prints = kind === "fetched" && call.stdout.startsWith("file:") ? "words" : kind;
  return { invocation, prints, files: [], inputs: inputsOf(invocation, prints), outputs };
}

function inputsOf({ program, call, getsFiles }: Invocation, prints: Printed): Stream[] {
  if (prints === "labels") {
    const names = [...[...program.args, call.inputText].join(" ").matchAll(VARIABLE)];
    return [call.stdin, call.substituted, ...names.map(([, name]): Stream => `variable:${name}`)];
  }
  return getsFiles || COUNTERS.test(program.name) ? [] : [call.stdin];
}

const fileStream = (path: string): Stream => `file:${path}`;

/** A file that this command filled with a program's own words is that program's output. */
function isLog(kinds: ReadonlySet<Printed> = new Set()): boolean {
  const isSpoken = (kind: Printed): boolean => kind === "words" || kind === "sensitive";
  return [...kinds].some(isSpoken) && [...kinds].every((kind) => isSpoken(kind) || /^(?:nothing|labels)$/.test(kind));
}

function forgetRelativePaths(carried: Map<Stream, unknown>): void {
  for (const stream of carried.keys()) if (/^file:(?![/$~])/.test(stream)) carried.delete(stream);
}

/** Backwards, since a step is shown if a later one shows what it wrote. */
function shownSteps(steps: readonly Step[]): Set<Step> {
  const streams = new Set<Stream>(["terminal"]);
  const shown = new Set<Step>();
  for (const step of steps.toReversed()) {
    if (!step.outputs.some((output) => streams.has(output))) continue;
    shown.add(step);
    for (const input of step.inputs) streams.add(input);
  }
  return shown;
}
