import type { Step, ToolReply } from "./models/scripted-model.ts";

/** The command that a filtered output's footer names. */
export const footerCommand = (text = ""): string =>
  /\] (?:original|unfiltered, but still cut)(?:, in parts)?: (.*)$/m.exec(text)?.[1] ?? "false";

/** A call of a plugin's recovery tool, with the handle in a reply's footer. */
export const recoverStep = (reply: ToolReply | undefined, more: object = {}): Step => ({
  tool: "tof-recover",
  input: { handle: /\d{15}/.exec(footerCommand(reply?.text))?.[0], ...more },
});
