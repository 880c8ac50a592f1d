import { spawnSync } from "node:child_process";
import { fieldOf, parseJson, type Server } from "@tof/adapter-kit";
import { version } from "../../package.json";
import { type Finding, failed, ok } from "./check.ts";

const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "tof doctor", version } };

const REQUESTS = [
  { id: 1, method: "initialize", params: client },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
];

/** Starts the installed server as a client would, and asks for its tools. */
export function tryServer({ command, args }: Server, reinstall: string): Finding {
  const input = REQUESTS.map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`).join("");
  const { stdout } = spawnSync(command, args, { input, encoding: "utf8", timeout: 20_000 });
  const answers = (stdout ?? "").split("\n").map((line) => fieldOf(parseJson(line), "result"));
  const tools = answers.map((answer) => fieldOf(answer, "tools")).find(Array.isArray);
  return tools
    ? ok("probe", `the MCP server starts, and offers ${tools.length} tools`)
    : failed("probe", "the MCP server does not answer", reinstall);
}
