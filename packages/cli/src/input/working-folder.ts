import { bestEffort } from "@tof/pipeline";

/** `undefined` if it has been deleted, which leaves only the user's own configuration. */
export const workingFolder = (): string | undefined => bestEffort(() => process.cwd());
