import { chmodSync, existsSync } from "node:fs";
import { expect, it } from "vitest";
import { serve } from "./serve.ts";

/** Like the real one, it joins a shell command's arguments and has a shell parse them again. */
const STAND_IN = {
  adb: `[ "$1" = devices ] && { echo 'List of devices attached'; cat ~/devices; exit; }
echo "$2" > ~/serial; shift 2; what=$1; shift
case $what in
  shell | exec-out) exec sh -c "$*" ;;
  uninstall) exec sh -c "pm uninstall $*" ;;
  install) echo 'Failure [INSTALL_FAILED_OLDER_SDK]' ;;
  logcat) echo "$*" > ~/asked; cat ~/log ;;
esac`,
  input: `printf '<%s>' "$@" >> ~/received; echo >> ~/received`,
  pm: `printf '<%s>' "$@" >> ~/received; echo Success`,
  uiautomator: "cat ~/screen; echo 'UI hierchary dumped to: /dev/tty'",
};

const node = (attributes, inner = "") =>
  `<node ${Object.entries(attributes)
    .map(([key, value]) => `${key}="${value}"`)
    .join(" ")}>${inner}</node>`;
const button = (id, text, top) =>
  node({
    text,
    "resource-id": `com.shop:id/${id}`,
    class: "android.widget.Button",
    clickable: true,
    bounds: `[0,${top}][200,${top + 50}]`,
  });
const SCREEN = `<?xml version='1.0' encoding='UTF-8'?><hierarchy rotation="0">${node(
  { class: "android.widget.FrameLayout", bounds: "[0,0][200,400]" },
  node(
    { class: "android.widget.ListView", "content-desc": "Basket", scrollable: true, bounds: "[0,0][200,300]" },
    button("pay", "Pay &amp; go&#10;007", 0) + button("remove", "Remove", 100) + button("remove", "Remove", 200),
  ),
)}</hierarchy>`;

async function device(devices = "emulator-5554\tdevice\n") {
  const { box, call } = await serve({ "app.apk": "" });
  for (const [name, body] of Object.entries(STAND_IN))
    chmodSync(box.write(`../bin/${name}`, `#!/bin/sh\n${body}\n`), 0o755);
  box.write("devices", devices);
  box.write("screen", SCREEN);
  const adb = (operation, input) => call("smart_adb", { operation, ...input });
  return { box, adb, refusal: async (...args) => adb(...args).then(({ isError, text }) => isError && text) };
}

it("dumps a compact tree", async () => {
  expect((await (await device()).adb("dump")).text.split("\n").slice(0, -1)).toEqual([
    'ListView desc="Basket" scrollable (100,150)',
    ' Button id=pay "Pay & go\\n007" clickable (100,25)',
    ' Button id=remove "Remove" clickable (100,125)',
    ' Button id=remove "Remove" clickable (100,225)',
  ]);
});

it("acts on a locator's centre, on points and on keys", async () => {
  const { adb, box } = await device();
  await adb("tap", { resource_id: "pay" });
  await adb("long_press", { content_desc: "Basket" });
  await adb("tap_xy", { x: 0, y: 7 });
  await adb("swipe", { start_x: 1, start_y: 2, end_x: 3, end_y: 4 });
  await adb("key", { keycode: "KEYCODE_BACK" });
  expect(box.read("received")).toBe(
    "<tap><100><25>\n<swipe><100><150><100><150><1000>\n<tap><0><7>\n<swipe><1><2><3><4><300>\n<keyevent><KEYCODE_BACK>\n",
  );
});

it("does nothing on a locator with several matches or none, or on wrong input", async () => {
  const { refusal, box } = await device();
  expect(await refusal("tap", { text: "Remove" })).toMatch(/^2 elements match.*\(100,125\)\n.*\(100,225\)$/s);
  expect(await refusal("tap", { text: "pay" })).toMatch(/^No element matches\. Candidates:\nButton id=pay/);
  expect(await refusal("key", { keycode: "4" })).toMatch(/symbolic/);
  expect(await refusal("swipe", { start_x: 1 })).toMatch(/needs start_y/);
  expect(await refusal("install", { apk_path: "none.apk" })).toMatch(/no file/);
  expect(await refusal("install", { apk_path: "app.apk" })).toMatch(/INSTALL_FAILED_OLDER_SDK/);
  expect(existsSync(box.path("received"))).toBe(false);
});

