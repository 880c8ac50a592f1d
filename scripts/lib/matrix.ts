import { type Adapter, CLAIMS, type Claim, type HookAdapter, hasHook } from "../../packages/adapter-kit/src/index.ts";
import { capturedPayloads, provenVersions } from "./evidence.ts";
import { GENERATED, page, table } from "./markdown.ts";

const HEADINGS: Record<Claim, string> = {
  read: "file reads",
  search: "searches",
  list: "listings",
  web: "web pages",
  mcp: "MCP answers",
};

function claimCell(adapter: HookAdapter, claim: Claim | "retirement"): string {
  const proof = claim === "retirement" ? adapter.retirement : adapter.claims?.[claim];
  if (!proof) return "no";
  const versions = provenVersions(adapter, claim, proof);
  const holdsForAll = adapter.evidence.versions.every((version) => versions.includes(version));
  return `[${holdsForAll ? "yes" : versions.join(", ")}](${proof.test})`;
}

function claimsTable(adapters: readonly Adapter[]): string {
  const replacing = adapters.filter(hasHook).filter(({ capability }) => capability === "native-replace");
  return table(
    ["runtime", ...CLAIMS.map((claim) => HEADINGS[claim]), "[retirement](docs/retiring.md)"],
    replacing.map((adapter) => [
      adapter.title,
      ...CLAIMS.map((claim) => claimCell(adapter, claim)),
      claimCell(adapter, "retirement"),
    ]),
  );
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
    `\`${failedCommands}\`${adapter.extras?.includes("failures") ? "; `observe-only` with `--no-failures`" : ""}`,
    recoveryRoute ?? "nothing is hidden",
    evidence.versions.join(", "),
    links,
  ];
}

export function capabilityMatrix(adapters: readonly Adapter[]): string {
  return page(
    "# Capability matrix",
    GENERATED,
    "`native-replace` means that the runtime's own hook contract replaces what the model reads. An adapter may declare it only with payloads captured from the real runtime and a test against it. `observe-only` needs the same evidence, and means that the hook can only measure. For a `manual` runtime tof has no hook, and it gets the [MCP server](docs/mcp.md).",
    table(
      ["runtime", "successful commands", "failed commands", "recovery", "version tested", "evidence"],
      adapters.map(rowOf),
    ),
    "The next table shows what is filtered beside shell output. Each entry needs captured payloads too, and links to its test. Where it names versions, it holds for those alone.",
    claimsTable(adapters),
    "The runtimes were tested on Linux, and the installed scripts also under dash and BusyBox. Nothing has run on macOS or on Windows itself. [Under Wine](packages/cli/test/windows/check.mjs), Node for Windows has run the store, `filter`, `recover`, `mcp`, and `install` with its hooks, plugins and worker. There they got captured payloads: no runtime's Windows build has been tried. See [Windows and macOS](docs/runtimes.md#windows-and-macos).",
    "With any other runtime, use `tof mcp --print-config`, or pipe a command into `tof filter`.",
    ...adapters.flatMap(({ title, limits }) => [`## ${title}`, limits.map((limit) => `- ${limit}`).join("\n")]),
  );
}
