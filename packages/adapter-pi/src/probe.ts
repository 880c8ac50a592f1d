import { fieldOf, type Probe, textContent } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/pi/v0-small.json";
import type { Extension, Handler, Tool } from "./hook.ts";

const textIn = (answer: unknown): string | undefined =>
  textContent.safeParse(fieldOf(answer, "content")).data || undefined;

export const probe: Probe = async ({ session, cwd, command, output }, rig) => {
  const handlers = new Map<string, Handler>();
  const tools: Tool[] = [];
  const extension = (await rig.plugin()) as Extension;
  extension({ on: (name, handler) => handlers.set(name, handler), registerTool: (tool) => tools.push(tool) });
  const context = { cwd, sessionManager: { getSessionId: () => session } };
  const event = { ...captured.payload.event, input: { command }, content: [{ type: "text", text: output }] };
  return {
    shown: textIn(await handlers.get("tool_result")?.(event, context)),
    follow: async ({ handle }) => textIn(await tools[0]?.execute("probe", { handle }, undefined, undefined, context)),
  };
};
