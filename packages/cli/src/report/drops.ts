import type { Claim, Lines, Plan } from "@tof/core";

/** A stretch of the scanned output that the model would not read where it stood. */
export interface Drop {
  profile: string;
  kind: Claim["kind"];
  what: string;
  start: number;
  end: number;
}

/** In a few words. */
export function whatOf(claim: Claim): string {
  switch (claim.kind) {
    case "omit":
      return claim.reason;
    case "fold":
      return "repeats";
    case "hoist":
      return "shared prefix";
    case "prefix":
      return claim.label === "" ? "timestamps" : "shared prefix";
    case "trim":
      return claim.reason ?? (claim.noise === "budget" ? "over the budget" : "white space");
    default:
      return "protected";
  }
}

/** Whole lines come with their line ends. A prefix's drops may lie within another edit's. */
export function* dropsOf({ edits, prefixes }: Plan, lines: Lines): Iterable<Drop> {
  for (const edit of [...edits, ...prefixes]) {
    const why = { profile: edit.profile.name, kind: edit.kind, what: whatOf(edit) };
    if (edit.kind === "omit" || edit.kind === "fold") {
      yield { ...why, start: lines.start(edit.from), end: lines.start(edit.to) };
    } else if (edit.kind === "hoist") {
      const length = edit.prefix.length + (edit.style === "numbered" ? 1 : 0);
      for (let line = edit.from; line < edit.to; line++) {
        const start = lines.start(line);
        if (lines.source.startsWith(edit.prefix, start)) yield { ...why, start, end: start + length };
      }
    } else {
      for (let at = 0; at < edit.spans.length; at += 2)
        yield { ...why, start: edit.spans[at] as number, end: edit.spans[at + 1] as number };
    }
  }
}
