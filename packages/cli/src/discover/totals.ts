import type { TokenUsage } from "@tof/adapter-kit";
import type { ToolKind } from "@tof/core/internal";
import { type Amount, addResult, addUp, Groups, noAmount } from "../report/groups.ts";
import { Largest } from "../report/largest.ts";
import { type Counted, type Named, type Summary, Tally } from "../report/tally.ts";
import { addMeasured, type Measured, nothingMeasured } from "../transcripts/measured.ts";
import type { Runtime } from "../transcripts/read.ts";

interface RuntimeTotals {
  title: string;
  files: number;
  /** Without the results that tof had filtered already. */
  toolOutput: Amount;
  shellOutput: Amount;
  /** As the transcripts give it; `undefined` where they give none. */
  recordedUsage?: TokenUsage;
}

type WithCall = Counted & { call: string | undefined };

/** The sums of a replay, as plain data that another thread can take. Lists come largest first. */
export interface Sums {
  summary: Summary;
  measured: Measured;
  largest: WithCall[];
  runtimes: Named<RuntimeTotals>[];
  /** By kind of command: results that may be filtered, but in which too little was recognised. */
  unhandled: Named<Amount>[];
  unhandledShellTokens: number;
  /** By runtime and cause: results that no hook can replace. `wouldSave` is part of no other figure. */
  outOfReach: Named<Amount & { wouldSave: number }>[];
}

const bySize = ({ bytes }: Amount): number => bytes;

export class Totals {
  readonly tally = new Tally();
  readonly measured = nothingMeasured();
  readonly largest = new Largest<WithCall>();
  readonly unhandled = new Groups(noAmount);
  unhandledShellTokens = 0;
  readonly outOfReach = new Groups(() => ({ ...noAmount(), wouldSave: 0 }));
  private readonly runtimes = new Groups<RuntimeTotals>(() => ({
    title: "",
    files: 0,
    toolOutput: noAmount(),
    shellOutput: noAmount(),
  }));

  addFile({ name, title }: Runtime): void {
    const own = this.runtimes.of(name);
    own.title = title;
    own.files++;
  }

  addUsage({ name }: Runtime, usage: TokenUsage): void {
    const own = this.runtimes.of(name);
    own.recordedUsage ??= { input: 0, cacheRead: 0, output: 0 };
    for (const kind of ["input", "cacheRead", "output"] as const) own.recordedUsage[kind] += usage[kind];
  }

  addOutput({ name }: Runtime, kind: ToolKind, bytes: number): void {
    addResult(this.runtimes.of(name).toolOutput, bytes);
    if (kind === "shell") addResult(this.runtimes.of(name).shellOutput, bytes);
  }

  absorb(sums: Sums): void {
    this.tally.absorb(sums.summary);
    addMeasured(this.measured, sums.measured);
    for (const result of sums.largest) this.largest.offer(result);
    this.unhandledShellTokens += sums.unhandledShellTokens;
    for (const groups of ["runtimes", "unhandled", "outOfReach"] as const)
      for (const { name, ...more } of sums[groups]) addUp(this[groups].of(name), more);
  }

  sums(): Sums {
    return {
      summary: this.tally.summary(),
      measured: this.measured,
      largest: this.largest.items,
      runtimes: this.runtimes.ranked(({ toolOutput }) => toolOutput.bytes),
      unhandled: this.unhandled.ranked(bySize),
      unhandledShellTokens: this.unhandledShellTokens,
      outOfReach: this.outOfReach.ranked(bySize),
    };
  }
}
