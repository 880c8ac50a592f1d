/** What a hook's footer names. It does nothing but recover, so an allow rule for it reaches nothing else. */
export const RECOVER_COMMAND = "tof-recover";

/**
 * The tool that a plugin registers. It has the command's name, so that one footer serves an agent that is
 * offered the tool and one that has only a shell.
 */
export const RECOVER_TOOL = {
  name: RECOVER_COMMAND,
  description: "Returns the original of an output that tof shortened. Prefer it to the shell command.",
  parameters: {
    type: "object",
    properties: {
      handle: { type: "string", description: "The number in the output's last line" },
      lines: { type: "string", description: "A range such as 10-40; empty for all" },
      grep: { type: "string", description: "Only lines that hold this text; empty for all" },
    },
    required: ["handle"],
  },
};
