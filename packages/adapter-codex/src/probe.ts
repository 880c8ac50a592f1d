import type { Probe } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/codex/small.json";

export const probe: Probe = async ({ session, cwd, command, output }, rig) =>
  void rig.hook({ ...captured.payload, session_id: session, cwd, tool_input: { command }, tool_response: output });
