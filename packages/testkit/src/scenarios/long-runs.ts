import { expect } from "vitest";
import type { Session } from "../agent.ts";
import { footerCommand } from "../footer.ts";
import type { Script, Step } from "../models/scripted-model.ts";
import type { Sandbox } from "../sandbox.ts";

const ERROR = "Error: module 2500 does not link";
const VERDICT = "finished with one module left out";
const steps = (from: number, to: number): string => `seq -f 'built module %g of the shop' ${from} ${to}`;
/** Nothing in it can be folded, and its error is in neither the start nor the end that a runtime shows. */
const BUILD = `${steps(1, 2499)}; echo '${ERROR}'; ${steps(2501, 5000)}; echo '${VERDICT}'`;
const SAVED_PATH = /(?:[Ss]aved to:?|Full output:) (\/[^\s\]]+)/;

interface Agent {
  run(script: Script): Promise<Session>;
  shell(command: string): Step;
  /** Of 200 lines, from line 101 on. */
  read(path: string): Step;
  /** The most that a long run may take up. */
  maxBytes: number;
}

/** A long run shows its error and its verdict, a long file keeps the runtime's cut, and a saved output is filtered. */
export async function expectLongRunsToBeTold(box: Sandbox, { run, shell, read, maxBytes }: Agent): Promise<void> {
  box.write(`${box.project}/earlier.txt`, "waiting for the database\n".repeat(2500));
  const { replies } = await run((earlier) => {
    const recover = footerCommand(earlier[0]?.text).replace(/ --lines .*/, "");
    const saved = SAVED_PATH.exec(earlier[2]?.text ?? "")?.[1] ?? "";
    const script = [BUILD, `${recover} --lines 1500-1501`, "cat earlier.txt", `tail -n 200 ${saved}`].map((command) =>
      shell(command),
    );
    return [...script, read(saved)][earlier.length];
  });
  const [build = "", recovered, file, tailed, reread] = replies.map(({ text }) => text);

  expect(build).toMatch(
    new RegExp(
      `^built module 1 of.*\\[tof: left out for length, no known error among them, lines .*\\n${ERROR}\\n.*module 5000 of the shop\\n${VERDICT}\\n`,
      "s",
    ),
  );
  expect(Buffer.byteLength(build)).toBeLessThanOrEqual(maxBytes);
  expect(recovered).toMatch(/^built module 1500 of the shop\nbuilt module 1501 of the shop\b/);
  expect(file).not.toContain("[tof: ");
  expect(tailed).toMatch(/^waiting for the database\n\[tof: line above ×19\d, lines 1-19\d\]/);
  expect(reread).toMatch(/\[tof: line above ×(?:19\d|200), lines 101-(?:29\d|300)\]/);
}
