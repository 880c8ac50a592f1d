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
