/** Outputs that are too long for the runtime: those that it would cut after tof, and those that it has cut before. */
import { planExcerpt } from "./excerpt/excerpt.ts";
import { EXCERPT } from "./excerpt/passages.ts";
import { linesInCut } from "./excerpt/runtime-cut.ts";
import { checkWorth } from "./gate/worth.ts";
import { type CutNotice, findCutNoticeInText, isBroken } from "./lines/cut-notice.ts";
import type { Lines } from "./lines/lines.ts";
import type { CommandFacts } from "./model/command.ts";
import { lossMarker } from "./model/markers.ts";
import type { Place } from "./model/permissions.ts";
import type { Protection } from "./model/protection.ts";
import { byteLength } from "./model/text.ts";
import { DEFAULT_SETTINGS, type Settings } from "./model/types.ts";
import { besideCut } from "./profiles/generic/beside-cut.ts";
import { gravityOf } from "./protect/gravity.ts";
import { conclude, type Draft, draftOf, isEnabledIn, type Subject } from "./shorten.ts";
import type { FilterOptions, Verdict } from "./verdict.ts";

/** A result may grow to this size, to show what a smaller preview lacks. */
const ROOM = 10_000;
/** For the runtime's own words around the text, such as an exit line. */
const MARGIN = 150;
/** The footer, without its command. */
const FOOTER_BYTES = 90;
/** Every line is searched for errors, and more would not be done within the deadline. */
const MAX_LINES = 100_000;

/** No runtime leaves more of an output that it has cut. */
const MAX_CUT_LENGTH = 1024 * 1024;

export function shortenOutput(subject: Subject, options: FilterOptions): Verdict {
  const { stdout, tool = "shell" } = subject.result;
  const { wouldRead = stdout } = options;
  if (tool === "shell" && wouldRead.length < stdout.length) return shortenBeforeCut(subject, { ...options, wouldRead });
  const notice = tool === "shell" && stdout.length <= MAX_CUT_LENGTH ? findCutNoticeInText(stdout) : undefined;
  return notice ? shortenAfterCut(subject, notice, options) : conclude(draftOf(subject, options), subject, options);
}

/** The filtered whole if that fits, and otherwise an excerpt of it. */
function shortenBeforeCut(subject: Subject, options: FilterOptions & { wouldRead: string }): Verdict {
  const { result, command, settings } = subject;
  const { wouldRead, recoverCommand, maxShownBytes = Number.POSITIVE_INFINITY } = options;
  const draft = draftOf(subject, options);
  const asUsual = conclude(draft, subject, options);
  if (isSettled(asUsual) || !isEnabledIn(settings, EXCERPT) || onlyLists(command) || !isProgramsOwn(draft))
    return asUsual;

  const { lines, protection } = draft;
  if (lines.count > MAX_LINES) return asUsual;
  const wouldShow = linesInCut(result.stdout, wouldRead);
  const gravities = Array.from({ length: lines.count }, (_, line) => gravityOf(lines, protection, line));
  const lacksErrors = gravities.some((gravity, line) => gravity === "error" && !wouldShow(line));
  const mayOutgrow = lacksErrors || !wouldShow(lastSpokenLine(lines));
  const room = Math.min(maxShownBytes, Math.max(ROOM, byteLength(wouldRead))) - MARGIN;
  const checkText = (text: string): string | undefined => {
    const shortfall = checkWorth(wouldRead, text, settings, false);
    return mayOutgrow && byteLength(text) <= room ? undefined : shortfall;
  };
  const whole = conclude(draft, subject, options, { checkText });
  if (isSettled(whole) || recoverCommand === undefined) return whole;

  const isRequired = (line: number): boolean => wouldShow(line) && gravities[line] !== undefined;
  const excerpt = planExcerpt({
    lines,
    plan: draft.plan(),
    room: room - FOOTER_BYTES - byteLength(recoverCommand),
    gravities,
    wouldShow,
    // Unless it has errors or a verdict to make room for, it leaves out nothing that the runtime would show.
    isRequired: mayOutgrow ? isRequired : wouldShow,
    mayClip: (line) => !wouldShow(line) && protection.placeOf(line) === "output",
  });
  if (!excerpt) return asUsual;
  const measured = {
    ...draft,
    plan: () => excerpt,
    isFarTooLong: false,
    protection: measuredByCut(protection, isRequired),
  };
  return conclude(measured, subject, options, { checkText });
}

