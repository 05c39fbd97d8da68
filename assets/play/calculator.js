// The exact count for any pegs and disks, and how long it takes at one move a second.

const DAY = 86400n;
const YEAR = 365n * DAY;

/**
 * The Frame–Stewart count: on p pegs, C(t + p − 3, p − 3) disks in a row each add 2ᵗ moves.
 * @param {number} pegs
 * @param {number} disks
 * @returns {bigint}
 */
function leastMoves(pegs, disks) {
  if (pegs <= 3) return (1n << BigInt(disks)) - 1n;
  let moves = 0n;
  for (let t = 0, length = 1, left = disks; left > 0; t++) {
    moves += BigInt(Math.min(length, left)) << BigInt(t);
    left -= length;
    length = (length * (t + pegs - 2)) / (t + 1);
  }
  return moves;
}

/**
 * Whole units, with a decimal place while there are fewer than `preciseBelow`.
 * @param {bigint} amount
 * @param {bigint} unit
 * @param {bigint} preciseBelow
 * @returns {string}
 */
function about(amount, unit, preciseBelow) {
  const precise = amount / unit < preciseBelow;
  return String(precise ? Number((amount * 20n + unit) / (2n * unit)) / 10 : (amount + unit / 2n) / unit);
}

/**
 * A number of years, with the space that the word then needs.
 * @param {bigint} seconds
 * @returns {string}
 */
function years(seconds) {
  const whole = (seconds + YEAR / 2n) / YEAR;
  if (whole < 10n) return `${about(seconds, YEAR, 10n)} `;
  if (whole < 10n ** 6n) return `${grouped(whole)} `;
  if (whole < 10n ** 15n) {
    const reached = data.largeNumbers.filter(([power]) => Number(whole) + 10 ** power / data.largeStep / 2 >= 10 ** power);
    const [power, name] = reached[reached.length - 1];
    return fill(name, about(whole, 10n ** BigInt(power), 100n));
  }
  const digits = String(whole);
  const [figures, carry] = Number(`${digits[0]}.${digits.slice(1, 16)}`).toExponential(2).split("e");
  const exponent = String(digits.length - 1 + Number(carry)).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `${figures} × 10${exponent} `;
}

/**
 * @param {bigint} seconds
 * @returns {string}
 */
function timeInWords(seconds) {
  if (seconds >= YEAR) return say("years", years(seconds));
  if (seconds >= DAY) return say("days", about(seconds, DAY, 10n));
  const clock = Number(seconds);
  const parts = Object.entries({ hours: Math.floor(clock / 3600), minutes: Math.floor(clock / 60) % 60, seconds: clock % 60 });
  return parts.flatMap(([unit, count]) => (count ? [say(unit, count)] : [])).join(" ") || say("seconds", 0);
}

/** @returns {string[]} The count, the time and a note. */
function calculate() {
  const [pegs, disks] = ["count-pegs", "count-disks"].map((id) => field(id).valueAsNumber);
  const { limits } = data;
  if (![pegs, disks].every(Number.isInteger) || pegs < 1 || pegs > limits.pegs || disks < 0 || disks > limits.disks) {
    return ["", say("range", grouped(limits.pegs), grouped(limits.disks)), ""];
  }
  if (pegs < 3 && disks >= pegs) return ["", say("tooFewPegs"), ""];
  const moves = leastMoves(pegs, disks);
  return [say("moves", grouped(moves)), say("time", data.rate, timeInWords(moves)), say(pegs <= data.provedUpTo ? "proved" : "bestKnown")];
}

function showCount() {
  const texts = calculate();
  ["count", "count-time", "count-note"].forEach((id, index) => (element(id).textContent = texts[index]));
}

field("count-pegs").value = String(Math.max(3, data.names.length));
element("calculator").addEventListener("input", showCount);
