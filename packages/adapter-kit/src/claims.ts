/** What an adapter can claim beside shell output: the other kinds of result. */
export const CLAIMS = ["read", "search", "list", "web", "mcp"] as const;
export type Claim = (typeof CLAIMS)[number];

/** What shows that a claim holds. `npm run matrix` fails if a part is missing. */
export interface Proof {
  /** Names of captured payloads in the adapter's fixtures. The claim holds for the versions that sent them. */
  payloads: string[];
  /** A `*.runtime.test.ts` file, relative to the repository. */
  test: string;
  /** The title of the test in that file which looks at what the model got. */
  title: string;
}

export type Claims = Partial<Record<Claim, Proof>>;
