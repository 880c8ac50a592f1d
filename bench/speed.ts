/** `npm run bench [-- PART…]`: the module and its worker, the installed hook as a whole process, and the engine in this one. */
import { cpus } from "node:os";
import { engineSpeed, hostileShapes } from "./speed/engine.ts";
import { hookMemory, hookSpeed } from "./speed/hook.ts";
import { storeSpeed } from "./speed/store.ts";

const PARTS: Record<string, () => unknown> = {
  module: async () => (await import("./speed/claude/worker.ts")).moduleSpeed(),
  worker: async () => (await import("./speed/claude/worker.ts")).workerMemory(),
  retire: async () => (await import("./speed/claude/retire.ts")).retireSpeed(),
  hook: hookSpeed,
  memory: hookMemory,
  engine: engineSpeed,
  hostile: hostileShapes,
  store: storeSpeed,
  library: async () => (await import("./speed/library.ts")).librarySpeed(),
};

const named = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
if (named.some((name) => !PARTS[name])) throw new Error(`Choose from: ${Object.keys(PARTS).join(", ")}.`);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(PARTS)) if (named.length === 0 || named.includes(name)) await part();
