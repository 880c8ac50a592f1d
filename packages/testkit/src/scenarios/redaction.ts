import { expect } from "vitest";
import type { Session } from "../agent.ts";
import { COMMANDS } from "../capture.ts";
import { footerCommand, recoverStep } from "../footer.ts";
import { oneByOne, type Script } from "../models/scripted-model.ts";
import type { Sandbox } from "../sandbox.ts";
import type { DrivenAgent } from "../tools/steps.ts";

const EARLY_SECRET = "hunter2-early";
const LATE_SECRET = "hunter2-late";

/**
 * The source of two functions that redact a text: for a plugin that runs before tof, and for one that runs after it.
 * The second knows its secret only by the line above it.
 */
export const REDACT = {
  early: `(text) => text.replaceAll("${EARLY_SECRET}", "REDACTED")`,
  late: '(text) => text.replace(/^(BEGIN KEY\\n).*/m, "$1REDACTED")',
};

const storedIn = (box: Sandbox): string => Object.values(box.files(".local/state/tof/recovery")).join();

const offersRecoverTool = ({ requests }: Session): boolean =>
  requests.some((request) => JSON.stringify(JSON.parse(request).tools ?? []).includes('"tof-recover"'));

/**
 * For a sandbox with a plugin or hook on each side of tof's. They apply `REDACT` to what the shell prints.
 * @param other A call of another tool, whose result tof shortens.
 */
export async function expectRedactionToHold(
  box: Sandbox,
  { run, shell }: Pick<DrivenAgent, "run" | "shell">,
  other: DrivenAgent["search"],
): Promise<void> {
  box.write(`${box.project}/token`, `the token is ${EARLY_SECRET}\nBEGIN KEY\n${LATE_SECRET}\n`);
  box.write(`${box.project}/token.sh`, "cat token\n");
  const printSecrets = "sh ./token.sh";
  let stored = "";
  const script: Script = (replies) => {
    stored += storedIn(box);
    const footer = footerCommand(replies[1]?.text);
    return [
      // In the middle, the secrets are neither in the start nor in the end that a runtime shows of a long output.
      shell(`${COMMANDS.long}; ${printSecrets}; ${COMMANDS.long}`),
      shell(`${printSecrets}; ${COMMANDS["test-run"]}`),
      shell(`${footer} --lines 3`),
      shell(`${footer} --grep hunter`),
      shell(`${footer} --json`),
      other,
      recoverStep(replies[1]),
    ][replies.length];
  };
  const session = await run(box, script);
  const [, filtered, lines, found, json, ofOther] = session.replies.map(({ text }) => text);

  expect(session.requests.join()).not.toContain("hunter2");
  expect(offersRecoverTool(session)).toBe(false);
  expect(filtered).toMatch(/the token is REDACTED\nBEGIN KEY\nREDACTED\n[\s\S]*\[tof: passing tests/);
  for (const recovered of [lines, found, json]) expect(recovered).toMatch(/KEY\nREDACTED\n[\s\S]*adds VAT in DK/);
  expect(ofOther).toContain("[tof: ");
  expect(ofOther).not.toContain("tof-recover");
  // So the plugins did run on each side of tof's.
  expect([stored.includes(EARLY_SECRET), stored.includes(LATE_SECRET)]).toEqual([false, true]);
  expect(storedIn(box)).toBe("");
}

/** Resumes the session of `expectWholeReads`, which had these results, once the sandbox has got another plugin. */
export async function expectOldOriginalsGuarded(
  box: Sandbox,
  { run, shell }: Pick<DrivenAgent, "run" | "shell">,
  [, , , tests, search]: string[],
): Promise<void> {
  const steps = [shell(`${footerCommand(tests)} --lines 2`), shell(footerCommand(search))];
  const session = await run(box, oneByOne(...steps), { resume: "continue" });
  const [whole, refused] = session.replies.slice(-2).map(({ text }) => text);
  expect(whole).toMatch(/TAP version 13[\s\S]*adds VAT in DK/);
  expect(refused).toContain("only its own tool can show it");
  expect(offersRecoverTool(session)).toBe(false);
}
