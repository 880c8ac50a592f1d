/**
 * A log, or a file in which a runtime saved a command's output, is a program's output by whatever call it is read.
 * Nobody edits one, so whole lines and records may go from it. Where that gains little, it stays a file.
 */
import { checkWorth } from "./gate/worth.ts";
import { Lines } from "./lines/lines.ts";
import { asLogCommand } from "./logs/command.ts";
import type { LogKind } from "./logs/names.ts";
import { isReadOfSavedOutput, planOfAnswer, unwrapRead, withFileNumbers } from "./logs/read.ts";
import { hasSensitiveName, readsAsLog, readsAsSensitive } from "./logs/signs.ts";
import { LINE_NUMBERS, sparseNumbers } from "./overlays/line-numbers.ts";
import { classifyCommand } from "./policy/classify-command.ts";
import { withFooter } from "./render/footer.ts";
import { render } from "./render/render.ts";
import { OVERWRITTEN } from "./scan/scan.ts";
import { namedInFooter, type Subject } from "./shorten.ts";
import { shortenOutput } from "./shorten-long.ts";
import type { Filtered, FilterOptions, Verdict } from "./verdict.ts";

/** They show how far the program has come, which is why the log is read. */
const LAST_LINES = 3;
/** The agent asked for these very lines, so a marker has to save more here than in a command's output. */
const MIN_GONE_SHARE = 0.25;
const CODE_FENCE = "\n```";

/** `undefined` for a result that is no log, or that is better left a file. */
export function shortenLog(subject: Subject, options: FilterOptions): Verdict | undefined {
  const { result, settings } = subject;
  if (settings.level === "strict") return undefined;
  if (result.tool === "read") return shortenRead(subject, options);

  const log = asLogCommand(subject.command);
  if (!log || log.files.some(hasSensitiveName)) return undefined;
  return shortenAsLog({ ...subject, command: log.command }, log.kind, options);
}

function shortenAsLog(subject: Subject, kind: LogKind, options: FilterOptions): Verdict | undefined {
  const { result, command } = subject;
  // A runtime saves a long document as it does a run, and a document can quote a run.
  if (result.stdout.includes(CODE_FENCE)) return undefined;
  const firstOfLast = firstOfLastLines(new Lines(result.stdout));
  const asOutput: Subject = {
    ...subject,
    // How `tail` ended says nothing of the program that wrote the log.
    result: { ...result, exitCode: result.exitCode || null },
    command: { ...command, isPiped: true },
    isLog: true,
    staysWhole: (line) => line >= firstOfLast,
  };
  const verdict = shortenOutput(asOutput, options);
  if (verdict.kind === "untouched") return verdict.reason === "violation" ? verdict : undefined;
  const isLog = kind === "saved-output" || readsAsLog(verdict.lines, verdict.plan);
  return isLog && gainsMuch(verdict) && !readsAsSensitive(verdict.lines, isSensitive) ? verdict : undefined;
}

/** They reach into an indented block only if the log ends in it, or a trace would be shown for its last frame. */
function firstOfLastLines(lines: Lines): number {
  let first = lines.count;
  for (let found = 0; first > 0 && found < LAST_LINES; first--) {
    const indent = lines.indent(first - 1);
    if (found > 0 && indent > Math.max(0, lines.indent(first))) break;
    if (indent >= 0) found++;
  }
  return first;
}

function gainsMuch({ lines, plan, profiles }: Filtered): boolean {
  const gone = plan.edits.reduce((sum, { from, to }) => sum + lines.start(to) - lines.start(from), 0);
  return gone >= MIN_GONE_SHARE * lines.source.length || profiles.includes(OVERWRITTEN);
}

const isSensitive = (command: string): boolean =>
  classifyCommand(command).segments.some(({ prints }) => prints === "sensitive");

/** The gate judges the file's lines alone. Their numbers then go back on those that are shown. */
function shortenRead(subject: Subject, options: FilterOptions): Verdict | undefined {
  const { result, command, settings } = subject;
  if (!isReadOfSavedOutput(result)) return undefined;
  const { recoverCommand, maxShownBytes, wouldRead = result.stdout } = options;
  const read = unwrapRead(result);
  const output = { command: "", stdout: read.body, exitCode: null };
  const ofBody = shortenAsLog({ ...subject, result: output }, "saved-output", { ...options, wouldRead: undefined });
  if (ofBody?.kind !== "filtered") return ofBody;

  const lines = read.wrap(ofBody.lines);
  const plan = planOfAnswer(ofBody.plan, read);
  const isShown = new Uint8Array(lines.count).fill(1);
  for (const { from, to } of plan.edits) isShown.fill(0, from, to);
  const thinsNumbers = settings.profiles[LINE_NUMBERS.name] !== false;
  plan.numbers = thinsNumbers ? sparseNumbers(lines, result, command, (line) => isShown[line] === 1) : [];
  const profiles = plan.numbers.length > 0 ? [...ofBody.profiles, LINE_NUMBERS] : ofBody.profiles;

  const rendered = withFileNumbers(render(lines, plan, { hasFooter: !ofBody.isWhole }), read);
  const named = namedInFooter(profiles, settings);
  const text = recoverCommand
    ? withFooter(rendered, result.stdout, named, {
        recoverCommand,
        maxShownBytes,
        firstNumber: read.firstNumber - read.headingLines,
      })
    : rendered;
  return checkWorth(wouldRead, text, settings, false) ? undefined : { ...ofBody, text, profiles, plan, lines };
}
