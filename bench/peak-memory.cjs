// Preloaded into a measured process: at its end, writes its peak resident memory, in KiB, to a file.
process.on("exit", () =>
  require("node:fs").writeFileSync(String(process.env.PEAK_FILE), String(process.resourceUsage().maxRSS)),
);
