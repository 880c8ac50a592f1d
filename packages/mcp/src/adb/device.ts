import { existsSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import { run, statusOf } from "../process/run.ts";
import type { Call } from "../tool.ts";

/** Each function gives what was printed, and throws with it if the command failed. */
export interface Device {
  adb(...args: string[]): Promise<string>;
  /** Runs a program on the device. Its arguments reach it as they are. */
  shell(...words: (string | number)[]): Promise<string>;
}

/** `adb shell` joins its arguments, and the device's shell parses them again. */
const quoteForDevice = (word: string): string =>
  /^[\w%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

async function adb(call: Call, args: string[]): Promise<string> {
  const launch = (program: string) => run(call, { program, args, cwd: process.cwd() });
  const ran = await launch("adb").catch((error: unknown) => {
    const { ANDROID_HOME, ANDROID_SDK_ROOT } = call.host.env;
    const inSdk = [ANDROID_HOME, ANDROID_SDK_ROOT]
      .flatMap((sdk) => (sdk ? join(sdk, "platform-tools", "adb") : []))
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
export async function connect(call: Call, wanted = call.host.env.ANDROID_SERIAL): Promise<Device> {
  const listed = (await adb(call, ["devices"])).split("\n").flatMap((line) => {
    const [, serial, state] =
      /^(\S+)\s+(device|offline|unauthorized|authorizing|no permissions|recovery|bootloader)\b/.exec(line) ?? [];
    return serial ? { serial, state } : [];
  });
  const ready = listed.filter(({ serial, state }) => state === "device" && (wanted || serial) === serial);
  const attached = listed.map(({ serial, state }) => (state === "device" ? serial : `${serial} (${state})`)).join(", ");
  if (listed.length === 0)
    throw new Error("No device is attached. Connect one with USB debugging on, or start an emulator.");
  if (!ready[0]) throw new Error(`No device${wanted ? ` ${wanted}` : ""} is ready. Attached: ${attached}.`);
  if (ready.length > 1) throw new Error(`Several devices are attached. Give one as device: ${attached}.`);
  const target = ["-s", ready[0].serial];
  return {
    adb: (...args) => adb(call, [...target, ...args]),
    shell: (...words) => adb(call, [...target, "shell", ...words.map(String).map(quoteForDevice)]),
  };
}
