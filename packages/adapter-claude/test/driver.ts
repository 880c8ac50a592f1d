import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT, type Sandbox, type Script, type ScriptedModel, type Step, startMessagesModel } from "@tof/testkit";

/** The project's own copy, from `npm run test:runtimes`. Never one that is on PATH. */
const CLAUDE = join(
  ROOT,
  ".runtimes/claude/node_modules/@anthropic-ai",
  `claude-code-${process.platform}-${process.arch}`,
  "claude",
);

export const bash = (command: string, more: object = {}): Step => ({ tool: "Bash", input: { command, ...more } });

export const inTurn =
  (...steps: Step[]): Script =>
  (replies) =>
    steps[replies.length];

export interface Session extends Pick<ScriptedModel, "replies" | "requests"> {
  /** What Claude Code showed the user. */
  printed: string;
}

/** One headless session of the real Claude Code, which may use only the `allowed` tools and what the settings allow. */
export async function runClaude(
  box: Sandbox,
  script: Script,
  allowed: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Session> {
  const model = await startMessagesModel(script);
  try {
    const args = [
      "-p",
      "go",
      "--permission-mode",
      "default",
      "--output-format",
      "stream-json",
      "--verbose",
      "--allowedTools",
      ...allowed,
    ];
    const child = spawn(CLAUDE, args, {
      cwd: box.project,
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 120_000,
      env: {
        ...box.env,
        SHELL: "/bin/bash",
        CLAUDE_CODE_TMPDIR: join(box.root, "tmp"),
        ANTHROPIC_BASE_URL: model.url,
        ANTHROPIC_API_KEY: "dummy-key",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_TELEMETRY: "1",
        DISABLE_ERROR_REPORTING: "1",
        DISABLE_AUTOUPDATER: "1",
        ...env,
      },
    });
    const [printed, errors, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    if (status !== 0) throw new Error(`Claude Code ended with ${status}: ${errors}${printed.slice(-2000)}`);
    return { replies: model.replies, requests: model.requests, printed };
  } finally {
    model.close();
  }
}

/** Adds a hook that saves each payload of these events, and returns a function that reads them. */
export function recordPayloads(box: Sandbox, events: string[]): () => Record<string, unknown>[] {
  const log = box.write("../payloads.jsonl", "");
  const entry = [{ hooks: [{ type: "command", command: `{ cat; echo; } >> '${log}'` }] }];
  box.write(join(box.project, ".claude/settings.json"), {
    hooks: Object.fromEntries(events.map((event) => [event, entry])),
  });
  return () =>
    box
      .read(log)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
}
