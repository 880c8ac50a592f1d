import type { Sandbox } from "@tof/testkit";
import { type Situation, setIn } from "@tof/testkit/situations";

const CONFIG = ".codex/config.toml";

/** The entry that `/hooks` leaves. Only the real Codex knows the hash, so its tests trust the hook before they arrange. */
function trustHook(box: Sandbox, hooksFile = ".codex/hooks.json"): string {
  const text = box.files(".codex")["config.toml"] ?? "";
  if (text.includes("trusted_hash")) return text;
  const key = JSON.stringify(`${box.path(hooksFile)}:post_tool_use:0:0`);
  return box.read(box.write(CONFIG, `${text}\n[hooks.state.${key}]\ntrusted_hash = "sha256:0"\n`));
}

const withConfig = (more: string) => (box: Sandbox) => box.write(CONFIG, `${trustHook(box)}${more}\n`);

export const SITUATIONS: Situation[] = [
  { name: "a trusted hook", arrange: trustHook, stops: "nothing" },
  { name: "a disabled hook", arrange: withConfig("enabled = false"), stops: "filtering", says: /enabled = false/ },
  {
    name: "hooks switched off",
    arrange: withConfig("[features]\nhooks = false"),
    stops: "filtering",
    says: /sets features.hooks to false/,
  },
  {
    name: "another matcher",
    arrange: (box) => setIn(box, ".codex/hooks.json", ["hooks", "PostToolUse", 0, "matcher"], "Edit"),
    stops: "filtering",
    says: /has the matcher "Edit"/,
  },
  {
    name: "an untrusted project",
    options: ["--scope", "project"],
    arrange: (box) => trustHook(box, "../project/.codex/hooks.json"),
    stops: "filtering",
    says: /folder is not trusted/,
  },
  {
    name: "only managed hooks",
    arrange: (box) => box.write("../system/codex/requirements.toml", "allow_managed_hooks_only = true"),
    stops: "filtering",
    says: /allow_managed_hooks_only/,
    untried: "the real file is the machine's",
  },
  {
    name: "a disabled server",
    options: ["--mcp"],
    arrange: (box) => box.write(CONFIG, trustHook(box).replace("[mcp_servers.tof]", "$&\nenabled = false")),
    stops: "server",
    says: /mcp_servers.tof.enabled to false/,
  },
];
