/** A tool's result as Claude Code is about to store it. Images and other blocks never leave the module. */

export interface Block {
  type: string;
  text?: string;
  tool_use_id?: string;
  is_error?: boolean;
  content?: string | Block[];
}

const isText = (part: Block): part is Block & { text: string } => part.type === "text" && part.text !== undefined;

export const textsOf = ({ content = [] }: Block): string[] =>
  typeof content === "string" ? [content] : content.filter(isText).map(({ text }) => text);

export const isAllText = ({ content = [] }: Block): boolean => typeof content === "string" || content.every(isText);

export function withTexts(block: Block, texts: readonly string[]): Block {
  const rest = [...texts];
  const { content = [] } = block;
  if (typeof content === "string") return { ...block, content: rest[0] ?? content };
  return {
    ...block,
    content: content.map((part) => (isText(part) ? { ...part, text: rest.shift() ?? part.text } : part)),
  };
}
