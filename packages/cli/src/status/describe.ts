import type { Host } from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { LEVEL_MEANINGS, MODE_MEANINGS } from "../terminal/explanations.ts";
import { count, shortPath, size } from "../terminal/format.ts";
import { hanging } from "../terminal/layout.ts";
import { colours, plain } from "../terminal/print.ts";
import type { RuntimeStatus, Status } from "./read.ts";

export const hasFaults = ({ problems, runtimes }: Status): boolean =>
  problems.length > 0 || runtimes.some(({ faults }) => faults.length > 0);

/** Is output filtered in this folder, and if not, why? */
function answerOf({ hasHook, mode, offBecause }: RuntimeStatus): string {
  if (offBecause) return `off: ${offBecause}`;
  return hasHook ? `${mode}: ${MODE_MEANINGS[mode]}` : "the MCP server is registered";
}

export function describeStatus(status: Status, host: Host): string[] {
  const { version, runtimes, level, config, store, openBreakers, problems } = status;
  const { paths } = host;
  const row = (label: string, ...values: string[]): string[] =>
    values.flatMap((value, at) => hanging(`${at ? "" : label} `.padEnd(11), value));
  return [
    colours.bold(`tof ${version}`),
    "",
    ...(runtimes.length === 0 ? [`No runtime is installed. Run: ${ownCommand(host)} install`] : []),
    ...runtimes.flatMap((runtime) => [
      ...row(plain(runtime.name), plain(answerOf(runtime)), ...runtime.settings.map((path) => shortPath(path, paths))),
      ...(runtime.retirement ? row("Context", runtime.retirement) : []),
      ...row("Problem", ...runtime.faults.filter((fault) => fault !== runtime.offBecause).map(plain)).map(colours.red),
    ]),
    ...(level ? row("Level", `${level}: ${LEVEL_MEANINGS[level]}`) : []),
    ...(level
      ? row(
          "Config",
          ...(config.files.length > 0 ? config.files.map((path) => shortPath(path, paths)) : ["the defaults"]),
        )
      : []),
    ...row("Ignored", ...config.ignored.map((key) => `${plain(key)}: a project may not go beyond your own setting`)),
    ...row("Warning", ...config.warnings.map(plain)),
    ...(store ? row("Originals", `${store.entries} (${size(store.bytes)}) in ${shortPath(store.path, paths)}`) : []),
    ...(openBreakers > 0 ? row("Breaker", `open in ${count(openBreakers, "session")} after repeated faults`) : []),
    ...row("Problem", ...problems.map(plain)).map(colours.red),
    ...(hasFaults(status) ? ["", `For what to do: ${ownCommand(host)} doctor`] : []),
  ];
}
