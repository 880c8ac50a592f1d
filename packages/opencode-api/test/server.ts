/** `run` cannot undo a prompt, so this drives version 1's server, as its own terminal interface does. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Sandbox, type Script, type ScriptedModel, startChatModel } from "@tof/testkit";
import { configure, type Program } from "./driver.ts";

async function addressIn(printed: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(printed)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("the server did not start");
}

/** A prompt, `/undo`, and another prompt, all in one process. */
export async function runWithRewind(box: Sandbox, program: Program, script: Script): Promise<ScriptedModel> {
  const model = await startChatModel(script);
  const server = spawn(program.program, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd: box.project,
    env: { ...box.env, ...configure(box, program, model.url) },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  try {
    const address = await addressIn(server.stdout);
    const post = async <Answer>(path: string, body: object): Promise<Answer> => {
      const headers = { "content-type": "application/json" };
      const response = await fetch(address + path, { method: "POST", headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
      return (await response.json()) as Answer;
    };
    const { id } = await post<{ id: string }>("/session", { title: "test" });
    const prompt = () =>
      post<{ info: { parentID: string } }>(`/session/${id}/message`, { parts: [{ type: "text", text: "go" }] });
    const { info } = await prompt();
    await post(`/session/${id}/revert`, { messageID: info.parentID });
    await prompt();
    return model;
  } finally {
    server.kill("SIGKILL");
    model.close();
    await ended;
  }
}
