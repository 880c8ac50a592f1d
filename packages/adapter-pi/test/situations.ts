import type { Situation } from "@tof/testkit/situations";

const trusted = (decision: boolean): Pick<Situation, "options" | "arrange"> => ({
  options: ["--scope", "project"],
  arrange: (box) => box.write(".pi/agent/trust.json", { [box.root]: decision }),
});

export const SITUATIONS: Situation[] = [
  { name: "a project that is not trusted", ...trusted(false), stops: "filtering", says: /not trusted/ },
  { name: "a trusted project", ...trusted(true), stops: "nothing" },
];
