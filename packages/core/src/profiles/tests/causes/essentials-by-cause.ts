import { sameAsMarker } from "../../../model/markers.ts";
import { essentialTest } from "../essentials.ts";
import { RUNNERS } from "../index.ts";
import type { TestReport } from "../report.ts";
import { tapFailure } from "../tap.ts";
import { findShared, pays, type Shared } from "./find-shared.ts";

/**
 * For each failure of the runs in turn, the lines that a short account needs. What an earlier failure has shown gives
 * way to a marker, which counts the failures from 1.
 */
export function essentialsByCause(runs: readonly TestReport[]): string[][] {
  const essentials: string[][] = [];
  for (const run of runs) essentials.push(...essentialsOfRun(run, essentials.length + 1));
  return essentials;
}

function essentialsOfRun({ runner, failures }: TestReport, firstNumber: number): string[][] {
  const { causes } = RUNNERS.find(({ name }) => name === runner) ?? tapFailure;
  const isEssential = failures.map((failure) => failure.details.map(essentialTest(failure)));
  const markerOf = ({ what, source }: Shared): string => sameAsMarker(what, `failure ${firstNumber + source}`);
  const essentialIn = (failure: number, { lines }: Shared): number[] =>
    lines.filter((at) => isEssential[failure]?.[at]);
  const isWorthIt = (failure: number, shared: Shared): boolean => {
    const texts = essentialIn(failure, shared).map((at) => failures[failure]?.details[at] ?? "");
    const source = failures[shared.source]?.details.filter((_, at) => isEssential[shared.source]?.[at]);
    const shown = new Set(source);
    return texts.every((text) => shown.has(text)) && pays(texts, markerOf(shared));
  };
  const found = causes ? findShared(failures, causes, { mayGo: () => true, isWorthIt }) : [];

  return failures.map(({ details }, failure) => {
    const lines = details.map((text, at) => (isEssential[failure]?.[at] ? text : undefined));
    for (const shared of found[failure] ?? []) {
      const [first = 0, ...rest] = essentialIn(failure, shared);
      lines[first] = markerOf(shared);
      for (const at of rest) lines[at] = undefined;
    }
    return lines.filter((text) => text !== undefined);
  });
}
