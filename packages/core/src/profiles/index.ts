import type { Profile } from "../claim/profile.ts";
import { COLOUR, OVERWRITTEN } from "../scan/scan.ts";
import { quotedSource } from "./generic/quoted-source.ts";
import { repeatLines } from "./generic/repeat-lines.ts";
import { RUNNERS } from "./tests/index.ts";

/** In the order in which they claim lines: quoted files first, then tools' formats, then what fits any text. */
export const PROFILES: readonly Profile[] = [quotedSource, ...RUNNERS, repeatLines];

/** The profiles that a user can disable. The one that only protects is not among them. */
export const PROFILE_NAMES: readonly string[] = [COLOUR, OVERWRITTEN, ...PROFILES]
  .filter((profile) => profile !== quotedSource)
  .map(({ name }) => name);
