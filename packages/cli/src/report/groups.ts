/** Running totals by name. A name comes from a file, so it is never an object's key. */
export class Groups<Totals> {
  private readonly byName = new Map<string, Totals>();

  constructor(private readonly empty: () => Totals) {}

  of(name: string): Totals {
    const totals = this.byName.get(name) ?? this.empty();
    this.byName.set(name, totals);
    return totals;
  }

  /** The largest first. */
  ranked(sizeOf: (totals: Totals & { name: string }) => number): (Totals & { name: string })[] {
    return [...this.byName]
      .map(([name, totals]) => ({ name, ...totals }))
      .sort((a, b) => sizeOf(b) - sizeOf(a) || a.name.localeCompare(b.name));
  }
}

export interface Amount {
  results: number;
  bytes: number;
}

export const noAmount = (): Amount => ({ results: 0, bytes: 0 });

export function addResult(amount: Amount, bytes: number): void {
  amount.results++;
  amount.bytes += bytes;
}

export const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

/** Adds each number in `more` to the one in the same place in `sums`, and copies what `sums` lacks. */
export function addUp(sums: object, more: object): void {
  for (const [key, value] of Object.entries(more)) {
    const sofar: unknown = Reflect.get(sums, key);
    if (typeof sofar === "object" && sofar !== null) addUp(sofar, value);
    else Reflect.set(sums, key, typeof sofar === "number" ? sofar + value : value);
  }
}

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? undefined : (lower + upper) / 2;
}
