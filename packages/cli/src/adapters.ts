import { claude } from "@tof/adapter-claude";
import type { Adapter } from "@tof/adapter-kit";

/** The one list of adapters. One with a hook also has an entry point in `hooks/`. */
export const ADAPTERS: readonly Adapter[] = [claude];
