import { stripVTControlCharacters } from "node:util";
import type { DecodedResult, ReadEvent } from "@tof/adapter-kit";
import { holdsMarker, type Level, type Rule, reportsTrouble } from "@tof/core/internal";
import type { Outcome } from "@tof/pipeline";
import { kindOf, OTHER_KIND } from "../discover/kind.ts";
import { LaterUse } from "../discover/later-use.ts";
import { Projects } from "../discover/projects.ts";
import { whyOutOfReach } from "../discover/reach.ts";
import { Replay, shownText } from "../discover/replay.ts";
import { UNRECOGNISED } from "../discover/session.ts";
import type { Request } from "../discover/share.ts";
import { type Amount, addResult, noAmount } from "../report/groups.ts";
import type { Runtime } from "../transcripts/read.ts";
import { type SessionListener, walkTranscripts } from "../transcripts/walk.ts";
import { namedRules } from "./names.ts";
import { type Shape, Shapes } from "./shapes.ts";

export interface Suggestion {
  rule: Rule;
  samples: string[];
  /** What the rule alone would have saved, behind the gate and after its markers. */
  saved: Amount;
  /** Results from which the agent later used a string that only the rule's lines held, and some of those strings. */
  laterUsed: { results: number; strings: string[] };
}

/** What `tof discover --suggest --json` prints. */
export interface Suggestions {
  version: 1;
  toolOutput: Amount;
  suggestions: Suggestion[];
}

type Walk = (listen: (runtime: Runtime, replay: Replay) => SessionListener) => Promise<unknown>;

/** The gate will refuse some shapes, such as those of file contents, so more are tried than are shown. */
const TRIED = 40;
const SHOWN = 10;
const STRINGS_SHOWN = 3;

/** Reads the transcripts twice: for the costliest shapes of line, and then to try a rule for each. */
export async function suggest(
  request: Request,
  runtimes: readonly Runtime[],
  onProgress: (bytes: number) => void,
): Promise<Suggestions> {
  const pipe = request.sources.find(({ isPipe }) => isPipe);
  if (pipe) throw new Error(`--suggest reads each transcript twice, so it cannot take the pipe ${pipe.path}`);
  let read = 0;
  const progress = (bytes: number): void => {
    read += bytes;
    onProgress(read / 2);
  };
  const projects = new Projects(request);
  const walk: Walk = (listen) =>
    walkTranscripts(request, runtimes, {
      progress,
      session: (session) => listen(session.runtime, new Replay(session, projects)),
    });
  const { shapes, toolOutput } = await findShapes(walk);
  const tried = namedRules(shapes.slice(0, TRIED)).map(
    (named): Suggestion => ({ ...named, saved: noAmount(), laterUsed: { results: 0, strings: [] } }),
  );
  if (tried.length > 0) await walk((runtime, replay) => trial(tried, runtime, replay));
  const suggestions = tried.filter(({ saved }) => saved.bytes > 0).sort((a, b) => b.saved.bytes - a.saved.bytes);
  return { version: 1, toolOutput, suggestions: suggestions.slice(0, SHOWN) };
}

/** Rules do not run at `strict`, and at `aggressive` the budget would hide the lines that they are for. */
const LEVEL: Level = "normal";

/** A command's result that a rule could shorten. */
function commandResult({ decoded }: ReadEvent, runtime: Runtime): DecodedResult | undefined {
  const isShell = decoded && (decoded.result.tool ?? "shell") === "shell";
  return isShell && !whyOutOfReach(decoded, runtime) ? decoded : undefined;
}

/** These keep a line and change its shape. A rule matches the line as it was printed. */
const RESHAPING = ["prefixes", "log-lines", "repeated-root"];

/** What the model would read; nothing, if the result is held back. */
function unfilteredPart(decoded: DecodedResult, outcome: Outcome): string | undefined {
  if (outcome.kind === "replaced") return outcome.text;
  return UNRECOGNISED.includes(outcome.reason) ? (decoded.cut?.wouldRead ?? decoded.result.stdout) : undefined;
}

async function findShapes(walk: Walk): Promise<{ shapes: Shape[]; toolOutput: Amount }> {
  const shapes = new Shapes();
  const toolOutput = noAmount();
  const session = (runtime: Runtime, replay: Replay): SessionListener => ({
    read(event, isAdmitted) {
      if (!isAdmitted) return;
      addResult(toolOutput, Buffer.byteLength(event.text));
      const decoded = commandResult(event, runtime);
      const command = decoded ? kindOf(decoded.result.command) : OTHER_KIND;
      if (!decoded || command === OTHER_KIND) return;
      const shown = unfilteredPart(decoded, replay.without(decoded, LEVEL, RESHAPING));
      for (const line of stripVTControlCharacters(shown ?? "").split(/\r?\n/)) {
        if (!holdsMarker(line) && !reportsTrouble(line)) shapes.add(command, line);
      }
    },
  });
  await walk(session);
  return { shapes: shapes.ranked(), toolOutput };
}

/** Adds what each rule would have done in one session to its suggestion. */
function trial(suggestions: readonly Suggestion[], runtime: Runtime, replay: Replay): SessionListener {
  const laterUse = new LaterUse<Suggestion>(Number.POSITIVE_INFINITY);
  return {
    call({ input }) {
      for (const { variant, word } of laterUse.call(input)) {
        const { laterUsed } = variant;
        laterUsed.results++;
        if (laterUsed.strings.length < STRINGS_SHOWN && !laterUsed.strings.includes(word)) laterUsed.strings.push(word);
      }
    },
    read(event, isAdmitted) {
      const decoded = isAdmitted ? commandResult(event, runtime) : undefined;
      const command = decoded && kindOf(decoded.result.command);
      const applicable = suggestions.filter(({ rule }) => rule.command === command);
      const before = decoded && applicable.length > 0 ? unfilteredPart(decoded, replay.at(LEVEL, decoded)) : undefined;
      if (!decoded || before === undefined) return laterUse.read(event.text);
      const shown = new Map<Suggestion, string>();
      for (const suggestion of applicable) {
        const after = shownText(replay.at(LEVEL, decoded, suggestion.rule)) ?? before;
        const saved = Buffer.byteLength(before) - Buffer.byteLength(after);
        if (saved <= 0) continue;
        addResult(suggestion.saved, saved);
        shown.set(suggestion, after);
      }
      laterUse.read(before, shown);
    },
  };
}
