import { counted, sizeOf } from "./model.js";
/** @import { Board } from "./board.js" */
/** @import { Game, Scene } from "./model.js" */

/** @type {(board: Board) => Game} */
export function hunters(board) {
  const { rules, strategy } = board.result;
  const plan = /** @type {string[][]} */ (strategy ?? []).map((volley) => board.vertices(volley));
  const region = board.starts([]);
  /** @type {Scene} */
  const start = {
    round: 0,
    pursuers: [],
    region,
    caption: `The rabbit hides on one of ${sizeOf(region)}.`,
  };

  /** @type {(vertex: number) => number[]} */
  const jumps = (vertex) =>
    rules.may_stay || board.around[vertex].length === 0
      ? [...board.around[vertex], vertex]
      : board.around[vertex];

  /** @type {(before: Scene, volley: number[]) => Scene} */
  function shoot(before, volley) {
    const region = [
      ...new Set(before.region.filter((vertex) => !volley.includes(vertex)).flatMap(jumps)),
    ];
    const shots = volley.length > 0 ? `Shot at ${board.names(volley)}.` : "No shot.";
    const caption =
      region.length === 0
        ? `${shots} The rabbit could be nowhere else: it is caught.`
        : `${shots} If it lives, the rabbit is now on ${board.names(region, "or")}.`;
    return {
      round: before.round + 1,
      pursuers: volley,
      region,
      caption,
      isCaught: region.length === 0,
    };
  }

  /** @type {(before: Scene, rabbit: number) => Scene} */
  function hide(before, rabbit) {
    const path = [before.path?.at(-1) ?? rabbit, rabbit];
    const volley = plan[before.round];
    if (!volley)
      return {
        ...before,
        path,
        choices: [],
        caption: "The hunters have no shot left. You escaped.",
      };
    const after = { ...shoot(before, volley), path };
    if (volley.includes(rabbit)) {
      return {
        ...after,
        isCaught: true,
        caption: `Hit on ${board.labels[rabbit]} in round ${after.round}. You are caught.`,
      };
    }
    return {
      ...after,
      caption: `The ${volley.length === 1 ? "shot misses" : "shots miss"} you. ${rules.may_stay ? "Stay or jump." : "Now jump."}`,
      choices: jumps(rabbit),
      refusal: rules.may_stay ? "stay, or jump along one edge" : "you must jump along one edge",
      pick: (vertex) => hide(after, vertex),
    };
  }

  /** @type {(before: Scene, team: number, aimed: number[]) => Scene} */
  function aim(before, team, aimed) {
    if (before.region.length === 0) return before;
    /** @type {(volley: number[]) => Scene} */
    const fire = (volley) => {
      const labels = volley.map((vertex) => board.labels[vertex]);
      return aim({ ...shoot(before, volley), plan: [...(before.plan ?? []), labels] }, team, []);
    };
    const aiming = {
      pursuers: aimed,
      caption: `Aim ${counted(team - aimed.length, "more shot")}, or fire.`,
    };
    return {
      ...before,
      ...(aimed.length > 0 ? aiming : {}),
      choices: board.all,
      fire: () => fire(aimed),
      pick: (vertex) => {
        const next = aimed.includes(vertex)
          ? aimed.filter((each) => each !== vertex)
          : [...aimed, vertex];
        return next.length >= Math.min(team, board.all.length)
          ? fire(next)
          : aim(before, team, next);
      },
    };
  }

  return {
    name: "Hunters and rabbit",
    rules: `Each round, every hunter shoots at one vertex. The rabbit is never seen, and if it is not hit, it ${rules.may_stay ? "stays or jumps" : "must jump"} to a neighbour.`,
    pursuer: "hunter",
    evader: "rabbit",
    round: "round",
    isSeen: false,
    watch() {
      const scenes = [start];
      for (const volley of plan) {
        const last = scenes[scenes.length - 1];
        if (last.region.length > 0) scenes.push(shoot(last, volley));
      }
      return scenes;
    },
    flee: () => ({
      ...start,
      caption: "Pick where you hide.",
      choices: region,
      refusal: "the rabbit can't start there",
      pick: (vertex) => hide(start, vertex),
    }),
    hunt: (team) =>
      aim(
        { ...start, plan: [], caption: `Pick ${counted(team, "vertex", "vertices")} to shoot at.` },
        team,
        [],
      ),
  };
}
