/** How much of a result the runtime shows: its `tool_output` setting. */
import * as z from "zod/mini";

export const limitsSchema = z.object({ bytes: z.number(), lines: z.number() });

export type Limits = z.infer<typeof limitsSchema>;

export const DEFAULT_LIMITS: Limits = { bytes: 51_200, lines: 2000 };

const withToolOutput = z.object({
  tool_output: z.object({ max_bytes: z.optional(z.number()), max_lines: z.optional(z.number()) }),
});

/** Where several settings give a limit, the lowest is the safe one. */
export function limitsIn(settings: unknown[]): Limits {
  const given = settings.flatMap((each) => withToolOutput.safeParse(each).data?.tool_output ?? []);
  const lowest = (values: number[], usual: number): number => (values.length > 0 ? Math.min(...values) : usual);
  const bytes = given.flatMap(({ max_bytes }) => max_bytes ?? []);
  const lines = given.flatMap(({ max_lines }) => max_lines ?? []);
  return { bytes: lowest(bytes, DEFAULT_LIMITS.bytes), lines: lowest(lines, DEFAULT_LIMITS.lines) };
}

/** A page of an original ends in tof's note of how to go on. */
const NOTE = { bytes: 120, lines: 2 };

export const pageWithin = ({ bytes, lines }: Limits): Limits => ({
  bytes: Math.max(bytes - NOTE.bytes, NOTE.bytes),
  lines: Math.max(lines - NOTE.lines, 1),
});
