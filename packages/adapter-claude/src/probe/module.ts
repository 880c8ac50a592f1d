import { join } from "node:path";
import type { ModuleProbe } from "@tof/adapter-kit";
import { textsOf } from "../module/blocks.ts";
import { PLUGIN_FILES } from "../plugin-files.ts";
import { PLUGIN_NAME } from "../plugin-name.ts";
import { SAMPLES } from "./samples.ts";
import { StandIn } from "./stand-in.ts";

export const probeModule: ModuleProbe = async function* ({ session, cwd }, { files }) {
  const module = files.find((path) => path.endsWith(join(PLUGIN_NAME, PLUGIN_FILES.module)));
  if (!module) return;
  const claude = new StandIn(module.slice(0, -PLUGIN_FILES.module.length), { session, cwd, env: process.env });
  try {
    await claude.start();
    if (claude.children.pids.length === 0) throw new Error("the plugin module's worker does not start");
    for (const [kind, call] of Object.entries(SAMPLES)) {
      const shown = textsOf(await claude.play(call)).join("");
      yield { kind, shown };
    }
  } finally {
    claude.children.closeAll();
  }
};
