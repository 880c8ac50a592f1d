import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  PayloadLog,
  pinned,
  ROOT,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startChatModel,
} from "@tof/testkit";
import pins from "./runtime.json";

export interface Version {
  version: string;
  node: string;
  cli: string;
  canRun: boolean;
}

const versionOf = (name: Exclude<keyof typeof pins, "node">, node: string, cli: string): Version => ({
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
  const mock = { baseUrl: `${model.url}/v1`, api: "openai-completions", apiKey: "dummy-key", models: [{ id: "m" }] };
  box.write(".pi/agent/models.json", { providers: { mock } });
  return runAgent(box, model, {
    program: node,
    args: [cli, ..."--provider mock --model m --mode json".split(" "), ...options, "-p", "go"],
    env: { PI_OFFLINE: "1", PI_TELEMETRY: "0" },
  });
}

/** Adds an extension that runs before tof's and saves each tool result, in the shape that tof's hook decodes. */
export function recordPayloads(box: Sandbox): PayloadLog {
  const log = new PayloadLog(box);
  box.write(
    ".pi/agent/extensions/record.js",
    `import { appendFileSync } from "node:fs";
export default (pi) =>
  pi.on("tool_result", async (event, { cwd, sessionManager }) => {
    appendFileSync(${JSON.stringify(log.path)}, JSON.stringify({ cwd, session: sessionManager.getSessionId(), event }) + "\\n");
  });
`,
  );
  return log;
}
