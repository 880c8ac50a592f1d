import {
  type Extra,
  type HookAdapter,
  hasHook,
  type Installation,
  type ManualAdapter,
  OWN_MARK,
  SERVER_APPROVAL,
  type SettingsPlan,
  TEAM_MARK,
} from "@tof/adapter-kit";
import { installContext, type Target } from "./context.ts";

export type Installable = HookAdapter | ManualAdapter;

export const takesServer = (adapter: Installable, extras: readonly Extra[]): boolean =>
  !hasHook(adapter) || extras.includes("mcp");

/** The hook and the MCP server, as far as each is wanted, with one plan for each file. */
export function installationOf(adapter: Installable, target: Target): Required<Installation> {
  const context = installContext(target, adapter);
  const hook = hasHook(adapter) ? adapter.install(context) : undefined;
  const server = takesServer(adapter, target.extras) ? adapter.installServer?.(context) : undefined;
  const serverProblems = server?.problems?.map((problem) => ({ stops: "server" as const, ...problem }));
  const settings = joinedByFile([...(hook?.settings ?? []), ...(server?.settings ?? [])]);
  return {
    settings: target.scope === "team" ? settings.map(markedForTeam) : settings,
    retired: hook?.retired ?? [],
    otherHooks: hook?.otherHooks ?? [],
    problems: [...(hook?.problems ?? []), ...(serverProblems ?? [])],
    notes: [...(server ? [SERVER_APPROVAL, ...server.notes] : []), ...(hook?.notes ?? [])],
  };
}

const markedForTeam = (plan: SettingsPlan): SettingsPlan =>
  plan.dialect === "own" ? { ...plan, text: plan.text.replace(OWN_MARK, TEAM_MARK) } : plan;

function joinedByFile(plans: readonly SettingsPlan[]): SettingsPlan[] {
  const byPath = new Map<string, SettingsPlan>();
  for (const plan of plans) {
    const first = byPath.get(plan.path);
    const isJoined = first && "entries" in first && "entries" in plan;
    byPath.set(plan.path, isJoined ? { ...first, entries: [...first.entries, ...plan.entries] } : plan);
  }
  return [...byPath.values()];
}
