const ELEMENT = /<(\/?)(?:script|style)\b/gi;

/** Gives whether a span lies within a page's `<script>` or `<style>`, whose code is full of words that report nothing. */
export function codeFinder(text: string): (start: number, end: number) => boolean {
  const elements: { start: number; end: number }[] = [];
  let opened: number | undefined;
  for (const { 1: closes, index } of /<(?:!doctype html|html|head|body)\b/i.test(text) ? text.matchAll(ELEMENT) : []) {
    if (!closes) opened ??= index;
    else if (opened !== undefined) {
      elements.push({ start: opened, end: index });
      opened = undefined;
    }
  }
  if (opened !== undefined) elements.push({ start: opened, end: text.length });
  // Spans are asked for in order, in each of a few passes.
  let at = 0;
  return (start, end) => {
    if ((elements[at]?.start ?? 0) > start) at = 0;
    while ((elements[at + 1]?.start ?? Number.POSITIVE_INFINITY) <= start) at++;
    const element = elements[at];
    return element !== undefined && element.start <= start && end <= element.end;
  };
}
