import { RECOVER_COMMAND } from "@tof/adapter-kit";

/** As long as a hook's, so that sizes which include the footer are right. */
export const PLACEHOLDER_RECOVER_COMMAND = `${RECOVER_COMMAND} ${"0".repeat(15)}`;
