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
 * @param {bigint} seconds
 * @returns {string}
 */
function years(seconds) {
  const whole = (seconds + YEAR / 2n) / YEAR;
  if (whole < 10n ** 6n) return counted("years", about(seconds, YEAR, 10n));
  const many = plural("many-years", "100");
  if (whole < 10n ** 15n) {
    const powers = data.namedPowers;
    const power = powers.filter((named, i) => i === 0 || Number(whole) + 10 ** powers[i - 1] / 2 >= 10 ** named).pop() ?? 0;
    const count = about(whole, 10n ** BigInt(power), 100n);
    return fill(many, fill(plural(`large-number-${power}`, count), decimal(count)));
  }
  const digits = String(whole);
  const [figures, carry] = Number(`${digits[0]}.${digits.slice(1, 16)}`).toExponential(2).split("e");
  const exponent = String(digits.length - 1 + Number(carry)).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return fill(many, `${decimal(figures)} × 10${exponent}`);
}

/**
 * @param {bigint} seconds
 * @returns {string}
 */
function timeInWords(seconds) {
  if (seconds >= YEAR) return years(seconds);
  if (seconds >= DAY) return counted("days", about(seconds, DAY, 10n));
  const clock = Number(seconds);
  const parts = Object.entries({ hours: Math.floor(clock / 3600), minutes: Math.floor(clock / 60) % 60, seconds: clock % 60 });
  return parts.flatMap(([unit, count]) => (count ? [counted(unit, count)] : [])).join(say("time-gap")) || counted("seconds", 0);
}

/** @returns {string[]} The count, the time and a note. */
function calculate() {
  const [pegs, disks] = ["count-pegs", "count-disks"].map((id) => field(id).valueAsNumber);
  const { limits } = data;
  if (![pegs, disks].every(Number.isInteger) || pegs < 1 || pegs > limits.pegs || disks < 0 || disks > limits.disks) {
    return ["", say("page-range", grouped(limits.pegs), grouped(limits.disks)), ""];
  }
  if (pegs < 3 && disks >= pegs) return ["", say("page-too-few-pegs"), ""];
  const moves = leastMoves(pegs, disks);
  return [counted("move-count", moves), say("explain-time", data.rate, timeInWords(moves)), say(pegs <= data.provedUpTo ? "proved" : "best-known")];
}

function showCount() {
  const texts = calculate();
  ["count", "count-time", "count-note"].forEach((id, index) => (element(id).textContent = texts[index]));
}

field("count-pegs").value = String(Math.max(3, data.names.length));
element("calculator").addEventListener("input", showCount);
