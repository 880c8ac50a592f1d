/** One program call within a command line. */
export interface ShellCall {
  words: string[];
  /** The call whose output this one reads through a pipe. */
  pipedFrom?: ShellCall;
  /** Whether its output goes to a file, and so not to the model. */
  writesFile: boolean;
  /** Whether it reads a file through `<`. */
  readsFile: boolean;
  /** The call whose `$(…)` it runs in. */
  substitutedInto?: ShellCall;
}

export interface ShellLine {
  calls: ShellCall[];
  /** One call, with no pipe, redirect or substitution. */
  isSimple: boolean;
}

const REDIRECT = /(\d?|&)(<<<|<<-?|>>|>&|<&|>\||>|<)(?!\()[ \t]*/y;
const SEPARATOR = /\|\||&&|\|&?|[;&\n()]/y;
const PLAIN = /[^\s'"\\$`|&;<>()]+/y;
const MAX_DEPTH = 16;

/**
 * Splits a command line into its calls, to learn which programs run. It never fails: what it cannot
 * follow (unclosed quotes, another shell's syntax) becomes plain words.
 */
export function parseShell(line: string): ShellLine {
  const reader = new ShellReader(line);
  reader.readList();
  return { calls: reader.calls, isSimple: reader.calls.length <= 1 && !reader.sawPlumbing };
}

class ShellReader {
  readonly calls: ShellCall[] = [];
  sawPlumbing = false;
  private at = 0;
  private depth = 0;
  private hereDocuments: string[] = [];

  constructor(private readonly line: string) {}

  readList(closer?: string, substitutedInto?: ShellCall): void {
    const open = (pipedFrom?: ShellCall): ShellCall => ({
      words: [],
      writesFile: false,
      readsFile: false,
      pipedFrom,
      substitutedInto,
    });
    let call = open();
    let groups = 0;
    while (this.at < this.line.length) {
      const char = this.line.charAt(this.at);
      if (char === closer && (groups === 0 || closer === "`")) break;
      if (char === "#") this.skipToLineEnd();
      else if (this.line.startsWith("\\\n", this.at)) this.at += 2;
      else if (char !== "\n" && /\s/.test(char)) this.at++;
      else if (!this.readRedirect(call, closer)) {
        const separator = this.match(SEPARATOR)?.[0];
        if (separator === undefined) {
          call.words.push(this.readWord(call, closer));
          continue;
        }
        if (separator === "(") groups++;
        if (separator === ")") groups = Math.max(0, groups - 1);
        if (separator === "\n") this.skipHereDocuments();
        if (call.words.length > 0) this.calls.push(call);
        if (separator === "|" || separator === "|&") call = open(call);
        else if (call.words.length > 0) call = open();
      }
    }
    if (call.words.length > 0 || call.readsFile) this.calls.push(call);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.line);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private skipToLineEnd(): void {
    const end = this.line.indexOf("\n", this.at);
    this.at = end < 0 ? this.line.length : end;
  }

  private skipHereDocuments(): void {
    for (const delimiter of this.hereDocuments.splice(0)) {
      while (this.at < this.line.length) {
        const start = this.at;
        this.skipToLineEnd();
        if (this.line.slice(start, this.at++).trim() === delimiter) break;
      }
    }
  }

  private readRedirect(call: ShellCall, closer?: string): boolean {
    const [, stream, operator] = this.match(REDIRECT) ?? [];
    if (operator === undefined) return false;
    this.sawPlumbing = true;
    const target = this.readWord(call, closer);
    if (operator === "<<" || operator === "<<-") this.hereDocuments.push(target);
    else if (operator === "<") call.readsFile ||= target !== "/dev/null";
    else if (operator.startsWith(">") && operator !== ">&" && stream !== "2") {
      call.writesFile = !/^\/dev\/(?:std|tty|fd)/.test(target);
    }
    return true;
  }

  private readWord(call: ShellCall, closer?: string): string {
    let word = "";
    while (this.at < this.line.length) {
      const char = this.line.charAt(this.at);
      const plain = this.match(PLAIN);
      if (plain) word += plain[0];
      else if (char === closer) break;
      else if (this.readSubstitution(call, /[$<>]\(|`/y)) word += "$";
      else if (char === "'") word += this.readSingleQuoted();
      else if (char === '"') word += this.readDoubleQuoted(call);
      else if (char === "\\") word += this.readEscape();
      else if (char === "$" || char === "`") word += this.line.charAt(this.at++);
      else break;
    }
    return word;
  }

  private readEscape(): string {
    const escaped = this.line.charAt(this.at + 1);
    this.at += 2;
    // Before a letter a backslash is far more often a Windows path than an escape.
    return /\w/.test(escaped) ? `\\${escaped}` : escaped.replace("\n", "");
  }

  private readSingleQuoted(): string {
    const close = this.line.indexOf("'", this.at + 1);
    const end = close < 0 ? this.line.length : close;
    const text = this.line.slice(this.at + 1, end);
    this.at = end + 1;
    return text;
  }

  private readDoubleQuoted(call: ShellCall): string {
    let text = "";
    for (this.at++; this.at < this.line.length && this.line.charAt(this.at) !== '"'; ) {
      if (this.line.charAt(this.at) === "\\") text += this.readEscape();
      else if (this.readSubstitution(call, /\$\(|`/y)) text += "$";
      else text += this.line.charAt(this.at++);
    }
    this.at++;
    return text;
  }

  private readSubstitution(call: ShellCall, opener: RegExp): boolean {
    const opened = this.match(opener)?.[0];
    if (opened === undefined) return false;
    this.sawPlumbing = true;
    if (this.depth < MAX_DEPTH) {
      this.depth++;
      this.readList(opened === "`" ? "`" : ")", call);
      this.depth--;
      this.at++;
    }
    return true;
  }
}
