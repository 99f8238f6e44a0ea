/** @import { Board } from "./board.js" */
/** @import { Game, Scene } from "./model.js" */

/** @typedef {{cops: string[], next: {when?: string[], step: number}[]}} Step */

/** @type {(board: Board) => Game} */
export function cops(board) {
  const steps = /** @type {Step[]} */ (board.result.strategy ?? []);
  const reached = new Set(steps.flatMap(({ next }) => next.map(({ step }) => step)));
  /** @type {number[]} */
  const team = [];
  /** @type {Map<number, {step: Step, first: number}>} By vertex: its component's opening and first cop. */
  const openings = new Map();
  for (const step of steps.filter((_, index) => !reached.has(index))) {
    const squad = board.vertices(step.cops);
    for (const vertex of board.run(squad, []).keys())
      openings.set(vertex, { step, first: team.length });
    team.push(...squad);
  }
  const places = team.length > 0 ? `The cops start on ${board.names([...new Set(team)])}.` : "";
  /** @type {Scene} */
  const start = { round: 0, pursuers: team, region: board.starts(team), caption: places };

  /**
   * The robber has come to the end of `path`, and the cops move.
   * @type {(before: Scene, path: number[], step?: Step) => Scene}
   */
  function close(before, path, step) {
    const robber = path[path.length - 1];
    const round = before.round + 1;
    const captor = before.pursuers.findIndex((cop) => board.around[cop].includes(robber));
    if (captor >= 0) {
      const caption = `The cop on ${board.labels[before.pursuers[captor]]} steps to ${board.labels[robber]}.`;
      const pursuers = before.pursuers.with(captor, robber);
      return {
        round,
        pursuers,
        region: [],
        path,
        isCaught: true,
        caption: `${caption} You are caught.`,
      };
    }
    const reply = step?.next.find(({ when }) => !when || when.includes(board.labels[robber]));
    if (!reply)
      return { ...before, path, choices: [], caption: "The cops have no reply. You escaped." };
    const squad = board.vertices(steps[reply.step].cops);
    const pursuers = before.pursuers.toSpliced(
      openings.get(robber)?.first ?? 0,
      squad.length,
      ...squad,
    );
    const region = [...new Set([robber, ...board.around[robber]])].filter(
      (each) => !pursuers.includes(each),
    );
    const after = {
      round,
      pursuers,
      region,
      path,
      caption: `The cops go to ${board.names([...new Set(squad)])}.`,
    };
    return {
      ...after,
      choices: region,
      refusal: "stay, or step along one edge to a free vertex",
      pick: (vertex) => close(after, [robber, vertex], steps[reply.step]),
    };
  }

  /** @type {(vertex: number) => Scene} */
  const open = (vertex) => close(start, [vertex], openings.get(vertex)?.step);

  function watch() {
    const { walk } = board.exhibit;
    if (walk.length === 0) return [start];
    /** @type {Scene[]} */
    const scenes = [
      {
        ...start,
        path: [walk[0]],
        caption: `${places} The robber picks ${board.labels[walk[0]]}.`,
      },
    ];
    let scene = open(walk[0]);
    for (let round = 1; round < walk.length; round++) {
      const [from, to] = [walk[round - 1], walk[round]];
      const move = from === to ? "stays" : `steps to ${board.labels[to]}`;
      const caption = scene.isCaught
        ? `A cop steps to ${board.labels[to]}, and the robber is caught.`
        : `${scene.caption} The robber ${move}.`;
      scenes.push({ ...scene, choices: [], path: [from, to], caption });
      scene = scene.pick?.(to) ?? scene;
    }
    return scenes;
  }

  return {
    name: board.result.rules.lazy ? "Lazy cops and robber" : "Cops and robber",
    rules: `Each round ${board.result.rules.lazy ? "one cop" : "every cop"} may step to a neighbour, and then the robber, in plain sight, may too. It is caught when a cop stands on it.`,
    pursuer: "cop",
    evader: "robber",
    round: "round",
    isSeen: true,
    watch,
    flee: () => ({
      ...start,
      caption: `${places} Pick where you start.`,
      choices: start.region,
      refusal: "a cop is there",
      pick: open,
    }),
  };
}
