import type { ConfigScope } from "@tof/adapter-kit";
import type { Host } from "@tof/pipeline";
import { nearPath } from "../config/describe.ts";
import { ownCommand } from "../own-command.ts";
import { count, percent, size } from "../terminal/format.ts";
import { clip, indented, terminalColumns, wrap } from "../terminal/layout.ts";
import { colours, plainLine, print, printJson } from "../terminal/print.ts";
import { saveRules } from "./save.ts";
import type { Suggestion, Suggestions } from "./suggest.ts";

export interface SuggestOptions {
  json?: boolean;
  save?: string;
  scope: ConfigScope;
}

export function reportSuggestions(found: Suggestions, { json, save, scope }: SuggestOptions, host: Host): void {
  const saved = save === undefined ? undefined : saveRules(save.split(","), found.suggestions, scope, host.paths);
  if (json) printJson(found);
  else if (saved) print(...wrap(plainLine(`Added ${saved.names.join(", ")} to ${nearPath(saved.file, host.paths)}.`)));
  else print(colours.bold("tof discover --suggest"), ...reportLines(found, host));
}

function reportLines({ suggestions, toolOutput }: Suggestions, host: Host): string[] {
  const results = count(toolOutput.results, "tool result");
  const [first] = suggestions;
  if (!first) return wrap(`In ${results}, no shape of line that a rule could omit recurs often enough.`);
  return [
    ...wrap(
      `In ${results}, these lines cost most, and nothing filters them. Only you can tell whether they are noise.`,
    ),
    ...suggestions.flatMap((suggestion) => suggestionLines(suggestion, toolOutput.bytes)),
    "",
    ...wrap('Nothing was written. Copy a rule into "rules" in your configuration, or run this again with --save:'),
    colours.cyan(`    ${ownCommand(host)} discover --save ${first.rule.name}`),
  ];
}

function suggestionLines({ rule, samples, saved, laterUsed }: Suggestion, allBytes: number): string[] {
  const saving = `Saves ${size(saved.bytes)} in ${count(saved.results, "result")}: ${percent(saved.bytes, allBytes)} of all tool output.`;
  const use =
    laterUsed.results === 0
      ? "The agent was never seen to use a string that only such a line held."
      : `Take care: after ${count(laterUsed.results, "result")} the agent used a string that only such a line held (${laterUsed.strings.join(", ")}).`;
  return [
    "",
    colours.bold(rule.name),
    `  ${colours.cyan(plainLine(JSON.stringify(rule)))}`,
    ...samples.map((line) => colours.dim(clip(`  │ ${plainLine(line)}`, terminalColumns()))),
    ...indented(saving, 2),
    ...indented(use, 2).map((line) => (laterUsed.results > 0 ? colours.yellow(line) : line)),
  ];
}
