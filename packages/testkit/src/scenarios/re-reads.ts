import { expect } from "vitest";
import type { Session } from "../agent.ts";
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

export const readEditRead = (agent: DrivenAgent): Step[] => [
  agent.read(file),
  agent.edit(file, edit),
  agent.read(file),
];

/** A re-read is whole, and a resume or a fork sends the same results. Returns the first read, as the model got it. */
export async function expectWholeReads(box: Sandbox, agent: DrivenAgent): Promise<string> {
  const { replies, contexts } = await agent.run(box, oneByOne(...readEditRead(agent), agent.search));
  const [first = "", , reread = "", search = ""] = replies.map(({ text }) => text);
  expect(fileIn(first)).toBe(source);
  expect(box.read(`${box.project}/${file}`)).toBe(EDITED);
  expect(fileIn(reread)).toBe(EDITED);
  expect(search).toContain("[tof: ");
  expectOnlyGrowth(contexts);

  for (const resume of ["continue", "fork"] as const)
    expect((await agent.run(box, oneByOne(), { resume })).contexts.at(-1), resume).toEqual(contexts.at(-1));
  return first;
}
