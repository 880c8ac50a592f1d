import { join } from "node:path";
import { isOwnHook, readIfValid } from "@tof/adapter-kit";
import * as z from "zod/mini";
import type { SettingsFiles } from "./settings-files.ts";

const lenient = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.optional(schema), undefined);

const handler = z.object({ type: lenient(z.string()), command: lenient(z.string()), url: lenient(z.string()) });
const group = z.object({ matcher: lenient(z.string()), hooks: lenient(z.array(lenient(handler))) });
const settingsSchema = z.object({
  hooks: lenient(z.object({ PostToolUse: lenient(z.array(lenient(group))) })),
  disableAllHooks: lenient(z.boolean()),
  enabledPlugins: lenient(z.record(z.string(), z.unknown())),
});
const pluginsSchema = z.object({
  plugins: lenient(z.record(z.string(), lenient(z.array(z.object({ installPath: z.string() }))))),
});

export interface Survey {
  rivals: string[];
  /** The files that turn all hooks off. */
  disabledBy: string[];
}

/** Looks through the settings and the enabled plugins for what would get in the hook's way. */
export function surveyHooks(files: SettingsFiles): Survey {
  const load = (path: string) => ({ path, ...settingsSchema.parse(readIfValid(path)) });
  const settings = [...new Set([files.user, files.project, files.local])].map(load);
  const enabled: Record<string, unknown> = Object.assign({}, ...settings.map(({ enabledPlugins }) => enabledPlugins));
  const { plugins = {} } = pluginsSchema.parse(readIfValid(join(files.configDir, "plugins", "installed_plugins.json")));
  const pluginFiles = Object.entries(plugins)
    .flatMap(([name, installs = []]) => (enabled[name] ? installs : []))
    .flatMap(({ installPath }) => [
      join(installPath, "hooks", "hooks.json"),
      join(installPath, ".claude-plugin", "plugin.json"),
    ]);

  const rivals = [...settings, ...pluginFiles.map(load)].flatMap(({ path, hooks }) =>
    (hooks?.PostToolUse ?? [])
      .flatMap((entry) => (entry && matchesBash(entry.matcher) ? (entry.hooks ?? []) : []))
      .flatMap((hook) =>
        hook && !isOwnHook(hook.command ?? "", "claude") ? [`${hook.command ?? hook.url ?? hook.type} (${path})`] : [],
      ),
  );
  return { rivals, disabledBy: settings.filter(({ disableAllHooks }) => disableAllHooks).map(({ path }) => path) };
}

function matchesBash(matcher = ""): boolean {
  if (matcher === "" || matcher === "*") return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === "Bash");
  try {
    return new RegExp(matcher).test("Bash");
  } catch {
    return true;
  }
}
