import { setTimeout as sleep } from "node:timers/promises";
import { type Sandbox, type Script, type ScriptedModel, startMessagesModel } from "@tof/testkit";
import { claudeEnv, claudeProgram } from "./driver.ts";

const PATIENCE_MS = 60_000;

export async function until(what: () => string, isDone: () => boolean): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !isDone(); await sleep(100))
    if (Date.now() > end) throw new Error(`gave up waiting for ${what()}`);
}

/** The real Claude Code as a person uses it, in a tmux server of the sandbox's own. */
export class Terminal {
  private constructor(
    private readonly box: Sandbox,
    readonly model: ScriptedModel,
  ) {}

  static async during(
    box: Sandbox,
    script: Script,
    use: (terminal: Terminal) => Promise<void>,
  ): Promise<ScriptedModel> {
    box.write(".claude.json", {
      hasCompletedOnboarding: true,
      theme: "dark",
      customApiKeyResponses: { approved: ["dummy-key"], rejected: [] },
      projects: { [box.project]: { hasTrustDialogAccepted: true } },
    });
    const terminal = new Terminal(box, await startMessagesModel(script));
    const claude = [claudeProgram(), "--permission-mode", "default", "--allowedTools", "Bash", "Edit", "Agent"];
    try {
      terminal.tmux("new-session", "-d", "-x", "160", "-y", "50", ...claude);
      await terminal.shows(/for shortcuts/);
      await use(terminal);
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

  /** Sends a prompt, and waits until the model has been asked `requests` more times and the turn is over. */
  async say(prompt: string, requests: number): Promise<void> {
    const expected = this.model.requests.length + requests;
    await this.press(prompt, "Enter");
    await this.settles(expected);
  }

  settles(requests: number): Promise<void> {
    return until(
      () => `request ${requests} in:\n${this.screen}`,
      () => this.model.requests.length >= requests && !/esc to interrupt/i.test(this.screen),
    );
  }

  private tmux(...args: string[]): string {
    const env = { ...claudeEnv(this.box, this.model), SHELL: "/bin/bash", TMPDIR: this.box.temp };
    return this.box.run("tmux", ["-u", "-S", this.box.path("../tmux"), ...args], { env }).stdout;
  }
}

/** One that has ended and that nobody has reaped yet does not count. */
export const isRunning = (box: Sandbox, pid: number): boolean =>
  /^[^Z\s]/.test(box.run("ps", ["-o", "stat=", "-p", String(pid)]).stdout.trim());
