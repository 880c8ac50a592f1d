import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import {
  type Launch,
  PayloadLog,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type ScriptedModel,
  type Session,
  type Step,
  startMessagesModel,
} from "@tof/testkit";

/** The pinned packages. The older one cannot hold a worker, so its module starts one for each result. */
const PACKAGES = { "2.1.358": "@anthropic-ai/claude-code", "2.1.328": "claude-code-older" };
export type Version = keyof typeof PACKAGES;
export const VERSIONS = Object.keys(PACKAGES) as Version[];

export function claudeProgram(version: Version = "2.1.358"): string {
  const { resolve } = createRequire(pinned("claude", PACKAGES[version], "package.json"));
  return join(dirname(resolve(`@anthropic-ai/claude-code-${PLATFORM}/package.json`)), "claude");
}

export const bash = (command: string, more: object = {}): Step => ({ tool: "Bash", input: { command, ...more } });

export const read = (file_path: string, more: object = {}): Step => ({ tool: "Read", input: { file_path, ...more } });

export const delegate = (prompt: string): Step => ({
  tool: "Agent",
  input: { description: "Help", prompt, subagent_type: "general-purpose", run_in_background: false },
});

/** What keeps Claude Code to the scripted model. */
export const claudeEnv = (box: Sandbox, model: Pick<ScriptedModel, "url">): NodeJS.ProcessEnv => ({
  CLAUDE_CODE_TMPDIR: box.temp,
  ANTHROPIC_BASE_URL: model.url,
  ANTHROPIC_API_KEY: "dummy-key",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_TELEMETRY: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_AUTOUPDATER: "1",
});

export interface Options {
  version?: Version;
  prompt?: string;
  args?: string[];
}

/** A headless session, which may use only the `allowed` tools and what the settings allow. */
export function headless(
  allowed: string[],
  env: NodeJS.ProcessEnv,
  { version, prompt = "go", args = [] }: Options,
): Launch {
  const output = "--permission-mode default --output-format stream-json --verbose".split(" ");
  return {
    program: claudeProgram(version),
    args: ["-p", prompt, ...output, ...args, "--allowedTools", ...allowed],
    env,
  };
}

/** One headless session of the real Claude Code. */
export async function runClaude(
  box: Sandbox,
  script: Script,
  allowed: string[],
  env: NodeJS.ProcessEnv = {},
  options: Options = {},
): Promise<Session> {
  const model = await startMessagesModel(script);
  return runAgent(box, model, headless(allowed, { ...claudeEnv(box, model), ...env }, options));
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

/** Leaves the settings hook alone at work, as in a Claude Code that loads no module. */
export function withoutModule(box: Sandbox): void {
  box.shell("rm -r ~/.claude/skills/tof");
}
