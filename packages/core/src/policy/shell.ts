/** Turns a shell script's syntax tree into a flat list of calls, each with the streams that it reads and writes. */

import {
  type Command,
  type CommandArgument,
  forEachChild,
  type Pipeline,
  parse,
  type Redirection,
  type SyntaxNode,
} from "unbash";

/** Where text goes, or comes from. Two calls that name the same stream are connected. */
export type Stream = "terminal" | `pipe:${number}` | `file:${string}` | `words:${number}` | `variable:${string}`;

export interface Plumbing {
  stdin: Stream;
  stdout: Stream;
  stderr: Stream;
  /** Whether a file on `stdout` keeps what it held before. */
  appends: boolean;
  /** A here-document or here-string on standard input. */
  inputText: string | undefined;
  isBackground: boolean;
}

export interface ShellCall extends Plumbing {
  words: string[];
  /** The `NAME=value` words in front of it. */
  assignments: string[];
  /** What the substitutions among its words write to. */
  substituted: Stream;
}

const AT_TERMINAL: Plumbing = {
  stdin: "terminal",
  stdout: "terminal",
  stderr: "terminal",
  appends: false,
  inputText: undefined,
  isBackground: false,
};

const MAX_CHARACTERS = 256 * 1024;
const MAX_CALLS = 1000;
const MAX_DEPTH = 100;
const MAX_UNCLOSED = 16;

/** To bash, its backslashes would be escapes. */
const WINDOWS_PATH = /^[\w.:~-]*(?:\\[\w.-]+)+$/;

/** Reads one command line and the scripts nested in it, which share its limits. */
export class ShellReader {
  /** False once anything was malformed, in another shell's syntax, or beyond the limits. */
  isUnderstood = true;
  /** Whether there was any pipe, redirect or substitution. */
  sawPlumbing = false;
  private characters = 0;
  private callCount = 0;
  private streamCount = 0;
  private depth = 0;

  /** The calls in the order in which they run: a substitution comes before the call that it is part of. */
  read(script: string, plumbing: Plumbing = AT_TERMINAL): ShellCall[] {
    // The parser reads the rest of the script again for each substitution that is never closed.
    if (script.split("$(").length - script.split(")").length > MAX_UNCLOSED) this.isUnderstood = false;
    return this.mayRead(script) ? this.callsIn(parse(script), plumbing) : [];
  }

  /** Nested text is parsed once for each level, so it counts once for each. */
  private mayRead(text: string): boolean {
    this.characters += text.length;
    if (this.characters > MAX_CHARACTERS) this.isUnderstood = false;
    return this.isUnderstood;
  }

  private callsIn(node: SyntaxNode, plumbing: Plumbing): ShellCall[] {
    if (this.depth >= MAX_DEPTH || this.callCount >= MAX_CALLS) {
      this.isUnderstood = false;
      return [];
    }
    this.depth++;
    const calls = this.callsByType(node, plumbing);
    this.depth--;
    return calls;
  }

  private callsByType(node: SyntaxNode, plumbing: Plumbing): ShellCall[] {
    switch (node.type) {
      case "Script":
        // The parser is tolerant: it returns a tree even for what it cannot follow.
        if (node.errors?.length) this.isUnderstood = false;
        return this.callsBelow(node, plumbing);
      case "Statement":
        return this.callsIn(node.command, node.background ? { ...plumbing, isBackground: true } : plumbing);
      case "Pipeline":
        return this.callsInPipeline(node, plumbing);
      case "Command":
        return this.callsInCommand(node, plumbing);
      case "Redirected":
        return [
          ...node.redirects.flatMap((redirect) => this.callsBelow(redirect, plumbing)),
          ...this.callsIn(node.command, this.redirected(plumbing, node.redirects)),
        ];
      case "Assignment":
        return this.callsBelow(node, { ...plumbing, stdout: `variable:${node.name}` });
      case "CommandExpansion":
      case "ProcessSubstitution":
        this.sawPlumbing = true;
        return this.mayRead(node.text) ? this.callsBelow(node, plumbing) : [];
      case "ParameterExpansion":
      case "ArithmeticExpansion":
        return this.mayRead(node.text) ? this.callsBelow(node, plumbing) : [];
      default:
        return this.callsBelow(node, plumbing);
    }
  }

