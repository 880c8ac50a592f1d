/**
 * Auggie does not escape what it puts between its tags, so this is not XML. The envelope is opened from the
 * outside in: a tag counts only where the envelope has one, and everything further in is text.
 */
export interface Envelope {
  /** With any text that stood outside the tags. */
  stdout: string | undefined;
  stderr: string | undefined;
  returnCode: string | undefined;
  hasStream: boolean;
  hasOtherText: boolean;
}

const TAGS = ["return-code", "output", "stderr"] as const;
type Tag = (typeof TAGS)[number];
type Sections = Partial<Record<Tag, string>>;

const GREETING = "Here are the results from executing the command.";
const LEADING_CODE = /^<return-code>([^<]*)<\/return-code>/;

const openingOf = (text: string): Tag | undefined => TAGS.find((tag) => text.startsWith(`<${tag}>`));
const closingOf = (text: string): Tag | undefined => TAGS.find((tag) => text.endsWith(`</${tag}>`));

export function openEnvelope(text: string): Envelope | undefined {
  const start = text.search(/<(?:return-code|output|stderr)>/);
  if (start < 0) return undefined;
  const lead = text.slice(0, start).replace(GREETING, "").trimStart();
  const [codeSection = "", leadingCode] = LEADING_CODE.exec(text.slice(start)) ?? [];
  const rest = text.slice(start + codeSection.length).trimStart();
  // Text may follow the last tag only if the exit is known already: a cut-off output could end in any tags.
  const end = leadingCode === undefined ? rest.length : endOfStreams(rest);
  const trail = rest.slice(end).trimStart();
  const sections = rest === "" ? {} : splitSections(rest.slice(0, end).trimEnd());
  if (!sections) {
    if (leadingCode === undefined || !openingOf(rest)) return undefined;
    return { stdout: text, stderr: undefined, returnCode: leadingCode, hasStream: false, hasOtherText: lead !== "" };
  }
  const returnCode = leadingCode ?? sections["return-code"];
  // Either each tag has a line of its own, or none has and every line end is the command's.
  const besideCode = text[codeSection ? start + codeSection.length : text.lastIndexOf("<return-code>") - 1];
  const isInline = returnCode !== undefined && !returnCode.startsWith("\n") && besideCode !== "\n";
  const [output, stderr] = [sections.output, sections.stderr].map((inner) => (isInline ? inner : unwrapped(inner)));
  const hasOtherText = lead !== "" || trail !== "";
  return {
    stdout: hasOtherText ? `${lead}${output ?? ""}${trail && `\n${trail}`}` : output,
    stderr,
    returnCode,
    hasStream: (output ?? stderr) !== undefined,
    hasOtherText,
  };
}

function endOfStreams(text: string): number {
  const last = Math.max(text.lastIndexOf("</output>"), text.lastIndexOf("</stderr>"));
  return last < 0 ? text.length : text.indexOf(">", last) + 1;
}

/** Takes sections off the end, until the one that the text opens with is left. */
function splitSections(text: string): Sections | undefined {
  const first = openingOf(text);
  const sections: Sections = {};
  for (let rest = text; first; ) {
    const tag = closingOf(rest);
    if (!tag || tag in sections) return undefined;
    const start = tag === first ? 0 : startOfLastSection(rest, tag);
    if (start === undefined) return undefined;
    sections[tag] = rest.slice(start + `<${tag}>`.length, -`</${tag}>`.length);
    if (start === 0) return sections;
    rest = rest.slice(0, start).trimEnd();
  }
  return undefined;
}

/** A section starts right after another's end. Of several such places, the one whose tags pair up is preferred. */
function startOfLastSection(text: string, tag: Tag): number | undefined {
  let depth = 0;
  let nearest: number | undefined;
  for (let at = text.lastIndexOf("<"); at > 0; at = text.lastIndexOf("<", at - 1)) {
    if (text.startsWith(`</${tag}>`, at)) depth++;
    if (!text.startsWith(`<${tag}>`, at)) continue;
    depth--;
    const previous = closingOf(text.slice(0, at).trimEnd());
    if (!previous || previous === tag) continue;
    if (depth <= 0) return at;
    nearest ??= at;
  }
  return nearest;
}

const unwrapped = (inner: string | undefined): string | undefined =>
  inner?.startsWith("\n") && inner.endsWith("\n") ? inner.slice(1, -1) : inner;
