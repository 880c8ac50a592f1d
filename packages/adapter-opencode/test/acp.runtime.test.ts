import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { client, methods, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { configure } from "@tof/opencode-api/testing";
import { inTurn, startChatModel, TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it, onTestFinished } from "vitest";
import { OPENCODE_1 } from "./driver.ts";

it("gives the ACP SDK's client one result per command of the real `opencode acp`, through the proxy", async () => {
  const box = sandbox();
  const { program, shell } = OPENCODE_1;
  const model = await startChatModel(inTurn(shell("echo one; sleep 0.3; echo twö"), shell("echo broken >&2; exit 3")));
  const proxy = spawn(process.execPath, [TOF_BIN, "acp", "proxy", "--", program, "acp"], {
    cwd: box.project,
    env: { ...box.env, ...configure(box, OPENCODE_1, model.url) },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const ended = once(proxy, "exit");
  onTestFinished(async () => {
    proxy.kill();
    model.close();
    await ended;
  });
  const results = new Map();
  const stream = ndJsonStream(Writable.toWeb(proxy.stdin), Readable.toWeb(proxy.stdout));
  await client({ name: "test" })
    .onNotification(methods.client.session.update, ({ params: { update } }) => {
      if (update._meta?.["tof/shell"]) results.set(update.toolCallId, update._meta["tof/shell"]);
    })
    .connectWith(stream, async (agent) => {
      await agent.request(methods.agent.initialize, { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} });
      const { sessionId } = await agent.request(methods.agent.session.new, { cwd: box.project, mcpServers: [] });
      await agent.request(methods.agent.session.prompt, { sessionId, prompt: [{ type: "text", text: "go" }] });
      await expect.poll(() => [...results.values()][1]?.exitCode, { timeout: 20_000 }).toBeDefined();
    });

  expect([...results.values()]).toMatchObject([
    { outcome: "success", exitCode: 0, stdout: { text: "one\ntwö\n", truncated: false } },
    { outcome: "failure", exitCode: 3, stdout: { text: "broken\n" }, command: "echo broken >&2; exit 3" },
  ]);
  expect(model.replies.map(({ text }) => text)).toEqual(["one\ntwö\n", "broken\n"]);
});
