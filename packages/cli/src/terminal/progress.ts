import { sum } from "../report/groups.ts";
import { shortSize } from "./format.ts";
import { clip } from "./layout.ts";
import { bar } from "./sections.ts";

const REDRAW_MS = 100;
const BAR_COLUMNS = 24;
const CLEAR_LINE = "\r\x1b[K";

/** One line on standard error that is redrawn in place, and only at a terminal. */
class ProgressBar {
  private drawnAt = 0;

  constructor(private readonly label: string) {}

  update(bytes: number, total: number): void {
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === "dumb" || total === 0 || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    const track = bar(bytes / total, BAR_COLUMNS).padEnd(BAR_COLUMNS, "·");
    const line = `${this.label} ${track} ${Math.floor((100 * bytes) / total)}% of ${shortSize(total)}`;
    stderr.write(CLEAR_LINE + clip(line, (stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.drawnAt > 0) process.stderr.write(CLEAR_LINE);
  }
}

/** Runs `work`, which tells how many of the files' bytes it has done. */
export function withProgress<Result>(
  label: string,
  files: readonly { bytes: number }[],
  work: (onProgress: (bytes: number) => void) => Promise<Result>,
): Promise<Result> {
  const total = sum(files, ({ bytes }) => bytes);
  const progress = new ProgressBar(label);
  return work((bytes) => progress.update(bytes, total)).finally(() => progress.clear());
}
