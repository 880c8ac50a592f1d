import type { ClaimProbe, Probe, Probed, Rig, Sample } from "@tof/adapter-kit";
import { textOfBlock } from "@tof/adapter-kit/hook";
import type { Plugin } from "./hook.ts";
import { blocksOf } from "./output.ts";
import { SHELL_TOOL, WEB_TOOL } from "./tools.ts";

async function play(
  { session, cwd }: Pick<Sample, "session" | "cwd">,
  toolName: string,
  output: unknown,
  rig: Rig,
): Promise<Probed> {
  const plugin = (await rig.plugin()) as Plugin;
  plugin.setup({}, { cwd, session: { sessionId: session } });
  const answer = plugin.hooks.afterTool({ toolCall: { toolName }, result: { output } });
  return { shown: textOfBlock(blocksOf(answer?.result.output)[0]), follow: ({ command }) => rig.shell(command) };
}

const entries = (query: string, result: string): object[] => [{ query, result, success: true }];

export const probe: Probe = (sample, rig) => play(sample, SHELL_TOOL, entries(sample.command, sample.output), rig);

export const probeClaim: ClaimProbe = (sample, rig) =>
  sample.claim === "web"
    ? play(sample, WEB_TOOL, entries(sample.subject, sample.output), rig)
    : play(sample, "doctor__probe", { content: [{ type: "text", text: sample.output }] }, rig);
