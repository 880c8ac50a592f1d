import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Sandbox } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { onTestFinished } from "vitest";
import { type Connection, connect } from "./client.ts";

/** A server in a new project with these files. Both go when the running test ends. */
export async function serve(
  files: Record<string, string | Buffer | object> = {},
  envOf: (box: Sandbox) => NodeJS.ProcessEnv = () => ({}),
  client?: Client,
): Promise<Connection & { box: Sandbox }> {
  const box = sandbox();
  for (const [name, content] of Object.entries(files)) box.write(join(box.project, name), content);
  const connection = await connect(box, envOf(box), undefined, client);
  onTestFinished(() => connection.client.close());
  return { ...connection, box };
}
