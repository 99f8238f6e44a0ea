// The shapes of the data. Vertices are numbers here, and labels in a result.

/**
 * @typedef {object} Result
 * @property {string} game
 * @property {{may_stay?: boolean, lazy?: boolean, start?: string[], evader?: string[]}} rules
 * @property {{vertices: string[], edges: string[][], directed: boolean}} graph
 * @property {number | null} number
 * @property {number} pursuers
 * @property {number | null} rounds
 * @property {boolean} fastest
 * @property {unknown[] | null} strategy
 * @property {number[][]} [positions]
 */

/**
 * @typedef {object} Exhibit
 * @property {Result} result
 * @property {string} headline
 * @property {number} width
 * @property {number} height
 * @property {number} radius
 * @property {number[][]} points
 * @property {number[][]} strokes Both ends, and the curve's control point.
 * @property {number[]} walk Of the seen evader that lasts longest.
 */

/**
 * One moment of a game.
 * @typedef {object} Scene
 * @property {number} round
 * @property {number[]} pursuers Each keeps its place in the list.
 * @property {number[]} region
 * @property {string} caption
 * @property {number} [airborne] The pursuer that has announced its vertex, and not landed.
 * @property {number[]} [path] The evader's last move, with both ends.
 * @property {boolean} [isCaught]
 * @property {number[]} [choices] The vertices that a player may pick.
 * @property {(vertex: number) => Scene} [pick]
 * @property {string} [refusal] Why no other vertex may be picked.
 * @property {() => Scene} [fire] Ends a volley before every hunter has aimed.
 * @property {unknown[]} [plan] The player's moves as the pursuers, as a result has them.
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} rules
 * @property {string} pursuer
 * @property {string} evader
 * @property {string} round
 * @property {boolean} isSeen
 * @property {() => Scene[]} watch
 * @property {() => Scene} flee
 * @property {(team: number) => Scene} [hunt]
 */

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count} ${count === 1 ? noun : plural}`;

/** @type {(region: number[]) => string} */
export const sizeOf = (region) => counted(region.length, "vertex", "vertices");
