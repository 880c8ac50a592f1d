import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { CACHED_TOF, type Sandbox } from "@tof/testkit";

export interface Connection {
  client: Client;
  pid: number;
  call(name: string, input?: object, options?: RequestOptions): Promise<{ text: string; isError: boolean }>;
  /** The answer's text. Throws if it is an error. */
  text(name: string, input?: object): Promise<string>;
  /** What the handle in an answer leads to. */
  recover(answer: string, input?: object): Promise<string>;
}

/** The built server in the sandbox's project, behind the SDK's own client. */
export async function connect(
  box: Sandbox,
  env: NodeJS.ProcessEnv = {},
  [command = process.execPath, ...args] = [process.execPath, ...CACHED_TOF],
  client = new Client({ name: "test", version: "1" }),
): Promise<Connection> {
  const transport = new StdioClientTransport({
    command,
    args: [...args, "mcp"],
    cwd: box.project,
    env: { ...box.env, ...env } as Record<string, string>,
  });
  await client.connect(transport);
  const call: Connection["call"] = async (name, input = {}, options) => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } }, undefined, options);
    return { text: (content as { text: string }[]).map(({ text }) => text).join("\n"), isError: !!isError };
  };
  const text: Connection["text"] = async (name, input) => {
    const answer = await call(name, input);
    if (answer.isError) throw new Error(answer.text);
    return answer.text;
  };
  const recover: Connection["recover"] = (answer, input) =>
    text("recover_output", { handle: /original: recover_output (\d{15})$/m.exec(answer)?.[1], ...input });
  return { client, pid: transport.pid as number, call, text, recover };
}
