import * as z from "zod/mini";

/** The file that a call names: `filePath` in version 1, and `path` in version 2. */
export const filePath = z.union([
  z.object({ path: z.string() }),
  z.pipe(
    z.object({ filePath: z.string() }),
    z.transform((args) => ({ path: args.filePath })),
  ),
]);
