/** Spells each hosted address as the static edition does, and each static one as the hosted site. */

import { readFileSync } from "node:fs";
import { hostedAddress, staticAddress } from "../../src/faceup/client/shell/edition.js";

const table = JSON.parse(readFileSync(0, "utf8"));
const spelled = [Object.keys(table).map(staticAddress), Object.values(table).map(hostedAddress)];
console.log(JSON.stringify(spelled));
