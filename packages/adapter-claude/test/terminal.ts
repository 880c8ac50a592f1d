import { setTimeout as sleep } from "node:timers/promises";
import {
  type Sandbox,
  type Script,
  type ScriptedModel,
  type Step,
  startMessagesModel,
  type ToolReply,
  withTrueUsage,
} from "@tof/testkit";
import { claudeEnv, claudeProgram } from "./driver.ts";

const PATIENCE_MS = 60_000;

export async function until(what: () => string, isDone: () => boolean): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !isDone(); await sleep(100))
    if (Date.now() > end) throw new Error(`gave up waiting for ${what()}`);
}

/** The model's part in the turn that is under way. Where it has no step left, as in a summary, it answers in words. */
interface Turn {
  steps: Step[];
  isOver: boolean;
  /** The results in the latest request. */
  context: ToolReply[];
}

/** The real Claude Code as a person uses it, in a tmux server of the sandbox's own. */
export class Terminal {
  private constructor(
    private readonly box: Sandbox,
    private readonly model: ScriptedModel,
    private readonly turn: Turn,
  ) {}

  static async during(
    box: Sandbox,
    use: (terminal: Terminal, model: ScriptedModel) => Promise<void>,
    { reportsTrueUsage = false, args = [] as string[] } = {},
  ): Promise<ScriptedModel> {
    box.write(".claude.json", {
      hasCompletedOnboarding: true,
      theme: "dark",
      customApiKeyResponses: { approved: ["dummy-key"], rejected: [] },
      projects: { [box.project]: { hasTrustDialogAccepted: true } },
    });
    const turn: Turn = { steps: [], isOver: true, context: [] };
    const script: Script = (context) => {
      Object.assign(turn, { context, isOver: turn.steps.length === 0 });
      return turn.steps.shift();
    };
    const model = await startMessagesModel(reportsTrueUsage ? withTrueUsage(script) : script);
    const terminal = new Terminal(box, model, turn);
    const claude = [
      claudeProgram(),
      ...args,
      "--permission-mode",
      "default",
      "--allowedTools",
      "Bash",
      "Edit",
      "Agent",
    ];
    try {
      terminal.tmux("new-session", "-d", "-x", "160", "-y", "50", ...claude);
      await terminal.shows(/for shortcuts/);
      await use(terminal, model);
      return terminal.model;
    } finally {
      const pid = terminal.pid;
      terminal.tmux("kill-server");
      terminal.model.close();
      // It writes to the sandbox until it has gone.
      await until(
        () => "Claude Code to end",
        () => !isRunning(box, pid),
      );
    }
  }

  get pid(): number {
    return Number(this.tmux("display-message", "-p", "#{pane_pid}"));
  }

  get screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  shows(pattern: RegExp): Promise<void> {
    return until(
      () => `${pattern} in:\n${this.screen}`,
      () => pattern.test(this.screen),
    );
  }

  /** Keys that come at once would be taken for pasted text. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      this.tmux("send-keys", key);
      await sleep(400);
    }
  }

  /** Picks an entry of the numbered menu that is open. */
  async choose(entry: string): Promise<void> {
    const isSelected = (): boolean =>
      this.screen.split("\n").some((line) => line.includes("❯") && line.includes(entry));
    for (let moves = 0; moves < 10 && !isSelected(); moves++) await this.press("Down");
    if (!isSelected()) throw new Error(`there is no "${entry}" in:\n${this.screen}`);
    await this.press("Enter");
  }

  /** Sends a prompt, which the model answers with these calls. */
  begin(prompt: string, ...steps: Step[]): Promise<void> {
    Object.assign(this.turn, { steps, isOver: false });
    return this.press(prompt, "Enter");
  }

  /** A whole turn. It gives the results in its last request. */
  async say(prompt: string, ...steps: Step[]): Promise<ToolReply[]> {
    await this.begin(prompt, ...steps);
    return this.endOfTurn();
  }

  async endOfTurn(): Promise<ToolReply[]> {
    await until(
      () => `the end of the turn in:\n${this.screen}`,
      () => this.turn.isOver && !/esc to interrupt/i.test(this.screen),
    );
    return this.turn.context;
  }

  private tmux(...args: string[]): string {
    const env = {
      ...claudeEnv(this.box, this.model),
      SHELL: "/bin/bash",
      TMPDIR: this.box.temp,
      // A request for a suggestion offers the tools too, and would take a step of the script.
      CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "false",
    };
    return this.box.run("tmux", ["-u", "-S", this.box.path("../tmux"), ...args], { env }).stdout;
  }
}

/** One that has ended and that nobody has reaped yet does not count. */
export const isRunning = (box: Sandbox, pid: number): boolean =>
  /^[^Z\s]/.test(box.run("ps", ["-o", "stat=", "-p", String(pid)]).stdout.trim());
