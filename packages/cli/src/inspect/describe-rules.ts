import type { Section } from "../report/section.ts";
import { count, figure } from "../terminal/format.ts";
import type { Inspection } from "./inspection.ts";
import type { RuleTrial } from "./rules.ts";

const OBSTACLES: Record<NonNullable<RuleTrial["obstacle"]>, string> = {
  "other-command": "it is for another command. Give the command with --command",
  "beside-others": "another program in this command prints too, and nothing tells their lines apart",
  "switched-off": "the configuration switches it off",
  strict: "rules do not run at the level strict",
  held: "this output passes through whole",
};

/** A section for each rule that is for this command, or that matches a line all the same. */
export function describeRules({ rules, outcome }: Inspection): Section[] {
  return rules
    .filter(({ obstacle, matched }) => obstacle !== "other-command" || matched > 0)
    .map((trial) => describeRule(trial, outcome === "filtered"));
}

function describeRule(trial: RuleTrial, isFiltered: boolean): Section {
  const { name, kept, spared, sparedLines } = trial;
  const rows = sparedLines.map(({ number, text }) => ({ cells: [figure(number), text] }));
  const keeps = kept > 0 ? [`Its keep patterns protect ${count(kept, "line")}.`] : [];
  const onlyKeeps = kept > 0 && trial.matched === 0;
  return {
    heading: `Rule ${name}`,
    text: [...(onlyKeeps ? [] : omissionsOf(trial, isFiltered)), ...keeps],
    ...(rows.length > 0 && { table: { columns: ["line", "kept by the gate"], labels: 0, trailingLabels: 1, rows } }),
    notes: spared > rows.length ? [`These are the first ${rows.length} of ${figure(spared)}.`] : [],
  };
}

function omissionsOf({ obstacle, matched, omitted, spared }: RuleTrial, isFiltered: boolean): string[] {
  if (matched === 0) return ["It matches no line. A pattern must match a whole line, with its indentation."];
  const matches = `It matches ${count(matched, "line")}`;
  if (obstacle) return [`${matches}, and omits none, because ${OBSTACLES[obstacle]}.`];
  const others = matched - omitted - spared;
  return [
    `${matches}, and ${isFiltered ? "omits" : "would omit"} ${figure(omitted)}.`,
    ...(spared > 0
      ? [`The gate keeps ${figure(spared)}: no rule can omit an error, a total, file contents or a protected line.`]
      : []),
    ...(others > 0 ? [`An earlier rule takes the other ${figure(others)}, or they are not worth a marker.`] : []),
  ];
}
