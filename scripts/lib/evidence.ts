/** Checks what an adapter declares against the repository. Each function throws where the evidence is missing. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { HookAdapter, Proof } from "../../packages/adapter-kit/src/index.ts";
import { ROOT } from "../../packages/testkit/src/index.ts";

/** The version of the runtime that sent each payload, by the payload's name. */
function versionsByPayload({ evidence }: HookAdapter): Map<string, string> {
  const folder = join(ROOT, evidence.fixtures);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const versionIn = (file: string): string => JSON.parse(readFileSync(join(folder, file), "utf8")).version;
  return new Map(files.map((file) => [file.replace(/\.json$/, ""), versionIn(file)]));
}

function readRuntimeTest(adapterName: string, path: string): string {
  if (!path.endsWith(".runtime.test.ts") || !existsSync(join(ROOT, path)))
    throw new Error(`${adapterName} has no test against the real runtime at ${path}`);
  return readFileSync(join(ROOT, path), "utf8");
}

/** The names of an adapter's captured payloads. */
export function capturedPayloads(adapter: HookAdapter): string[] {
  const { name, evidence } = adapter;
  const payloads = versionsByPayload(adapter);
  const captured = new Set(payloads.values());
  const unproven = evidence.versions.find((version) => !captured.has(version));
  if (unproven || evidence.versions.length === 0)
    throw new Error(`${name} has no payloads captured from version ${unproven ?? "of any kind"}`);
  readRuntimeTest(name, evidence.test);
  return [...payloads.keys()];
}

/** The versions of the runtime for which a claim holds. */
export function provenVersions(adapter: HookAdapter, claim: string, proof: Proof): string[] {
  const captured = versionsByPayload(adapter);
  const missing = proof.payloads.find((payload) => !captured.has(payload));
  if (missing !== undefined || proof.payloads.length === 0)
    throw new Error(`${adapter.name} claims "${claim}", and has no captured payload ${missing ?? "for it"}`);
  if (!readRuntimeTest(adapter.name, proof.test).includes(JSON.stringify(proof.title)))
    throw new Error(`${adapter.name} claims "${claim}", and has no test "${proof.title}" in ${proof.test}`);
  return [...new Set(proof.payloads.flatMap((payload) => captured.get(payload) ?? []))];
}
