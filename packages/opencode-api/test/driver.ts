import {
  type DrivenAgent,
  type Launch,
  mcpServerCommand,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startChatModel,
  WAREHOUSE,
} from "@tof/testkit";
import { configDirOf } from "../src/install.ts";

interface Identity {
  /** As its folders and variables have it. */
  name: string;
  /** Of the plugin API. */
  major: 1 | 2;
  version: string;
  program: string;
  env?: Launch["env"];
  /** What every session needs, on top of the model. */
  settings?: object;
  /** A kind of subagent that may use the shell, if `explore` may not. */
  subagent?: string;
}

interface Options {
  resume?: "continue" | "fork";
  settings?: object;
}

/** One real program, and calls of its tools. */
export interface Program extends Identity, DrivenAgent {
  /** One headless session, under its default permissions. */
  run(box: Sandbox, script: Script, options?: Options): Promise<Session>;
  web(url: string): Step;
  mcp: Step;
  delegate(prompt: string, subagent?: string): Step;
  /** Runs a command of the program's that manages sessions, such as `import`, and gives its output. */
  manage(box: Sandbox, args: string[]): string;
  /** The settings that `mcp` needs. */
  mcpSettings(box: Sandbox): object;
}

/**
 * Points the program at a model from `startChatModel`, and returns the variables that it needs on top of the
 * sandbox's. The same serves `run` and `acp`.
 */
export function configure(
  box: Sandbox,
  { name, env, settings: usual }: Identity,
  modelUrl: string,
  settings: object = {},
): Launch["env"] {
  box.write(`${configDirOf(name, box)}/${name}.json`, {
    autoupdate: false,
    share: "disabled",
    model: "mock/m",
    small_model: "mock/m",
    enabled_providers: ["mock"],
    provider: {
      mock: {
        npm: "@ai-sdk/openai-compatible",
        options: { baseURL: `${modelUrl}/v1`, apiKey: "dummy-key" },
        models: {
          m: {
            tool_call: true,
            attachment: true,
            modalities: { input: ["text", "image"], output: ["text"] },
            limit: { context: 200_000, output: 4000 },
          },
        },
      },
    },
    ...usual,
    ...settings,
  });
  const disabled = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "CLAUDE_CODE"];
  return {
    ...Object.fromEntries(disabled.map((feature) => [`${name.toUpperCase()}_DISABLE_${feature}`, "1"])),
    SHELL: "/bin/bash",
    TMPDIR: box.temp,
    // With any plugin, version 1 first tries to install a package, and offline would wait 80 seconds.
    npm_config_offline: "true",
    ...env,
  };
}

const RESUMING = { continue: ["--continue"], fork: ["--continue", "--fork"] };

async function run(
  box: Sandbox,
  identity: Identity,
  script: Script,
  { resume, settings }: Options = {},
): Promise<Session> {
  const model = await startChatModel(script);
  const standalone = identity.major === 2 ? ["--standalone"] : [];
  const args = ["run", ...standalone, "--format", "json", ...(resume ? RESUMING[resume] : ["--title", "test"]), "go"];
  return runAgent(box, model, { program: identity.program, args, env: configure(box, identity, model.url, settings) });
}

export function drive(identity: Identity): Program {
  const isFirst = identity.major === 1;
  const file = (path: string): object => (isFirst ? { filePath: path } : { path });
  return {
    ...identity,
    run: (box, script, options) => run(box, identity, script, options),
    shell: (command, more) => ({ tool: isFirst ? "bash" : "shell", input: { command, ...more } }),
    read: (path, range) => ({ tool: "read", input: { ...file(path), ...range } }),
    edit: (path, change) => ({ tool: "edit", input: { ...file(path), oldString: change.old, newString: change.new } }),
    write: (path, content) => ({ tool: "write", input: { ...file(path), content } }),
    search: { tool: "grep", input: { pattern: WAREHOUSE.searchTerm, path: "warehouse" } },
    list: { tool: "glob", input: { pattern: "**/depot-*.txt" } },
    web: (url) => ({ tool: "webfetch", input: { url, format: "text" } }),
    mcp: isFirst
      ? { tool: "shop_log", input: {} }
      : { tool: "execute", input: { code: "return await tools.shop.log({})" } },
    mcpSettings: (box) => ({ mcp: { shop: { type: "local", command: mcpServerCommand(box) } } }),
    delegate: (prompt, subagent = identity.subagent ?? "explore") =>
      isFirst
        ? { tool: "task", input: { description: "Look", prompt, subagent_type: subagent } }
        : { tool: "subagent", input: { description: "Look", prompt, agent: subagent } },
    manage(box, args) {
      const env = configure(box, identity, "http://127.0.0.1:9");
      const run = box.run(identity.program, isFirst ? args : ["session", ...args, "--standalone"], { env });
      if (run.status !== 0) throw new Error(run.stderr);
      return run.stdout;
    },
  };
}
