export interface Search {
  pattern: string;
  /** As the agent gave it, so that the hits' paths begin the same way. */
  path: string;
  /** Globs. Without any to include, every file is. */
  include: string[];
  exclude: string[] | undefined;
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
  /** Why there may be more hits in what was to be searched. */
  caveat: string;
  /** A word on what was not to be searched, where the agent did not choose that. */
  skipped: string;
}
