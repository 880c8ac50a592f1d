/** Cline takes the middle out of a longer text when it builds a request, after the plugins have run. */
export const MAX_SHOWN = 8000;

/** About what the model would read of a text: all but Cline's note of how much is missing. */
export const withoutMiddle = (text: string): string =>
  text.length <= MAX_SHOWN ? text : `${text.slice(0, MAX_SHOWN / 2)}\n${text.slice(1 - MAX_SHOWN / 2)}`;
