// Playing the puzzle: lifting and dropping disks, Undo, Reset and Copy.

/** @typedef {{disk: number, from: number, to: number}} Made */

const { isProved } = data;
const game = {
  stacks: startingStacks(),
  /** @type {Made[]} */
  moves: [],
  /** @type {?number} The peg whose top disk is lifted. */
  lifted: null,
  /** @type {{stacks: Stacks, moves: Made[]}[]} The games that Reset put away, for Undo to bring back. */
  earlier: [],
};

function showScore() {
  element("score").textContent = say(isProved ? "page-score" : "page-score-best-known", grouped(game.moves.length), grouped(BigInt(data.best)));
  markIdle("undo", game.moves.length + game.earlier.length === 0);
  markIdle("reset", game.moves.length === 0);
  markIdle("copy", game.moves.length === 0);
  element("export").hidden = true;
  pegButtons.forEach((button, peg) => button.setAttribute("aria-pressed", String(peg === game.lifted)));
}

function showGame() {
  game.lifted = null;
  animate();
  drawStacks(game.stacks);
  showScore();
  tell(data.to === null ? say("page-help-position") : say("page-help", data.names[data.to]));
}

/** @param {number} peg */
function lift(peg) {
  const disk = game.stacks[peg].at(-1);
  if (!disk) return tell(say("page-refused", say("empty-peg", data.names[peg])), "fault");
  game.lifted = peg;
  showScore();
  tell(say("page-lifted", disk, data.names[peg]));
  fly(game.stacks, disk, [seat(peg, game.stacks[peg].length - 1), above(peg)], 120, () => placeDisk(disk, above(peg), "held"));
}

/**
 * Puts the lifted disk on a peg if the rules allow it, and otherwise back.
 * @param {number} to
 * @param {Point} [start] Where the disk is, if it was dragged.
 */
function drop(to, start) {
  const from = game.lifted;
  if (from === null) return;
  game.lifted = null;
  const [disk, top] = [game.stacks[from].at(-1) ?? 0, game.stacks[to].at(-1) ?? Infinity];
  const isAllowed = data.targets[from].includes(to);
  const legal = isAllowed && disk < top;
  if (legal) {
    game.moves.push({ disk: shift(game.stacks, from, to), from, to });
    announce(disk, from, to);
  } else if (to === from) {
    tell(say("page-put-back", disk, data.names[from]));
  } else if (!isAllowed) {
    tell(say("page-refused", say("forbidden", data.names[from], data.names[to])), "fault");
  } else {
    tell(say("page-refused", say("onto-smaller", disk, top, data.names[to])), "fault");
  }
  showScore();
  const peg = legal ? to : from;
  fly(game.stacks, disk, [start ?? above(from), above(peg), seat(peg, game.stacks[peg].length - 1)], 260);
}

/**
 * @param {number} disk
 * @param {number} from
 * @param {number} to
 */
function announce(disk, from, to) {
  const isSolved = game.stacks.every((stack, peg) => stack.join() === data.goal[peg].join());
  const isTower = game.stacks[to].length === data.disks.length && data.start[to].length < data.disks.length;
  if (!isSolved && isTower) {
    return tell(data.to === null ? say("tower-for-goal", data.names[to]) : say("other-goal", data.names[to], data.names[data.to]), "fault");
  }
  if (!isSolved) return tell(say("move-line", disk, data.names[from], data.names[to]));
  const [mine, best] = [BigInt(game.moves.length), BigInt(data.best)];
  const praise = isProved ? "page-won" : "page-won-best-known";
  tell(say(mine <= best ? praise : "page-won-slowly", counted("move-count", mine), counted("move-count", best)), "won");
}

/** @param {number} peg */
function choose(peg) {
  if (game.lifted === null) lift(peg);
  else drop(peg);
}

element("undo").addEventListener("click", () => {
  const last = game.moves.pop();
  if (!last) {
    Object.assign(game, game.earlier.pop());
    return showGame();
  }
  shift(game.stacks, last.to, last.from);
  showGame();
  tell(say("page-put-back", last.disk, data.names[last.from]));
  fly(game.stacks, last.disk, route(game.stacks, last.to, last.from), 350);
});

element("reset").addEventListener("click", () => {
  if (game.moves.length === 0) return;
  game.earlier.push({ stacks: game.stacks, moves: game.moves });
  Object.assign(game, { stacks: startingStacks(), moves: [] });
  showGame();
  tell(say("page-was-reset"));
});

element("copy").addEventListener("click", async () => {
  if (game.moves.length === 0) return;
  const box = field("my-moves");
  const lines = game.moves.map(({ disk, from, to }) => say("move-line", disk, data.names[from], data.names[to]));
  box.value = [data.comment, ...lines, ""].join("\n");
  element("export").hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    element("copied").textContent = say("page-copied");
  } catch {
    box.select();
    element("copied").textContent = say("page-copy-by-hand");
  }
});
