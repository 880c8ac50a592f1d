/** The first release, which later versions are compared with. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, type Sandbox } from "../../packages/testkit/src/index.ts";

export const RELEASED_COMMIT = "a2738cb";
const OPTION = "--released=";

/** Its `tof` command: from the built checkout that `--released=FOLDER` names, or built from git in the sandbox. */
export function releasedTof(box: Sandbox): string {
  const given = process.argv.find((argument) => argument.startsWith(OPTION))?.slice(OPTION.length);
  const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : build(box.path("../released"));
  if (!existsSync(join(folder, "packages/cli/dist/tof.cjs")))
    throw new Error(`${folder} is not a built checkout of tof`);
  return join(folder, "packages/cli/bin/tof");
}

function build(folder: string): string {
  console.error(`Building ${RELEASED_COMMIT}. To use a built checkout instead, pass ${OPTION}FOLDER.`);
  mkdirSync(folder);
  const archive = join(folder, "source.tar");
  execFileSync("git", ["archive", "--output", archive, RELEASED_COMMIT], { cwd: ROOT });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  execFileSync(process.execPath, ["scripts/run.mjs", "build"], { cwd: folder, stdio: "inherit" });
  return folder;
}
