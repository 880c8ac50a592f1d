/**
 * The plugin module, which runs inside Claude Code and without Node. Claude Code reads its source before loading it,
 * and refuses it unless `register` is a function declaration, and `$`, events and variables are spelled out in place.
 */
import { RECOVER_TOOL } from "@tof/adapter-kit/hook";
import type { Api, On } from "./module/api.ts";
import type { Block } from "./module/blocks.ts";
import { Filter } from "./module/filter.ts";
import type { Child, Launch, ModuleSettings, Runtime } from "./module/runtime.ts";

/** Whoever writes the plugin's folder puts this in front of the bundle. */
declare const TOF_SETTINGS: ModuleSettings;

export function register(on: On): void {
  const filter = new Filter(TOF_SETTINGS);

  on("session.start", async ($, event, next) => {
    const isInCharge = await filter.start(runtimeOf($));
    // A plugin cannot bring an allow rule for the shell command, so it brings a tool of that name.
    if (isInCharge && TOF_SETTINGS.standsAlone) {
      const { name, description, parameters } = RECOVER_TOOL;
      await $.tool.register({ name, description, inputSchema: parameters, isDeferred: false });
    }
    return next(event);
  });

  on("classic.PostToolUse", { tool_name: "Bash" }, (_$, event, next) => {
    filter.noteShellRecord(event.tool_use_id, event.tool_response);
    return next(event);
  });

  // This comes after the settings hooks, so it sees what they redacted as redacted.
  on("session.append", { door: "tool-result" }, async ($, event, next) => {
    const content: Block[] = [];
    for (const block of event.message.content) content.push(await filter.filter(runtimeOf($), event.agentId, block));
    return next({ ...event, message: { ...event.message, content } });
  });

  on("session.end", async ($, event, next) => {
    await filter.endSession(runtimeOf($), event.sessionId);
    return next(event);
  });

  if (TOF_SETTINGS.standsAlone)
    on("tool.call", { tool: "mcp__tof__tof-recover" }, async ($, event) => ({
      result: await filter.recover(runtimeOf($), event),
    }));
}

function runtimeOf($: Api): Runtime {
  return {
    root: $.plugin.root,
    session: () => $.session.id(),
    cwd: () => $.session.cwd(),
    hookEnv: () => $.process.hookEnv(),
    async rows(agentId, last) {
      const rows = await $.session.messages(agentId === undefined ? { last } : { agentId, last });
      return Array.isArray(rows) ? rows : [];
    },
    owner: () => $.env.get("TOF_CLAUDE_MODULE"),
    setOwner: (owner) => $.env.set("TOF_CLAUDE_MODULE", owner),
    open: (launch) => openChild($, launch),
    run: async ({ argv, ...launch }, stdin, timeoutMs) =>
      (await $.process.run(argv, { ...launch, stdin, timeoutMs })).stdout,
    after: (milliseconds, then) => $.clock.after(milliseconds, then),
    showStatus: (text) => $.ui.status(text),
    tellUser: (text) => $.ui.log(text),
  };
}

async function openChild($: Api, launch: Launch): Promise<Child | undefined> {
  let opening: Promise<{ token: string }>;
  try {
    opening = $.process.open(launch);
  } catch {
    // The source may not test for the function, only call it.
    return undefined;
  }
  const { token } = await opening;
  return {
    send: (text) => $.process.send({ token, text }),
    async read() {
      const piece = await $.process.read({ token });
      if ("exit" in piece) return undefined;
      return piece.stream === "stdout" ? piece.text : "";
    },
    close: () => $.process.close({ token }),
  };
}
