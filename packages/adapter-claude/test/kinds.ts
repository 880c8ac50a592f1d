/** One session with a call of each kind, for the capture and the tests. */
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import {
  COMMANDS,
  inTurn,
  mcpServerCommand,
  runAgent,
  type Sandbox,
  type Session,
  type Step,
  startMessagesModel,
  WAREHOUSE,
} from "@tof/testkit";
import { bash, claudeEnv, headless, read, type Version } from "./driver.ts";

const stepsFor = (url: string) =>
  ({
    read: read(WAREHOUSE.file),
    edit: {
      tool: "Edit",
      input: { file_path: WAREHOUSE.file, old_string: WAREHOUSE.edit.old, new_string: WAREHOUSE.edit.new },
    },
    "re-read": read(WAREHOUSE.file),
    search: { tool: "Grep", input: { pattern: WAREHOUSE.searchTerm, path: "warehouse", output_mode: "content" } },
    list: { tool: "Glob", input: { pattern: "**/depot-*.txt" } },
    web: { tool: "WebFetch", input: { url, prompt: "What does the log say?" } },
    mcp: { tool: "mcp__shop__log", input: {} },
    write: { tool: "Write", input: { file_path: "notes.txt", content: "restock\n" } },
    command: bash("cd /usr && yes tick | head -n 300"),
    "saved-output": bash(COMMANDS.long),
    failure: bash(COMMANDS["failing-run"]),
  }) satisfies Record<string, Step>;

export const KINDS = Object.keys(stepsFor(""));

/** WebFetch takes only HTTPS. */
function certify(box: Sandbox): { key: string; cert: string } {
  const subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  const made = box.shell(`openssl req -x509 -newkey rsa:2048 -nodes -days 1 ${subject} -keyout ../key -out ../cert`);
  if (made.status !== 0) throw new Error(`openssl failed: ${made.stderr}`);
  return { key: box.read("../key"), cert: box.read("../cert") };
}

export async function runEveryKind(box: Sandbox, version: Version): Promise<Session> {
  const page = createServer(certify(box), (_, response) =>
    response.setHeader("content-type", "text/plain").end(WAREHOUSE.log),
  );
  await once(page.listen(0, "127.0.0.1"), "listening");
  try {
    const [command, ...args] = mcpServerCommand(box);
    const servers = JSON.stringify({ mcpServers: { shop: { command, args } } });
    box.write("../project/.claude/settings.local.json", { skipWebFetchPreflight: true });
    const steps = Object.values(stepsFor(`https://127.0.0.1:${(page.address() as AddressInfo).port}/log`));
    // What WebFetch returns is a second model's answer about the page. This one repeats the page.
    const model = await startMessagesModel(inTurn(...steps), WAREHOUSE.log);
    const env = { ...claudeEnv(box, model), NODE_EXTRA_CA_CERTS: box.path("../cert") };
    const tools = [...new Set(steps.map(({ tool }) => tool))];
    return await runAgent(box, model, headless(tools, env, { version, args: ["--mcp-config", servers] }));
  } finally {
    page.close().closeAllConnections();
  }
}
