// Choosing pegs: by dragging, by tapping two of them, or from the keyboard.

/** In pixels, how far a pointer goes before it drags, and how far a tap may slip on its peg. */
const DRAG = 10;
const SLIP = 32;
/** A click that comes this soon after a pointer is raised is part of what that did. */
const CLICK_MILLISECONDS = 500;

/** @type {?{pointer: number, peg: number, x: number, y: number, dragged: boolean, isTap: boolean}} */
let press = null;
let raisedAt = -Infinity;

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

/** Puts a dragged disk back. */
function cancelPress() {
  if (press?.dragged) drop(press.peg);
  press = null;
}

pegButtons.forEach((button, peg) => {
  button.addEventListener("pointerdown", (event) => {
    if (button.disabled || event.button !== 0 || !event.isPrimary) return;
    cancelPress();
    press = { pointer: event.pointerId, peg, x: event.clientX, y: event.clientY, dragged: false, isTap: true };
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    const disk = game.stacks[peg].at(-1);
    if (press?.pointer !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    press.isTap &&= distance < SLIP;
    // While a disk is lifted, a slip may be the tap that puts it down.
    const starts = game.lifted === null ? distance >= DRAG : !press.isTap;
    if (!disk || !(press.dragged || starts)) return;
    if (!press.dragged) lift(peg);
    press.dragged = true;
    animate();
    placeDisk(disk, underPointer(event).point, "held");
  });
  button.addEventListener("pointerup", (event) => {
    raisedAt = event.timeStamp;
    if (press?.pointer !== event.pointerId) return;
    const [{ dragged, isTap }, { point, peg: target }] = [press, underPointer(event)];
    press = null;
    if (dragged && isTap && target === peg) lift(peg);
    else if (dragged) drop(target, point);
    else if (isTap || target === peg) choose(peg);
  });
  button.addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && cancelPress());
  button.addEventListener("click", (event) => {
    if (!press && (event.detail === 0 || event.timeStamp - raisedAt > CLICK_MILLISECONDS)) choose(peg);
  });
});

/** Pegs that are named by digits have those keys. Any others count from 1. */
const pegKeys = data.names.every((name) => /^\d$/.test(name)) ? data.names : [..."1234567890"];

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (element("game").hidden || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = pegButtons.findIndex((button) => button === document.activeElement);
  const numbered = pegKeys.indexOf(event.key);
  if (numbered in pegButtons) choose(numbered);
  else if (event.key === "ArrowRight") pegButtons[(focused + 1) % pegButtons.length].focus();
  else if (event.key === "ArrowLeft") pegButtons.at(Math.max(focused, 0) - 1)?.focus();
  else if (event.key === "Escape" && game.lifted !== null) drop(game.lifted);
  else return;
  if (game.lifted === null) press = null;
  event.preventDefault();
});
