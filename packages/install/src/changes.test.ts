import * as fs from "node:fs";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { applyChanges } from "./changes.ts";

it("puts everything back when a later write fails", () => {
  const box = sandbox();
  const changes = [
    { path: box.write("edited", "old"), before: "old", after: "new" },
    { path: box.write("removed", "old"), before: "old", after: undefined },
    { path: box.path("new/folder/file"), before: undefined, after: "new" },
    { path: box.path("edited/below-a-file"), before: undefined, after: "new" },
  ];
  expect(() => applyChanges(changes)).toThrow(/cannot write .*below-a-file.*Nothing was changed/);
  expect(box.files()).toEqual({ edited: "old", removed: "old" });
  expect(fs.readdirSync(box.home)).toEqual(["edited", "removed"]);
});

it("does not overwrite a file that changed after the plan was made", () => {
  const box = sandbox();
  expect(() => applyChanges([{ path: box.write("a", "theirs"), before: "old", after: "new" }])).toThrow(
    /changed while/,
  );
  expect(box.read("a")).toBe("theirs");
});
