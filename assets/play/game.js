// Playing the puzzle: by dragging, by tapping two pegs, or from the keyboard.

const { isProved } = data;
const game = {
  stacks: startingStacks(),
  /** @type {{disk: number, from: number, to: number}[]} */
  moves: [],
  /** @type {?number} The peg whose top disk is lifted. */
  lifted: null,
  /** @type {?{peg: number, x: number, y: number, dragged: boolean}} Where a pointer went down. */
  press: null,
};

function showScore() {
  element("score").textContent = say(isProved ? "page-score" : "page-score-best-known", grouped(game.moves.length), grouped(BigInt(data.best)));
  markIdle("undo", game.moves.length === 0);
  markIdle("copy", game.moves.length === 0);
  element("my-moves").hidden = true;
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

/**
 * Where a disk is when it hangs from a pointer, and the peg that it is over.
 * @param {PointerEvent} event
 * @returns {{point: Point, peg: number}}
 */
function underPointer(event) {
  const box = svg.getBoundingClientRect();
  const scale = boardWidth / box.width;
  const x = Math.min(Math.max((event.clientX - box.left) * scale, 0), boardWidth - 0.01);
  const y = Math.min(Math.max((event.clientY - box.top) * scale - headroom + thickness / 2, -clearance), floor);
  return { point: { x, y }, peg: Math.floor(x / geometry.slot) };
}

pegButtons.forEach((button, peg) => {
  button.addEventListener("pointerdown", (event) => {
    if (button.disabled || event.button !== 0) return;
    game.press = { peg, x: event.clientX, y: event.clientY, dragged: false };
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    const { press } = game;
    const disk = game.stacks[peg].at(-1);
    if (press?.peg !== peg || !disk) return;
    if (!press.dragged && Math.hypot(event.clientX - press.x, event.clientY - press.y) < 10) return;
    if (!press.dragged) lift(peg);
    press.dragged = true;
    animate();
    placeDisk(disk, underPointer(event).point, "held");
  });
  button.addEventListener("pointerup", (event) => {
    const { point, peg: target } = underPointer(event);
    if (game.press?.dragged) drop(target, point);
    // The click that follows a drag is part of it, and comes before this timer.
    const { press } = game;
    setTimeout(() => game.press === press && (game.press = null));
  });
  button.addEventListener("pointercancel", () => {
    if (game.press?.dragged) drop(peg);
    game.press = null;
  });
  button.addEventListener("click", () => game.press?.dragged || choose(peg));
});

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (element("game").hidden || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = pegButtons.findIndex((button) => button === document.activeElement);
  const numbered = [..."1234567890"].indexOf(event.key);
  if (numbered in pegButtons) choose(numbered);
  else if (event.key === "ArrowRight") pegButtons[(focused + 1) % pegButtons.length].focus();
  else if (event.key === "ArrowLeft") pegButtons.at(Math.max(focused, 0) - 1)?.focus();
  else if (event.key === "Escape" && game.lifted !== null) drop(game.lifted);
  else return;
  event.preventDefault();
});

element("undo").addEventListener("click", () => {
  const last = game.moves.pop();
  if (!last) return;
  shift(game.stacks, last.to, last.from);
  showGame();
  tell(say("page-put-back", last.disk, data.names[last.from]));
  fly(game.stacks, last.disk, route(game.stacks, last.to, last.from), 350);
});

element("reset").addEventListener("click", () => {
  Object.assign(game, { stacks: startingStacks(), moves: [] });
  showGame();
});

element("copy").addEventListener("click", async () => {
  if (game.moves.length === 0) return;
  const box = field("my-moves");
  box.value = game.moves.map(({ disk, from, to }) => `${say("move-line", disk, data.names[from], data.names[to])}\n`).join("");
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    tell(say("page-copied"));
  } catch {
    box.select();
    tell(say("page-copy-by-hand"));
  }
});
