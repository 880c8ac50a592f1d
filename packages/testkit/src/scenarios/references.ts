import { expect } from "vitest";
import type { Session } from "../agent.ts";
import { oneByOne, type Script, type Step } from "../models/scripted-model.ts";
import type { Sandbox } from "../sandbox.ts";
import type { DrivenAgent } from "../tools/steps.ts";
import { WAREHOUSE } from "../tools/warehouse.ts";

const { file, source, edit } = WAREHOUSE;
const EDITED = source.replace(edit.old, edit.new);

/** It names its lines where the model sees numbers, and otherwise counts them. */
export const REFERENCE = /\[tof: (?:lines (\d+)-(\d+)|(\d+) lines here) are /;
const NUMBER = /^(\d+): /;
const LINE_OF_THE_FILE = /^(?:export function| {2}const| {2}return|\}$|$)/;

/** The file that a reader makes of a read, taking each reference's lines from their place in `earlier`. Every number must be true. */
export function rebuild(shown: string, earlier = ""): string {
  const lines: string[] = [];
  for (const line of shown.split("\n")) {
    const [isReference, first = lines.length + 1, last, count] = REFERENCE.exec(line) ?? [];
    const end = Number(last ?? lines.length + Number(count));
    if (isReference) lines.push(...earlier.split("\n").slice(Number(first) - 1, end));
    const text = line.replace(NUMBER, "");
    if (!LINE_OF_THE_FILE.test(text)) continue;
    lines.push(text);
    expect(Number(NUMBER.exec(line)?.[1] ?? lines.length), line).toBe(lines.length);
  }
  return `${lines.join("\n").trimEnd()}\n`;
}

/** No result changes once it has been sent, so each request begins with the one before it. */
function expectOnlyGrowth(contexts: Session["contexts"]): void {
  for (const [at, context] of contexts.entries()) {
    const before = contexts[at - 1] ?? [];
    expect(context.slice(0, before.length)).toEqual(before);
  }
}

/** Looks at whole requests, since a runtime may copy results into the text of a summary. */
export function expectNoReferenceWithoutTarget({ requests }: Session): void {
  const farFromTheEdit = "reorderShelf15(";
  for (const request of requests.filter((each) => REFERENCE.test(each))) expect(request).toContain(farFromTheEdit);
}

/** A read, an edit, and a read that refers to the first. */
export const readEditRead = (agent: DrivenAgent): [Step, Step, Step] => [
  agent.read(file),
  agent.edit(file, edit),
  agent.read(file),
];

/** Returns the first read, as the model got it. */
export async function expectReferences(box: Sandbox, agent: DrivenAgent): Promise<string> {
  const copy = source.replaceAll("supplier", "vendor").replaceAll("stock", "shelves");
  const session = await agent.run(
    box,
    oneByOne(...readEditRead(agent), agent.read(file), agent.write("copy.js", copy), agent.read("copy.js")),
  );
  const [first = "", , reread = "", askedAgain = "", , readBack = ""] = session.replies.map(({ text }) => text);

  expect(rebuild(first)).toBe(source);
  expect(box.read(`${box.project}/${file}`)).toBe(EDITED);
  expect(reread.length).toBeLessThan(source.length / 5);
  expect(rebuild(reread, source)).toBe(EDITED);
  expect(rebuild(askedAgain)).toBe(EDITED);
  expect(readBack.length).toBeLessThan(copy.length / 5);
  expect(rebuild(readBack, copy)).toBe(copy);
  expectOnlyGrowth(session.contexts);
  return first;
}

/** Two reads in one reply may finish in any order, so neither refers to the other. A new process changes nothing. */
export async function expectResumeAndForkToChangeNothing(box: Sandbox, agent: DrivenAgent): Promise<void> {
  const [read, ...rest] = readEditRead(agent);
  const inParallel = { ...read, alongside: [agent.read(file, { offset: 1, limit: 400 })] };
  const { contexts } = await agent.run(box, oneByOne(inParallel, ...rest));
  const sent = contexts.at(-1) ?? [];
  expect(sent.map(({ text }) => REFERENCE.test(text))).toEqual([false, false, false, true]);

  for (const resume of ["continue", "fork"] as const)
    expect((await agent.run(box, oneByOne(), { resume })).contexts.at(-1), resume).toEqual(sent);
}

/** @param runWithRewind Sends a prompt, takes it back, and sends another to the same process. */
export async function expectWholeAfterRewind(
  box: Sandbox,
  agent: DrivenAgent,
  runWithRewind: (box: Sandbox, script: Script) => Promise<Pick<Session, "replies" | "contexts">>,
): Promise<void> {
  const read = agent.read(file);
  // Another range, so that it does not count as asking again.
  const afterRewind = agent.read(file, { offset: 1, limit: 400 });
  const { replies, contexts } = await runWithRewind(box, oneByOne(read, read, undefined, afterRewind));
  expect(replies[1]?.text).toMatch(REFERENCE);
  expect(contexts.at(-1)?.map(({ text }) => rebuild(text))).toEqual([source]);
}

/** The context fills up just as the model asks for the second read, so the compaction comes before it has read that. */
export function stepsIntoCompaction(agent: DrivenAgent, contextTokens: number): Step[] {
  const [read, change, reread] = readEditRead(agent);
  return [read, change, { ...reread, contextTokens }];
}

/** For a session in which tof made a reference, and whose last request has lost the first read. */
export function expectWholeWithoutTarget(box: Sandbox, session: Session): void {
  expect(JSON.stringify(box.metrics())).toContain('"references"');
  expectNoReferenceWithoutTarget(session);
  // A request for one more summary may follow, which holds no results.
  const last = session.contexts.findLastIndex((results) => results.length > 0);
  for (const request of session.requests.slice(last)) expect(request).not.toMatch(REFERENCE);
  const reread = session.contexts[last]?.findLast(({ text }) => text.includes("reorderShelf"));
  expect(rebuild(reread?.text ?? "")).toBe(EDITED);
}
