export type StoreProblem = "unsafe" | "full" | "bad-handle" | "not-found" | "expired" | "unreadable";

export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(
    readonly problem: StoreProblem,
    message: string,
  ) {
    super(message);
  }
}

/** By shape: under Jest, Node's own errors are no instances of the module's `Error`. */
export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  typeof error === "object" && error !== null && "code" in error && codes.includes(String(error.code));
