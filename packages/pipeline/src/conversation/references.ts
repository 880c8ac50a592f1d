import { type Exchange, holdsMarker } from "@tof/core";

/** A compaction keeps only the newest results, so only the newest references can outlive their targets. */
const REMEMBERED = { references: 256, characters: 2_000_000 };

/** A result that still refers to text which the model no longer has. */
export interface LostReference {
  id: string;
  /** What to put in its place: the result as it was before tof. */
  fullText: string;
}

interface Reference extends LostReference {
  targets: { id: string; length: number }[];
}

/** Runtimes trim a result's end, and put a short placeholder in the place of one that they clear. */
const lengthOf = ({ text }: Exchange): number => text.trimEnd().length;

/** The references that were made lately, kept for their repair. */
export class References {
  private readonly made = new Map<string, Reference>();
  private characters = 0;

  add(id: string, fullText: string, targets: readonly Exchange[]): void {
    this.forget(id);
    this.made.set(id, {
      id,
      fullText,
      targets: targets.map((target) => ({ id: target.id, length: lengthOf(target) })),
    });
    this.characters += fullText.length;
    for (const oldest of this.made.keys()) {
      const fits = this.made.size <= REMEMBERED.references && this.characters <= REMEMBERED.characters;
      if (fits || oldest === id) break;
      this.forget(oldest);
    }
  }

  has(id: string): boolean {
    return this.made.has(id);
  }

  forget(id: string): void {
    this.characters -= this.made.get(id)?.fullText.length ?? 0;
    this.made.delete(id);
  }

  lostIn(context: readonly Exchange[]): LostReference[] {
    if (this.made.size === 0) return [];
    const present = new Map(context.map((exchange) => [exchange.id, exchange]));
    const stillRefers = ({ id }: Reference): boolean => holdsMarker(present.get(id)?.text ?? "");
    const isGone = ({ id, length }: Reference["targets"][number]): boolean => {
      const target = present.get(id);
      return !target || lengthOf(target) < length;
    };
    return [...this.made.values()]
      .filter((reference) => stillRefers(reference) && reference.targets.some(isGone))
      .map(({ id, fullText }) => ({ id, fullText }));
  }
}
