import { fieldsOf, isObject, plainText } from "./json.ts";

/** The text of each item of a `content` list. Terminals, diffs and images have none. */
export function contentTexts(content: unknown): string[] {
  const items: unknown[] = Array.isArray(content) ? content : [content];
  return items.flatMap((item) => {
    const block = fieldsOf(item).content ?? item;
    return plainText(isObject(block) ? block.text : block) ?? [];
  });
}

export function contentText(content: unknown): string | undefined {
  const texts = contentTexts(content);
  return texts.length > 0 ? texts.join("") : undefined;
}
