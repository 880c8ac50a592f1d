import { join } from "node:path";
import { OWN_MARK, type OwnFilePlan } from "@tof/adapter-kit";
import { MODULE_EVENT } from "./failures.ts";

/** A module has no Node APIs, so it hands each failure to the installed hook. A result's event lacks its command. */
const moduleText = (hookPath: string): string => `// ${OWN_MARK}
const commands = new Map();

export const register = (on) => {
  on("tool.call", { tool: "Bash" }, ($, event, next) => {
    commands.set(event.tool_use_id, event.command);
    return next(event);
  });

  on("session.append", { door: "tool-result" }, async ($, event, next) => {
    if (event.origin.tool !== "Bash") return next(event);
    const content = [];
    for (const block of event.message.content) {
      const command = commands.get(block.tool_use_id);
      commands.delete(block.tool_use_id);
      let answer = {};
      if (block.is_error && command !== undefined) {
        try {
          const stdin = JSON.stringify({
            session_id: await $.session.id(),
            cwd: await $.session.cwd(),
            hook_event_name: ${JSON.stringify(MODULE_EVENT)},
            tool_name: "Bash",
            tool_input: { command },
            error: block.content,
          });
          answer = JSON.parse((await $.process.run([${JSON.stringify(hookPath)}], { stdin, timeoutMs: 10000 })).stdout);
        } catch {
          // No answer leaves the original.
        }
      }
      content.push(typeof answer?.content === "string" ? { ...block, content: answer.content } : block);
    }
    return next({ ...event, message: { ...event.message, content } });
  });
};
`;

/** The manifest comes last, so that the plugin is whole once Claude Code can see it. */
export function failuresPlugin(folder: string, hookPath: string): OwnFilePlan[] {
  const json = (value: object): string => `${JSON.stringify({ description: OWN_MARK, ...value }, null, 2)}\n`;
  const file = (path: string, text: string, purpose: string): OwnFilePlan => ({
    path: join(folder, path),
    dialect: "own",
    text,
    purpose,
  });
  return [
    file("hooks/register.js", moduleText(hookPath), "module (early access): filters failed commands"),
    file("hooks/hooks.json", json({ modules: ["./register.js"] }), "names the module"),
    file(".claude-plugin/plugin.json", json({ name: "tof-failures", version: "1.0.0" }), "the plugin's manifest"),
  ];
}
