import { expect, it } from "vitest";
import { RECOVER, shown, times } from "../../../test/support.ts";

it("keeps one of the lines, with their count and place", () => {
  expect(shown(`start\n${times(200, "waiting for the database")}end`)).toBe(
    `start\nwaiting for the database\n[tof: line above ×200, lines 2-201]\nend\n[tof: 202→4 lines] original: ${RECOVER}`,
  );
});

it.each(["warning: slow query", "note: declared here", "a.c:1:2: unused", "    at run (a.js)"])(
  "folds %j at normal, and not at strict",
  (line) => {
    expect(shown(times(200, line))).toContain(`${line}\n[tof: line above ×200`);
    expect(shown(times(200, line), { level: "strict" })).toBe(times(200, line));
  },
);

it("respects dedupThreshold", () => {
  expect(shown(times(99, "waiting for the database"), { dedupThreshold: 100 })).not.toContain("[tof");
});

it("leaves repeats in a diff and in search hits", () => {
  expect(shown(`@@ -0,0 +1,90 @@\n${times(90, "+0,0,0,0,0,0,0,0")}`, { command: "git diff" })).not.toContain("[tof");
  expect(shown(times(90, "a.csv:0,0,0,0,0,0,0"), { command: "grep -r 0 ." })).not.toContain("×90");
});
