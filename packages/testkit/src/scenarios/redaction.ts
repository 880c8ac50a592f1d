import { expect } from "vitest";
import type { Session } from "../agent.ts";
import { COMMANDS } from "../capture.ts";
import type { Sandbox } from "../sandbox.ts";

export const SECRET = "hunter2-token";

/**
 * For a sandbox in which a plugin or hook before tof's replaces `SECRET` by `REDACTED`.
 * @param runCommands Runs a session with these commands.
 */
export async function expectRedactionToHold(
  box: Sandbox,
  runCommands: (commands: string[]) => Promise<Session>,
): Promise<void> {
  box.write(`${box.project}/token`, `the token is ${SECRET}\n`);
  const printSecret = "sh ./token.sh";
  box.write(`${box.project}/token.sh`, "cat token\n");
  // In the middle, the secret is neither in the start nor in the end that a runtime shows of a long output.
  const long = `${COMMANDS.long}; ${printSecret}; ${COMMANDS.long}`;
  const { replies, requests } = await runCommands([
    long,
    `${printSecret}; yes 'waiting for the database' | head -n 200`,
  ]);

  expect(requests.join()).not.toContain(SECRET);
  expect(replies[1]?.text).toMatch(/the token is REDACTED[\s\S]*×200/);
  expect(box.metrics()).toMatchObject([{ reason: "whole-unavailable" }, { outcome: "replaced" }]);
}
