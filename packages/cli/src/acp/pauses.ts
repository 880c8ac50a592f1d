const PAUSE_MS = 1000;

/** Passes chunks on, and counts each second spent waiting for the next. Time spent on a slow reader is no pause. */
export async function* watchPauses(
  chunks: AsyncIterable<Buffer>,
  onPause: (seconds: number) => void,
): AsyncGenerator<Buffer> {
  const startTimer = (seconds = 0): NodeJS.Timeout => setInterval(() => onPause(++seconds), PAUSE_MS);
  let timer = startTimer();
  try {
    for await (const chunk of chunks) {
      clearInterval(timer);
      yield chunk;
      timer = startTimer();
    }
  } finally {
    clearInterval(timer);
  }
}
