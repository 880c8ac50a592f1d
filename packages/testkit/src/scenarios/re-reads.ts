import { expect } from "vitest";
import type { Session } from "../agent.ts";
import { COMMANDS } from "../capture.ts";
import { footerCommand } from "../footer.ts";
import { oneByOne, type Step } from "../models/scripted-model.ts";
import type { Sandbox } from "../sandbox.ts";
import type { DrivenAgent } from "../tools/steps.ts";
import { WAREHOUSE } from "../tools/warehouse.ts";

const { file, source, edit } = WAREHOUSE;
const EDITED = source.replace(edit.old, edit.new);

const NUMBER = /^(\d+): /;
const LINE_OF_THE_FILE = /^(?:export function| {2}const| {2}return|\}$|$)/;

/** The file that a reader makes of a read. Every number must be true. */
export function fileIn(shown: string): string {
  const lines: string[] = [];
  for (const line of shown.split("\n")) {
    const text = line.replace(NUMBER, "");
    if (!LINE_OF_THE_FILE.test(text)) continue;
    lines.push(text);
    expect(Number(NUMBER.exec(line)?.[1] ?? lines.length), line).toBe(lines.length);
  }
  return `${lines.join("\n").trimEnd()}\n`;
}

/** No result changes once it has been sent, so each request begins with the one before it. */
export function expectOnlyGrowth(contexts: Session["contexts"]): void {
  for (const [at, context] of contexts.entries()) {
    const before = contexts[at - 1] ?? [];
    expect(context.slice(0, before.length)).toEqual(before);
  }
}

export const readEditRead = (agent: Pick<DrivenAgent, "read" | "edit">): Step[] => [
  agent.read(file),
  agent.edit(file, edit),
  agent.read(file),
];

/** For each conversation that has lasting originals, the handles that it keeps alive. */
export const heldHandles = (box: Sandbox): string[][] =>
  Object.values(box.files(".local/state/tof/recovery/lasting-1/conversations")).map(
    (list) => list.match(/^\d{15}/gm) ?? [],
  );

/**
 * A re-read after an edit is whole. Each resume sends the same results, and can follow a footer from before it.
 * The sandbox needs the example project and the warehouse. Returns the first session's results.
 */
export async function expectWholeReads(
  box: Sandbox,
  agent: Pick<DrivenAgent, "run" | "shell" | "read" | "edit" | "search">,
  resumes: ("continue" | "fork")[] = ["continue", "fork"],
): Promise<string[]> {
  const steps = [...readEditRead(agent), agent.shell(COMMANDS["test-run"]), agent.search];
  const { replies, contexts } = await agent.run(box, oneByOne(...steps));
  const results = replies.map(({ text }) => text);
  const [first = "", , reread = "", tests = ""] = results;
  expect(fileIn(first)).toBe(source);
  expect(box.read(`${box.project}/${file}`)).toBe(EDITED);
  expect(fileIn(reread)).toBe(EDITED);
  expect(tests).not.toContain("adds VAT in DK");

  const footer = footerCommand(tests);
  for (const resume of resumes) {
    const resumed = await agent.run(box, oneByOne(agent.shell(footer)), { resume });
    expect(resumed.replies.at(-1)?.text, resume).toContain("adds VAT in DK");
    contexts.push(...resumed.contexts);
  }
  expectOnlyGrowth(contexts);
  // A fork has an id of its own, and must keep the original after the first conversation has expired.
  const holders = heldHandles(box).filter((handles) => handles.includes(footer.slice(-15)));
  expect(holders).toHaveLength(resumes.includes("fork") ? 2 : 1);
  return results;
}

/** The second of two equal reads, in a session that the release stored with a short form beside it. */
export function expectReleasedReReadWhole({ contexts }: Session): void {
  const reread = contexts[0]?.[1]?.text ?? "";
  expect(fileIn(reread)).toBe(`${source.split("\n", 59).join("\n")}\n`);
  expect(reread).not.toContain("[tof: ");
}
