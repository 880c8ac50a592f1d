// Preloaded into tof by tests, to make a chosen step fail or to kill the process at one.
const fs = require("node:fs");

const { FAIL_RENAME_TO, KILL_AT_STEP, UNCOUNTED_PATHS } = process.env;
const uncounted = UNCOUNTED_PATHS ? new RegExp(UNCOUNTED_PATHS) : undefined;
let steps = 0;
// Node builds some of these calls from others, which are then no steps of their own.
let isInStep = false;

for (const name of ["mkdirSync", "writeFileSync", "writeSync", "chmodSync", "renameSync", "rmSync", "unlinkSync"]) {
  const real = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown[]} */ ...args) => {
    if (name === "renameSync" && args[1] === FAIL_RENAME_TO) throw new Error("ENOSPC: no space left on device");
    if (isInStep) return real(...args);
    isInStep = true;
    if (!uncounted?.test(String(args[0])) && String(++steps) === KILL_AT_STEP) {
      // A write is cut off in the middle.
      if (name === "writeFileSync") real(args[0], String(args[1]).slice(0, 20), args[2]);
      process.kill(process.pid, "SIGKILL");
    }
    try {
      return real(...args);
    } finally {
      isInStep = false;
    }
  });
}
