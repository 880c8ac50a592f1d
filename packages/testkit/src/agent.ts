import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./locations.ts";
import type { ScriptedModel } from "./models/scripted-model.ts";
import type { Sandbox } from "./sandbox.ts";

/** A file of the project's own copy of a runtime, from `npm run test:runtimes`. Never one that is on PATH. */
export const pinned = (runtime: string, ...path: string[]): string =>
  join(ROOT, ".runtimes", runtime, "node_modules", ...path);

export const PLATFORM = `${process.platform}-${process.arch}`;

/** How to start a runtime. `env` goes on top of the sandbox's. */
export interface Launch {
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

export interface Session extends Pick<ScriptedModel, "replies" | "contexts" | "requests"> {
  /** What the runtime showed the user. */
  printed: string;
  /** What it wrote to standard error. */
  complaints: string;
}

/** One headless session in the sandbox's project, after which the model is closed. */
export async function runAgent(box: Sandbox, model: ScriptedModel, { program, args, env }: Launch): Promise<Session> {
  try {
    const child = spawn(program, args, {
      cwd: box.project,
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 150_000,
      env: { ...box.env, SHELL: "/bin/bash", TMPDIR: box.temp, ...env },
    });
    const [printed, errors, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    if (status !== 0)
      throw new Error(`${basename(program)} ended with ${status}: ${errors.slice(-4000)}${printed.slice(-2000)}`);
    return { replies: model.replies, contexts: model.contexts, requests: model.requests, printed, complaints: errors };
  } finally {
    model.close();
  }
}
