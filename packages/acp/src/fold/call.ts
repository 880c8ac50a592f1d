import type { Speaker } from "../dialects/choose.ts";
import type { Dialect } from "../dialects/dialect.ts";
import { DIALECTS } from "../dialects/index.ts";
import { readCommon } from "../read/common.ts";
import { stringOf } from "../read/json.ts";
import type { Reading, Write } from "../read/reading.ts";
import { hasTerminal, type Update } from "../read/update.ts";
import type { CallId, ShellCall, ShellResult, ShellSummary } from "../types.ts";
import type { BoundedText } from "./bounded-text.ts";
import { Ending } from "./ending.ts";
import { Stream } from "./stream.ts";
import { exitOf, type Terminal, textOf } from "./terminal.ts";

const MAX_TERMINALS = 16;

/** One tool call of any kind, since the frame that shows it to be a shell call may come last. */
export class Call implements ShellCall {
  readonly terminals: Terminal[] = [];
  readonly ending = new Ending(() => exitOf(this.reportedTerminals));
  readonly stdout = new Stream();
  private stderr: Stream | undefined;
  private command: string | undefined;
  private kind: string | undefined;
  private marked: Dialect | undefined;
  private looksLikeShell = false;
  private hasLostText = false;
  /** Never taken back: whoever has been shown a call must get its end. */
  isShell = false;
  /** Whether its `tool_call` has come. */
  isAnnounced = false;
  /** It only holds a terminal, until a real call shows that terminal. If none does, it is the terminal's result. */
  isStandIn = false;

  constructor(
    readonly id: CallId,
    private readonly speaker: Speaker,
  ) {}

  get hasEnded(): boolean {
    return this.ending.outcome !== "running";
  }

  get isAmbiguous(): boolean {
    return !this.dialect?.terminalOutput && this.stdout.isAmbiguous;
  }

  /** Roughly the memory that it holds. */
  get size(): number {
    const names = [this.id.sessionId, this.id.toolCallId, this.command, this.kind].map((name) => name?.length ?? 0);
    const texts = [this.stdout, this.stderr].map((stream) => stream?.read(this.dialect?.terminalOutput)?.bytes ?? 0);
    return [...names, ...texts, ...this.terminals.map(({ size }) => size)].reduce((sum, part) => sum + part);
  }

  /** Returns false if the call has no room for another terminal. */
  show(terminal: Terminal): boolean {
    this.isShell = true;
    if (this.terminals.includes(terminal)) return true;
    if (this.terminals.length < MAX_TERMINALS) this.terminals.push(terminal);
    else this.hasLostText = true;
    return this.terminals.includes(terminal);
  }

  /** Takes the kind and the command alone, which is all that a permission request can add. */
  describe(update: Update, marked: Dialect | undefined): Reading {
    this.marked ??= marked;
    const common = readCommon(update);
    const reading = this.dialect?.read(update, common) ?? common;
    this.kind = stringOf(update.fields.kind) ?? this.kind;
    this.command = reading.command ?? this.command;
    return reading;
  }

  apply(update: Update, marked: Dialect | undefined): void {
    const { stdout, stderr, embeddedExit } = this.describe(update, marked);
    this.isAnnounced ||= update.fields.sessionUpdate === "tool_call";
    this.looksLikeShell ||= DIALECTS.some((dialect) => dialect.isShell?.(update));
    this.isShell ||= hasTerminal(update) || this.isShellByKind;
    this.ending.apply(update, this.dialect, embeddedExit);
    if (stdout) this.write(this.stdout, stdout, update);
    if (stderr) {
      this.stderr ??= new Stream();
      this.write(this.stderr, stderr, update);
    }
  }

  result(): ShellResult {
    const [stdout, stderr] = this.texts();
    const command = this.command ?? this.terminals.find((terminal) => terminal.command)?.command;
    return {
      ...this.id,
      ...(command !== undefined && { command }),
      ...this.verdict(),
      ...(stdout && { stdout: { text: stdout.text, truncated: stdout.truncated || this.hasLostText } }),
      ...(stderr && { stderr: { text: stderr.text, truncated: stderr.truncated } }),
    };
  }

  summary(): ShellSummary {
    const [stdout, stderr] = this.texts();
    return {
      ...this.id,
      ...this.verdict(),
      truncated: Boolean(stdout?.truncated || stderr?.truncated || this.hasLostText),
      hasOutput: Boolean(stdout?.bytes || stderr?.bytes),
      stdoutBytes: stdout?.bytes ?? 0,
      stderrBytes: stderr?.bytes ?? 0,
    };
  }

  private get isShellByKind(): boolean {
    // Editing tools have a `command` too, so it counts only when nothing says what kind of call this is.
    if (this.kind === undefined) return this.looksLikeShell || this.command !== undefined;
    return this.kind === "execute" || (this.kind === "other" && this.looksLikeShell);
  }

  private get reportedTerminals(): Terminal[] {
    return this.terminals.filter(({ isReported }) => isReported);
  }

  private get dialect(): Dialect | undefined {
    return this.speaker.named ?? this.marked ?? this.speaker.marked;
  }

  private write(stream: Stream, write: Write, { fields, finalStatus }: Update): void {
    const isStale = write.kind !== "delta" && write.kind !== "terminal" && fields.status === "in_progress";
    const isBlankAbort = write.text === "" && (finalStatus === "failed" || finalStatus === "cancelled");
    // Neither a snapshot that the end has overtaken, nor an abort with no text, may erase what was there.
    const yields = (isStale && this.ending.hasFinalStatus) || isBlankAbort;
    stream.apply(yields ? { ...write, kind: "fallback" } : write, this.dialect?.terminalOutput, this.hasEnded);
  }

  private verdict(): Pick<ShellResult, "outcome" | "exitCode"> {
    const { outcome, exitCode } = this.ending;
    return exitCode === undefined ? { outcome } : { outcome, exitCode };
  }

  private texts(): (BoundedText | undefined)[] {
    const [stdout, stderr] = [this.stdout, this.stderr].map((stream) => stream?.read(this.dialect?.terminalOutput));
    // Beside a terminal, the call's own text is the agent's comment, unless it is the whole output at the end.
    const shown = this.stdout.isFinal ? undefined : textOf(this.terminals);
    return [shown ?? stdout, stderr].map((text) => (this.hasEnded ? text?.closed() : text));
  }
}
