// The playable page and the proof sheet, in a real browser. HANOIFIG names the program, and
// CHROMIUM the browser if it is not `chromium` on PATH. SCREENSHOTS names a folder to save some in.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const program = process.env.HANOIFIG ?? project("target/debug/hanoifig");
const folder = mkdtempSync(join(tmpdir(), "hanoifig-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const hanoifig = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });

/** Opens a file, and fails the test at its end if the page logged an error or asked for anything else. */
async function open(t, file, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  const allowed = file.endsWith("index.html") ? pathToFileURL(folder).href : pathToFileURL(join(folder, file)).href;
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(allowed) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(join(folder, file)).href);
  return page;
}

function play(t, flags, options) {
  spawnSync(program, ["play", ...flags, "-o", "play.html"], { cwd: folder });
  return open(t, "play.html", options);
}

const text = (page, id) => page.locator(`#${id}`).textContent();
const peg = (page, index) => page.locator("#pegs button").nth(index);
const screenshot = (page, name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

async function drag(page, from, to) {
  const [start, end] = [await peg(page, from).boundingBox(), await peg(page, to).boundingBox()];
  await page.mouse.move(start.x + start.width / 2, start.y + start.height * 0.6);
  await page.mouse.down();
  await page.mouse.move(end.x + end.width / 2, end.y + end.height * 0.3, { steps: 4 });
  await page.mouse.up();
}

test("a game is won by dragging, and its copied moves verify", async (t) => {
  const page = await play(t, ["-n", "2", "--lang", "zh-Hans", "--peg-names", "甲,乙,丙"], { permissions: ["clipboard-read", "clipboard-write"] });
  await page.click("#game-mode");
  for (const [from, to] of [[0, 1], [0, 2], [1, 2]]) await drag(page, from, to);
  assert.equal(await text(page, "message"), "完成！用了 3 步，正是最少步数。");
  await page.click("#copy");
  await page.getByText("已复制").waitFor();
  writeFileSync(join(folder, "mine.txt"), await page.evaluate(() => navigator.clipboard.readText()));
  const [report] = JSON.parse(hanoifig("verify", "mine.txt", "--format", "json"));
  assert.deepEqual([report.verdict, report.moves, report.to], ["optimal", 3, "丙"]);
});

test("a game is won from the keyboard, and a slow win is told so", async (t) => {
  const page = await play(t, ["-n", "2"]);
  await page.locator("#game-mode").press("Enter");
  for (const key of [..."133213", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text(page, "message"), "Solved in 4 moves. It can be done in 3 moves.");
  assert.equal(await text(page, "score"), "Your moves: 4 · Fewest possible: 3");
});

test("on a phone, taps move disks, an illegal move is refused, and undo and reset work", async (t) => {
  const page = await play(t, ["-p", "5", "-n", "6"], { viewport: { width: 360, height: 740 }, hasTouch: true });
  await page.tap("#game-mode");
  for (const index of [0, 1, 0, 1]) await peg(page, index).tap();
  assert.equal(await text(page, "message"), "Not allowed: disk 2 onto the smaller disk 1 on peg B.");
  assert.equal(await text(page, "score"), "Your moves: 1 · Best known: 15");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await screenshot(page, "play-narrow");
  await peg(page, 3).tap();
  assert.equal(await text(page, "message"), "Not allowed: there is no disk on peg D.");
  for (const index of [0, 2]) await peg(page, index).tap();
  await page.tap("#undo");
  assert.equal(await page.getByRole("button", { name: "A holds 2, 3, 4, 5, 6" }).count(), 1);
  await page.tap("#reset");
  assert.equal(await page.getByRole("button", { name: "B is empty" }).count(), 1);
});

test("watching can be scrubbed, stepped both ways and played to the end", async (t) => {
  const page = await play(t, ["-p", "4", "-n", "8"], { viewport: { width: 1100, height: 900 } });
  await page.fill("#position", "17");
  assert.equal(await page.getAttribute("#board", "aria-label"), "A is empty; B holds 1, 2, 3, 4; C holds 5, 6, 7; D holds 8");
  assert.equal(await page.locator("#phases [aria-current]").textContent(), "Move disks 5–8 to\u00a0D without\u00a0B");
  await screenshot(page, "play-wide");
  await page.click("#back");
  assert.deepEqual([await text(page, "counter"), await text(page, "message")], ["Move 16 of 33", "Move disk 8 from D to A"]);
  await page.click("#forward");
  await page.click("#run");
  assert.equal(await text(page, "run"), "Pause");
  await page.selectOption("#speed", "100");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await text(page, "counter"), "Move 33 of 33");
});

test("with reduced motion a disk is in its place at once", async (t) => {
  const page = await play(t, ["-n", "16", "--theme", "dark"], { reducedMotion: "reduce" });
  const place = () => page.locator(".disk").first().getAttribute("transform");
  await page.click("#forward");
  const atOnce = await place();
  await page.fill("#position", "65535");
  assert.notEqual(await place(), atOnce);
  await page.fill("#position", "1");
  assert.equal(await place(), atOnce);
});

test("a list is watched up to its fault", async (t) => {
  const page = await play(t, ["-i", project("examples/moves-with-a-mistake.txt")]);
  await page.fill("#position", "2");
  assert.equal(await text(page, "message"), "Move 3 is illegal: disk 3 onto the smaller disk 1 on peg C.");
});

test("the calculator agrees with count", async (t) => {
  for (const lang of ["en", "zh-Hant"]) {
    const page = await play(t, ["--lang", lang]);
    for (const [pegs, disks] of [[3, 0], [2, 1], [3, 12], [3, 17], [3, 26], [3, 40], [3, 50], [3, 64], [3, 500], [4, 64], [5, 64], [4, 100000], [1000, 100000]]) {
      await page.fill("#count-pegs", String(pegs));
      await page.fill("#count-disks", String(disks));
      const puzzle = ["count", "-p", String(pegs), "-n", String(disks)];
      assert.equal((await text(page, "count")).replace(/\D/g, ""), hanoifig(...puzzle).trim());
      const explained = hanoifig(...puzzle, "--explain", "--lang", lang);
      for (const id of ["count-time", "count-note"]) assert.ok(explained.includes(await text(page, id)), `${await text(page, id)} in ${explained}`);
    }
    await page.fill("#count-disks", "-1");
    assert.equal(await text(page, "count"), "");
  }
});

test("a puzzle with its own goal and rules shows them, keeps to them and is won", async (t) => {
  const page = await play(t, ["--start", "2/1/", "--goal", "/2/1", "--rules", "cyclic"]);
  await page.click("#game-mode");
  assert.equal(await page.getAttribute("#goal-board", "aria-label"), "A is empty; B holds 2; C holds 1");
  assert.match(await page.textContent("#rules"), /one peg to the right/);
  assert.ok(await page.locator("#calculator").isHidden());
  for (const key of "13") await page.keyboard.press(key);
  assert.equal(await page.textContent("#message"), "Not allowed: the rules allow no move from A to C.");
  for (const key of "2312") await page.keyboard.press(key);
  assert.equal(await page.textContent("#message"), "Solved in 2 moves, the fewest possible!");
});

test("a title and peg names stay text", async (t) => {
  const title = "</script><b>{{data}}<!--";
  const page = await play(t, ["--title", title, "--peg-names", "</script>,<b>,{0}"]);
  assert.deepEqual([await page.title(), await page.locator("h1").textContent(), await page.locator("b").count()], [title, title, 0]);
  assert.deepEqual(await page.locator("#pegs button").allTextContents(), ["</script>", "<b>", "{0}"]);
});

test("the proof sheet shows every picture, wide and narrow", async (t) => {
  hanoifig("build", project("examples/chapter.toml"), "-o", "book");
  for (const width of [1100, 360]) {
    const page = await open(t, "book/index.html", { viewport: { width, height: 900 } });
    const loaded = await page.evaluate(() => [...document.images].map((image) => image.naturalWidth > 0 && image.alt !== ""));
    assert.ok(loaded.length > 15 && loaded.every(Boolean));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await screenshot(page, `proof-${width}`);
  }
});
