/** `npm run capture -- cline`: saves what Cline hands a plugin, and what the model then reads. */
import { COMMANDS, capture, inTurn, PayloadLog, shellSteps, withWebPage } from "@tof/testkit";
import { addMcpServer, MCP_STEP, runCline, shell, web } from "./driver.ts";
import pins from "./runtime.json";

/** Saves each tool result, in the shape that tof's hook decodes. */
const recorder = (path: string): string => `import { appendFileSync } from "node:fs";
let place;
export default {
  name: "record",
  manifest: { capabilities: ["hooks"] },
  setup: (_, { cwd, session }) => void (place = { cwd, session: session.sessionId }),
  hooks: {
    afterTool: ({ toolCall, result }) =>
      appendFileSync(${JSON.stringify(path)}, JSON.stringify({ ...place, toolCall, result }) + "\\n"),
  },
};
`;

await withWebPage((url) =>
  capture("cline", async (box) => {
    const steps = {
      ...shellSteps(shell),
      "two-commands": shell(COMMANDS.small, "echo out; echo broken >&2; exit 3"),
      read: { tool: "read_files", input: { files: [{ path: `${box.project}/package.json` }] } },
      web: web(url),
      mcp: MCP_STEP,
    };
    addMcpServer(box);
    const log = new PayloadLog(box);
    box.write(".cline/plugins/record.js", recorder(log.path));
    const { replies } = await runCline(box, inTurn(...Object.values(steps)));
    return { version: pins.cline, names: Object.keys(steps), payloads: log.read(), replies };
  }),
);
