import { existsSync } from "node:fs";
import { type LoadedConfig, loadConfig, type Paths } from "@tof/pipeline";
import { LRUCache } from "lru-cache";
import { asIfInstalled } from "../report/replay-config.ts";

const REMEMBERED_FOLDERS = 100;

export interface Places {
  paths: Paths;
  /** The working folder. It stands in where a transcript names none. */
  here: string | undefined;
  /** The user named the transcripts. If their folder is absent, they come from another machine. */
  areNamed: boolean;
}

/** The configuration that a hook would find in each folder that the transcripts name. */
export class Projects {
  private readonly configs = new LRUCache<string, LoadedConfig>({ max: REMEMBERED_FOLDERS });

  constructor(private readonly places: Places) {}

  /** Throws if the project's file is invalid. */
  configIn(folder: string | undefined): LoadedConfig {
    const known = this.configs.get(folder ?? "");
    if (known) return known;
    const { paths, here, areNamed } = this.places;
    const isElsewhere = folder === undefined || (areNamed && !existsSync(folder));
    const loaded = asIfInstalled(loadConfig(paths, isElsewhere ? here : folder));
    this.configs.set(folder ?? "", loaded);
    return loaded;
  }
}
