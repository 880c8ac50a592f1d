import {
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startGenerateContentModel,
} from "@tof/testkit";

export const shell = (command: string): Step => ({ tool: "run_shell_command", input: { command } });

/** One headless session of the real Gemini CLI. Its own settings go in the project's file, to leave the user's to tof. */
export async function runGemini(box: Sandbox, script: Script): Promise<Session> {
  const model = await startGenerateContentModel(script);
  box.write(`${box.project}/.gemini/settings.json`, {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    security: { auth: { selectedType: "gemini-api-key" } },
  });
  return runAgent(box, model, {
    program: process.execPath,
    args: [
      pinned("gemini", "@google/gemini-cli/bundle/gemini.js"),
      ..."-m gemini-2.5-flash --yolo -o stream-json -p go".split(" "),
    ],
    env: {
      GEMINI_API_KEY: "dummy-key",
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
  });
}
