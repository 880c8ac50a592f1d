/**
 * The plugin module, which runs inside Claude Code and without Node. Claude Code reads its source before loading it,
 * and refuses it unless `register` is a function declaration, and `$`, events and variables are spelled out in place.
 */
import { RECOVER_TOOL } from "@tof/adapter-kit/hook";
import type { Api, On } from "./module/api.ts";
import type { Block } from "./module/blocks.ts";
import { Connection } from "./module/connection.ts";
import { Conversation } from "./module/conversation.ts";
import { Filter } from "./module/filter.ts";
import { Retirer } from "./module/retire.ts";
import type { Child, Launch, ModuleSettings, Runtime } from "./module/runtime.ts";

/** Whoever writes the plugin's folder puts this in front of the bundle. */
declare const TOF_SETTINGS: ModuleSettings;

export function register(on: On): void {
  const connection = new Connection(TOF_SETTINGS);
  const conversation = new Conversation(connection, TOF_SETTINGS);
  const filter = new Filter(connection, conversation, TOF_SETTINGS);
  const retirer = new Retirer(connection, conversation);
  let isCacheCold = false;

  // When Claude Code starts, this comes before `session.start`.
  on("classic.SessionStart", (_$, event, next) => {
    if (event.source === "resume" || event.source === "fork") conversation.noteResume();
    isCacheCold = event.prompt_cache_likely_expired === true;
    return next(event);
  });

  on("session.start", async ($, event, next) => {
    const isInCharge = await connection.start(runtimeOf($));
    // A plugin cannot bring an allow rule for the shell command, so it brings a tool of that name.
    if (isInCharge && TOF_SETTINGS.standsAlone) {
      const { name, description, parameters } = RECOVER_TOOL;
      await $.tool.register({ name, description, inputSchema: parameters, isDeferred: false });
    }
    const started = await next(event);
    if (isInCharge && isCacheCold) await retirer.useColdCache(runtimeOf($), event.isInteractive).catch(() => undefined);
    return started;
  });

  on("turn.start", async ($, event, next) => {
    await conversation.beforeTurn(runtimeOf($)).catch(() => undefined);
    return next(event);
  });

  on("tool.offer", { tool: /^(?:Bash|mcp__tof__tof-recover)$/ }, async (_$, event, next) => {
    const offer = await next(event);
    if (offer.isOffered && event.agentId !== undefined) conversation.noteOffer(event.agentId, event.tool);
    return offer;
  });

  on("classic.PostToolUse", { tool_name: /^(?:Bash|Edit)$/ }, (_$, event, next) => {
    filter.noteRecord(event.tool_use_id, event.tool_response);
    return next(event);
  });

  // This comes after the settings hooks, so it sees what they redacted as redacted.
  on("session.append", { door: "tool-result" }, async ($, event, next) => {
    const content: Block[] = [];
    for (const block of event.message.content) content.push(await filter.filter(runtimeOf($), event.agentId, block));
    return next({ ...event, message: { ...event.message, content } });
  });

  on("session.compact", async ($, event, next) => {
    conversation.noteCompaction(event.agentId, event.messages);
    return (await retirer.answer(runtimeOf($), event)) ?? next(event);
  });

  // Among the dim labels under the prompt, since a plugin's own status line looks like a warning.
  on("ui.render", { component: "SessionMode" }, (_$, event, next) => {
    const { line } = conversation.saving;
    return next(line ? { ...event, props: { ...event.props, modes: [...event.props.modes, line] } } : event);
  });

  on("session.end", async ($, event, next) => {
    await conversation.end(runtimeOf($), event.sessionId);
    return next(event);
  });

  if (TOF_SETTINGS.standsAlone)
    on("tool.call", { tool: "mcp__tof__tof-recover" }, async ($, event) => ({
      result: await conversation.recover(runtimeOf($), event),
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
    async request(agentId) {
      const messages = await $.session.messages(agentId === undefined ? { as: "api" } : { as: "api", agentId });
      return Array.isArray(messages) ? messages.map(({ content }) => content) : [];
    },
    async usage() {
      const { breakdown } = (await $.session.usage({ breakdown: "summary" })).context;
      return {
        contextTokens: breakdown.totalTokens,
        thresholdTokens: breakdown.autoCompactThreshold ?? breakdown.maxTokens,
      };
    },
    tokensOfAgent: async (agentId) => (await $.agent.list()).find(({ id }) => id === agentId)?.tokenCount,
    async startCompaction(isInteractive) {
      if (isInteractive) await $.session.compact();
      // Headless, only the command starts one, and it cannot run until this event has ended.
      else $.command.run({ command: "compact" }).catch(() => undefined);
    },
    tools: async () => (await $.tool.list()).map(({ name }) => name),
    version: async () => (await $.session.version()).version,
    transcript: async () => (await $.session.info()).transcriptPath,
    owner: () => $.env.get("TOF_CLAUDE_MODULE"),
    setOwner: (owner) => $.env.set("TOF_CLAUDE_MODULE", owner),
    open: (launch) => openChild($, launch),
    run: async ({ argv, ...launch }, stdin, timeoutMs) =>
      (await $.process.run(argv, { ...launch, stdin, timeoutMs })).stdout,
    after: (milliseconds, then) => $.clock.after(milliseconds, then),
    redraw: () => $.ui.invalidate("ui.render"),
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
