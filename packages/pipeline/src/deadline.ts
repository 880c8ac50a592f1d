import { runInThisContext } from "node:vm";
import { hasCode } from "./errors.ts";

const SLOT = Symbol.for("tof.deadline");
/** Not this module's own `globalThis`: a test runner such as Jest loads modules in another context. */
const mainGlobal: object = runInThisContext("globalThis");

/**
 * Runs `work`, or gives `undefined` once it has taken too long. `vm` is the one way to stop a loop or a regular
 * expression without a second thread. A context of its own would cost a millisecond, so a global slot passes `work`.
 */
export function withDeadline<Result>(milliseconds: number, work: () => Result): Result | undefined {
  Reflect.set(mainGlobal, SLOT, work);
  try {
    return runInThisContext('globalThis[Symbol.for("tof.deadline")]()', { timeout: milliseconds }) as Result;
  } catch (error) {
    if (hasCode(error, "ERR_SCRIPT_EXECUTION_TIMEOUT")) return undefined;
    throw error;
  } finally {
    Reflect.deleteProperty(mainGlobal, SLOT);
  }
}
