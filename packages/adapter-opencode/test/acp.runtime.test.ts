import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { ClientSideConnection, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { inTurn, startChatModel, TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it, onTestFinished } from "vitest";
import { configureOpenCode, OPENCODE_1 } from "./driver.ts";

it("gives the ACP SDK's client one result per command of the real `opencode acp`, through the proxy", async () => {
  const box = sandbox();
  const { program, shell } = OPENCODE_1;
  const model = await startChatModel(inTurn(shell("echo one; sleep 0.3; echo twö"), shell("echo broken >&2; exit 3")));
  const proxy = spawn(process.execPath, [TOF_BIN, "acp", "proxy", "--", program, "acp"], {
    cwd: box.project,
    env: { ...box.env, ...configureOpenCode(box, model.url) },
    stdio: ["pipe", "pipe", "ignore"],
  });
  onTestFinished(() => {
    proxy.kill();
    model.close();
  });
  const results = new Map();
  const client = {
    requestPermission: async ({ options }) => ({ outcome: { outcome: "selected", optionId: options[0].optionId } }),
    async sessionUpdate({ update }) {
      if (update._meta?.["tof/shell"]) results.set(update.toolCallId, update._meta["tof/shell"]);
    },
  };
  const agent = new ClientSideConnection(
    () => client,
    ndJsonStream(Writable.toWeb(proxy.stdin), Readable.toWeb(proxy.stdout)),
  );
  await agent.initialize({ protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} });
  const { sessionId } = await agent.newSession({ cwd: box.project, mcpServers: [] });
  await agent.prompt({ sessionId, prompt: [{ type: "text", text: "go" }] });

  await expect
    .poll(() => [...results.values()], { timeout: 20_000 })
    .toMatchObject([
      { outcome: "success", exitCode: 0, stdout: { text: "one\ntwö\n", truncated: false } },
      { outcome: "failure", exitCode: 3, stdout: { text: "broken\n" }, command: "echo broken >&2; exit 3" },
    ]);
  expect(model.replies.map(({ text }) => text)).toEqual(["one\ntwö\n", "broken\n"]);
  proxy.kill();
  await once(proxy, "exit");
});
