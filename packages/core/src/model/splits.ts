/**
 * Where a line may be split, so that its start is printed once for several lines. Other programs read the text after
 * tof, and a redactor finds a secret by the name or the URL in front of it. Those must stay on the secret's line.
 */

/** Go names a package after its repository. Such a name is a path, although it begins with a host. */
export const CODE_HOST = /(?:github|gitlab)\.com\/|(?:golang|bitbucket)\.org\//;

const HOST = String.raw`(?:(?:[a-z\d-]{1,63}\.){1,8}(?:[a-z]{2,24}|\d{1,3}(?=[:/]))|localhost)(?::\d{1,5})?/`;
const URL_OR_ASSIGNMENT = new RegExp(String.raw`=|://|(?:^|\s)(?://|(?!${CODE_HOST.source})${HOST})`);
const ENDS_IN_PATH = /[./\\][^\s./\\]{0,255}$/;
const ENDS_IN_TIME = /\d\d:\d\d:$/;
const NAMES_SECRET = /(?:key|token|secret|password|passwd|credentials?|authorization|bearer|cookie)\W{0,3}$/i;

/** Whether a line's start may become a heading: a file's path or a time, outside any URL or assignment. */
export const isHeading = (start: string): boolean =>
  (ENDS_IN_PATH.test(start) || ENDS_IN_TIME.test(start)) && !URL_OR_ASSIGNMENT.test(start);

/** Whether a prefix is a task's label. `http:x-api-key:` has the same form, and names the value after it. */
export const isTaskLabel = (prefix: string): boolean => !NAMES_SECRET.test(prefix);

/** Whether a path that follows this start of a line lies within a URL or an assignment. */
export function opensValue(start: string): boolean {
  const word = start.slice(start.lastIndexOf(" ") + 1);
  return word.includes("=") || word.includes("://") || /= ["']?$/.test(start.slice(-3));
}
