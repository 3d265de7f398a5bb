// What the device decides about the games and settings on standard input.
import { readFileSync } from "node:fs";
import { fromRecord } from "../../src/faceup/client/sync/saved.js";
import { merged } from "../../src/faceup/client/sync/settings.js";
import { gameFor, kindToDeal } from "../../src/faceup/client/table/game/address.js";

const { records, changes } = JSON.parse(readFileSync(0, "utf8"));
const games = records.map((record) => fromRecord(record, "guest")).reverse();
const [bare, byDeal] = [{}, { deal: "2" }].map((wanted) => gameFor(games, wanted)?.id ?? null);
const settings = changes.reduce(merged);
console.log(
  JSON.stringify({ bare, byDeal, kind: kindToDeal("castle", games, settings.deals), settings }),
);