  private callsBelow(node: SyntaxNode, plumbing: Plumbing): ShellCall[] {
    const calls: ShellCall[] = [];
    forEachChild(node, (child) => calls.push(...this.callsIn(child, plumbing)));
    return calls;
  }

  private callsInPipeline({ commands }: Pipeline, outer: Plumbing): ShellCall[] {
    if (commands.length > 1) this.sawPlumbing = true;
    let input = { stdin: outer.stdin, inputText: outer.inputText };
    return commands.flatMap((command, at) => {
      const stdout: Stream = at === commands.length - 1 ? outer.stdout : `pipe:${this.streamCount++}`;
      const calls = this.callsIn(command, { ...outer, ...input, stdout });
      input = { stdin: stdout, inputText: textPrintedBy(calls.at(-1)) };
      return calls;
    });
  }

  private callsInCommand(command: Command, outer: Plumbing): ShellCall[] {
    this.callCount++;
    const substituted: Stream = `words:${this.streamCount++}`;
    const words = command.name ? [command.name, ...command.args].map(textOf) : [];
    // PowerShell's `$name = …` is a valid call to bash.
    if (words[0]?.startsWith("$") && words[1] === "=") this.isUnderstood = false;
    const assignments = command.prefix.flatMap((part) => (part.type === "Assignment" ? [textOf(part)] : []));
    const inWords = this.callsBelow(command, { ...outer, stdout: substituted });
    const { stdin, stdout, stderr, appends, inputText, isBackground } = this.redirected(outer, command.redirects);
    return [...inWords, { words, assignments, substituted, stdin, stdout, stderr, appends, inputText, isBackground }];
  }

  private redirected(outer: Plumbing, redirects: readonly Redirection[]): Plumbing {
    if (redirects.length > 0) this.sawPlumbing = true;
    return redirects.reduce(withRedirect, outer);
  }
}

function textOf(word: CommandArgument): string {
  if (word.type === "Word") return WINDOWS_PATH.test(word.text) ? word.text : word.value;
  return word.value.type === "Word" ? `${word.name}=${word.value.value}` : word.text;
}

/** What `cat <<EOF` or `echo` writes to a pipe, where a shell or an interpreter may run it. */
function textPrintedBy(call: ShellCall | undefined): string | undefined {
  const [name, ...args] = call?.words ?? [];
  if (name === "cat" && args.length === 0) return call?.inputText;
  return name === "echo" ? args.join(" ") : undefined;
}

function withRedirect(plumbing: Plumbing, redirect: Redirection): Plumbing {
  if (redirect.type === "HereDoc") return { ...plumbing, stdin: "terminal", inputText: redirect.body.text };
  const target = redirect.target ? textOf(redirect.target) : "";
  if (redirect.type === "HereString") return { ...plumbing, stdin: "terminal", inputText: target };

  const { operator, descriptor } = redirect;
  if (operator.startsWith("<")) {
    const isFile = operator !== "<&" && target !== "/dev/null";
    return { ...plumbing, stdin: isFile ? `file:${target}` : "terminal", inputText: undefined };
  }
  const stream = streamNamed(target, operator === ">&", plumbing);
  const appends = operator.endsWith(">>");
  if (operator.startsWith("&")) return { ...plumbing, stdout: stream, stderr: stream, appends };
  const number = descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor ? undefined : 1;
  if (number === 1) return { ...plumbing, stdout: stream, appends };
  return number === 2 ? { ...plumbing, stderr: stream } : plumbing;
}

function streamNamed(target: string, isDescriptor: boolean, { stdout, stderr }: Plumbing): Stream {
  if (target === (isDescriptor ? "1" : "/dev/stdout")) return stdout;
  if (target === (isDescriptor ? "2" : "/dev/stderr")) return stderr;
  const mayBeShown = isDescriptor || /^(?:\/dev\/(?:tty|fd|std)|>\()/.test(target);
  return mayBeShown ? "terminal" : `file:${target}`;
}
