import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type DrivenAgent,
  type Launch,
  mcpServerCommand,
  PayloadLog,
  pinned,
  ROOT,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startChatModel,
  WAREHOUSE,
} from "@tof/testkit";
import pins from "./runtime.json";

export interface Version {
  version: string;
  node: string;
  cli: string;
  canRun: boolean;
}

/** pi's `find` runs fd, and needs a newer one than Debian 12 has. */
const FD_FOLDER = join(ROOT, `.runtimes/fd-${pins["fd-find"]}/bin`);

export const hasFd = existsSync(FD_FOLDER);

const versionOf = (name: Exclude<keyof typeof pins, "node" | "fd-find">, node: string, cli: string): Version => ({
  version: pins[name],
  node,
  cli: pinned("pi", name, cli),
  canRun: existsSync(node),
});

/** The package was renamed, and under its new name needs Node 22. */
export const VERSIONS = [
  versionOf("@mariozechner/pi-coding-agent", process.execPath, "dist/cli.js"),
  versionOf(
    "@earendil-works/pi-coding-agent",
    join(ROOT, `.runtimes/node-${pins.node}/bin/node`),
    "dist/bundle/cli.js",
  ),
];

export const CONTEXT_WINDOW = 128_000;

export const bash = (command: string, more: object = {}): Step => ({ tool: "bash", input: { command, ...more } });

/** Points pi at a model from `startChatModel`, and says how to start it. */
export function launchOf(box: Sandbox, { node, cli }: Version, modelUrl: string, options: string[]): Launch {
  const mock = {
    baseUrl: `${modelUrl}/v1`,
    api: "openai-completions",
    apiKey: "dummy-key",
    models: [{ id: "m", input: ["text", "image"], contextWindow: CONTEXT_WINDOW }],
  };
  box.write(".pi/agent/models.json", { providers: { mock } });
  return {
    program: node,
    args: [cli, "--provider", "mock", "--model", "m", ...options],
    env: { PI_OFFLINE: "1", PI_TELEMETRY: "0", PATH: `${FD_FOLDER}:${box.env.PATH}` },
  };
}

/** One headless session of the real pi. */
export async function runPi(box: Sandbox, pi: Version, script: Script, options: string[] = []): Promise<Session> {
  const model = await startChatModel(script);
  return runAgent(box, model, launchOf(box, pi, model.url, ["--mode", "json", ...options, "-p", "go"]));
}

const lastSessionFile = (box: Sandbox): string =>
  box.path(join(".pi/agent/sessions", Object.keys(box.files(".pi/agent/sessions")).at(-1) ?? ""));

export const hasMcp = ({ version }: Version): boolean => !version.startsWith("0.");

export const MCP_STEP: Step = { tool: "mcp__shop__log", input: {} };

export const codemode = (code: string): Step => ({ tool: "codemode", input: { code } });

/** The same answer by pi's default route. */
export const SCRIPT_STEP = codemode("return (await tools.mcp__shop__log({})).content[0].text");

export function addMcpServer(box: Sandbox, exposure = "direct"): void {
  const [command, ...args] = mcpServerCommand(box);
  box.write(".pi/agent/mcp.json", { mcpServers: { shop: { command, args, exposure } } });
}

/** With every tool on offer. */
export const drive = (pi: Version): DrivenAgent => ({
  run(box, script, { resume } = {}) {
    const tools = ["--tools", `read,bash,edit,write,grep,find,ls,tof-recover${hasMcp(pi) ? `,${MCP_STEP.tool}` : ""}`];
    if (resume === "fork") return runPi(box, pi, script, [...tools, "--fork", lastSessionFile(box)]);
    return runPi(box, pi, script, resume ? [...tools, "--continue"] : tools);
  },
  shell: bash,
  read: (path, range) => ({ tool: "read", input: { path, ...range } }),
  edit: (path, change) => ({ tool: "edit", input: { path, edits: [{ oldText: change.old, newText: change.new }] } }),
  write: (path, content) => ({ tool: "write", input: { path, content } }),
  search: { tool: "grep", input: { pattern: `${WAREHOUSE.searchTerm} ` } },
  list: { tool: "find", input: { pattern: "depot-*.txt" } },
});

/**
 * Adds an extension that runs before tof's and saves each such event, in the shape that tof's hook decodes.
 */
export function recordPayloads(box: Sandbox, event = "tool_result"): PayloadLog {
  const log = new PayloadLog(box);
  box.write(
    ".pi/agent/extensions/record.js",
    `import { appendFileSync } from "node:fs";
const save = (payload) => appendFileSync(${JSON.stringify(log.path)}, JSON.stringify(payload) + "\\n");
export default (pi) => {
  pi.on("${event}", async (event, { cwd, sessionManager }) => save({ cwd, session: sessionManager.getSessionId(), event }));
};
`,
  );
  return log;
}
