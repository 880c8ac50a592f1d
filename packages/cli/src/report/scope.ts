import { resolve } from "node:path";
import { projectOf } from "@tof/pipeline";
import { Option } from "commander";

export const projectOption = (): Option =>
  new Option("--project [folder]", "only this project: the repository that holds the folder, by default this one")
    .preset(".")
    .argParser((folder) => projectOf(resolve(folder)));
