import { type ClaimProbe, type ClaimSample, fieldOf, type Probe, type Probed, type Rig } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/copilot/small.json";

interface Played {
  toolName: string;
  toolArgs: object;
}

function play(
  { session, cwd, output }: Pick<ClaimSample, "session" | "cwd" | "output">,
  played: Played,
  rig: Rig,
): Probed {
  const toolResult = { ...captured.payload.toolResult, textResultForLlm: output };
  const answer = rig.hook({ ...captured.payload, sessionId: session, cwd, ...played, toolResult });
  return {
    shown: fieldOf(fieldOf(answer, "modifiedResult"), "textResultForLlm"),
    follow: (footer) => rig.shell(footer.command),
  };
}

export const probe: Probe = async (sample, rig) => {
  const exitLine = captured.payload.toolResult.textResultForLlm.split("\n").at(-1);
  const played = { toolName: "bash", toolArgs: { command: sample.command } };
  return play({ ...sample, output: sample.output + exitLine }, played, rig);
};

function playedFor({ claim, subject: pattern }: ClaimSample): Played {
  if (claim === "search") return { toolName: "grep", toolArgs: { pattern, output_mode: "content" } };
  if (claim === "list") return { toolName: "glob", toolArgs: { pattern } };
  return { toolName: "doctor-probe", toolArgs: {} };
}

export const probeClaim: ClaimProbe = async (sample, rig) => play(sample, playedFor(sample), rig);