/** The runtime would drop any other line too, so the gate holds an excerpt to what the runtime's cut shows. */
const measuredByCut = (protection: Protection, isRequired: (line: number) => boolean): Protection => ({
  ...protection,
  isBudgeted: true,
  isLog: false,
  outcome: () => "unknown",
  placeOf: () => "output",
  mustStay: isRequired,
  mayCut: (line) => !isRequired(line),
});

function lastSpokenLine(lines: Lines): number {
  let line = lines.count - 1;
  while (line > 0 && lines.indent(line) < 0) line--;
  return line;
}

const LISTS = /^(?:find|fd|ls|tree|du|git (?:log|ls-files|ls-tree|branch|tag|status|show|diff)\b.*)$/;

/** A list has no verdict, and the word "error" in it is a name or a commit's message. */
function onlyLists({ segments }: CommandFacts): boolean {
  const speaking = segments.filter(({ prints }) => prints !== "nothing" && prints !== "labels");
  const names = speaking.map(({ programs }) => programs.at(-1));
  return (
    names.length > 0 &&
    names.every((program) => LISTS.test(program?.name === "git" ? `git ${program.operands[0]}` : (program?.name ?? "")))
  );
}

const OWN_PLACES: readonly Place[] = ["output", "record", "kept"];

/** Whether most of the text is a program's own words, and none a sensitive one's. */
function isProgramsOwn({ lines, protection }: Draft): boolean {
  let own = 0;
  for (let line = 0; line < lines.count; line++) {
    const place = protection.placeOf(line);
    if (place === "sensitive") return false;
    if (OWN_PLACES.includes(place)) own += lines.start(line + 1) - lines.start(line);
  }
  return 2 * own > lines.source.length;
}

/** Filters what is left, and says what is not. */
function shortenAfterCut(given: Subject, notice: CutNotice, options: FilterOptions): Verdict {
  const subject: Subject = {
    ...given,
    command: { ...given.command, isPiped: true },
    staysWhole: (line) => isBroken(notice, line) || !!given.staysWhole?.(line),
  };
  const draft = draftOf(subject, options);
  const { loss } = notice;
  const tellsLoss = loss && subject.settings.level !== "strict" && isProgramsOwn(draft);
  const closingMarker = tellsLoss ? lossMarker(loss.characters, loss.lacksEnd) : undefined;
  const terms = { isOfCutText: true, closingMarker };
  const asUsual = conclude(draft, subject, options, terms);
  if (isSettled(asUsual) || !tellsLoss || !loss.lacksEnd) return asUsual;

  // The last lines would pass for the run's end. So the marker is shown in any case, and paid for if it can be.
  const ifNoLarger = { ...terms, checkText: (text: string) => whyLarger(text, given.result.stdout) };
  const asItIs = conclude(draft, subject, options, ifNoLarger);
  if (isSettled(asItIs)) return asItIs;
  const paid = conclude(draftOf(subject, { ...options, profiles: [besideCut] }), subject, options, ifNoLarger);
  return isSettled(paid) ? paid : conclude(draft, subject, options, { ...terms, checkText: () => undefined });
}

const ANY_SAVING: Settings = { ...DEFAULT_SETTINGS, minSavingsBytes: 0, minSavingsRatio: 0 };

const whyLarger = (text: string, original: string): string | undefined => checkWorth(original, text, ANY_SAVING, false);

/** A violation is not tried again in another way: the pipeline has to hear of it. */
const isSettled = (verdict: Verdict): boolean => verdict.kind === "filtered" || verdict.reason === "violation";
