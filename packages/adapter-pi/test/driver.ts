import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type DrivenAgent,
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

export const bash = (command: string, more: object = {}): Step => ({ tool: "bash", input: { command, ...more } });

/** One headless session of the real pi. */
export async function runPi(
  box: Sandbox,
  { node, cli }: Version,
  script: Script,
  options: string[] = [],
): Promise<Session> {
  const model = await startChatModel(script);
  const mock = {
    baseUrl: `${model.url}/v1`,
    api: "openai-completions",
    apiKey: "dummy-key",
    models: [{ id: "m", input: ["text", "image"] }],
  };
  box.write(".pi/agent/models.json", { providers: { mock } });
  return runAgent(box, model, {
    program: node,
    args: [cli, ..."--provider mock --model m --mode json".split(" "), ...options, "-p", "go"],
    env: { PI_OFFLINE: "1", PI_TELEMETRY: "0", PATH: `${FD_FOLDER}:${box.env.PATH}` },
  });
}

const lastSessionFile = (box: Sandbox): string =>
  box.path(join(".pi/agent/sessions", Object.keys(box.files(".pi/agent/sessions")).at(-1) ?? ""));

export const hasMcp = ({ version }: Version): boolean => !version.startsWith("0.");

export const MCP_STEP: Step = { tool: "mcp__shop__log", input: {} };

export function addMcpServer(box: Sandbox): void {
  const [command, ...args] = mcpServerCommand(box);
  box.write(".pi/agent/mcp.json", { mcpServers: { shop: { command, args, exposure: "direct" } } });
}

/** With every tool on offer. */
export const drive = (pi: Version): DrivenAgent => ({
  run(box, script, { resume } = {}) {
    const tools = ["--tools", `read,bash,edit,write,grep,find,ls${hasMcp(pi) ? `,${MCP_STEP.tool}` : ""}`];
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
 * Adds an extension that runs before tof's and saves each tool result, in the shape that tof's hook decodes.
 */
export function recordPayloads(box: Sandbox): PayloadLog {
  const log = new PayloadLog(box);
  box.write(
    ".pi/agent/extensions/record.js",
    `import { appendFileSync } from "node:fs";
const save = (payload) => appendFileSync(${JSON.stringify(log.path)}, JSON.stringify(payload) + "\\n");
export default (pi) => {
  pi.on("tool_result", async (event, { cwd, sessionManager }) => save({ cwd, session: sessionManager.getSessionId(), event }));
};
`,
  );
  return log;
}
