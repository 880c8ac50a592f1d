import type { Answers, Request } from "../protocol.ts";
import { takeCharge } from "./ownership.ts";
import type { ModuleSettings, Runtime } from "./runtime.ts";
import type { WorkerLink } from "./worker-link.ts";

const FAULTS_TO_GIVE_UP = 3;
const RETRY_MS = 5 * 60_000;
const GIVEN_UP = `The worker failed ${FAULTS_TO_GIVE_UP} times in a row, so it is off for a few minutes. Run: tof doctor`;

/** Whether this module is at work, and its way to the worker if it is. */
export class Connection {
  link: WorkerLink | undefined;
  private givenUpAt: number | undefined;

  constructor(private readonly settings: ModuleSettings) {}

  /** Whether this module is the one that filters. */
  async start(runtime: Runtime): Promise<boolean> {
    this.link ??= await takeCharge(runtime, this.settings);
    return this.link !== undefined;
  }

  /** The machine may only have been busy when the worker was given up. */
  async retryIfDue(runtime: Runtime): Promise<void> {
    if (this.givenUpAt === undefined || Date.now() - this.givenUpAt < RETRY_MS) return;
    this.givenUpAt = Date.now();
    if (await this.start(runtime)) this.givenUpAt = undefined;
  }

  /** `undefined` where the worker failed, or this module is not at work. */
  async ask<Asked extends Request>(runtime: Runtime, request: Asked): Promise<Answers[Asked["kind"]] | undefined> {
    const { link } = this;
    const answer = await link?.ask(runtime, request);
    if (link && link === this.link && link.faults >= FAULTS_TO_GIVE_UP) await this.giveUp(runtime);
    return answer;
  }

  /** The settings hook takes shell output back. */
  private async giveUp(runtime: Runtime): Promise<void> {
    this.link = undefined;
    this.givenUpAt = Date.now();
    runtime.tellUser(GIVEN_UP);
    await runtime.setOwner(undefined);
  }
}
