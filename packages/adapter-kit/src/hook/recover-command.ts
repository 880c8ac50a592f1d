import type { Host } from "@tof/pipeline";
import { findOnPath } from "../detect.ts";
import { layoutOf, RECOVER_COMMAND } from "../layout.ts";
import { quotePath } from "../quote.ts";

/** For a runtime whose shell gets the hook's own PATH, and no folder of tof's: the short name only where it works. */
export const recoverCommandOf = ({ env, paths }: Host): string =>
  findOnPath(RECOVER_COMMAND, env) ? RECOVER_COMMAND : quotePath(layoutOf(paths).recover, paths.home);
