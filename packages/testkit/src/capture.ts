import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./locations.ts";
import type { Step, ToolReply } from "./models/scripted-model.ts";
import { Sandbox } from "./sandbox.ts";

/** Commands for the example project, which every runtime's capture and test run. */
export const COMMANDS = {
  "test-run": "node --test --test-reporter=tap test/prices.test.js",
  "failing-run": "node --test --test-reporter=spec test/prices.test.js unfinished/coupons.test.js",
  small: "echo hello",
  /** Longer than any runtime shows. */
  long: "yes 'waiting for the database' | head -n 2500",
};

/** Those commands as calls of a runtime's shell tool, by name. */
export const shellSteps = (shell: (command: string) => Step): Record<string, Step> =>
  Object.fromEntries(Object.entries(COMMANDS).map(([name, command]) => [name, shell(command)]));

/** A file in the sandbox to which a hook appends its payloads, a line each. */
export class PayloadLog {
  readonly path: string;
  /** A shell command that is such a hook. */
  readonly command: string;

  constructor(private readonly box: Sandbox) {
    this.path = box.write("../payloads.jsonl", "");
    this.command = `{ cat; echo; } >> '${this.path}'`;
  }

  read(): Record<string, unknown>[] {
    return this.box.readLines(this.path);
  }
}

export interface Captured {
  version: string;
  /** One for each payload. */
  names: string[];
  payloads: unknown[];
  /** What the model read after each. */
  replies: (ToolReply | undefined)[];
}

/** Runs a session in a sandbox with the example project, and saves its payloads in `fixtures/native/RUNTIME`. */
export async function capture(runtime: string, session: (box: Sandbox) => Promise<Captured>): Promise<void> {
  const box = new Sandbox();
  try {
    box.copyExample();
    const { version, names, payloads, replies } = await session(box);
    if (payloads.length !== names.length) throw new Error(`expected ${names.length} payloads, got ${payloads.length}`);
    const folder = join(ROOT, "fixtures", "native", runtime);
    mkdirSync(folder, { recursive: true });
    for (const [at, payload] of payloads.entries()) {
      const json = JSON.stringify({ version, payload, modelRead: replies[at]?.text }, null, 2)
        .replace(/[^\s"'`(]*\/\.runtimes\//g, "/home/dev/.runtimes/")
        .replaceAll(box.home, "/home/dev")
        .replaceAll(box.root, "/home/dev")
        .replaceAll(box.root.replace(/\W/g, "-"), "-home-dev");
      writeFileSync(join(folder, `${names[at]}.json`), `${json}\n`);
    }
    console.log(`Captured ${names.length} payloads of version ${version} in fixtures/native/${runtime}.`);
  } finally {
    box.remove();
  }
}
