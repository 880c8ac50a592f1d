import {
  type Launch,
  PayloadLog,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startChatModel,
} from "@tof/testkit";
import pins from "./runtime.json";

/** One of the two product lines. */
export interface OpenCode {
  major: 1 | 2;
  version: string;
  program: string;
  /** A call of its shell tool. */
  shell(command: string, more?: object): Step;
}

export const OPENCODE_1: OpenCode = {
  major: 1,
  version: pins["opencode-ai"],
  program: pinned("opencode", `opencode-${PLATFORM}`, "bin", "opencode"),
  shell: (command, more) => ({ tool: "bash", input: { command, ...more } }),
};

const OPENCODE_2: OpenCode = {
  major: 2,
  version: pins["@opencode/cli"],
  program: pinned("opencode", "@opencode", `cli-${PLATFORM}`, "bin", "opencode"),
  shell: (command, more) => ({ tool: "shell", input: { command, ...more } }),
};

export const VERSIONS = [OPENCODE_1, OPENCODE_2];

/**
 * Points OpenCode at a model from `startChatModel`, and returns the variables that it needs on top of the sandbox's.
 * The same serves `opencode run` and `opencode acp`.
 */
export function configureOpenCode(box: Sandbox, modelUrl: string, settings: object = {}): Launch["env"] {
  box.write(".config/opencode/opencode.json", {
    autoupdate: false,
    share: "disabled",
    model: "mock/m",
    small_model: "mock/m",
    enabled_providers: ["mock"],
    provider: {
      mock: {
        npm: "@ai-sdk/openai-compatible",
        options: { baseURL: `${modelUrl}/v1`, apiKey: "dummy-key" },
        models: { m: { tool_call: true, limit: { context: 200_000, output: 4000 } } },
      },
    },
    ...settings,
  });
  const disabled = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "CLAUDE_CODE"];
  return {
    ...Object.fromEntries(disabled.map((feature) => [`OPENCODE_DISABLE_${feature}`, "1"])),
    SHELL: "/bin/bash",
    TMPDIR: box.temp,
    // With any plugin, version 1 first tries to install a package, and offline would wait 80 seconds.
    npm_config_offline: "true",
  };
}

/** One headless session of the real OpenCode, under its default permissions. */
export async function runOpenCode(
  box: Sandbox,
  { major, program }: OpenCode,
  script: Script,
  settings: object = {},
): Promise<Session> {
  const model = await startChatModel(script);
  const args = ["run", ...(major === 2 ? ["--standalone"] : []), "--format", "json", "--title", "test", "go"];
  return runAgent(box, model, { program, args, env: configureOpenCode(box, model.url, settings) });
}

/** Adds a plugin that runs before tof's and saves each tool result, in the shape that tof's hook decodes. */
export function recordPayloads(box: Sandbox): PayloadLog {
  const log = new PayloadLog(box);
  box.write(
    ".config/opencode/plugins/record.js",
    `import { appendFileSync } from "node:fs";
const save = (payload) => appendFileSync(${JSON.stringify(log.path)}, JSON.stringify(payload) + "\\n");
export default {
  id: "record",
  server: async ({ directory }) => ({ "tool.execute.after": async (input, output) => save({ directory, input, output }) }),
  async setup({ tool, location }) {
    await tool?.hook?.("execute.after", async (event) => save({ directory: location.directory, event }));
  },
};
`,
  );
  return log;
}
