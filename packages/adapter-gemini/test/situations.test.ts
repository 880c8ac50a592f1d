import { arranged, expectStatusAndDoctorToTell } from "@tof/testkit/situations";
import { it } from "vitest";
import { SITUATIONS } from "./situations.ts";

it.each(SITUATIONS)("status and doctor tell the truth with $name", async (situation) => {
  expectStatusAndDoctorToTell(await arranged("gemini", situation), situation);
});
