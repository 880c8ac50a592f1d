/** Plays version 1's part. Version 2's entry point is in the same bundle, and uses the same decoders. */
import {
  type ClaimProbe,
  type ClaimSample,
  type Probe,
  type Probed,
  RECOVER_COMMAND,
  type Rig,
} from "@tof/adapter-kit";
import { textOfBlock } from "@tof/adapter-kit/hook";
import type { Plugin } from "./plugin.ts";
import { contentOf, type Output } from "./results.ts";

interface Played {
  tool: string;
  args: object;
  output: Output;
}

async function play(sessionID: string, directory: string, played: Played, rig: Rig): Promise<Probed> {
  const plugin = (await rig.plugin()) as Plugin;
  const noData = async (): Promise<object> => ({});
  const client = { tui: { showToast: noData }, app: { agents: noData }, session: { get: noData } };
  const hooks = await plugin.server({ directory, client });
  await hooks.config({ plugin: [] });
  const output = { ...played.output };
  await hooks["tool.execute.after"]({ tool: played.tool, sessionID, args: played.args }, output);
  return {
    shown: textOfBlock(contentOf(output)[0]),
    follow: ({ handle }) => hooks.tool[RECOVER_COMMAND]?.execute({ handle }),
  };
}

export const probe: Probe = ({ session, cwd, command, output }, rig) => {
  const metadata = { exit: 0, truncated: false };
  return play(session, cwd, { tool: "bash", args: { command }, output: { output, metadata } }, rig);
};

function asRead(path: string, text: string): string {
  const lines = text.trimEnd().split("\n");
  const numbered = lines.map((line, at) => `${at + 1}: ${line}\n`).join("");
  return `<path>${path}</path>\n<type>file</type>\n<content>\n${numbered}\n(End of file - total ${lines.length} lines)\n</content>`;
}

function playedFor({ claim, subject, output }: ClaimSample): Played {
  const answer = (text: string): Output => ({ output: text, metadata: { truncated: false } });
  switch (claim) {
    case "read":
      return { tool: "read", args: { filePath: subject }, output: answer(asRead(subject, output)) };
    case "search":
      return { tool: "grep", args: { pattern: subject }, output: answer(output) };
    case "list":
      return { tool: "glob", args: { pattern: subject }, output: answer(output) };
    case "web":
      return { tool: "webfetch", args: { url: subject }, output: answer(output) };
    case "mcp":
      return { tool: "doctor_probe", args: {}, output: { content: [{ type: "text", text: output }] } };
  }
}

export const probeClaim: ClaimProbe = (sample, rig) => play(sample.session, sample.cwd, playedFor(sample), rig);
