import { parse } from "unbash";

/** Words, as a shell would split and unquote them. Nothing is expanded. */
export function wordsOf(args: string): string[] {
  const line = `git ${args.trim()}`.trim();
  const { commands, errors = [] } = parse(line);
  if (errors[0]) throw unreadable(errors[0].message);
  const command = commands[0]?.command;
  if (command?.type !== "Command" || command.end < line.length)
    throw unreadable("it holds a shell operator or a comment");
  return command.suffix.map((part) => {
    if (part.type !== "Word") throw unreadable("it holds a redirection");
    return part.value;
  });
}

const unreadable = (cause: string): Error =>
  new Error(`args cannot be split into words: ${cause}. Quote it as for a shell, or give a list.`);
