/** The plugin module and its worker: time in the real Claude Code, and memory over a long conversation. */
import assert from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { readOf } from "../../../packages/adapter-claude/src/probe/samples.ts";
import { StandIn } from "../../../packages/adapter-claude/src/probe/stand-in.ts";
import { Sandbox } from "../../../packages/testkit/src/index.ts";
import { installRuntimes } from "../../../scripts/lib/runtimes.mjs";
import { heading, median, report, timed } from "../../table.ts";
import { type Lockstep, startLockstep } from "./lockstep.ts";

/** Each figure is the median of so many calls on either side of the one that it names. */
const AROUND = 15;
const [EARLY_CALL, LATE_CALL] = [20, 500];
const [FEW_CALLS, MANY_CALLS] = [200, 2000];

/** About 5 KB. */
const sourceOf = (file: number): string =>
  Array.from({ length: 190 }, (_, line) => `const v${file}_${line} = f(${line * 7});\n`).join("");

function installed(): Sandbox {
  const box = new Sandbox();
  assert.equal(box.tof(["install", "--runtime", "claude"]).status, 0);
  return box;
}

export async function moduleSpeed(): Promise<void> {
  installRuntimes(["claude"]);
  const [withTof, without] = [installed(), new Sandbox()] as const;
  const sessions = new Map<Sandbox, Lockstep>();
  const samples = { added: [] as number[], node: [] as number[] };
  try {
    for (const box of [withTof, without]) sessions.set(box, await startLockstep(box));
    for (let call = 1; call <= LATE_CALL + AROUND; call++) {
      let added = 0;
      // Neither session always goes first.
      for (const [box, session] of call % 2 ? sessions : [...sessions].reverse()) {
        const { milliseconds, request } = await session.read(
          box.write(join(box.project, `f${call}.js`), sourceOf(call)),
        );
        assert.equal(request.includes(`2\\tconst v${call}_1 =`), box === without, "only tof drops line numbers");
        added += box === withTof ? milliseconds : -milliseconds;
      }
      samples.added.push(added);
      if (call % 5 === 0) samples.node.push(timed(() => spawnSync(process.execPath, ["-e", "0"], { env: {} })));
    }
  } finally {
    for (const session of sessions.values()) await session.end();
    for (const box of [withTof, without]) box.remove();
  }
  const node = median(samples.node);
  const addedAt = (call: number): number => median(samples.added.slice(call - AROUND - 1, call + AROUND)) / node;
  heading("A filtered Read of 5 KB in the real Claude Code, against a session without tof that takes turns with it");
  report("node -e 0", node, "ms");
  report(`time added at call ${EARLY_CALL}`, addedAt(EARLY_CALL), "×", { atMost: 0.25 });
  report(`time added, median of all ${samples.added.length} calls`, median(samples.added) / node, "×", {
    atMost: 0.25,
  });
  report(`growth from there to call ${LATE_CALL}`, addedAt(LATE_CALL) - addedAt(EARLY_CALL), "×", { atMost: 0.25 });
}

export async function workerMemory(): Promise<void> {
  const box = installed();
  const claude = new StandIn(box.path(".claude/skills/tof"), { session: "bench", cwd: box.project, env: box.env });
  try {
    await claude.start();
    const workers = claude.children.pids.join();
    const residentMiB = (): number =>
      Number(execFileSync("ps", ["-o", "rss=", "-p", workers], { encoding: "utf8" })) / 1024;
    let early = 0;
    for (let call = 1; call <= MANY_CALLS; call++) {
      const { content } = await claude.play(readOf(`file${call}`, 100));
      assert.match(String(content), /\[tof: /);
      if (call === FEW_CALLS) early = residentMiB();
    }
    heading("The worker's resident memory");
    report(`after ${FEW_CALLS} calls`, early, "MiB");
    report(`after ${MANY_CALLS} calls, against that`, residentMiB() / early, "×", { atMost: 1.2 });
  } finally {
    claude.children.closeAll();
    box.remove();
  }
}
