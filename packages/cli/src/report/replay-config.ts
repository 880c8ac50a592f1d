import type { LoadedConfig } from "@tof/pipeline";

/**
 * A replay asks what an installed tof would do, so the user's own modes do not count.
 * All else does, a project's modes included.
 */
export const asIfInstalled = (loaded: LoadedConfig): LoadedConfig => ({
  ...loaded,
  stated: { user: { ...loaded.stated.user, mode: "safe", runtimes: {} }, project: loaded.stated.project },
  warnings: [],
});
