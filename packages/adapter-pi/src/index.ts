/**
 * pi: an extension replaces `bash` results and registers a recovery tool.
 * This entry point is the declaration and the installer; the extension is `@tof/adapter-pi/hook`.
 */
import { join } from "node:path";
import type { HookAdapter } from "@tof/adapter-kit";
import { agentDirOf } from "./agent-dir.ts";
import { trustObstacles } from "./obstacles.ts";
import { probe } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

export const adapter: HookAdapter = {
  name: "pi",
  title: "pi",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover`, as a tool and on the shell's PATH",
  evidence: {
    versions: ["0.73.1", "1.10.0"],
    fixtures: "fixtures/native/pi",
    test: "packages/adapter-pi/test/pi.runtime.test.ts",
  },
  limits: [
    "Output over 2,000 lines or 50 KB is replaced only if the filtered whole is smaller than the tail that pi would show.",
    "Extensions run one after another. One that redacts `bash` results after tof does not see what the `tof-recover` tool returns.",
    "Results that go to a script (code mode) are left alone.",
  ],
  signs: { programs: ["pi"], folders: ({ home, env }) => [agentDirOf(home, env)] },
  probe,
  transcripts,
  install(context) {
    const { scope, home, env, cwd, pluginLoader } = context;
    const folder = scope === "user" ? agentDirOf(home, env) : join(cwd, ".pi");
    return {
      settings: [
        {
          path: join(folder, "extensions", "tof.js"),
          dialect: "own",
          text: pluginLoader("() => {}"),
          purpose: "extension: filters bash results, and adds the tof-recover tool",
        },
      ],
      obstacles: trustObstacles(context),
      notes: ["Restart pi if it is running."],
    };
  },
};
