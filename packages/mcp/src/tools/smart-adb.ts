import { resolve } from "node:path";
import * as z from "zod/mini";
import { ACTIONS } from "../adb/actions.ts";
import { connect } from "../adb/device.ts";
import { problemsIn } from "../adb/logcat.ts";
import { describeElement, dumpScreen, elementsOf } from "../adb/screen.ts";
import { partialView, rawAnswer, wholeView } from "../answer/view.ts";
import { defineTool, MAY_DESTROY, optionalCount, optionalMilliseconds, optionalText } from "../tool.ts";

const LOG_LINES = 5000;

const pixel = z.optional(z.number().check(z.gte(0)));

export const smartAdb = defineTool({
  name: "smart_adb",
  description:
    "Drive an Android device. dump: the screen's elements. tap, long_press: by resource_id, text or content_desc. key: KEYCODE_*. logcat: recent warnings and crashes.",
  input: {
    operation: z.enum([
      "dump",
      "tap",
      "tap_xy",
      "key",
      "type",
      "swipe",
      "long_press",
      "install",
      "uninstall",
      "logcat",
    ]),
    ...{ device: optionalText, resource_id: optionalText, text: optionalText, content_desc: optionalText },
    ...{ x: pixel, y: pixel, start_x: pixel, start_y: pixel, end_x: pixel, end_y: pixel },
    ...{ keycode: optionalText, apk_path: optionalText, package_name: optionalText, input_text: optionalText },
    ...{ duration_ms: optionalMilliseconds, timeout_ms: optionalMilliseconds },
    lines: optionalCount(1),
    filter_tag: z.optional(z.string().check(z.regex(/^(?!-)/, "A tag cannot begin with -"))),
  },
  annotations: MAY_DESTROY,
  async run({ operation, lines = LOG_LINES, filter_tag, ...input }, call) {
    const device = await connect(call, input.device, input.timeout_ms);
    const { cwd } = call;
    if (operation === "dump") {
      const raw = await dumpScreen(device);
      const tree = elementsOf(raw).map((element) => " ".repeat(element.depth) + describeElement(element));
      return tree.length > 0 ? partialView(call, { raw, cwd }, tree.join("\n")) : rawAnswer(call, { raw, cwd });
    }
    if (operation === "logcat") {
      const onlyTag = filter_tag ? ["-s", filter_tag] : [];
      const raw = await device.adb("logcat", "-d", "-v", "threadtime", "-t", String(lines), ...onlyTag);
      const problems = problemsIn(raw);
      if (!problems) return rawAnswer(call, { raw, cwd });
      return partialView(
        call,
        { raw, cwd },
        problems.join("\n") ||
          `No warnings or failures${filter_tag ? ` of ${filter_tag}` : ""} in the last ${lines} lines.`,
      );
    }
    const apk_path = input.apk_path && resolve(cwd, input.apk_path);
    const text = `ok ${await ACTIONS[operation](device, { ...input, apk_path })}`;
    return wholeView(call, { raw: text, cwd }, text);
  },
});
