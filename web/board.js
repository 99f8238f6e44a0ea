/** @import { Exhibit } from "./model.js" */

/** The graph of an exhibit. */
export class Board {
  /** @param {Exhibit} exhibit */
  constructor(exhibit) {
    this.exhibit = exhibit;
    this.result = exhibit.result;
    this.labels = this.result.graph.vertices;
    this.all = this.labels.map((_, vertex) => vertex);
    this.byLabel = new Map(this.labels.map((label, vertex) => [label, vertex]));
    /** @type {number[][]} */
    this.around = this.labels.map(() => []);
    for (const [from, to] of exhibit.strokes) {
      this.around[from].push(to);
      if (!this.result.graph.directed && from !== to) this.around[to].push(from);
    }
  }

  /** @param {string} label */
  vertex(label) {
    return /** @type {number} */ (this.byLabel.get(label));
  }

  /** @param {string[]} labels */
  vertices(labels) {
    return labels.map((label) => this.vertex(label));
  }

  /**
   * @param {number[]} vertices
   * @param {"and" | "or"} conjunction
   */
  names(vertices, conjunction = "and") {
    const names = vertices.toSorted((a, b) => a - b).map((vertex) => this.labels[vertex]);
    if (names.length > 6) return `${conjunction === "or" ? "one of " : ""}${names.length} vertices`;
    return names.length > 1
      ? `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`
      : names[0];
  }

  /**
   * Where the evader may start.
   * @param {number[]} taken
   */
  starts(taken) {
    const { evader } = this.result.rules;
    return evader
      ? [...new Set(this.vertices(evader))]
      : this.all.filter((each) => !taken.includes(each));
  }

  /**
   * Where an evader gets without passing a perch, each with the vertex that it comes from.
   * @param {number[]} starts
   * @param {number[]} perches
   */
  run(starts, perches) {
    const closed = new Set(perches);
    const cameFrom = new Map(starts.map((start) => [start, start]));
    for (const vertex of cameFrom.keys()) {
      for (const next of this.around[vertex]) {
        if (!closed.has(next) && !cameFrom.has(next)) cameFrom.set(next, vertex);
      }
    }
    return cameFrom;
  }
}
