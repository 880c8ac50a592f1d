import { expect } from "vitest";
import { type Script, type Session, type Step, TOF_BIN } from "../index.ts";

export const TOF_SERVER = { command: process.execPath, args: [TOF_BIN, "mcp"] };

const ERROR = "Error: disk quota exceeded";
const around = (half: string): string => `${half}; echo '${ERROR}'; ${half}; exit 1`;
/** Over every client's limit of bytes; and, in fewer bytes, over a limit of lines. */
const COMMANDS = [around("head -c 40000 /dev/urandom | od -An -tx8 -w32"), around("seq 1500")];

/**
 * A client that has `TOF_SERVER` shows all of tof's capped answers and of a recovery's page, and cuts none itself.
 * @param call A call of one of the server's tools.
 */
export async function expectLongAnswersToFit(
  run: (script: Script) => Promise<Session>,
  call: (tool: string, input: object) => Step,
): Promise<void> {
  const { replies } = await run((earlier) => {
    const command = COMMANDS[earlier.length];
    if (command) return call("filtered_shell", { command });
    const handle = /recover_output (\d{15})/.exec(earlier[0]?.text ?? "")?.[1];
    return earlier.length === COMMANDS.length ? call("recover_output", { handle }) : undefined;
  });
  const [manyBytes, manyLines, page] = replies.map(({ text }) => text);
  expect(manyBytes).toMatch(/\[tof: capped at \d+ KB/);
  for (const answer of [manyBytes, manyLines]) expect(answer).toMatch(new RegExp(`${ERROR}.*\\[exit code 1\\]`, "s"));
  expect(page).toContain("call again with lines");
  for (const { text } of replies) expect(text).not.toMatch(/truncated|persisted-output/i);
}
