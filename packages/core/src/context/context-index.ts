import type { Exchange } from "../model/context.ts";

/** The newest part of what the model has in its context. */
export class ContextIndex {
  exchanges: readonly Exchange[] = [];

  /** Makes the index hold these and nothing else. They come oldest first. */
  update(exchanges: readonly Exchange[]): void {
    this.exchanges = exchanges;
  }
}
