/** Text as one word of a POSIX shell. */
export const quote = (text: string): string =>
  /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** A path as people write it, and as a shell still reads it. */
export const quotePath = (path: string, home: string): string =>
  path.startsWith(`${home}/`) ? `~/${quote(path.slice(home.length + 1))}` : quote(path);

/** Runs a script with Node, in words that cmd, PowerShell and Git Bash all read alike. */
export const nodeLine = (script: string): string => `node "${script.replaceAll("\\", "/")}"`;
