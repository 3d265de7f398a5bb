// Reads variants and positions as JSON from standard input, and prints both board files of each.
import { json } from "node:stream/consumers";
import { boardJson, boardText } from "../../src/faceup/client/engine/board-file.js";

const files = ({ variant, position }) => [
  boardText(variant, position),
  boardJson(variant, position),
];

console.log(JSON.stringify((await json(process.stdin)).map(files)));
