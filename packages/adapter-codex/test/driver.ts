import { spawn } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import {
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startResponsesModel,
} from "@tof/testkit";

const CODEX = pinned("codex", "@openai", "codex", "bin", "codex.js");
const CONFIG = ".codex/config.toml";

/** A direct call, which only some models are offered. */
export const exec = (cmd: string): Step => ({ tool: "exec_command", input: { cmd } });

/** The same in code mode, as the default model makes it. */
export const scripted = (cmd: string): Step => ({
  tool: "exec",
  input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))`,
});

export const DIRECT_MODEL = ["-c", 'model="gpt-5.5"'];

const QUIET = [
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  "features.plugins=false",
].flatMap((setting) => ["-c", setting]);

/** One headless session of the real Codex. */
export async function runCodex(box: Sandbox, script: Script, options: string[] = []): Promise<Session> {
  const model = await startResponsesModel(script);
  const provider = `{name="mock",base_url="${model.url}/v1",env_key="MOCK_KEY",wire_api="responses"}`;
  const settings = ['model_provider="mock"', 'approval_policy="never"', `model_providers.mock=${provider}`];
  return runAgent(box, model, {
    program: process.execPath,
    args: [
      ...[CODEX, "exec", "--skip-git-repo-check", "--json", "-s", "danger-full-access"],
      ...[...QUIET, ...settings.flatMap((setting) => ["-c", setting]), ...options, "go"],
    ],
    env: { MOCK_KEY: "dummy-key" },
  });
}

/** Does what the user does with `/hooks`, for every hook in the sandbox's home. */
export async function trustHooks(box: Sandbox): Promise<void> {
  const server = spawn(process.execPath, [CODEX, "app-server", ...QUIET], {
    cwd: box.project,
    env: { ...box.env, TMPDIR: box.temp },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { method: "initialized" },
    { id: 2, method: "hooks/list", params: { cwds: [box.project] } },
  ];
  server.stdin.write(requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line) as { id?: number; result: { data: { hooks: Record<string, string>[] }[] } };
    if (id !== 2) continue;
    if (!existsSync(box.path(CONFIG))) box.write(CONFIG, "");
    for (const { key, currentHash } of result.data.flatMap(({ hooks }) => hooks))
      appendFileSync(box.path(CONFIG), `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`);
    server.stdin.end();
  }
}
