/** How an adapter says what it needs in a runtime's files. `@tof/install` makes the edits. */
import type { JsonDialect } from "@tof/pipeline";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** In every file that tof writes whole. A file without it is not tof's to replace or remove. */
export const OWN_MARK = "Written by tof install; tof uninstall removes it.";

/** Takes its place in a team's files, so that neither kind of install replaces or removes the other's. */
export const TEAM_MARK = "Written by tof install --scope team, to be committed. Without tof it does nothing.";

/** An element of an array. */
export interface Appended {
  path: string[];
  append: Json;
  /** Text that only tof's own element holds, by which it is known even after the user has edited it. */
  marker?: string;
}

/** A key's value. */
export interface Assigned {
  path: string[];
  set: Json;
  /** Text that only tof's own object holds. The user may add keys to that object; any other value is refused. */
  marker?: string;
}

/** One thing that tof needs in a JSON file. */
export type SettingsEntry = Appended | Assigned;

/** The words that tell the user what something is for. */
interface Explained {
  purpose: string;
}

interface Accumulating {
  /** Each install adds such an entry for the folder that it runs in, and leaves those for other folders. */
  accumulates?: boolean;
}

export interface JsonPlan {
  path: string;
  dialect: JsonDialect;
  entries: (SettingsEntry & Explained & Accumulating)[];
}

export interface TomlPlan extends Explained {
  path: string;
  dialect: "toml";
  table: string[];
  values: Record<string, Json>;
  /** Text that only tof's own table holds. */
  marker: string;
}

/** A whole file of tof's in the runtime's folders. Its text must hold `OWN_MARK`. */
export interface OwnFilePlan extends Explained {
  path: string;
  dialect: "own";
  text: string;
  /** The name of one of tof's bundles, whose text follows `text`. */
  thenBundle?: string;
}

export type SettingsPlan = JsonPlan | TomlPlan | OwnFilePlan;
