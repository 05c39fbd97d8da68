// What hanoifig says about the puzzle, and small helpers for the page's text.

/**
 * @typedef {object} PageData
 * @property {string[]} names The pegs, from left to right.
 * @property {number} from
 * @property {number} to
 * @property {{width: number, fill: string, text: string}[]} disks Smallest first.
 * @property {string} moves Two base-36 digits a move: its source and its target.
 * @property {{name: string, end: number}[]} phases
 * @property {?{peg: number, text: string}} fault The illegal move that follows `moves`.
 * @property {string} best
 * @property {number} provedUpTo The most pegs for which the count is proved least.
 * @property {{pegs: number, disks: number}} limits
 * @property {{width: number, slot: number, pitch: number, thickness: number, floor: number,
 *   line: number, numberSize: ?number, outlined: boolean}} geometry
 * @property {Record<string, string>} words
 * @property {string} rate
 * @property {[number, string][]} largeNumbers Powers of ten and their names.
 * @property {number} largeStep
 */

/** @typedef {number[][]} Stacks The disks on each peg, from the bottom up. */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @type {PageData} */
const data = JSON.parse(element("data").textContent ?? "");

/**
 * Fills a phrase: `{0}` is the first value, and `{0:move/moves}` agrees with it in number.
 * @param {string} phrase
 * @param {...(string | number)} values
 * @returns {string}
 */
function fill(phrase, ...values) {
  return phrase.replace(/\{(\d)(?::([^/]*)\/([^}]*))?\}/g, (_, index, one, many) => {
    const value = String(values[index]);
    if (one === undefined) return value;
    return value.trim() === "1" ? one : many;
  });
}

/**
 * @param {string} name
 * @param {...(string | number)} values
 * @returns {string}
 */
function say(name, ...values) {
  return fill(data.words[name], ...values);
}

/**
 * @param {number | bigint} number
 * @returns {string}
 */
function grouped(number) {
  const digits = String(number);
  const lead = digits.length % 3 || 3;
  return digits.slice(0, lead) + digits.slice(lead).replace(/\d{3}/g, ",$&");
}

/**
 * Shows a line under the controls, which a screen reader also speaks.
 * @param {string} text
 * @param {"" | "fault" | "won"} [kind]
 */
function tell(text, kind = "") {
  element("message").textContent = text;
  element("message").className = kind;
}

/**
 * A button that can do nothing keeps the focus, so that a keyboard does not lose its place.
 * @param {string} id
 * @param {boolean} idle
 */
function markIdle(id, idle) {
  element(id).setAttribute("aria-disabled", String(idle));
}

/** @returns {Stacks} */
function startingStacks() {
  const tower = data.disks.map((_, index) => data.disks.length - index);
  return data.names.map((_, peg) => (peg === data.from ? tower : []));
}

/**
 * Moves the top disk of one peg to another, and returns it.
 * @param {Stacks} stacks
 * @param {number} from
 * @param {number} to
 * @returns {number}
 */
function shift(stacks, from, to) {
  const disk = stacks[from].pop() ?? 0;
  stacks[to].push(disk);
  return disk;
}
