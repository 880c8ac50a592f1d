/** For the tests of the adapters that use this package. */
export { captureProgram } from "./capture.ts";
export { configure, drive } from "./driver.ts";
