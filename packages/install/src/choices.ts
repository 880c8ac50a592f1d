/** What an install is to be like. An option that is not given stays as the user had it. */
import { EXTRAS, type Extra, hasHook, isWithin, layoutOf } from "@tof/adapter-kit";
import { loadConfig, type Mode } from "@tof/pipeline";
import type { InstallRecord } from "./record.ts";
import type { InstallRequest } from "./request.ts";
import { type Footprint, isIn } from "./settings/footprint.ts";

export function extrasFor(
  request: InstallRequest,
  footprints: readonly Footprint[],
): { extras: Extra[]; declined: Extra[] } {
  const earlier = footprints.findLast((footprint) => isIn(footprint, request));
  const byDefault = (hasHook(request.adapter) && request.adapter.extras) || [];
  const wasWanted = (extra: Extra): boolean =>
    byDefault.includes(extra) ? !earlier?.declined?.includes(extra) : !!earlier?.extras?.includes(extra);
  const extras = EXTRAS.filter((extra) => request.extras[extra] ?? wasWanted(extra));
  return { extras, declined: byDefault.filter((extra) => !extras.includes(extra)) };
}

export function wantsShims(request: InstallRequest, earlier: InstallRecord | undefined): boolean {
  const { shimDir } = layoutOf(request.paths);
  return request.wantsShims ?? earlier?.wantsShims ?? earlier?.files.some((path) => isWithin(path, shimDir)) ?? true;
}

export interface ModeChoice {
  mode: Mode;
  /** It is the user's from before, so their configuration is left alone. */
  isKept: boolean;
}

/** `undefined` where there is only the MCP server. */
export function modeFor(
  { adapter, paths, mode: asked }: InstallRequest,
  { isInstalled, hasOtherHooks }: { isInstalled: boolean; hasOtherHooks: boolean },
): ModeChoice | undefined {
  if (!hasHook(adapter)) return undefined;
  // Off goes through the switch, so that Node is not started and `tof on` ends it.
  if (asked && asked !== "off") return { mode: asked, isKept: false };
  const { user } = loadConfig(paths, undefined).stated;
  // A first install is the opt-in, so it outweighs the general mode, but not one that was set for this runtime.
  const chosen = user.runtimes?.[adapter.name]?.mode ?? (isInstalled ? user.mode : undefined);
  if (chosen) return { mode: chosen, isKept: true };
  return { mode: hasOtherHooks || adapter.capability === "observe-only" ? "observe" : "safe", isKept: false };
}
