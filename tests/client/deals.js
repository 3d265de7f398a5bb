// Reads variants with deal numbers as JSON from standard input, and prints each one's deals.
import { json } from "node:stream/consumers";
import { dealt } from "../../src/faceup/client/engine/dealing.js";

const asked = await json(process.stdin);
console.log(JSON.stringify(asked.map(([variant, number]) => dealt(variant, number) ?? null)));
