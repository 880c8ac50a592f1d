import {
  mcpServerCommand,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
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

/** One headless session of the real Cline, in the mode that has all its tools. */
export async function runCline(box: Sandbox, script: Script): Promise<Session> {
  const model = await startChatModel(script);
  const auth = ["--provider", PROVIDER, "--apikey", "dummy-key", "--modelid", "m", "--baseurl", `${model.url}/v1`];
  box.run(PROGRAM, ["auth", ...auth], { env: ENV });
  const args = ["--json", "--act", "-P", PROVIDER, "-m", "m", "say go now"];
  return runAgent(box, model, { program: PROGRAM, args, env: ENV });
}
