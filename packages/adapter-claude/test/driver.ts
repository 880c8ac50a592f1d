import { join } from "node:path";
import {
  PayloadLog,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startMessagesModel,
} from "@tof/testkit";

const CLAUDE = pinned("claude", "@anthropic-ai", `claude-code-${PLATFORM}`, "claude");

export const bash = (command: string, more: object = {}): Step => ({ tool: "Bash", input: { command, ...more } });

/** One headless session of the real Claude Code, which may use only the `allowed` tools and what the settings allow. */
export async function runClaude(
  box: Sandbox,
  script: Script,
  allowed: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Session> {
  const model = await startMessagesModel(script);
  const headless = "-p go --permission-mode default --output-format stream-json --verbose".split(" ");
  return runAgent(box, model, {
    program: CLAUDE,
    args: [...headless, "--allowedTools", ...allowed],
    env: {
      CLAUDE_CODE_TMPDIR: box.temp,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: "dummy-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_AUTOUPDATER: "1",
      ...env,
    },
  });
}

/** Adds a hook that saves each payload of these events, and returns a function that reads them. */
export function recordPayloads(box: Sandbox, events: string[]): () => Record<string, unknown>[] {
  const log = new PayloadLog(box);
  const entry = [{ hooks: [{ type: "command", command: log.command }] }];
  box.write(join(box.project, ".claude/settings.json"), {
    hooks: Object.fromEntries(events.map((event) => [event, entry])),
  });
  return () => log.read();
}
