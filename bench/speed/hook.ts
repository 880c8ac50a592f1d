import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { hookBundleName, STARTER_BUNDLE } from "../../packages/adapter-kit/src/layout.ts";
import { InstalledHook } from "../../packages/cli/test/installed-hook.ts";
import { HOOK_NODE_FLAGS } from "../../packages/install/src/scripts/launcher.ts";
import { createHost, storeOf } from "../../packages/pipeline/src/index.ts";
import { newHandle } from "../../packages/recovery/src/index.ts";
import { Sandbox } from "../../packages/testkit/src/index.ts";
import { measure } from "../process.ts";
import { heading, median, report, timed } from "../table.ts";
import { AT_STRICT, type Input, TEST_OUTPUT, TYPICAL } from "./inputs.ts";
import { installPeer } from "./peer.ts";

const ROUNDS = 60;
const PEER_EVERY = 10;
const STORED_ENTRIES = 10_000;
const MIB = 1024 * 1024;

/** With an empty environment, and through `sh`, as a runtime starts a hook. */
const shell = (line: string, input = "", env = {}): string =>
  spawnSync("/bin/sh", ["-c", line], { input, env, encoding: "utf8" }).stdout;

/** The store of a very busy hour, and metrics that are about to rotate. */
function crowd(box: Sandbox): void {
  const store = storeOf(createHost(box.env));
  const original = { stdout: "x", command: "x", runtime: "x", profiles: [] };
  for (let at = 0; at < STORED_ENTRIES; at++)
    store.put("session", newHandle(), original, { ttlMinutes: 60, maxSessionBytes: 32 * MIB });
  box.shell("mkdir -m 700 ~/.local/state/tof/metrics");
  for (const age of ["", ".1", ".2", ".3", ".4"])
    box.write(`.local/state/tof/metrics/metrics${age}.jsonl`, "{}\n".repeat(1_600_000));
}

export async function hookSpeed(): Promise<void> {
  const boxes = {
    fresh: new Sandbox(),
    off: new Sandbox(),
    crowded: new Sandbox(),
    uncached: new Sandbox(),
    configured: new Sandbox(),
    peer: new Sandbox(),
  };
  try {
    const fresh = InstalledHook.install(boxes.fresh);
    const off = InstalledHook.install(boxes.off);
    const crowded = InstalledHook.install(boxes.crowded);
    const uncached = InstalledHook.install(boxes.uncached);
    const configured = InstalledHook.install(boxes.configured);
    // These two show what the start-up tricks are worth.
    boxes.uncached.write(`.local/share/tof/lib/${STARTER_BUNDLE}`, "require(process.argv[2]); process.exit(0);");
    boxes.configured.write(".config/tof/config.json", { mode: "safe", metrics: { enabled: true } });
    boxes.off.tof(["off"]);
    crowd(boxes.crowded);
    const output = TEST_OUTPUT.make(20_000);
    const [large, small] = [
      await fresh.payload(TEST_OUTPUT.command, output),
      await fresh.payload("git add .", "done\n"),
    ];
    for (const { path } of [fresh, crowded, uncached, configured])
      assert.match(shell(path, large), /\[tof: passing tests/);
    boxes.peer.write("../project/vitest", `#!/bin/sh\ncat '${boxes.peer.write("output", output)}'`);
    boxes.peer.shell("chmod +x vitest");
    const bare = `cd '${boxes.peer.project}' && ./vitest run`;
    const peer = installPeer(boxes.peer, bare);

    const runs = {
      node: () => spawnSync(process.execPath, ["-e", "0"], { env: {} }),
      small: () => shell(fresh.path, small),
      off: () => shell(off.path, large),
      large: () => shell(fresh.path, large),
      crowded: () => shell(crowded.path, large),
      uncached: () => shell(uncached.path, large),
      configured: () => shell(configured.path, large),
      bare: () => shell(bare, "", boxes.peer.env),
      peer: () => [shell(peer.hook, peer.payload, boxes.peer.env), shell(peer.wrapped, "", boxes.peer.env)],
    };
    const times = new Map(Object.keys(runs).map((name) => [name, [] as number[]]));
    for (let round = 0; round < ROUNDS; round++)
      for (const [name, run] of Object.entries(runs))
        if (name !== "peer" || round % PEER_EVERY === 0) times.get(name)?.push(timed(run));
    const of = (name: keyof typeof runs): number => median(times.get(name) ?? []);

    heading(`The fallback hook: medians of ${ROUNDS} interleaved runs`);
    report("node -e 0", of("node"), "ms");
    report("a small result", of("small") / of("node"), "×", { atMost: 0.25 });
    report("tof off", of("off") / of("node"), "×", { atMost: 0.25 });
    report("a 20 KB test run, filtered and stored", of("large") / of("node"), "×", { atMost: 2.1 });
    report("without V8's code cache, against with it", of("uncached") / of("large"), "×");
    report("a configuration that takes zod, against a plain one", of("configured") / of("large"), "×");
    report("tokenjuice's hook and wrapper, against tof", (of("peer") - of("bare")) / of("large"), "×");
    report("10,000 entries and full metrics, against none", of("crowded") / of("large"), "×", { atMost: 1.1 });
  } finally {
    for (const box of Object.values(boxes)) box.remove();
  }
}

export async function hookMemory(): Promise<void> {
  const box = new Sandbox();
  try {
    const hook = InstalledHook.install(box);
    const inLib = (name: string): string => hook.path.replace(/hooks\/(.+)$/, `lib/${name}`);
    const asLaunched = [...HOOK_NODE_FLAGS, inLib(STARTER_BUNDLE), inLib(hookBundleName("$1"))];
    const idle = measure(box, ["-e", "0"]).peakMiB;
    heading("The hook's peak memory above an idle Node");
    const memoryFor = async ({ command, make }: Input, level: string): Promise<number> => {
      box.write(".config/tof/config.json", { mode: "safe", level });
      return measure(box, asLaunched, await hook.payload(command, make(8 * MIB))).peakMiB - idle;
    };
    for (const [name, input] of Object.entries(AT_STRICT))
      report(`${name}, 8 MiB at strict`, await memoryFor(input, "strict"), "MiB", { atMost: 3 * 8 + 16 });
    for (const [name, input] of Object.entries(TYPICAL))
      report(`${name}, 8 MiB at normal`, await memoryFor(input, "normal"), "MiB", { atMost: input.targets.mebibytes });
    const huge = "x".repeat(500_000_000);
    report("a 500 MB payload", measure(box, asLaunched, huge).peakMiB - idle, "MiB", { atMost: 40 });
    report(
      "a 500 MB payload, through the launcher",
      timed(() => shell(`head -c ${huge.length} /dev/zero | tr '\\0' x | ${hook.path}`)),
      "ms",
    );
  } finally {
    box.remove();
  }
}
