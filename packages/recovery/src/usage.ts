export interface Usage {
  entries: number;
  bytes: number;
}

export const usageOf = (sizes: readonly number[]): Usage => ({
  entries: sizes.length,
  bytes: sizes.reduce((sum, bytes) => sum + bytes, 0),
});

export const addUsage = (a: Usage, b: Usage): Usage => ({ entries: a.entries + b.entries, bytes: a.bytes + b.bytes });
