/**
 * `node start-hook.cjs BUNDLE`: runs a hook's bundle from V8's code cache, since compiling it costs more than filtering.
 * The cache is made on the first run, and again once the bundle or Node has changed.
 */
import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";
import { bestEffort, codeCacheOf } from "@tof/adapter-kit/hook";

const bundle = process.argv[2] as string;
const cache = codeCacheOf(bundle);
// V8 itself checks only the source's length.
const { size, mtimeMs } = statSync(bundle);
const stamp = Buffer.from(`${size} ${mtimeMs} ${process.version}\n`);
const source = `(function (exports, require, module) {${readFileSync(bundle, "utf8")}\n})`;

function cached(): Script | undefined {
  const bytes = readFileSync(cache);
  if (!stamp.equals(bytes.subarray(0, stamp.length))) return undefined;
  const script = new Script(source, { filename: bundle, cachedData: bytes.subarray(stamp.length) });
  return script.cachedDataRejected ? undefined : script;
}

/** After a run, so that it holds the functions that a run needs. One with every function takes longer to load than it saves. */
function save(script: Script): void {
  accessSync(__dirname, constants.W_OK);
  const temporary = `${cache}.${process.pid}`;
  try {
    writeFileSync(temporary, Buffer.concat([stamp, script.createCachedData()]), {
      flag: "wx",
      mode: 0o600,
      flush: true,
    });
    renameSync(temporary, cache);
  } finally {
    rmSync(temporary, { force: true });
  }
}

const fromCache = bestEffort(cached);
const script = fromCache ?? new Script(source, { filename: bundle });
script.runInThisContext()({}, require, {});
if (!fromCache) bestEffort(() => save(script));
// A hook's writes are all synchronous, so Node's orderly teardown would only keep the agent waiting.
process.exit(0);
