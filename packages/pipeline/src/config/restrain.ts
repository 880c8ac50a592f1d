import { LEVELS, type Level } from "@tof/core/internal";
import type { Config } from "./config.ts";

/** From the most cautious to the least. */
const TREATMENTS = ["passthrough", ...LEVELS] as const;
type Treatment = (typeof TREATMENTS)[number];

/**
 * A cloned repository is not trusted: it cannot keep more, for longer, drop more than the user chose to, or undo
 * what the user turned off. `ignored` names the keys that tried.
 *
 * @param chosenLevel The level that the user's own file states, if it states one.
 */
export function restrain(
  wanted: Config,
  user: Config,
  chosenLevel: Level | undefined,
): { config: Config; ignored: string[] } {
  const ignored: string[] = [];
  const refuse = <Value>(key: string, granted: Value): Value => {
    ignored.push(key);
    return granted;
  };
  const atMost = (key: string, asked: number, limit: number): number => (asked > limit ? refuse(key, limit) : asked);
  const noBolder = <Value extends Treatment>(key: string, asked: Value, limit: Value | undefined): Value =>
    limit && TREATMENTS.indexOf(asked) > TREATMENTS.indexOf(limit) ? refuse(key, limit) : asked;
  const stillOff = (key: string, asked: boolean, chosen: boolean | undefined): boolean =>
    asked && chosen === false ? refuse(key, false) : asked;
  const switches = (group: string, asked: Switches = {}, chosen: Switches = {}): Switches =>
    mapValues(asked, (name, value) => stillOff(`${group}.${name}`, value, chosen[name]));

  const { recovery, metrics } = wanted;
  const keepsLonger = recovery.mode !== "ephemeral" && recovery.mode !== user.recovery.mode;
  const config: Config = {
    ...wanted,
    level: noBolder("level", wanted.level, chosenLevel),
    retire: stillOff("retire", wanted.retire, user.retire),
    maxInputBytes: atMost("maxInputBytes", wanted.maxInputBytes, user.maxInputBytes),
    profiles: switches("profiles", wanted.profiles, user.profiles),
    tools: switches("tools", wanted.tools, user.tools),
    commands: mapValues(wanted.commands, (words, asked) => {
      const own = Object.hasOwn(user.commands, words) ? user.commands[words] : undefined;
      return noBolder(`commands.${words}`, asked, own ?? chosenLevel);
    }),
    recovery: {
      mode: keepsLonger ? refuse("recovery.mode", user.recovery.mode) : recovery.mode,
      ttlMinutes: atMost("recovery.ttlMinutes", recovery.ttlMinutes, user.recovery.ttlMinutes),
      maxSessionBytes: atMost("recovery.maxSessionBytes", recovery.maxSessionBytes, user.recovery.maxSessionBytes),
    },
    metrics: { ...user.metrics, enabled: stillOff("metrics.enabled", metrics.enabled, user.metrics.enabled) },
  };
  // All projects share the metrics' files, so one that rotated them sooner would delete the others' history.
  for (const key of ["maxFileSizeMb", "maxFiles"] as const) {
    if (metrics[key] !== user.metrics[key]) ignored.push(`metrics.${key}`);
  }
  return { config, ignored };
}

type Switches = Readonly<Record<string, boolean>>;

function mapValues<Value>(
  record: Readonly<Record<string, Value>>,
  map: (key: string, value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(key, value)]));
}
