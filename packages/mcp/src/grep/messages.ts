import { normalize } from "node:path";
import { count } from "../answer/count.ts";

const DEBUG = "rg: DEBUG|";
const PASSED_OVER = /: ignoring (.+?): (?:Ignore\(|failed to pass haystack filter)(.*)/;
const EXCLUDING_GLOB = /^IgnoreMatch\(Override\(.*? original: "!(.*?)"/;
const MAX_NAMED = 5;
const MAX_EXCLUDED = 100_000;
const MAX_COMPLAINT_LINES = 20;

/** What ripgrep says on standard error. With `--debug`, that names each file and folder that it passes over. */
export class Messages {
  private readonly complaintLines: string[] = [];
  private skippedNames: string[] = [];
  private skippedCount = 0;
  /** What a glob or an ignore file ruled out by name. */
  readonly excluded = new Set<string>();
  private isInDebugMessage = false;
  /** No file was left to search. */
  hadNoFiles = false;

  /** @param unasked The excluding globs that the agent did not give. */
  constructor(private readonly unasked: readonly string[]) {}

  read(line: string): void {
    if (line.startsWith("rg: ")) this.isInDebugMessage = line.startsWith(DEBUG);
    if (line.startsWith(DEBUG)) this.readDebug(line);
    if (this.isInDebugMessage) return;
    this.hadNoFiles ||= line.includes("No files were searched");
    if (!this.hadNoFiles && this.complaintLines.length < MAX_COMPLAINT_LINES) this.complaintLines.push(line);
  }

  get complaints(): string {
    return this.complaintLines.join("\n").trim();
  }

  get skipped(): string {
    if (this.skippedCount === 0) return this.hadNoFiles ? "[tof: there was no file to search; check the globs]" : "";
    const others = this.skippedCount - this.skippedNames.length;
    const names = this.skippedNames.join(", ") + (others > 0 ? ` and ${count(others, "other")}` : "");
    const none = this.hadNoFiles ? " No file was left to search." : "";
    return `[tof: not searched, as ignored, excluded or links: ${names}. Give one as path to search it.${none}]`;
  }

  private readDebug(line: string): void {
    const [, path, why = ""] = PASSED_OVER.exec(line) ?? [];
    if (!path) return;
    if (!why.includes("UnmatchedIgnore") && this.excluded.size < MAX_EXCLUDED) this.excluded.add(normalize(path));
    const isAsked =
      why.startsWith("IgnoreMatch(Override(") && !this.unasked.includes(EXCLUDING_GLOB.exec(why)?.[1] ?? "");
    if (!isAsked) this.noteSkipped(normalize(path));
  }

  noteSkipped(path: string): void {
    this.skippedCount++;
    // Ripgrep's threads come in any order, so the names that stay are chosen: those nearest the top.
    const names = [...this.skippedNames, path];
    this.skippedNames = names.sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1)).slice(0, MAX_NAMED);
  }
}

const depthOf = (path: string): number => path.split(/[/\\]/).length;
