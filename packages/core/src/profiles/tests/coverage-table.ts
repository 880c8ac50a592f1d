import { pad } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { spansOf } from "../shapes.ts";

const HEADING = /^File +\| % Stmts \| % Branch \|/;
const ROW = /^[^|]{1,200}(?:\| +[\d.]+ ){4}\|[ \d.,-]{0,200}$/;
/** Not the indent, which tells a file from its folder. */
const PADDING = /(?<=\S ) +/g;

/** The padding of Istanbul's table, as Jest, Vitest, nyc and c8 print it. Every row and figure stays. */
export const coverageTable: Profile = {
  name: "coverage-table",
  version: 1,
  level: "normal",
  cues: ["| % Stmts |"],
  *claim({ lines, isUnedited }: ProfileInput): Iterable<Claim> {
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      if (!isUnedited(line) || text.length > 500 || !(ROW.test(text) || HEADING.test(text))) continue;
      const padding = spansOf(lines, line, PADDING);
      if (padding.length > 0) yield pad(line, padding);
    }
  },
};