it("keeps typed text and package names as text on the device", async () => {
  const { adb, refusal, box } = await device();
  await adb("type", { text: 'it\'s $(touch ~/made); `id` "a" & 5%s' });
  expect(await refusal("uninstall", { package_name: "a; touch ~/made" })).toMatch(/not a package's name/);
  await adb("uninstall", { package_name: "com.shop" });
  expect(box.read("received")).toBe(
    '<text><it\'s%s$(touch%s~/made);%s`id`%s"a"%s&%s5%>\n<text><s>\n<uninstall><com.shop>',
  );
  expect(existsSync(box.path("made"))).toBe(false);
});

it("keeps the log's problems with their stack traces", async () => {
  const { adb, box } = await device();
  const entry = (level, tag, message) => `01-02 10:00:00.000   77    77 ${level} ${tag}: ${message}`;
  const kept = [
    entry("W", "Net", "slow"),
    entry("I", "Shop", "java.io.IOException: closed"),
    entry("I", "Shop", "\tat com.shop.Sync.run(Sync.kt:9)"),
    entry("I", "ActivityManager", "Process com.shop (pid 77) has died"),
    entry("F", "libc", "Fatal signal 11"),
  ];
  box.write(
    "log",
    [
      "--------- beginning of main",
      kept[0],
      kept[0],
      entry("D", "Net", "sent"),
      kept[1],
      entry("I", "Other", "fine"),
      ...kept.slice(2),
    ].join("\r\n"),
  );
  expect((await adb("logcat")).text.split("\n").slice(0, -1)).toEqual([
    `${kept[0]} [tof: ×2]`,
    kept[1],
    " \tat com.shop.Sync.run(Sync.kt:9)",
    ...kept.slice(3),
  ]);
});

it("says when there is no adb, no device, or more than one", async () => {
  const { call } = await serve({}, (box) => ({ PATH: `${box.root}/bin` }));
  expect((await call("smart_adb", { operation: "dump" })).text).toMatch(/^adb was not found/);
  expect(await (await device("")).refusal("dump")).toMatch(/^No device is attached/);
  expect(await (await device("a\tunauthorized\n")).refusal("dump")).toMatch(/a \(unauthorized\)/);
  const { refusal, box } = await device("a\tdevice\nb\tdevice\n");
  expect(await refusal("dump")).toMatch(/^Several devices.*a, b/);
  expect(await refusal("dump", { device: "b" })).toBe(false);
  expect(box.read("serial")).toBe("b\n");
});

it("finds a wireless device whose serial has a space, in a list with CRLF", async () => {
  const { refusal, box } = await device("adb-R5C (2)._adb-tls-connect._tcp\tdevice\r\n\r\n");
  expect(await refusal("dump")).toBe(false);
  expect(box.read("serial")).toBe("adb-R5C (2)._adb-tls-connect._tcp\n");
});

it("takes token-filter-mcp's arguments, and a part of one element's text", async () => {
  const { adb, refusal, box } = await device();
  await adb("type", { input_text: "hi", timeout_ms: 9000.5 });
  await adb("long_press", { text: "Pay", duration_ms: 600 });
  await adb("swipe", { start_x: 1, start_y: 2, end_x: 3, end_y: 4, duration_ms: 50.2 });
  expect(await refusal("tap", { text: "Rem" })).toMatch(/^2 elements match/);
  expect(box.read("received")).toBe("<text><hi>\n<swipe><100><25><100><25><600>\n<swipe><1><2><3><4><50>\n");
  box.write("log", "");
  expect((await adb("logcat", { lines: 20, filter_tag: "Shop" })).text).toMatch(/^No .* of Shop in the last 20 lines/);
  expect(box.read("asked")).toBe("-d -v threadtime -t 20 -s Shop\n");
  expect(await refusal("logcat", { filter_tag: "-c" })).toMatch(/cannot begin with -/);
});
