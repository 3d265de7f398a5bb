// Reads games as JSON from standard input, and prints the engine's answer to each of their actions.
import { json } from "node:stream/consumers";
import { foundations } from "../../src/faceup/client/engine/foundations.js";
import { History } from "../../src/faceup/client/engine/history.js";
import { outlook } from "../../src/faceup/client/engine/outlook.js";
import { Problem } from "../../src/faceup/client/engine/position.js";

function answers({ variant, dealt, alone, actions }) {
  const history = new History(variant, dealt, alone);
  const state = () => ({
    ...history.now,
    ...outlook(variant, history.now.position),
    foundations: foundations(variant, history.now.position).map(Object.values),
    cursor: history.cursor,
    canRedo: history.canRedo,
  });
  function answer(action) {
    try {
      history.act(action);
      return state();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { code: error.code, values: error.values };
    }
  }
  return [state(), ...actions.map(answer)];
}

console.log(JSON.stringify((await json(process.stdin)).map(answers)));
