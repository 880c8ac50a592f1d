import {
  capture,
  inTurn,
  kindSteps,
  PayloadLog,
  type Sandbox,
  shellSteps,
  stockWarehouse,
  withWebPage,
} from "@tof/testkit";
import type { Program } from "./driver.ts";

/**
 * Adds a plugin that runs before tof's and saves each tool result, in the shape that tof's hook decodes.
 */
function recordPayloads(box: Sandbox, { name }: Program): PayloadLog {
  const log = new PayloadLog(box);
  box.write(
    `.config/${name}/plugins/record.js`,
    `import { appendFileSync } from "node:fs";
const save = (payload) => appendFileSync(${JSON.stringify(log.path)}, JSON.stringify(payload) + "\\n");
export default {
  id: "record",
  server: async ({ directory }) => ({
    "tool.execute.after": async (input, output) => save({ directory, input, output }),
  }),
  async setup({ tool, location }) {
    if (!tool?.hook) return;
    await tool.hook("execute.after", async (event) => {
      if (event.tool !== "shop_log") save({ directory: location.directory, event });
    });
  },
};
`,
  );
  return log;
}

/** Saves what the program hands a plugin, and what the model then reads. */
export const captureProgram = (program: Program, prefix: string): Promise<void> =>
  withWebPage((url) =>
    capture(program.name, async (box) => {
      stockWarehouse(box);
      const log = recordPayloads(box, program);
      const steps = {
        ...kindSteps(program),
        ...shellSteps(program.shell),
        timeout: program.shell("yes tick | head -n 300; sleep 20", { timeout: 1000 }),
        web: program.web(url),
        mcp: program.mcp,
      };
      const settings = program.mcpSettings(box);
      const { replies } = await program.run(box, inTurn(...Object.values(steps)), { settings });
      const names = Object.keys(steps).map((name) => prefix + name);
      return { version: program.version, names, payloads: log.read(), replies: replies };
    }),
  );
