import { classifyCommand, readTestReports } from "@tof/core";
import { bestEffort, withDeadline } from "@tof/pipeline";
import { filteredRun, remember, unfilteredRun } from "../answer/filtered.ts";
import { settingsAt } from "../answer/settings.ts";
import { joinLines, partialView } from "../answer/view.ts";
import { statusOf } from "../process/run.ts";
import { runShell } from "../process/shell.ts";
import { findTestCommand } from "../tests/find-command.ts";
import { summarise, summaryLines } from "../tests/summarise.ts";
import { defineTool, folderAt, MAY_DESTROY, optionalCount, optionalText } from "../tool.ts";

const DEFAULT_TIMEOUT_MS = 600_000;
const PARSE_DEADLINE_MS = 5000;

export const smartTest = defineTool({
  name: "smart_test",
  description:
    "Run tests; get the totals, and each failure's place, name and values. Without command, it finds the project's.",
  input: { command: optionalText, cwd: optionalText, timeout_ms: optionalCount(1) },
  annotations: MAY_DESTROY,
  async run(input, call) {
    const folder = folderAt(input.cwd);
    const found = input.command ? { command: input.command, cwd: folder } : findTestCommand(folder);
    if (!found) throw new Error(`No test command was found for ${folder}. Give one as command.`);
    const { command, cwd } = found;
    const started = Date.now();
    const ran = await runShell(call, command, cwd, input.timeout_ms ?? DEFAULT_TIMEOUT_MS);
    const seconds = (Date.now() - started) / 1000;
    const { config } = settingsAt(call.host, cwd);
    const { hold } = classifyCommand(command, config.commands);
    if (ran.stopped || hold === "disabled" || hold === "passthrough")
      return unfilteredRun(call, ran, hold ?? "interrupted");

    const reports = bestEffort(() => withDeadline(PARSE_DEADLINE_MS, () => readTestReports(ran.stdout)));
    const summary = reports && summarise(reports, seconds);
    if (!summary) return unfilteredRun(call, ran, "no-noise");
    // The cause lies outside the tests: a coverage threshold, a crash, or another step of the script.
    const isUnexplained = ran.exitCode !== 0 && summary.failures.length === 0;
    const lines = isUnexplained ? [`[FAIL] The command failed, though ${summary.totals}`] : summaryLines(summary, cwd);
    if (isUnexplained || config.testShowPasses) {
      const whole = filteredRun(call, ran, "normal");
      return { ...whole, text: joinLines(lines[0], whole.text) };
    }
    remember(command, []);
    return partialView(call, { raw: ran.stdout, cwd, command }, lines.join("\n"), joinLines(ran.stdout, statusOf(ran)));
  },
});
