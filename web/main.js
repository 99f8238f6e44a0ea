import { Board } from "./board.js";
import { byId, inputById } from "./controls.js";
import { cops } from "./cops.js";
import { helicopter } from "./helicopter.js";
import { hunters } from "./hunters.js";
import { Picture } from "./picture.js";
import { play } from "./play.js";
import { search } from "./search.js";
import { watch } from "./watch.js";
/** @import { Exhibit, Game } from "./model.js" */

/** @type {Record<string, (board: Board) => Game>} */
const games = { hunters, helicopter, cops, search };
/** @type {Exhibit[]} */
const exhibits = JSON.parse(byId("data").textContent ?? "");
const modes = ["watch", "flee", "hunt"];
let running = new AbortController();

/** @type {(mode: string, game: Game, picture: Picture) => void} */
function enter(mode, game, picture) {
  running.abort();
  running = new AbortController();
  for (const each of modes)
    byId(`mode-${each}`).setAttribute("aria-pressed", String(each === mode));
  for (const element of document.querySelectorAll("[data-modes]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-modes")?.includes(mode));
  }
  const isRunning = game.isSeen || (mode === "flee" && game.round === "landing");
  byId("key-region").textContent = `where the ${game.evader} ${isRunning ? "can go" : "may be"}`;
  byId("key-seen").hidden = !game.isSeen && mode !== "flee";
  byId("key-legal").hidden = mode !== "flee";
  picture.svg.classList.toggle("marks-choices", mode === "flee");
  if (mode === "watch") watch(game, picture, running.signal);
  else play(game, picture, running.signal, mode === "hunt" && game.hunt ? game.hunt : game.flee);
}

/** @param {Exhibit} exhibit */
function present(exhibit) {
  const { result, headline } = exhibit;
  const board = new Board(exhibit);
  const game = games[result.game](board);
  const picture = new Picture(byId("picture"), board);
  const shoots = result.game === "hunters";
  const texts = {
    game: game.name,
    headline,
    rules: game.rules,
    "mode-flee": `Be the ${game.evader}`,
    "mode-hunt": `Be the ${game.pursuer}s`,
    "key-pursuer": shoots ? "shot" : game.pursuer,
    "key-evader": game.evader,
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  document.title = `${game.name}: ${headline}`;
  document.body.classList.toggle("shoots", shoots);
  byId("mode-flee").hidden = !result.strategy;
  byId("mode-hunt").hidden = !game.hunt;
  for (const mode of modes) {
    byId(`mode-${mode}`).onclick = () => {
      enter(mode, game, picture);
      (picture.buttons.find(({ tabIndex }) => tabIndex === 0) ?? byId("play")).focus();
    };
  }
  enter(!result.strategy && game.hunt ? "hunt" : "watch", game, picture);
}

const menu = inputById("results");
menu.hidden = exhibits.length === 1;
menu.append(...exhibits.map(({ headline }, index) => new Option(headline, String(index))));
menu.onchange = () => present(exhibits[Number(menu.value)]);
byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
};
present(exhibits[0]);
