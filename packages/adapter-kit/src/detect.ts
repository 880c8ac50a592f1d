import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { Adapter, Place } from "./adapter.ts";

/** PATH without the folders that `npx` and `npm run` lend it, which the next command will not have. */
export const lastingPath = (env: NodeJS.ProcessEnv): string[] =>
  (env.PATH ?? env.Path ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !/[\\/]node_modules[\\/]/.test(folder));

export const findOnPath = (program: string, env: NodeJS.ProcessEnv): string | undefined =>
  lastingPath(env)
    .flatMap((folder) => ["", ...(env.PATHEXT?.split(";") ?? [])].map((ending) => join(folder, program + ending)))
    .find((path) => existsSync(path));

/** The program or folder by which a runtime shows on this machine. */
export function detect({ signs }: Adapter, place: Place): string | undefined {
  const programs = signs.programs.map((program) => findOnPath(program, place.env));
  return programs.find(Boolean) ?? signs.folders(place).find((folder) => existsSync(folder));
}
