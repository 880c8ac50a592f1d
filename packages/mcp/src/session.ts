import { randomUUID } from "node:crypto";
import { bestEffort, createHost, endSession, loadConfig, noteActivity, storeOf } from "@tof/pipeline";

const HEARTBEAT_MS = 5 * 60_000;

/**
 * One run of the server. Its originals stay for as long as it runs, and no longer: a server cannot tell whether its
 * client keeps a transcript, or redacts an answer before it goes there.
 */
export class Session {
  readonly host = createHost(process.env);
  readonly id = `mcp ${randomUUID()}`;
  private cwd: string | undefined;

  constructor() {
    setInterval(() => this.noteActivity(), HEARTBEAT_MS).unref();
  }

  /** For each call too, since timers stand still while the machine sleeps. */
  noteActivity(cwd = this.cwd): void {
    this.cwd = cwd;
    const config = bestEffort(() => loadConfig(this.host.paths, cwd).config);
    noteActivity(storeOf(this.host), this.id, config);
  }

  end(): void {
    bestEffort(() => endSession(this.host, this.id, this.cwd));
  }
}
