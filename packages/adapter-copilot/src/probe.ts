import { fieldOf, type Probe } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/copilot/small.json";

export const probe: Probe = async ({ session, cwd, command, output }, rig) => {
  const { toolResult: small } = captured.payload;
  const toolResult = { ...small, textResultForLlm: output + small.textResultForLlm.split("\n").at(-1) };
  const answer = rig.hook({ ...captured.payload, sessionId: session, cwd, toolArgs: { command }, toolResult });
  return {
    shown: fieldOf(fieldOf(answer, "modifiedResult"), "textResultForLlm"),
    follow: (footer) => rig.shell(footer.command),
  };
};
