import type { Probe } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/gemini/small.json";

export const probe: Probe = async ({ session, cwd, command, output }, rig) => {
  const { llmContent, returnDisplay: capturedOutput } = captured.payload.tool_response;
  const response = { llmContent: llmContent.replace(capturedOutput, () => output), returnDisplay: output };
  return void rig.hook({
    ...captured.payload,
    session_id: session,
    cwd,
    tool_input: { command },
    tool_response: response,
  });
};
