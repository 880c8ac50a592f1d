import { fieldOf, type Probe } from "@tof/adapter-kit";
import captured from "../../../../fixtures/native/claude/small.json";

/** The agent may run `tof doctor` itself, and the hook would then stand down for that session's module. */
const OUTSIDE_A_SESSION = { CLAUDE_PID: "" };

export const probe: Probe = async ({ session, cwd, command, output }, rig) => {
  const response = { ...captured.payload.tool_response, stdout: output };
  const answer = rig.hook(
    {
      ...captured.payload,
      session_id: session,
      cwd,
      tool_input: { command },
      tool_response: response,
    },
    { env: OUTSIDE_A_SESSION },
  );
  return {
    shown: fieldOf(fieldOf(fieldOf(answer, "hookSpecificOutput"), "updatedToolOutput"), "stdout"),
    follow(footer) {
      rig.hook({}, { argument: "session-start", env: { CLAUDE_ENV_FILE: rig.scratchFile } });
      return rig.shell(footer.command, rig.scratchFile);
    },
  };
};
