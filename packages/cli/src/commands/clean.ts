import { cleanUp, createHost, storeOf } from "@tof/pipeline";
import type { Command } from "commander";
import { jsonOption } from "../options.ts";
import { count, size } from "../terminal/format.ts";
import { print, printJson } from "../terminal/print.ts";

export function addClean(program: Command): void {
  program
    .command("clean")
    .description("remove stored originals that have expired")
    .option("--all", "remove every original, and close open circuit breakers")
    .addOption(jsonOption())
    .action(({ all, json }: { all?: boolean; json?: boolean }) => {
      const host = createHost(process.env);
      const removed = cleanUp(host, all);
      const left = storeOf(host).usage();
      if (json) printJson({ removed, left });
      else
        print(
          `Removed ${count(removed.entries, all ? "original" : "expired original")} (${size(removed.bytes)}); ${left.entries} left.`,
        );
    });
}
