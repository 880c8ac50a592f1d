/**
 * References in a runtime that lets a plugin change each request. The runtime keeps the result whole, and the short
 * form beside it. The short form is sent only in a request that also holds its targets, so nothing needs repair after
 * a compaction, a fork or an uninstall, and a new process sends the same bytes as the old one did.
 */
import { createHash } from "node:crypto";
import type { Exchange, TimedExchange } from "@tof/pipeline";
import * as z from "zod/mini";

const storedReference = z.object({
  version: z.literal(1),
  /** The short form. */
  text: z.string(),
  /** A digest of the text that it stands for. Another plugin may have redacted that since, and then it must not be used. */
  replaces: z.string(),
  targets: z.array(z.object({ id: z.string(), digest: z.string() })),
});

export type StoredReference = z.infer<typeof storedReference>;

/** A result in a request that is about to be sent. */
export interface Outgoing extends TimedExchange {
  /** What the plugin stored beside it, if anything. */
  stored: unknown;
  /** Makes this request, and no stored message, hold `text` in the result's place. */
  send(text: string): void;
}

const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** A reference may point at a result, or at what the agent wrote in its call. */
const digestOfTarget = ({ text, input, failed }: Exchange): string => digestOf([text, input, Boolean(failed)]);

export const referenceTo = (targets: readonly Exchange[], text: string, fullText: string): StoredReference => ({
  version: 1,
  text,
  replaces: digestOf(fullText),
  targets: targets.map((target) => ({ id: target.id, digest: digestOfTarget(target) })),
});

function shortFormOf({ stored, text }: Outgoing, earlier: ReadonlyMap<string, Exchange>): string | undefined {
  if (stored === undefined) return undefined;
  const reference = storedReference.safeParse(stored).data;
  if (reference?.replaces !== digestOf(text)) return undefined;
  const isPresent = ({ id, digest }: StoredReference["targets"][number]): boolean => {
    const target = earlier.get(id);
    return target !== undefined && digestOfTarget(target) === digest;
  };
  return reference.targets.every(isPresent) ? reference.text : undefined;
}

/** Sends each short form whose targets stand earlier in this request. Returns the results as the model will have them. */
export function applyReferences(results: readonly Outgoing[]): TimedExchange[] {
  const earlier = new Map<string, Exchange>();
  return results.map((result) => {
    const { stored: _, send, ...whole } = result;
    const shortForm = shortFormOf(result, earlier);
    if (shortForm !== undefined) send(shortForm);
    const delivered = { ...whole, text: shortForm ?? whole.text };
    earlier.set(delivered.id, delivered);
    return delivered;
  });
}
