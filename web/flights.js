// What the two games with flying pursuers share.

/** @import { Board } from "./board.js" */
/** @import { Scene } from "./model.js" */

/**
 * @typedef {object} Flight
 * @property {number} flyer Its place among the pursuers: past the last for a new one.
 * @property {number} to
 * @property {number} [node] Its place in the strategy.
 */

/** @type {(scene: Scene, flight: Flight) => number[]} */
export const sitting = (scene, flight) =>
  scene.pursuers.filter((_, place) => place !== flight.flyer);

/** @type {(board: Board, scene: Scene, flight: Flight) => string} */
export function describeFlight(board, scene, { flyer, to }) {
  const from = scene.pursuers[flyer];
  return from === undefined
    ? `A new pursuer flies to ${board.labels[to]}`
    : `A pursuer flies from ${board.labels[from]} to ${board.labels[to]}`;
}

/**
 * The scene after a flight, for an evader that was somewhere in `region`.
 * @type {(board: Board, before: Scene, flight: Flight, region: number[]) => Scene}
 */
export function fly(board, before, flight, region) {
  const left = [...board.run(region, sitting(before, flight)).keys()].filter(
    (vertex) => vertex !== flight.to,
  );
  return {
    round: before.round + 1,
    pursuers: before.pursuers.toSpliced(flight.flyer, 1, flight.to),
    region: left,
    caption: `${describeFlight(board, before, flight)}.`,
    isCaught: left.length === 0,
  };
}

/** @type {(board: Board, before: Scene, flight: Flight, from: number, to: number) => number[]} */
export function findPath(board, before, flight, from, to) {
  const cameFrom = board.run([from], sitting(before, flight));
  const path = [to];
  while (path[0] !== from) path.unshift(cameFrom.get(path[0]) ?? from);
  return path;
}

/**
 * The player is the evader, on the end of `path`, and the next flight takes off.
 * @param {Board} board
 * @param {(before: Scene, evader: number, last?: Flight) => Flight | undefined} answer
 * @param {Scene} before
 * @param {number[]} path
 * @param {Flight} [last]
 * @returns {Scene}
 */
export function dodge(board, answer, before, path, last) {
  const evader = path[path.length - 1];
  const flight = answer(before, evader, last);
  if (!flight)
    return {
      ...before,
      path,
      choices: [],
      caption: "The pursuers have no flight left. You escaped.",
    };
  const after = fly(board, before, flight, [evader]);
  if (after.isCaught) {
    return { ...after, path, caption: `${after.caption} You have nowhere to run, and are caught.` };
  }
  return {
    ...after,
    path,
    airborne: flight.flyer,
    caption: `${after.caption} Run${evader === flight.to ? "" : ", or stay"}.`,
    choices: after.region,
    refusal: "you can't pass a sitting pursuer, or stop where the flyer lands",
    pick: (vertex) =>
      dodge(board, answer, after, findPath(board, before, flight, evader, vertex), flight),
  };
}

/** @type {(board: Board, start: Scene, answer: Parameters<typeof dodge>[1]) => Scene} */
export const startDodging = (board, start, answer) => ({
  ...start,
  caption: "Pick where you start.",
  choices: start.region,
  refusal: "the evader can't start there",
  pick: (vertex) => dodge(board, answer, start, [vertex]),
});
