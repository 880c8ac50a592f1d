import * as z from "zod/mini";

/** Every line of a result is tried against every pattern, and a cloned repository may bring them. */
export const RULE_LIMITS = { rules: 100, patterns: 50, characters: 500 };

const oneLine = () =>
  z
    .string()
    .check(
      z.maxLength(RULE_LIMITS.characters),
      z.regex(/\S/, "must not be empty"),
      z.regex(/^[^\n\r]*$/, "must be one line"),
    );

const patterns = (description: string) =>
  z.optional(z.array(oneLine()).check(z.maxLength(RULE_LIMITS.patterns))).check(z.describe(description));

const rule = () =>
  z
    .strictObject({
      // It stands in the footer that the model reads.
      name: z.string().check(z.regex(/^[\w.-]{1,40}$/, 'must be 1 to 40 letters from a to z, digits, ".", "_" or "-"')),
      command: z.optional(oneLine()).check(z.describe("The words that the command begins with.")),
      omit: patterns("Whole lines to leave out. * stands for any text; all else is literal."),
      keep: patterns("Whole lines that no profile may touch."),
    })
    .check(z.refine(({ omit, keep }) => !!(omit?.length || keep?.length), 'needs a pattern in "omit" or "keep"'));

export const rulesSchema = () =>
  z.array(rule()).check(
    z.maxLength(RULE_LIMITS.rules),
    z.superRefine((rules, context) => {
      const names = rules.slice(0, RULE_LIMITS.rules).map(({ name }) => name);
      const at = names.findIndex((name, at) => names.indexOf(name) < at);
      if (at >= 0) context.addIssue({ code: "custom", path: [at], message: "has the name of an earlier rule" });
    }),
  );
