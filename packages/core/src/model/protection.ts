import type { Place, ResultFacts } from "./permissions.ts";

/** How much a line that must stay matters. A `detail` is part of a report, and says nothing on its own. */
export type Gravity = "error" | "total" | "warning" | "detail";

/** What was found out about the lines before any profile ran. */
export interface Protection extends ResultFacts {
  placeOf(line: number): Place;
  /** The line is signal, a part of a failure's report, or the start of a test that never ended. */
  mustStay(line: number): boolean;
  /** The line compares values or reports a failed test, so its white space must stay too. */
  mustStayExact(line: number): boolean;
  /** Whether this part of one line can go. */
  mayCut(line: number, start: number, end: number): boolean;
  /** The first line of the JSON document that this line is in, or else the line itself. */
  markerPlaceOf(line: number): number;
}
