/** By shape, since errors that cross a `vm` boundary are no instances of this realm's `Error`. */
export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  typeof error === "object" && error !== null && "code" in error && codes.includes(String(error.code));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For bookkeeping, which must never cost the agent a result. */
export function bestEffort<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
