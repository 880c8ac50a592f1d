import { endSession, type Host, keepAlive, messageOf, recoverPage } from "@tof/adapter-kit/hook";
import type { Answers, Request } from "../protocol.ts";
import { parseRequest } from "./requests.ts";
import { answerResult } from "./result.ts";
import { answerRetire, mayRetire } from "./retire.ts";

/** Answers one of the module's requests. The worker remembers nothing between them. */
export function answerRequest(value: unknown, host: Host): Answers[Request["kind"]] {
  const request = parseRequest(value);
  switch (request.kind) {
    case "hello":
      return {};
    case "result":
      return answerResult(request, host);
    case "may-retire":
      return { mayRetire: mayRetire(request, host) };
    case "retire":
      return answerRetire(request, host);
    case "resumed":
      keepAlive(host, request.session, request.handles);
      return {};
    case "recover":
      return { text: recoveredOrWhyNot(host, request.cwd, request.input) };
    case "end":
      endSession(host, request.session, request.cwd);
      return {};
  }
}

function recoveredOrWhyNot(host: Host, cwd: string, input: unknown): string {
  try {
    return recoverPage(host, cwd, input);
  } catch (error) {
    return messageOf(error);
  }
}
