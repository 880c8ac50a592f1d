import { existsSync } from "node:fs";
import { type LoadedConfig, loadConfig, type Paths } from "@tof/pipeline";
import { asIfInstalled } from "../report/replay-config.ts";

const REMEMBERED_FOLDERS = 100;

/** The configuration that a hook would find in each folder that the transcripts name. */
export class Projects {
  private readonly configs = new Map<string | undefined, LoadedConfig>();

  /**
   * @param here The working folder. It stands in where a transcript names none.
   * @param areNamed The user named the transcripts. If their folder is absent, they come from another machine.
   */
  constructor(
    private readonly paths: Paths,
    private readonly here: string | undefined,
    private readonly areNamed: boolean,
  ) {}

  /** Throws if the project's file is invalid. */
  configIn(folder: string | undefined): LoadedConfig {
    const known = this.configs.get(folder);
    if (known) return known;
    const isElsewhere = folder === undefined || (this.areNamed && !existsSync(folder));
    const loaded = asIfInstalled(loadConfig(this.paths, isElsewhere ? this.here : folder));
    if (this.configs.size >= REMEMBERED_FOLDERS) this.configs.clear();
    this.configs.set(folder, loaded);
    return loaded;
  }
}
