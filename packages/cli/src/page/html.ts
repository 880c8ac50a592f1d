import { plain } from "../terminal/print.ts";

/** Markup that tof wrote. Anything else that goes into a page is text. */
export class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return plain(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless this same tag made them. */
export const html = (markup: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(markup.map((part, at) => part + sourceOf(values[at])).join(""));
