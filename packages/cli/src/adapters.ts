import type { Adapter } from "@tof/adapter-kit";
import { messageOf } from "@tof/pipeline";

/**
 * The one list of adapters, a line each. One with a hook also has an entry point in `hooks/`.
 * They load on demand, so that one that fails to load takes no other with it.
 */
const LOADERS: Record<string, () => Promise<{ adapter: Adapter }>> = {
  claude: () => import("@tof/adapter-claude"),
  opencode: () => import("@tof/adapter-opencode"),
  pi: () => import("@tof/adapter-pi"),
  copilot: () => import("@tof/adapter-copilot"),
  kilo: () => import("@tof/adapter-kilo"),
  cline: () => import("@tof/adapter-cline"),
  codex: () => import("@tof/adapter-codex"),
  gemini: () => import("@tof/adapter-gemini"),
  cursor: () => import("@tof/adapter-cursor"),
  kiro: () => import("@tof/adapter-kiro"),
  "claude-desktop": () => import("@tof/adapter-claude-desktop"),
};

export const ADAPTER_NAMES = Object.keys(LOADERS);

export interface LoadedAdapters {
  adapters: Adapter[];
  /** `message` is a whole sentence, with the adapter's name. */
  failures: { name: string; message: string }[];
}

export async function loadAdapters(): Promise<LoadedAdapters> {
  const loaded: LoadedAdapters = { adapters: [], failures: [] };
  for (const [name, load] of Object.entries(LOADERS)) {
    try {
      const { adapter } = await load();
      if (adapter?.name !== name) throw new Error("it declares no adapter of that name");
      loaded.adapters.push(adapter);
    } catch (error) {
      loaded.failures.push({ name, message: `the ${name} adapter failed to load: ${messageOf(error)}` });
    }
  }
  return loaded;
}
