import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, type HookAdapter, hasHook } from "../../packages/adapter-kit/src/index.ts";
import { ROOT } from "../../packages/testkit/src/index.ts";
import { GENERATED, page, table } from "./markdown.ts";

/** The names of an adapter's captured payloads. Throws unless it has the evidence that it declares. */
export function capturedPayloads({ name, evidence }: HookAdapter): string[] {
  const folder = join(ROOT, evidence.fixtures);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const versions = files.map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).version as unknown);
  const unproven = evidence.versions.find((version) => !versions.includes(version));
  if (unproven || files.length === 0 || evidence.versions.length === 0)
    throw new Error(`${name} has no payloads captured from version ${unproven ?? "of any kind"}`);
  if (!evidence.test.endsWith(".runtime.test.ts") || !existsSync(join(ROOT, evidence.test))) {
    throw new Error(`${name} has no test against the real runtime at ${evidence.test}`);
  }
  return files.map((file) => file.replace(/\.json$/, ""));
}

function rowOf(adapter: Adapter): string[] {
  const runtime = `${adapter.title} (\`${adapter.name}\`)`;
  if (!hasHook(adapter))
    return [
      runtime,
      `\`${adapter.capability}\``,
      `\`${adapter.capability}\``,
      adapter.capability === "manual" ? "the server's `recover_output` tool" : "",
      "none",
      "none",
    ];
  const { capability, failedCommands, recoveryRoute, evidence } = adapter;
  const links = `[${capturedPayloads(adapter).length} payloads](${evidence.fixtures}), [test](${evidence.test})`;
  return [
    runtime,
    `\`${capability}\``,
    `\`${failedCommands}\`${adapter.extras?.includes("failures") ? "; `native-replace` with `--failures` (early access)" : ""}`,
    recoveryRoute ?? "nothing is hidden",
    evidence.versions.join(", "),
    links,
  ];
}

export function capabilityMatrix(adapters: readonly Adapter[]): string {
  return page(
    "# Capability matrix",
    GENERATED,
    "`native-replace` means that the runtime's own hook contract replaces what the model reads. An adapter may declare it only with payloads captured from the real runtime and a test against it. `observe-only` needs the same evidence, and means that the hook can only measure. A `manual` runtime has no usable hook, and gets the [MCP server](docs/mcp.md).",
    table(
      ["runtime", "successful commands", "failed commands", "recovery", "version tested", "evidence"],
      adapters.map(rowOf),
    ),
    "Tested on Linux. The scripts use only POSIX tools, but macOS is untested. On native Windows, which is untested too, install refuses hooks and offers the MCP server.",
    "With any other runtime, use `tof mcp --print-config`, or pipe a command into `tof filter`.",
    ...adapters.flatMap(({ title, limits }) => [`## ${title}`, limits.map((limit) => `- ${limit}`).join("\n")]),
  );
}
