export interface Search {
  pattern: string;
  /** As the agent gave it, so that the hits' paths begin the same way. */
  path: string;
  glob: string | undefined;
  contextLines: number;
}

export interface FoundLine {
  file: string;
  number: number;
  text: string;
  isHit: boolean;
}

export interface Found {
  /** Each file's lines are together, and in order. */
  lines: FoundLine[];
  /** Why the search may have missed something. */
  caveat?: string | undefined;
}
