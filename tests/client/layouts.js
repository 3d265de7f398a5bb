// Reads variants, positions and table sizes as JSON from standard input, and prints each layout.
import { json } from "node:stream/consumers";
import { sceneOf } from "../../src/faceup/client/table/game/scene.js";
import { layOut } from "../../src/faceup/client/table/layout/layout.js";

function layoutsFor({ variant, position, sizes }) {
  const scene = sceneOf(variant, { position }, 0);
  const look = { layout: "columns", face: "auto" };
  return sizes.map(([width, height]) => layOut(scene, { width, height }, look));
}

console.log(JSON.stringify((await json(process.stdin)).map(layoutsFor)));
