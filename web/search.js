import { fly, startDodging } from "./flights.js";
import { sizeOf } from "./model.js";
/** @import { Board } from "./board.js" */
/** @import { Flight } from "./flights.js" */
/** @import { Game, Scene } from "./model.js" */

/** @type {(board: Board) => Game} */
export function search(board) {
  const landings = /** @type {{from: string | null, to: string}[]} */ (board.result.strategy ?? []);
  /** @type {Scene} */
  const start = {
    round: 0,
    pursuers: [],
    region: board.all,
    caption: "The evader may be anywhere.",
  };

  /**
   * The pursuer on the first vertex that it can leave without giving ground, or else a new one.
   * @type {(scene: Scene) => number}
   */
  function findIdle({ pursuers, region }) {
    const threats = new Set(region);
    const idle = pursuers.filter(
      (perch, place) =>
        pursuers.indexOf(perch) < place || !board.around[perch].some((next) => threats.has(next)),
    );
    return idle.length > 0 ? pursuers.indexOf(Math.min(...idle)) : pursuers.length;
  }

  /** @type {(before: Scene, flight: Flight) => Scene} */
  function sweep(before, flight) {
    const after = fly(board, before, flight, before.region);
    const news =
      after.region.length >= before.region.length &&
      after.region.some((each) => !before.region.includes(each))
        ? `The evader slips back, and may be on ${sizeOf(after.region)}.`
        : `${sizeOf(after.region)} to go.`;
    return {
      ...after,
      caption: `${after.caption} ${after.isCaught ? "Nowhere is left to hide: it is caught." : news}`,
    };
  }

  const scenes = [start];
  /** @type {Flight[]} */
  const flights = [];
  for (const { from, to } of landings) {
    const before = scenes[flights.length];
    if (before.region.length === 0) break;
    const { length } = before.pursuers;
    const spare = length < board.result.pursuers ? length : findIdle(before);
    const flight = {
      flyer: from === null ? spare : before.pursuers.indexOf(board.vertex(from)),
      to: board.vertex(to),
    };
    flights.push(flight);
    scenes.push(sweep(before, flight));
  }

  /** @type {(before: Scene, lifted?: number) => Scene} */
  function command(before, lifted) {
    if (before.region.length === 0) return before;
    return {
      ...before,
      ...(lifted === undefined
        ? {}
        : { airborne: lifted, caption: "Pick where this pursuer lands." }),
      choices: board.all,
      pick(to) {
        const perched = before.pursuers.indexOf(to);
        if (perched >= 0) return command(before, perched === lifted ? undefined : perched);
        const flyer = lifted ?? findIdle(before);
        const landing = {
          from: board.labels[before.pursuers[flyer]] ?? null,
          to: board.labels[to],
        };
        return command({
          ...sweep(before, { flyer, to }),
          plan: [...(before.plan ?? []), landing],
        });
      },
    };
  }

  return {
    name: "Node search",
    rules:
      "Each round one pursuer flies to any vertex, while the unseen evader runs as far as it likes, but not past a sitting pursuer. It is caught when nowhere is left to hide.",
    pursuer: "pursuer",
    evader: "evader",
    round: "landing",
    isSeen: false,
    watch: () => scenes,
    flee: () => startDodging(board, start, (before) => flights[before.round]),
    hunt: () =>
      command({
        ...start,
        plan: [],
        caption: "Pick a vertex to land a spare pursuer on, or pick a pursuer to lift.",
      }),
  };
}
