import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import {
  mcpServerCommand,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type ScriptedModel,
  type Session,
  type Step,
  startChatModel,
} from "@tof/testkit";

const PROGRAM = pinned("cline", "@cline", `cli-${PLATFORM}`, "bin", "cline");
const ENV = {
  CLINE_TELEMETRY_DISABLED: "1",
  CLINE_NO_AUTO_UPDATE: "1",
  CLINE_SESSION_BACKEND_MODE: "local",
  // A busy machine can miss the usual four seconds.
  CLINE_PLUGIN_IMPORT_TIMEOUT_MS: "60000",
};
const PROVIDER = "openai-compatible";

export const shell = (...commands: string[]): Step => ({ tool: "run_commands", input: { commands } });

export const web = (url: string): Step => ({
  tool: "fetch_web_content",
  input: { requests: [{ url, prompt: "Is the depot open?" }] },
});

export const MCP_STEP: Step = { tool: "shop__log", input: {} };

export function addMcpServer(box: Sandbox): void {
  const [command, ...args] = mcpServerCommand(box);
  box.write(".cline/data/settings/cline_mcp_settings.json", { mcpServers: { shop: { command, args } } });
}

function signIn(box: Sandbox, modelUrl: string): void {
  const auth = ["--provider", PROVIDER, "--apikey", "dummy-key", "--modelid", "m", "--baseurl", `${modelUrl}/v1`];
  box.run(PROGRAM, ["auth", ...auth], { env: ENV });
}

/** One headless session of the real Cline, in the mode that has all its tools. */
export async function runCline(box: Sandbox, script: Script): Promise<Session> {
  const model = await startChatModel(script);
  signIn(box, model.url);
  const args = ["--json", "--act", "-P", PROVIDER, "-m", "m", "say go now"];
  return runAgent(box, model, { program: PROGRAM, args, env: ENV });
}

/** Goes on with the sandbox's only session. Without a terminal, Cline resumes only for an editor, over ACP. */
export async function resumeCline(box: Sandbox, script: Script): Promise<ScriptedModel> {
  const model = await startChatModel(script);
  signIn(box, model.url);
  const [sessionId] = readdirSync(box.path(".cline/data/sessions"));
  const child = spawn(PROGRAM, ["--acp", "--auto-approve", "true"], {
    cwd: box.project,
    env: {
      ...box.env,
      ...ENV,
      TMPDIR: box.temp,
      CLINE_PROVIDER: PROVIDER,
      CLINE_MODEL: "m",
      CLINE_API_KEY: "dummy-key",
    },
    stdio: ["pipe", "pipe", "ignore"],
    timeout: 150_000,
  });
  const closed = once(child, "exit");
  const calls = [
    { method: "initialize", params: { protocolVersion: 1, clientCapabilities: {} } },
    { method: "session/load", params: { sessionId, cwd: box.project, mcpServers: [] } },
    { method: "session/prompt", params: { sessionId, prompt: [{ type: "text", text: "go on now" }] } },
  ];
  const send = (id: number): unknown => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...calls[id] })}\n`);
  try {
    send(0);
    for await (const line of createInterface({ input: child.stdout })) {
      const { id, method, error } = JSON.parse(line);
      if (error) throw new Error(line);
      if (method) continue;
      if (id === calls.length - 1) break;
      send(id + 1);
    }
    return model;
  } finally {
    // In this mode Cline goes on after a polite signal.
    child.stdin.end();
    child.kill("SIGKILL");
    model.close();
    await closed;
  }
}
