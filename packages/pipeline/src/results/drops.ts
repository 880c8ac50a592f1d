import type { Claim, LineRange, Lines, Plan } from "@tof/core/internal";

/** Which profile did what, in a few words. */
export interface Reason {
  profile: string;
  kind: Claim["kind"] | "renumber";
  what: string;
}

/** A stretch of the scanned output that the model would not read where it stood. */
export interface Drop extends Reason {
  start: number;
  end: number;
}

export const NUMBERS: Reason = { profile: "line-numbers", kind: "renumber", what: "line numbers" };
export const ROOT: Reason = { profile: "repeated-root", kind: "hoist", what: "shared folder" };

export const takesWholeLines = ({ kind }: Reason): boolean => kind === "omit" || kind === "fold" || kind === "share";

export function whatOf(claim: Claim): string {
  switch (claim.kind) {
    case "omit":
      return claim.reason;
    case "fold":
      return "repeats";
    case "share":
      return "as in an earlier failure";
    case "hoist":
      return "shared prefix";
    case "prefix":
      return claim.label === "" ? "timestamps" : "shared prefix";
    case "pad":
      return "white space";
    case "cut":
      return claim.reason;
    default:
      return "protected";
  }
}

/** Whole lines come with their line ends. A prefix's drops may lie within another edit's. */
export function* dropsOf(plan: Plan, lines: Lines): Iterable<Drop> {
  const wholeLines = ({ from, to }: LineRange) => ({ start: lines.start(from), end: lines.start(to) });
  for (const edit of [...plan.edits, ...plan.prefixes]) {
    const why = { profile: edit.profile.name, kind: edit.kind, what: whatOf(edit) };
    if (edit.kind === "omit" || edit.kind === "fold" || edit.kind === "share") {
      yield { ...why, ...wholeLines(edit) };
    } else if (edit.kind === "hoist") {
      const length = edit.prefix.length + (edit.style === "numbered" ? 1 : 0);
      for (let line = edit.from; line < edit.to; line++) {
        const start = lines.start(line);
        if (lines.source.startsWith(edit.prefix, start)) yield dropAt(why, start, start + length);
      }
    } else yield* dropsAt(edit.spans, why);
  }
  yield* dropsAt(plan.numbers ?? [], NUMBERS);
  if (!plan.root) return;
  for (const start of plan.root.offsets.values()) yield dropAt(ROOT, start, start + plan.root.path.length);
}

/** @param spans Start and end offsets in turn. */
function* dropsAt(spans: readonly number[], why: Reason): Iterable<Drop> {
  for (let at = 0; at < spans.length; at += 2) {
    yield dropAt(why, spans[at] as number, spans[at + 1] as number);
  }
}

const dropAt = ({ profile, kind, what }: Reason, start: number, end: number): Drop => ({
  profile,
  kind,
  what,
  start,
  end,
});
