/** An agent made with the protocol's SDK, which has the client run one command. */
import { Readable, Writable } from "node:stream";
import { agent, methods, ndJsonStream } from "@agentclientprotocol/sdk";

const { terminal, session } = methods.client;

agent({ name: "terminal-agent" })
  .onRequest(methods.agent.initialize, () => ({ protocolVersion: 1 }))
  .onRequest(methods.agent.session.prompt, async ({ params: { sessionId }, client }) => {
    const { terminalId } = await client.request(terminal.create, { sessionId, command: "make", args: ["all"] });
    await client.notify(session.update, {
      sessionId,
      update: {
        sessionUpdate: "tool_call",
        toolCallId: "c",
        title: "make",
        content: [{ type: "terminal", terminalId }],
      },
    });
    await client.request(terminal.waitForExit, { sessionId, terminalId });
    await client.request(terminal.output, { sessionId, terminalId });
    await client.notify(session.update, {
      sessionId,
      update: { sessionUpdate: "tool_call_update", toolCallId: "c", status: "completed" },
    });
    return { stopReason: "end_turn" };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
