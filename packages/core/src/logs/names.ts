/** What a file's name says: that a runtime saved a command's output in it, or that it may be a program's log. */

export type LogKind = "saved-output" | "log";

const SAVED_OUTPUTS = [
  /\/tool-results\/(?!mcp-)[\w-]+\.txt$/,
  /\/tasks\/\w+\.output$/,
  /\/tool-output\/tool_\w+$/,
  /\/shell\/\w+\/sh_\w+\.out$/,
  /\/[a-z]+-bash-[0-9a-f]+\.log$/,
  /-tool-output-[\w-]{1,80}\.txt$/,
];

const LOG_EXTENSION = /\.(?:log|out|err|output)(?:\.[\d-]+)?$/i;
const LOG_AS_WORD = /(?:^|[^a-z])(?:sys)?logs?(?:[^a-z]|$)/i;
/** `log.ts` and `logs/users.csv` are not logs. */
const PLAIN_NAME = /(?:^|\/)[^./]+(?:\.(?:txt|jsonl|ndjson|\d+))?$/i;
/** A test's input or expected output is copied and edited like any source. */
const FIXTURE =
  /(?:^|[/_.-])(?:fixtures?|test[_-]?data|snapshots?|golden|expected|samples?)[/_.-]|\/test\/resources\//i;

export function logKindOf(written: string): LogKind | undefined {
  const path = written.replaceAll("\\", "/");
  if (SAVED_OUTPUTS.some((pattern) => pattern.test(path))) return "saved-output";
  if (FIXTURE.test(path)) return undefined;
  return LOG_EXTENSION.test(path) || (LOG_AS_WORD.test(path) && PLAIN_NAME.test(path)) ? "log" : undefined;
}
