/**
 * `npm run claude-plugin [-- FOLDER]`: writes a Claude Code marketplace that holds tof as a plugin. The folder stands
 * alone, so it can be added where it is or published as a repository.
 */
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { moduleBundleName, RECOVER_COMMAND, workerBundleName } from "@tof/adapter-kit";
import { HOOKS_FILE, json, moduleHead, PLUGIN_FILES, workerLaunch } from "../src/plugin-files.ts";
import { PLUGIN_NAME } from "../src/plugin-name.ts";

const ROOT = join(import.meta.dirname, "../../..");
const CLI = join(ROOT, "packages", "cli");
const [given] = process.argv.slice(2);
const marketplace = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(ROOT, "dist", "claude-plugin");
const plugin = join(marketplace, PLUGIN_NAME);

function write(path: string, text: string, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

const { version, license } = JSON.parse(readFileSync(join(CLI, "package.json"), "utf8"));
const about = { name: PLUGIN_NAME, description: "Shortens what tools return, and keeps every original a call away" };
const worker = workerBundleName("claude");
const settings = { ...workerLaunch(["node"], `lib/${worker}`, {}), filtersFailures: true, standsAlone: true };
const bundled = (name: string): string => readFileSync(join(CLI, "dist", name), "utf8");

for (const name of [worker, "tof.cjs", "THIRD-PARTY-NOTICES.txt"]) write(join(plugin, "lib", name), bundled(name));
copyFileSync(join(ROOT, "LICENSE"), join(plugin, "LICENSE"));
// Claude Code puts a plugin's `bin` on the PATH of the agent's shell.
write(
  join(plugin, "bin", RECOVER_COMMAND),
  '#!/bin/sh\nexec node "$(dirname "$0")/../lib/tof.cjs" recover "$@"\n',
  0o755,
);
write(join(plugin, PLUGIN_FILES.module), moduleHead(settings) + bundled(moduleBundleName("claude")));
write(join(plugin, PLUGIN_FILES.hooks), json(HOOKS_FILE));
write(join(plugin, PLUGIN_FILES.manifest), json({ ...about, version, license, author: { name: PLUGIN_NAME } }));
write(
  join(marketplace, ".claude-plugin", "marketplace.json"),
  json({ ...about, owner: { name: PLUGIN_NAME }, plugins: [{ ...about, source: `./${PLUGIN_NAME}` }] }),
);

console.log(
  `In Claude Code, run:\n  /plugin marketplace add ${marketplace}\n  /plugin install ${PLUGIN_NAME}@${PLUGIN_NAME}`,
);
