import { join } from "node:path";
import { hookBundleName, layoutOf, OWN_MARK } from "@tof/adapter-kit";
import type { ScriptContext } from "./shell.ts";

/** It holds no logic, so an upgrade of the bundle is an upgrade of the plugin. */
export function pluginLoader({ paths }: ScriptContext, runtime: string, fallback: string): string {
  return `// ${OWN_MARK}
import { createRequire } from "node:module";

const bundle = ${JSON.stringify(join(layoutOf(paths).libDir, hookBundleName(runtime)))};
let plugin = ${fallback};
try {
  plugin = createRequire(bundle)(bundle).plugin(${JSON.stringify(paths.variables)});
} catch {
  // tof's files are gone or damaged. The agent must start all the same.
}
export default plugin;
`;
}
