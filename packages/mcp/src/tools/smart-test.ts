import { classifyCommand } from "@tof/core/internal";
import type { Config, Passed } from "@tof/pipeline";
import { filteredRun } from "../answer/filtered.ts";
import { joinLines, tryPartialView } from "../answer/view.ts";
import { runNotingSteps } from "../tests/failed-steps.ts";
import { findTestCommand } from "../tests/find-command.ts";
import { detailLines } from "../tests/summarise.ts";
import { verdictOn } from "../tests/verdict.ts";
import {
  defineTool,
  filterLevel,
  folderAt,
  MAY_DESTROY,
  optionalFlag,
  optionalMilliseconds,
  optionalText,
} from "../tool.ts";

const DEFAULT_TIMEOUT_MS = 600_000;

export const smartTest = defineTool({
  name: "smart_test",
  description:
    "Run tests; get the totals, and each failure's place, name and values. Without command, it finds the project's.",
  input: {
    command: optionalText,
    cwd: optionalText,
    timeout_ms: optionalMilliseconds,
    show_passes: optionalFlag,
    show_coverage: optionalFlag,
    filter_level: filterLevel,
  },
  annotations: MAY_DESTROY,
  async run({ filter_level: level, timeout_ms: timeoutMs = DEFAULT_TIMEOUT_MS, ...input }, call) {
    const folder = folderAt(call, input.cwd);
    const found = input.command ? { command: input.command, cwd: folder } : findTestCommand(folder);
    if (!found) throw new Error(`No test command was found for ${folder}. Give one as command.`);
    const { command, cwd } = found;
    const started = Date.now();
    const { ran, failedStep } = await runNotingSteps(call, { command, cwd, timeoutMs });
    if (level === "passthrough") return filteredRun(call, ran, level);

    const { lines, summary, runners } = verdictOn(ran, failedStep, (Date.now() - started) / 1000);
    const { config, refusal } = call.views(cwd).policy({ command, profiles: runners });
    const testShowPasses = input.show_passes ?? config.testShowPasses;
    if (summary && !refusal && !testShowPasses && !input.show_coverage) {
      const text = [...lines, ...detailLines(summary, cwd, config.testMaxStackFrames)].join("\n");
      const view = tryPartialView(call, { raw: ran.stdout, cwd, command }, text);
      if (!("reason" in view)) return view;
    }
    // A budget could cut what was asked for, or what explains a doubt.
    const output = filteredRun(call, ran, level, { testShowPasses, budgeted: false });
    return mayAddVerdict(command, config, refusal) ? { ...output, text: joinLines(...lines, output.text) } : output;
  },
});

/** Not where tof is off, or where a hook would leave all of the output alone. A saved log may get one, above its text. */
function mayAddVerdict(command: string, { commands }: Config, refusal: Passed | undefined): boolean {
  if (!refusal || refusal.reason === "file-contents") return true;
  const { hold, wholeHold } = classifyCommand(command, commands);
  return refusal.reason === hold && !wholeHold;
}
