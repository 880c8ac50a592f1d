import {
  type Caller,
  type Config,
  fileServices,
  type Host,
  type LoadedConfig,
  type Metric,
  type Services,
  Views,
} from "@tof/pipeline";

/** The name under which the server has its mode, its switch and its metrics. */
const RUNTIME = "mcp";
const MAX_ANSWER_BYTES = 200_000;

/** The most that one answer may hold. */
export interface AnswerLimit {
  bytes: number;
  lines?: number | undefined;
}

export interface Request {
  tool: string;
  host: Host;
  /** One for as long as the server runs. */
  session: string;
  /** Where relative paths start. */
  cwd: string;
  /** The most that the client shows of one answer, if it is known to cut them. */
  clientLimit: AnswerLimit | undefined;
  /** Aborted when the client cancels the call or goes away. */
  signal: AbortSignal;
  progress(message: string): void;
}

/** One call of a tool, and its way into the pipeline. */
export interface Call extends Request {
  caller(cwd: string): Caller;
  services: Services;
  views(cwd: string): Views;
  /** The defaults, if the files are invalid. They are read once, and again after `forgetConfig`. */
  config(cwd: string): Config;
  forgetConfig(): void;
  answerLimit: AnswerLimit;
}

export function startCall(request: Request): Call {
  const { tool, host, session, clientLimit } = request;
  const files = fileServices(host);
  const loaded = new Map<string | undefined, LoadedConfig>();
  const services: Services = {
    ...files,
    config(cwd) {
      const config = loaded.get(cwd) ?? files.config(cwd);
      loaded.set(cwd, config);
      return config;
    },
    record: (metric, settings) => files.record({ ...withinCap(metric, answerLimit.bytes), tool }, settings),
  };
  const caller = (cwd: string): Caller => ({ runtime: RUNTIME, session, cwd, optedIn: "safe" });
  const views = (cwd: string): Views => new Views(caller(cwd), services);
  const config = (cwd: string): Config => views(cwd).policy().config;
  const { maxOutputBytes = MAX_ANSWER_BYTES } = config(request.cwd);
  const answerLimit = { ...clientLimit, bytes: Math.min(clientLimit?.bytes ?? maxOutputBytes, maxOutputBytes) };
  return {
    ...request,
    caller,
    services,
    views,
    config,
    forgetConfig: () => loaded.clear(),
    answerLimit,
  };
}

/** With or without filtering, the model reads no more than the cap, so what lies beyond it is no saving. */
function withinCap(metric: Metric, maxBytes: number): Metric {
  const linesWithin = (lines: number, bytes: number): number =>
    bytes > maxBytes ? Math.ceil((lines * maxBytes) / bytes) : lines;
  return {
    ...metric,
    bytesIn: Math.min(metric.bytesIn, maxBytes),
    bytesOut: Math.min(metric.bytesOut, maxBytes),
    linesIn: linesWithin(metric.linesIn, metric.bytesIn),
    linesOut: linesWithin(metric.linesOut, metric.bytesOut),
  };
}
