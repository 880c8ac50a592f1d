/** Takes the shown lines of a group, and adds the lines that they stand for. */
export interface Group {
  read(line: string): void;
  end(): void;
}

type Add = (line: string) => void;

/** A line is a heading if members follow it, and otherwise whole. */
export function openBlock(isOfPaths: boolean, add: Add): Group {
  let heading: string | undefined;
  let memberIndent = "";
  let hasMembers = false;
  const end = (): void => {
    if (heading !== undefined && !hasMembers) add(heading);
  };
  const joined = (line: string): string | undefined => {
    if (line.startsWith(memberIndent)) return heading + line.slice(memberIndent.length);
    if (!isOfPaths) return undefined;
    if (line.startsWith(":")) return heading + line;
    const number = /^\d+(-)?/.exec(line);
    return number ? `${heading}${number[1] ?? ":"}${line}` : undefined;
  };
  const read = (line: string): void => {
    const member = heading === undefined ? undefined : joined(line);
    if (member !== undefined || (hasMembers && /^--\r?$/.test(line))) {
      add(member ?? line);
      hasMembers = true;
      return;
    }
    end();
    [heading, hasMembers] = [line, false];
    memberIndent = `${/^[ \t]*/.exec(line)?.[0]} `;
  };
  return { read, end };
}
