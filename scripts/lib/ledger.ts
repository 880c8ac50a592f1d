import { type Adapter, hasHook } from "../../packages/adapter-kit/src/index.ts";
import type { Fixture } from "../../packages/testkit/src/index.ts";
import { capturedPayloads } from "./evidence.ts";
import { GENERATED, page, table } from "./markdown.ts";

export function ledger(fixtures: readonly Fixture[], adapters: readonly Adapter[]): string {
  const groups = [...new Map(fixtures.map(({ group, why }) => [group, why]))];
  return page(
    "# Provenance ledger",
    GENERATED,
    "## Native payloads",
    "`npm run capture -- NAME` runs the pinned runtime against a scripted model, and saves each hook payload with the text that the model then read. Only the temporary home's path is rewritten.",
    table(
      ["folder", "runtime", "payloads"],
      adapters
        .filter(hasHook)
        .map((adapter) => [
          `\`${adapter.evidence.fixtures}\``,
          `${adapter.title} ${adapter.evidence.versions.join(" and ")}`,
          capturedPayloads(adapter).join(", "),
        ]),
    ),
    "## Transcript rows and ACP frames",
    "`transcripts.jsonl` is written, in the shapes that the runtimes' transcripts have, as seeds for the fuzz test. The readers are tested on real transcripts in `npm run test:runtimes`. ACP frames have [their own ledger](acp/README.md).",
    "## Stored files",
    "The files that earlier releases stored have [their own ledger](released/README.md).",
    "## Outputs",
    "In each folder of `outputs/`, `NAME.txt` is an output, `NAME.golden` is what the model reads at `normal`, and `cases.json` holds the command, exit code, provenance and mandatory facts. The facts are model-labelled. An output is `captured` only if the named program printed it, on a small project made for the purpose; home paths read `/home/dev`. Anything else is `written`.",
    ...groups.flatMap(([group, why]) => [
      `### ${group}`,
      why,
      table(
        ["fixture", "origin", "source"],
        fixtures.filter((fixture) => fixture.group === group).map(({ name, origin, source }) => [name, origin, source]),
      ),
    ]),
  );
}
