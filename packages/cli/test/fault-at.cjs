// Preloaded into tof by tests, to make a chosen step fail or to kill the process at one.
const fs = require("node:fs");

const { FAIL_RENAME_TO, KILL_AT_STEP } = process.env;
let steps = 0;

for (const name of ["mkdirSync", "writeFileSync", "writeSync", "chmodSync", "renameSync", "rmSync", "unlinkSync"]) {
  const real = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown[]} */ ...args) => {
    if (name === "renameSync" && args[1] === FAIL_RENAME_TO) throw new Error("ENOSPC: no space left on device");
    if (String(++steps) === KILL_AT_STEP) {
      // A write is cut off in the middle.
      if (name === "writeFileSync") real(args[0], String(args[1]).slice(0, 20), args[2]);
      process.kill(process.pid, "SIGKILL");
    }
    return real(...args);
  });
}
