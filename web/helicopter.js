import { findPath, fly, startDodging } from "./flights.js";
/** @import { Board } from "./board.js" */
/** @import { Flight } from "./flights.js" */
/** @import { Game, Scene } from "./model.js" */

/** @typedef {{after: number | null, from: string | null, to: string, when?: string[]}} Branch */

/** @type {(board: Board) => Game} */
export function helicopter(board) {
  const tree = /** @type {Branch[]} */ (board.result.strategy ?? []);
  /** @type {number[][]} The last entry holds the opening flights. */
  const followers = Array.from({ length: tree.length + 1 }, () => []);
  tree.forEach(({ after }, node) => followers[after ?? tree.length].push(node));
  const perches = board.vertices(board.result.rules.start ?? []);
  /** @type {Scene} */
  const start = {
    round: 0,
    pursuers: perches,
    region: board.starts(perches),
    caption: "The start.",
  };

  /** @type {(node: number, label: string) => boolean} */
  function covers(node, label) {
    const waiting = [node];
    for (const each of waiting) {
      const { to, when } = tree[each];
      if (when ? when.includes(label) : to === label) return true;
      if (!when) waiting.push(...followers[each]);
    }
    return false;
  }

  /** @type {(before: Scene, evader: number, last?: Flight) => Flight | undefined} */
  function answer(before, evader, last) {
    const node = followers[last?.node ?? tree.length].find((each) =>
      covers(each, board.labels[evader]),
    );
    if (node === undefined) return undefined;
    const { from, to } = tree[node];
    const flyer =
      from === null ? before.pursuers.length : before.pursuers.indexOf(board.vertex(from));
    return { flyer, to: board.vertex(to), node };
  }

  function watch() {
    const { walk } = board.exhibit;
    if (walk.length === 0) return [start];
    /** @type {Scene[]} */
    const scenes = [
      { ...start, path: [walk[0]], caption: `The evader starts on ${board.labels[walk[0]]}.` },
    ];
    let last;
    for (let round = 1; round < walk.length; round++) {
      const [before, from, to] = [scenes[round - 1], walk[round - 1], walk[round]];
      last = /** @type {Flight} */ (answer(before, from, last));
      const after = fly(board, before, last, [from]);
      const move = from === to ? "stays" : `runs to ${board.labels[to]}`;
      const caption = `${after.caption} The evader ${after.isCaught ? "has nowhere to run, and is caught" : move}.`;
      scenes.push({ ...after, caption, path: findPath(board, before, last, from, to) });
    }
    return scenes;
  }

  return {
    name: "The helicopter game",
    rules:
      "Each round one pursuer flies to any vertex, while the evader, in plain sight, runs as far as it likes, but not past a sitting pursuer. It is caught when the flyer lands on it and it has nowhere to run.",
    pursuer: "pursuer",
    evader: "evader",
    round: "flight",
    isSeen: true,
    watch,
    flee: () => startDodging(board, start, answer),
  };
}
