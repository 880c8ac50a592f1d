import type { Rule } from "@tof/core";
import type { Shape } from "./shapes.ts";

const NAME_WORDS = 4;
/** With room for a number. */
const MAX_NAME_LENGTH = 36;

/** A rule for each shape, named after its command and first words, such as `forge-cache-hit`. */
export function namedRules(shapes: readonly Shape[]): { rule: Rule; samples: string[] }[] {
  const uses = new Map<string, number>();
  return shapes.map(({ command, pattern, samples }) => {
    const words = [...new Set(`${command} ${pattern}`.toLowerCase().match(/[a-z\d]+/g))];
    const stem = words.slice(0, NAME_WORDS).join("-").slice(0, MAX_NAME_LENGTH) || "rule";
    const use = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, use);
    return { rule: { name: use === 1 ? stem : `${stem}.${use}`, command, omit: [pattern] }, samples };
  });
}
