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
  /** The context already holds the same call and result. */
  isRepeat?: boolean;
}

const partOf = (callID: string, { tool, args }: Played, { output, metadata }: Output) => ({
  type: "tool",
  tool,
  callID,
  state: { status: "completed", input: args, output, metadata, time: { end: Date.now() } },
});

async function play(sessionID: string, directory: string, played: Played, rig: Rig): Promise<Probed> {
  const plugin = (await rig.plugin()) as Plugin;
  const hooks = await plugin.server({ directory, client: { tui: { showToast: async () => {} } } });
  const request = async (parts: ReturnType<typeof partOf>[]): Promise<unknown> => {
    const messages = [{ info: { sessionID }, parts }];
    await hooks["experimental.chat.messages.transform"]({}, { messages });
    return messages[0]?.parts.at(-1)?.state.output;
  };
  const earlier = played.isRepeat ? [partOf("earlier", played, played.output)] : [];
  await request(earlier);
  const output = { ...played.output };
  await hooks["tool.execute.after"]({ tool: played.tool, sessionID, callID: "probe", args: played.args }, output);
  const stored = { ...output, output: textOfBlock(contentOf(output)[0]) };
  return {
    shown: await request([...earlier, partOf("probe", played, stored)]),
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
    case "references": {
      const isRepeat = claim === "references";
      return { tool: "read", args: { filePath: subject }, output: answer(asRead(subject, output)), isRepeat };
    }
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
