import type { Edit, Omit, PrefixHoist } from "./edits.ts";
import type { Claim, Keep, ProfileInfo } from "./profile.ts";
import type { LineRange } from "./types.ts";

export type Granted<Kind extends Claim = Claim> = Kind & { profile: ProfileInfo };

/** What will be done to an output, as data. */
export interface Plan extends EditPlan, Overlays {
  /** Lines that a profile would have dropped, and that must stay. */
  spared: Spared[];
}

/** The profiles' claims that hold, with the markers that they share. */
export interface EditPlan {
  /** In the order of their first lines. */
  edits: Granted<Edit>[];
  prefixes: Granted<PrefixHoist>[];
  protections: Granted<Keep>[];
  blocks: Block[];
  notes: Note[];
}

/** What goes from the lines that those edits leave. */
export interface Overlays {
  /** The numbers that go: for each, the start and end offset of the number and what separates it from the text. */
  numbers: number[];
  /** The same for the word before each search hit's number. */
  labels: number[];
  root: Root | undefined;
}

export interface Spared extends LineRange {
  profile: ProfileInfo;
}

/** A folder that many paths begin with. It is named once, and a short sign stands for it. */
export interface Root {
  path: string;
  /** For each line that has it, the offset at which it begins. */
  offsets: Map<number, number>;
}

/** Hoists that lie close together, and share the markers of their start and end. */
export interface Block extends LineRange {
  isOfPaths: boolean;
}

/** The marker that cuts with the same reason share. */
export interface Note extends LineRange {
  reason: string;
  /** The line above which it stands. */
  above: number;
}

/** Adjacent omissions, which share one marker. */
export interface Omission extends LineRange {
  kind: "omission";
  parts: Granted<Omit>[];
}

export function groupOmissions(edits: readonly Granted<Edit>[]): (Omission | Granted<Exclude<Edit, Omit>>)[] {
  const grouped: (Omission | Granted<Exclude<Edit, Omit>>)[] = [];
  let open: Omission | undefined;
  for (const edit of edits) {
    if (edit.kind !== "omit") grouped.push(edit);
    else if (open?.to === edit.from) {
      open.to = edit.to;
      open.parts.push(edit);
    } else {
      open = { kind: "omission", from: edit.from, to: edit.to, parts: [edit] };
      grouped.push(open);
    }
  }
  return grouped;
}
