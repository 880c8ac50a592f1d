/** An installed hook that runs as a process, whichever runtime's it is: for the benchmarks and the hard tests. */
import { type HookAdapter, hasHook, layoutOf, type Probed, parseJson, quote, type Rig } from "@tof/adapter-kit";
import { resolvePaths } from "@tof/pipeline";
import type { Sandbox } from "@tof/testkit";
import { installTof } from "@tof/testkit/install";
import { loadAdapters } from "../src/adapters.ts";

const found = (await loadAdapters()).adapters
  .filter(hasHook)
  .find((each) => each.launcher && each.capability === "native-replace");
if (!found) throw new Error("no adapter has a hook that runs as a process and replaces results");

export const ADAPTER: HookAdapter = found;

export class InstalledHook {
  readonly path: string;

  constructor(private readonly box: Sandbox) {
    this.path = layoutOf(resolvePaths(box.env)).launcher(ADAPTER.name);
  }

  static install(box: Sandbox): InstalledHook {
    installTof(box, ADAPTER.name);
    return new InstalledHook(box);
  }

  /** A captured payload, with this command and output in it. */
  async payload(command: string, output: string, session = "session"): Promise<string> {
    let json = "";
    await this.probe(command, output, session, (payload) => {
      json = JSON.stringify(payload);
    });
    return json;
  }

  /** What the model would read, and the original that its footer leads to. Throws if the result is not replaced. */
  async send(command: string, output: string): Promise<{ shown: string; footer: string; recovered: unknown }> {
    const probed = await this.probe(command, output, "session", (payload, call) =>
      parseJson(
        this.box.shell(`${quote(this.path)} ${call?.argument ?? ""}`, {
          input: JSON.stringify(payload),
          env: call?.env,
        }).stdout,
      ),
    );
    const shown = String(probed?.shown);
    const [, footer, handle] = /\] original: (.* (\d{15}))$/m.exec(shown) ?? [];
    if (!footer || !handle) throw new Error(`the hook left the output of "${command}" as it was`);
    return { shown, footer, recovered: probed?.follow({ command: footer, handle }) };
  }

  private probe(command: string, output: string, session: string, hook: Rig["hook"]): Promise<Probed | undefined> {
    const { box } = this;
    return ADAPTER.probe(
      { session, cwd: box.project, command, output },
      {
        hook,
        shell: (line, startFile) => box.shell(startFile ? `. ${quote(startFile)}; ${line}` : line).stdout,
        plugin: async () => undefined,
        files: [],
        scratchFile: box.write("../scratch", ""),
      },
    );
  }
}
