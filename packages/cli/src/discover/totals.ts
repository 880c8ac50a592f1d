import type { TokenUsage } from "@tof/adapter-kit";
import { LEVELS, type Level, type ToolKind } from "@tof/core/internal";
import { type Amount, addResult, Groups, noAmount, sum } from "../report/groups.ts";
import type { Findings, RuntimeFindings, Saved } from "./findings.ts";
import type { Runtime } from "./read.ts";
import type { Saving } from "./saving.ts";

const UNHANDLED_REPORTED = 50;

const perLevel = <Totals>(empty: () => Totals): Record<Level, Totals> => ({
  strict: empty(),
  normal: empty(),
  aggressive: empty(),
});

const bySize = ({ bytes }: Amount): number => bytes;

const GROUPS = ["unhandled", "heldBack", "outOfReach", "profiles", "kinds", "runtimes"] as const;

export interface Share {
  alreadyFiltered: number;
  saved: Record<Level, Saved>;
  groups: (readonly [(typeof GROUPS)[number], { name: string }[]])[];
}

/** Adds each number in `more` to the one in the same place in `sums`, and copies what `sums` lacks. */
function addUp(sums: object, more: object): void {
  for (const [key, value] of Object.entries(more)) {
    const sofar: unknown = Reflect.get(sums, key);
    if (typeof sofar === "object" && sofar !== null) addUp(sofar, value);
    else Reflect.set(sums, key, typeof sofar === "number" ? sofar + value : value);
  }
}

/** The running sums from which the findings are made. */
export class Totals {
  alreadyFiltered = 0;
  readonly unhandled = new Groups(noAmount);
  readonly heldBack = new Groups(noAmount);
  readonly outOfReach = new Groups(() => ({ ...noAmount(), wouldSave: 0 }));
  private readonly saved = perLevel((): Saved => ({ ...noAmount(), estimatedTokens: 0, laterUsed: 0 }));
  private readonly profiles = new Groups(() => perLevel(noAmount));
  private readonly kinds = new Groups(() => ({ ...noAmount(), saved: perLevel(noAmount) }));
  private readonly runtimes = new Groups<RuntimeFindings>(() => ({
    title: "",
    files: 0,
    toolOutput: noAmount(),
    shellOutput: noAmount(),
    saved: perLevel(noAmount),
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
    addResult(this.kinds.of(kind), bytes);
    addResult(this.runtimes.of(name).toolOutput, bytes);
    if (kind === "shell") addResult(this.runtimes.of(name).shellOutput, bytes);
  }

  addSaving({ name }: Runtime, kind: ToolKind, level: Level, { bytes, estimatedTokens, shares }: Saving): void {
    for (const saved of [this.saved, this.runtimes.of(name).saved, this.kinds.of(kind).saved]) {
      addResult(saved[level], bytes);
    }
    this.saved[level].estimatedTokens += estimatedTokens;
    for (const [profile, share] of shares) addResult(this.profiles.of(profile)[level], share * bytes);
  }

  addLaterUse(level: Level): void {
    this.saved[level].laterUsed++;
  }

  /** Plain data, which another thread's totals can `absorb`. */
  toShare(): Share {
    const groups = GROUPS.map((name) => [name, this[name].ranked(() => 0)] as const);
    return { alreadyFiltered: this.alreadyFiltered, saved: this.saved, groups };
  }

  absorb({ alreadyFiltered, saved, groups }: Share): void {
    this.alreadyFiltered += alreadyFiltered;
    addUp(this.saved, saved);
    for (const [group, members] of groups) for (const { name, ...sums } of members) addUp(this[group].of(name), sums);
  }

  findings(level: Level): Omit<Findings, "version" | "level" | "from" | "to" | "skipped"> {
    const byRuntime = this.runtimes.ranked(({ toolOutput }) => toolOutput.bytes);
    const total = (part: "toolOutput" | "shellOutput"): Amount => ({
      results: sum(byRuntime, (runtime) => runtime[part].results),
      bytes: sum(byRuntime, (runtime) => runtime[part].bytes),
    });
    const byProfile = this.profiles.ranked((profile) => profile[level].bytes);
    for (const profile of byProfile) for (const each of LEVELS) profile[each].bytes = Math.round(profile[each].bytes);
    return {
      files: sum(byRuntime, ({ files }) => files),
      toolOutput: total("toolOutput"),
      shellOutput: total("shellOutput"),
      saved: this.saved,
      byKind: this.kinds.ranked(bySize),
      byRuntime,
      byProfile,
      unhandled: this.unhandled.ranked(bySize).slice(0, UNHANDLED_REPORTED),
      heldBack: this.heldBack.ranked(bySize),
      outOfReach: this.outOfReach.ranked(bySize),
    };
  }
}
