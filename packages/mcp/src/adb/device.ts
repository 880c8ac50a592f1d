import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import type { Call } from "../call.ts";
import { IS_WINDOWS } from "../process/end-processes.ts";
import { quoteWord } from "../process/quote.ts";
import { run, statusOf } from "../process/run.ts";

/** Each function gives what was printed, and throws with it if the command failed. */
export interface Device {
  adb(...args: string[]): Promise<string>;
  /** Runs a program on the device. Its arguments reach it as they are. */
  shell(...words: (string | number)[]): Promise<string>;
}

async function adb(call: Call, args: string[], timeoutMs: number | undefined): Promise<string> {
  const launch = (program: string) => run(call, { program, args, cwd: call.cwd, timeoutMs });
  const ran = await launch("adb").catch((error: unknown) => {
    const { ANDROID_HOME, ANDROID_SDK_ROOT } = call.host.env;
    const inSdk = [ANDROID_HOME, ANDROID_SDK_ROOT]
      .flatMap((sdk) => (sdk ? join(sdk, "platform-tools", IS_WINDOWS ? "adb.exe" : "adb") : []))
      .find(existsSync);
    if (!hasCode(error, "ENOENT")) throw error;
    if (!inSdk)
      throw new Error("adb was not found. Install Android's platform-tools, and put adb on PATH or set ANDROID_HOME.");
    return launch(inSdk);
  });
  if (ran.exitCode !== 0) throw new Error(joinLines(ran.stdout.slice(-20_000), ran.stderr, statusOf(ran)));
  return ran.stdout + ran.stderr;
}

/** The device that is named, or the only one. */
export async function connect(call: Call, named: string | undefined, timeoutMs: number | undefined): Promise<Device> {
  const wanted = named ?? call.host.env.ANDROID_SERIAL;
  const listed = (await adb(call, ["devices"], timeoutMs)).split(/\r?\n/).flatMap((line) => {
    // Only the tab parts the two: a wireless serial may hold spaces, as `adb-R5C (2)._adb-tls-connect._tcp` does.
    const [serial, state] = line.split("\t");
    return serial && state ? { serial, state: state.trim() } : [];
  });
  const ready = listed.filter(({ serial, state }) => state === "device" && (wanted || serial) === serial);
  const attached = listed.map(({ serial, state }) => (state === "device" ? serial : `${serial} (${state})`)).join(", ");
  if (listed.length === 0)
    throw new Error("No device is attached. Connect one with USB debugging on, or start an emulator.");
  if (!ready[0]) throw new Error(`No device${wanted ? ` ${wanted}` : ""} is ready. Attached: ${attached}.`);
  if (ready.length > 1) throw new Error(`Several devices are attached. Give one as device: ${attached}.`);
  const target = ["-s", ready[0].serial];
  return {
    adb: (...args) => adb(call, [...target, ...args], timeoutMs),
    // `adb shell` joins its arguments, and the device's shell parses them again.
    shell: (...words) => adb(call, [...target, "shell", ...words.map(String).map(quoteWord)], timeoutMs),
  };
}
