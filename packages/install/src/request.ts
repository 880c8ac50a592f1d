import { type Adapter, canRetire, type Extra, extrasOf, hasHook, type Scope } from "@tof/adapter-kit";
import type { Level, Mode, Paths } from "@tof/pipeline";
import type { Installable } from "./installation.ts";

export interface InstallRequest {
  adapter: Adapter;
  /** Every adapter that this tof has: the ones already installed are upgraded too. */
  adapters: readonly Adapter[];
  scope: Scope;
  mode: Mode | undefined;
  level: Level | undefined;
  /** Not named, it stays as the user had it. */
  retire?: boolean | undefined;
  /** One that is not named stays as the earlier install had it. */
  extras: Partial<Record<Extra, boolean>>;
  wantsShims: boolean | undefined;
  paths: Paths;
  cwd: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  /** The running tof: its version, its bundles and its Node. */
  source: { version: string; bundleDir: string; node: string };
}

export const MANUAL_ROUTE =
  "Any MCP client can use tof's server (`tof mcp --print-config`), and any command can be piped into `tof filter`.";

export function supported(adapter: Adapter): Installable {
  if (adapter.capability !== "unsupported") return adapter;
  throw new Error(`${adapter.title} is not supported: ${adapter.reason}. ${MANUAL_ROUTE}`);
}

/** By one of cmd, PowerShell and Git Bash, and no escape suits all three. */
const EXPANDED_IN_QUOTES = /[$%`]/;

/** Throws, with the reason and another way, if the runtime cannot do what is asked. */
export function refuseImpossibleRequest(request: InstallRequest, extras: readonly Extra[]): void {
  const { adapter, mode, paths, platform } = request;
  const { name, title } = adapter;
  const isManual = adapter.capability === "manual";
  const serverRoute = extrasOf(adapter).includes("mcp")
    ? `For filtered output, add the MCP server: tof install --runtime ${name} --mcp`
    : MANUAL_ROUTE;

  const foreign = extras.find((extra) => !extrasOf(adapter).includes(extra) && !(isManual && extra === "mcp"));
  if (foreign) {
    const takers = request.adapters.filter((other) => extrasOf(other).includes(foreign)).map((other) => other.name);
    const advice = foreign === "mcp" ? ` ${MANUAL_ROUTE}` : "";
    throw new Error(
      `--${foreign} is not for ${name}${takers.length > 0 ? `, only for ${takers.join(", ")}` : ""}.${advice}`,
    );
  }
  if (request.retire && !canRetire(adapter)) {
    const able = request.adapters.filter(canRetire).map((other) => other.name);
    throw new Error(
      `${title} cannot store a retirement${able.length > 0 ? `; --retire is for ${able.join(", ")}` : ""}.`,
    );
  }
  if (isManual && mode) throw new Error(`${title} gets the MCP server and no hook, so it has no --mode.`);
  if (adapter.capability === "observe-only" && mode === "safe")
    throw new Error(`${title}'s hooks cannot replace a result, so tof can only observe. ${serverRoute}`);
  if (platform !== "win32" || !hasHook(adapter)) return;
  if (adapter.notOnWindows)
    throw new Error(`on Windows, ${title} is supported only inside WSL: ${adapter.notOnWindows}. ${serverRoute}`);
  const [expanded] = EXPANDED_IN_QUOTES.exec(paths.dataDir) ?? [];
  if (expanded)
    throw new Error(
      `a shell would misread the ${expanded} in ${paths.dataDir}. Set XDG_DATA_HOME to another folder, and install again.`,
    );
}
