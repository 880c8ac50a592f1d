/** Whether a URL names a file, and not an API's answer or a page. The shell and the web tools are judged alike. */

const RAW_FILE_SIGNS = [
  /^(?:file|s?ftp):/,
  /^(?:https?:\/\/)?(?:raw|gist|cdn|unpkg)\./,
  /\/(?:raw|blob|download)(?:[/?]|$)/,
  /[?&](?:raw(?:=|&|$)|(?:format|alt)=(?:raw|text|media)\b)/i,
];
const EXTENSIONS = `[cm]?[jt]sx? map vue svelte py ipynb rb go rs java kts? cs php [ch](?:pp)? swift sh ps1 sql proto graphql tf
  s?css svg mdx? rst ya?ml toml ini cfg conf env lock json[cl5]? (?:geo|nd)json webmanifest xml [ct]sv txt diff patch`;
const FILE_AT_END = new RegExp(String.raw`\.(?:${EXTENSIONS.split(/\s+/).join("|")})$`, "i");
/** curl takes a URL without its scheme too. */
const HOST_AND_PATH = /^(?:https?:\/\/[^/]+|localhost(?::\d+)?|[\w-]+\.[\w.-]+(?::\d+)?)(\/[^?#]*)/;

export const isRawFileUrl = (url: string): boolean => RAW_FILE_SIGNS.some((sign) => sign.test(url));

export const isFileUrl = (url: string): boolean =>
  isRawFileUrl(url) || FILE_AT_END.test(HOST_AND_PATH.exec(url)?.[1] ?? "");
