import { newHandle, RecoveryStore } from "../../packages/recovery/src/index.ts";
import { Sandbox } from "../../packages/testkit/src/index.ts";
import { heading, median, report } from "../table.ts";

const PER_CONVERSATION = 100;
const ROUNDS = 300;
const DAY_MS = 24 * 60 * 60_000;
const ORIGINAL = { stdout: "a line of output\n".repeat(100), command: "x", runtime: "x", profiles: [] };

/** A store whose conversations were last active a minute apart. */
function fill(box: Sandbox, entries: number) {
  const clock = { now: Date.now() };
  const startedAt = clock.now;
  const store = new RecoveryStore(box.path(`store-${entries}`), () => clock.now);
  const handles = Array.from({ length: entries }, newHandle);
  handles.forEach((handle, at) => {
    const conversation = Math.floor(at / PER_CONVERSATION);
    clock.now = startedAt + conversation * 60_000;
    store.putLasting(`conversation ${conversation}`, handle, ORIGINAL);
  });
  const recent = handles.slice(-ROUNDS);
  return {
    store: () => store.putLasting("now", newHandle(), ORIGINAL),
    fetch: (round: number) => store.get(recent[round] as string),
    renew: () => store.keepAlive("now"),
    clean: () => store.removeExpired(),
    /** Each call finds one more conversation expired. */
    expire(round: number) {
      clock.now = startedAt + 30 * DAY_MS + round * 60_000;
      if (store.removeExpired().entries !== PER_CONVERSATION) throw new Error("One conversation should have expired.");
    },
  };
}

/** Processor time, since what a disk adds varies more than the store's own work. */
function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function storeSpeed(): void {
  const box = new Sandbox();
  try {
    const stores = [fill(box, 10_000), fill(box, 100_000)];
    const compare = (what: string, step: keyof (typeof stores)[number], rounds: number, atMost: number): void => {
      const times = Array.from({ length: rounds }, (_, round) => stores.map((each) => cpuMs(() => each[step](round))));
      const [small = 0, large = 0] = stores.map((_, at) => median(times.map((pair) => pair[at] as number)));
      report(what, large / small, "×", { atMost });
      report("  with 100,000", large, "ms");
    };
    heading("The store: 100,000 originals in 1,000 conversations, against a tenth of that");
    compare("storing one", "store", ROUNDS, 1.5);
    compare("fetching one", "fetch", ROUNDS, 1.5);
    compare("renewing a conversation", "renew", ROUNDS, 1.5);
    compare("cleaning, when nothing has expired", "clean", 30, 15);
    compare("cleaning one conversation away", "expire", 7, 15);
  } finally {
    box.remove();
  }
}
