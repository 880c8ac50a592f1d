/** `threadtime`, which tof asks for, and `brief` or `time`, which an old device may print all the same. */
const ENTRY = /^(?:[\d-]{5} [\d:.]{12} +)?(?:(\d+) +\d+ )?([VDIWEFA])[ /]([^:]{0,100}): ?/;
const FAILURE =
  /FATAL EXCEPTION|ANR in |Force finishing|has died|SIG(?:SEGV|ABRT|BUS)|Fatal signal|\w(?:Exception|Error)\b|[Pp]ermission [Dd]eni/;
const TRACE = /^\s*(?:at |Caused by: |Suppressed: |\.\.\. \d+ more|#\d\d pc )/;

/** Warnings and worse, known failures at any level, and their stack traces. `undefined` for an unknown format. */
export function problemsIn(log: string): string[] | undefined {
  const kept: { header: string; message: string; count: number }[] = [];
  /** Whether the last entry of each process and tag was kept. Other processes write between the lines of a trace. */
  const isOpen = new Map<string, boolean>();
  for (const line of log.split(/\r?\n/)) {
    if (line === "" || line.startsWith("--------- ")) continue;
    const [header = "", process = "", level = "W", tag = ""] = ENTRY.exec(line) ?? [];
    const [source, message] = [`${process} ${level} ${tag}`, line.slice(header.length)];
    const stays = "WEFA".includes(level) || (TRACE.test(message) ? !!isOpen.get(source) : FAILURE.test(message));
    if (header) isOpen.set(source, stays);
    if (!stays) continue;
    const last = kept.at(-1);
    if (last?.message === message && last.header.endsWith(header.slice(-tag.length - 4))) last.count++;
    else kept.push({ header, message, count: 1 });
  }
  if (isOpen.size === 0 && kept.length > 0) return undefined;
  return kept.map(({ header, message, count }, at) => {
    const lead = header !== "" && header === kept[at - 1]?.header ? " " : header;
    return `${lead}${message}${count > 1 ? ` [tof: ×${count}]` : ""}`;
  });
}
