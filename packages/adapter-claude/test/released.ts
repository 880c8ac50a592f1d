import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, type Sandbox } from "@tof/testkit";

const PLUGIN = ".claude/skills/tof-failures";

const PLACES = {
  "installs.json": ".local/share/tof/installs.json",
  "settings.json": ".claude/settings.json",
  "register.js.txt": `${PLUGIN}/hooks/register.js`,
  "hooks.json": `${PLUGIN}/hooks/hooks.json`,
  "plugin.json": `${PLUGIN}/.claude-plugin/plugin.json`,
};

/** The record, settings and plugin that the first release wrote for `--failures`. */
export function writeReleasedInstall(box: Sandbox): void {
  for (const [name, place] of Object.entries(PLACES)) {
    const text = readFileSync(join(ROOT, "fixtures/released/claude-failures", name), "utf8");
    box.write(place, text.replaceAll("/home/dev", box.home));
  }
}
