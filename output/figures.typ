// Made by `hanoifig build`. In a book:
//   #import "output/figures.typ": hanoifig
//   #hanoifig("NAME") places a figure, and @fig:NAME or @tab:NAME refers to it.

#let in-inks = sys.inputs.at("hanoifig", default: none) != "svg"
#let figures = (:)
#figures.insert("factorial-stack", (
  picture: (..size) => image("factorial-stack.svg", alt: "The call stack of factorial(3). The first call returns 6. The recursion makes 4 calls, on 4 levels. Steps 4, 10 and 13–16 are shown. From the bottom, the stack holds factorial(3); factorial(2). From the bottom, the stack holds factorial(3); factorial(2); factorial(1); factorial(0). From the bottom, the stack holds factorial(3); factorial(2); factorial(1); factorial(0) (returns 1). From the bottom, the stack holds factorial(3); factorial(2); factorial(1) (returns 1). From the bottom, the stack holds factorial(3); factorial(2) (returns 2). From the bottom, the stack holds factorial(3) (returns 6).", ..size),
  width: 425.20pt,
  height: 226.50pt,
  caption: [The call stack of factorial(3)\. The first call returns 6\. The recursion makes 4 calls, on 4 levels\. Steps 4, 10 and 13–16 are shown\. The call stack grows upward, and each call shows the values that have come back to it\.],
))
#figures.insert("fibonacci", (
  picture: (..size) => image("figures.extra/fibonacci.gif.svg", alt: "fib(1) is called. The tree has 15 calls, with 4 open. From the bottom, the stack holds fib(5); fib(4) (received 2); fib(2); fib(1).", ..size),
  width: 560.00pt,
  height: 315.00pt,
  caption: [The run of fib(5), step by step\. The first call returns 5\. The recursion makes 15 calls, on 5 levels\. In the tree of calls, those that are done are filled, those that are open are bold, and those to come are dashed\. The listing marks the line in execution\. The call stack grows upward, and each call shows the values that have come back to it\.],
))
#figures.insert("seven-moves", (
  picture: (..size) => image("seven-moves.svg", alt: "A Tower of Hanoi storyboard of 8 panels. Moving 3 disks from A to C on 3 pegs takes 7 moves. Move 1 takes disk 1 from A to C. Move 2 takes disk 2 from A to B. Move 3 takes disk 1 from C to B. Move 4 takes disk 3 from A to C. Move 5 takes disk 1 from B to A. Move 6 takes disk 2 from B to C. Move 7 takes disk 1 from A to C. At step 7, A is empty; B is empty; C holds 1–3.", ..size),
  width: 425.20pt,
  height: 158.16pt,
  caption: [Moving 3 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("seven-moves-zh", (
  picture: (..size) => image("figures.extra/seven-moves-zh.png.svg", alt: "汉诺塔分步图，共 8 格。用 3 根柱子把 3 个圆盘从甲移到丙，共需 7 步。第 1 步把 1 号盘从甲移到丙。第 2 步把 2 号盘从甲移到乙。第 3 步把 1 号盘从丙移到乙。第 4 步把 3 号盘从甲移到丙。第 5 步把 1 号盘从乙移到甲。第 6 步把 2 号盘从乙移到丙。第 7 步把 1 号盘从甲移到丙。第 7 步时，甲柱是空的；乙柱是空的；丙柱上是 1–3 号盘。", ..size),
  width: 425.20pt,
  height: 158.16pt,
  caption: [用 3 根柱子把 3 个圆盘从甲移到丙，共需 7 步。],
))
// play is left out: it has no output that Typst can place.
#figures.insert("worksheet", (
  picture: (..size) => image("figures.extra/worksheet.png.svg", alt: "A Tower of Hanoi storyboard of 8 panels. Moving 3 disks from A to C on 3 pegs takes 7 moves. The board at step 1 is left blank. The board at step 2 is left blank. The board at step 3 is left blank. The board at step 4 is left blank. The board at step 5 is left blank. The board at step 6 is left blank. At step 7, A is empty; B is empty; C holds 1–3.", ..size),
  width: 425.20pt,
  height: 247.92pt,
  caption: [Moving 3 disks from A to C on 3 pegs takes 7 moves\. Write each move, and draw the disks on the empty boards\.],
))
#figures.insert("mistake", (
  picture: (..size) => image("mistake.png", alt: "A Tower of Hanoi storyboard of 4 panels. A game with 3 disks on 3 pegs. Move 3 is illegal: disk 3 onto the smaller disk 1 on peg C. Move 1 takes disk 1 from A to C. Move 2 takes disk 2 from A to B. At step 2, A holds 3; B holds 2; C holds 1.", ..size),
  width: 425.20pt,
  height: 96.84pt,
  caption: [A game with 3 disks on 3 pegs\. Move 3 is illegal\: disk 3 onto the smaller disk 1 on peg C\.],
))
#figures.insert("three-peg-phases", (
  picture: (..size) => image("three-peg-phases.png", alt: "3 Tower of Hanoi boards. Moving 5 disks from A to C on 3 pegs takes 31 moves. Park disks 1–4 on B (15 moves). Move disk 5 to C (1 move). Move disks 1–4 to C (15 moves).", ..size),
  width: 425.20pt,
  height: 103.44pt,
  caption: [Moving 5 disks from A to C on 3 pegs takes 31 moves\. Park disks 1–4 on B (15 moves)\. Move disk 5 to C (1 move)\. Move disks 1–4 to C (15 moves)\.],
))
#figures.insert("leaps", (
  picture: (..size) => image("figures.extra/leaps.gif.svg", alt: "Moves 33–47: B → A. At step 47, A holds 1–4; B holds 5; C holds 6.", ..size),
  width: 425.20pt,
  height: 261.06pt,
  caption: [Moving 6 disks from A to C on 3 pegs takes 63 moves\. A tower that flies as one stands for a recursive call, and shows its number of moves\.],
))
#figures.insert("any-height", (
  picture: (..size) => image("any-height.svg", alt: "A Tower of Hanoi board for the whole problem, with a line to a board for each of its 3 parts. Moving n disks from A to C on 3 pegs. Park n − 1 disks on B. Move disk n to C. Move n − 1 disks to C. T(n) = 2T(n − 1) + 1.", ..size),
  width: 425.20pt,
  height: 390.12pt,
  caption: [Moving #emph[n]; disks from A to C on 3 pegs\. Park #emph[n]; − 1 disks on B\. Move disk #emph[n]; to C\. Move #emph[n]; − 1 disks to C\. #emph[T];(#emph[n];) \= 2#emph[T];(#emph[n]; − 1) \+ 1\.],
))
#figures.insert("code-and-stack", (
  picture: (..size) => image("figures.extra/code-and-stack.gif.svg", alt: "Move 9 takes disk 1 from B to C. At step 9, A is empty; B holds 2 and 3; C holds 1 and 4. Line 3 is marked: return move(n, src, dst). From the bottom, the stack holds hanoi(4, A, C, B); hanoi(3, B, C, A); hanoi(2, B, A, C); hanoi(1, B, C, A).", ..size),
  width: 560.00pt,
  height: 315.00pt,
  caption: [Moving 4 disks from A to C on 3 pegs takes 15 moves\. The listing marks the line in execution\. The call stack grows upward, and each call shows which of its parts are done, under way and still to come\.],
))
#figures.insert("steps", (
  picture: (..size) => image("figures.extra/steps.html.svg", alt: "hanoi(1, B, A, C) is called. At step 4, A is empty; B holds 1 and 2; C holds 3. Line 1 is marked: def hanoi(n, src, dst, spare):. From the bottom, the stack holds hanoi(3, A, C, B); hanoi(2, B, C, A); hanoi(1, B, A, C). The tree has 7 calls, with 3 open.", ..size),
  width: 560.00pt,
  height: 315.00pt,
  caption: [Moving 3 disks from A to C on 3 pegs takes 7 moves\. The listing marks the line in execution\. The call stack grows upward, and each call shows which of its parts are done, under way and still to come\. In the tree of calls, those that are done are filled, those that are open are bold, and those to come are dashed\.],
))
#figures.insert("call-tree", (
  picture: (..size) => image("figures.extra/call-tree.png.svg", alt: "A tree of 15 calls on 4 levels. Moving 4 disks from A to C on 3 pegs takes 15 moves. Park disks 1–3 on B (7 moves). Move disk 4 to C (1 move). Move disks 1–3 to C (7 moves).", ..size),
  width: 425.20pt,
  height: 181.78pt,
  caption: [The call tree of the recursion\. Moving 4 disks from A to C on 3 pegs takes 15 moves\. The leaves, from left to right, are the moves\.],
))
#figures.insert("any-tree", (
  picture: (..size) => image("any-tree.svg", alt: "The call tree of the recursion. Moving n disks from A to C on 3 pegs. T(n) = 2T(n − 1) + 1. The calls go on down to the base cases, of 1 disk each. Beside each level are its calls and the moves that they make themselves, from 2ⁿ − 1 calls in all.", ..size),
  width: 425.20pt,
  height: 210.14pt,
  caption: [The call tree of the recursion\. Moving #emph[n]; disks from A to C on 3 pegs\. #emph[T];(#emph[n];) \= 2#emph[T];(#emph[n]; − 1) \+ 1\. The calls go on down to the base cases, of 1 disk each\. Beside each level are its calls and the moves that they make themselves, from 2#super[n]; − 1 calls in all\.],
))
#figures.insert("state-graph", (
  picture: (..size) => image("state-graph.svg", alt: "The 27 states of 3 disks on 3 pegs, and the 39 moves between them, with one path marked. Moving 3 disks from A to C on 3 pegs takes 7 moves. The graph has the shape of Sierpiński’s triangle, and a shortest solution runs along one side.", ..size),
  width: 283.46pt,
  height: 271.08pt,
  caption: [The 27 states of 3 disks on 3 pegs, and the 39 moves between them, with one path marked\. Moving 3 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("times", (
  table: () => include "times.typ",
  long: false,
  caption: [The time for 5, 10, 20, 30, 40, 50 and 64 disks on 3 pegs, at 1 move a second\.],
))
#figures.insert("start-and-goal", (
  picture: (..size) => image("figures.extra/start-and-goal.png.svg", alt: "2 Tower of Hanoi boards. The start and the goal, with 4 disks on 3 pegs. At the start, A holds 3 and 4; B holds 2; C holds 1. At the goal, A holds 2; B holds 1 and 4; C holds 3.", ..size),
  width: 317.48pt,
  height: 75.36pt,
  caption: [The start and the goal, with 4 disks on 3 pegs\.],
))
#figures.insert("cyclic", (
  picture: (..size) => image("cyclic.svg", alt: "A Tower of Hanoi storyboard of 8 panels. A disk may move only one peg to the right, or from the last peg to the first. Moving 2 disks from A to C on 3 pegs takes 7 moves. Move 1 takes disk 1 from A to B. Move 2 takes disk 1 from B to C. Move 3 takes disk 2 from A to B. Move 4 takes disk 1 from C to A. Move 5 takes disk 2 from B to C. Move 6 takes disk 1 from A to B. Move 7 takes disk 1 from B to C. At step 7, A is empty; B is empty; C holds 1 and 2.", ..size),
  width: 425.20pt,
  height: 159.70pt,
  caption: [A disk may move only one peg to the right, or from the last peg to the first\. Moving 2 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("rules-growth", (
  picture: (..size) => image("rules-growth.svg", alt: "A line chart. Moves against disks, from 1 to 12, on a log scale. For 12 disks: 4,095 moves (Classic); 186,303 moves (Cyclic); 531,440 moves (Adjacent). The tower goes from A to C, on 3 pegs.", ..size),
  width: 425.20pt,
  height: 274.76pt,
  caption: [Moves against disks, from 1 to 12, on a log scale\. For 12 disks\: 4,095 moves (Classic)\; 186,303 moves (Cyclic)\; 531,440 moves (Adjacent)\. The tower goes from A to C, on 3 pegs\.],
))
#figures.insert("four-pegs", (
  picture: (..size) => image("figures.extra/four-pegs.gif.svg", alt: "Move 17 takes disk 8 from A to D. At step 17, A is empty; B holds 1–4; C holds 5–7; D holds 8.", ..size),
  width: 425.20pt,
  height: 233.01pt,
  caption: [Moving 8 disks from A to D on 4 pegs takes 33 moves\.],
))
#figures.insert("frames", (
  picture: (..size) => image("figures.extra/frames.svg", alt: "Move 6 takes disk 3 from D to C. At step 6, A holds 5; B holds 1 and 2; C holds 3 and 4; D is empty.", ..size),
  width: 425.20pt,
  height: 177.64pt,
  caption: [Moving 5 disks from A to D on 4 pegs takes 13 moves\.],
))
#figures.insert("four-peg-phases", (
  picture: (..size) => image("figures.extra/four-peg-phases.png.svg", alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving 8 disks from A to D on 4 pegs takes 33 moves. Park disks 1–4 on B (9 moves). Move disks 5–8 to D without B (15 moves). Move disks 1–4 to D (9 moves). A hollow arrow stands for a recursive call, which makes several moves.", ..size),
  width: 425.20pt,
  height: 277.68pt,
  caption: [Moving 8 disks from A to D on 4 pegs takes 33 moves\. Park disks 1–4 on B (9 moves)\. Move disks 5–8 to D without B (15 moves)\. Move disks 1–4 to D (9 moves)\. A hollow arrow stands for a recursive call, which makes several moves\.],
))
#figures.insert("house-style", (
  picture: (..size) => image(if in-inks { "house-style.pdf" } else { "figures.extra/house-style.png.svg" }, alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving 8 discs from A to D on 4 rods takes 33 moves. (a) Start, with n = 8 discs: k = 4 discs on top of n − k = 4 discs. (b) Park discs 1–4 on B: 9 moves on 4 rods. (c) Move discs 5–8 to D without B: 2⁴ − 1 = 15 moves on 3 rods. (d) Move discs 1–4 to D: 9 moves on 4 rods; 33 in all. A hollow arrow stands for a recursive call, which makes several moves.", ..size),
  width: 317.48pt,
  height: 194.34pt,
  caption: [Moving 8 discs from A to D on 4 rods takes 33 moves\. (a) Start, with #emph[n]; \= 8 discs\: #emph[k]; \= 4 discs on top of #emph[n]; − #emph[k]; \= 4 discs\. (b) Park discs 1–4 on B\: 9 moves on 4 rods\. (c) Move discs 5–8 to D without B\: 2#super[4]; − 1 \= 15 moves on 3 rods\. (d) Move discs 1–4 to D\: 9 moves on 4 rods\; 33 in all\. A hollow arrow stands for a recursive call, which makes several moves\.],
))
#figures.insert("splits", (
  picture: (..size) => image("splits.svg", alt: "A line chart. Total moves against the number k of disks parked first. 10 disks on 4 pegs: the least is 49 moves, at k = 6. On 4 pegs the total is 513 at k = 1 and 83 at k = 9.", ..size),
  width: 340.16pt,
  height: 247.40pt,
  caption: [Total moves against the number #emph[k]; of disks parked first\. 10 disks on 4 pegs\: the least is 49 moves, at #emph[k]; \= 6\.],
))
#figures.insert("memoised", (
  picture: (..size) => image("memoised.svg", alt: "A figure in 2 parts. (a) The call tree of S(4, 4). The first call returns 9. The recursion makes 15 calls, on 4 levels. Calls with the same label have the same shade. Of 15 calls, 8 repeat an earlier one. S(4, 4) calls S(3, 4), S(1, 3), S(2, 4), S(2, 3) and 2 more calls. S(3, 4) calls S(2, 4), S(1, 3), S(1, 4) and S(2, 3). S(2, 4) calls S(1, 4) and S(1, 3). (b) The call tree of M(4, 4). The first call returns 9. The recursion makes 7 calls, on 4 levels. No call repeats an earlier one. M(4, 4) calls M(3, 4) and M(3, 3). M(3, 4) calls M(2, 4) and M(2, 3). M(2, 4) calls M(1, 4) and M(1, 3).", ..size),
  width: 425.20pt,
  height: 294.68pt,
  caption: [(a) The call tree of S(4, 4)\. The first call returns 9\. The recursion makes 15 calls, on 4 levels\. Calls with the same label have the same shade\. Of 15 calls, 8 repeat an earlier one\. (b) The call tree of M(4, 4)\. The first call returns 9\. The recursion makes 7 calls, on 4 levels\. No call repeats an earlier one\.],
))
#figures.insert("race", (
  picture: (..size) => image("figures.extra/race.gif.svg", alt: "Move 16 takes disk 5 from A to C. Done in 13 moves. At step 16, A is empty; B holds 1–4; C holds 5. At step 13, A is empty; B is empty; C is empty; D holds 1–5.", ..size),
  width: 425.20pt,
  height: 144.00pt,
  caption: [A race to move 5 disks at one speed\: 31 moves on 3 pegs\; 13 moves on 4 pegs\.],
))
#figures.insert("counts", (
  table: () => include "counts.typ",
  long: false,
  caption: [Moves for 1–12 disks on 3 and 4 pegs\. The share saved is against three pegs\.],
))
#figures.insert("growth", (
  picture: (..size) => image("growth.svg", alt: "A line chart. Moves against disks, from 1 to 64, on a log scale. For 64 disks: 2⁶⁴ − 1 moves on 3 pegs; 18,433 moves on 4 pegs. The line for three pegs is nearly straight, since each disk doubles the count. With more than three pegs the curve flattens as it rises.", ..size),
  width: 425.20pt,
  height: 274.76pt,
  caption: [Moves against disks, from 1 to 64, on a log scale\. For 64 disks\: 2#super[64]; − 1 moves on 3 pegs\; 18,433 moves on 4 pegs\.],
))
#figures.insert("sixty-four-disks", (
  picture: (..size) => image("figures.extra/sixty-four-disks.gif.svg", alt: "Moves 9,218–9,728: C → A. At step 9,728, A holds 54–62; B holds 1–53; C holds 63; D holds 64.", ..size),
  width: 425.20pt,
  height: 292.36pt,
  caption: [Moving 64 disks from A to D on 4 pegs takes 18,433 moves\. A tower that flies as one stands for a recursive call, and shows its number of moves\.],
))
#figures.insert("differences", (
  picture: (..size) => image("figures.extra/differences.png.svg", alt: "A line chart. The moves that each disk adds, for disks 1 to 21: a staircase of powers of two. On 4 pegs the first stairs are 1, 2, 3, 4 and 5 wide, and disk 21 adds 32.", ..size),
  width: 340.16pt,
  height: 230.54pt,
  caption: [The moves that each disk adds, for disks 1 to 21\: a staircase of powers of two\.],
))
#figures.insert("tiles", (
  picture: (..size) => image("tiles.svg", alt: "The tiles add up to 33 moves, for 8 disks on 4 pegs. Each tile is one disk, with the moves that it adds on 4 pegs. 1 × 1 + 2 × 2 + 3 × 4 + 2 × 8 = 33 moves.", ..size),
  width: 283.46pt,
  height: 145.44pt,
  caption: [The tiles add up to 33 moves, for 8 disks on 4 pegs\. Dashed tiles are the next disks\.],
))
#figures.insert("pascal", (
  picture: (..size) => image("pascal.svg", alt: "The first 7 rows of Pascal’s triangle, with the diagonal for 4 pegs marked. 1 + 2 + 3 + (2 of 4) = 8 disks. 1 × 1 + 2 × 2 + 3 × 4 + 2 × 8 = 33 moves.", ..size),
  width: 340.16pt,
  height: 200.52pt,
  caption: [How many disks add each power of two is a diagonal of Pascal’s triangle\. The marked one gives 33 moves for 8 disks on 4 pegs\.],
))
#figures.insert("koch-rule", (
  picture: (..size) => image("figures.extra/koch-rule.png.svg", alt: "The Koch curve, with all its levels at one scale. Each level lifts the middle third of every edge into two sides of a triangle. Level 0 (1 edge, length 1). Level 1 (4 edges, length 4/3). Level 2 (16 edges, length 16/9). Level 3 (64 edges, length 64/27).", ..size),
  width: 425.20pt,
  height: 46.44pt,
  caption: [The Koch curve at levels 0–3\. Each level is 4 copies of the one before, at 1\/3 of its size\.],
))
#figures.insert("koch", (
  picture: (..size) => image("koch.svg", alt: "The Koch snowflake, with all its levels at one scale. Each level puts an outward triangle on the middle third of every edge. Level 0 (3 edges, perimeter 1, area 1). Level 1 (12 edges, perimeter 4/3, area 4/3). Level 2 (48 edges, perimeter 16/9, area 40/27). Level 3 (192 edges, perimeter 64/27, area 376/243).", ..size),
  width: 425.20pt,
  height: 147.60pt,
  caption: [The Koch snowflake at levels 0–3\. Each level’s new triangles are marked\. Perimeter and area are multiples of the first triangle’s\.],
))
#figures.insert("koch-growing", (
  picture: (..size) => image("figures.extra/koch-growing.gif.svg", alt: "An animation of the Koch snowflake, from one level to the next. Each level puts an outward triangle on the middle third of every edge. Level 0 (3 edges, perimeter 1, area 1). Level 1 (12 edges, perimeter 4/3, area 4/3). Level 2 (48 edges, perimeter 16/9, area 40/27). Level 3 (192 edges, perimeter 64/27, area 376/243). Level 4 (768 edges, perimeter 256/81, area 3448/2187).", ..size),
  width: 425.20pt,
  height: 296.14pt,
  caption: [The Koch snowflake at levels 0–4\. Each level’s new triangles are marked\.],
))
#figures.insert("koch-measures", (
  picture: (..size) => image("figures.extra/koch-measures.png.svg", alt: "Two line charts. The Koch snowflake’s perimeter grows without bound while its area settles at 8/5 of the first triangle’s. At level 9 they are 13.318 and 1.5996.", ..size),
  width: 425.20pt,
  height: 164.78pt,
  caption: [The Koch snowflake’s perimeter grows without bound while its area settles at 8\/5 of the first triangle’s\. At level 9 they are 13\.318 and 1\.5996\.],
))
#figures.insert("koch-zoom", (
  picture: (..size) => image("koch-zoom.svg", alt: "The Koch snowflake shows the same shape again each time it is magnified by 3: × 1, × 3 and × 9. Each round lens shows a small part of the picture before it. Each level puts an outward triangle on the middle third of every edge.", ..size),
  width: 425.20pt,
  height: 160.02pt,
  caption: [The Koch snowflake shows the same shape again each time it is magnified by 3\.],
))
#figures.insert("koch-endless", (
  picture: (..size) => image("figures.extra/koch-endless.gif.svg", alt: "An animation that loops. An endless zoom into the Koch snowflake, which looks the same each time it is magnified by 3. Each level puts an outward triangle on the middle third of every edge.", ..size),
  width: 425.20pt,
  height: 275.26pt,
  caption: [An endless zoom into the Koch snowflake, which looks the same each time it is magnified by 3\.],
))
#figures.insert("triangle-and-graph", (
  picture: (..size) => image("triangle-and-graph.svg", alt: "A figure in 2 parts. (a) The Sierpiński triangle, with all its levels at one scale. Each level takes the middle quarter out of every triangle. Level 3 (27 triangles, perimeter 27/8, area 27/64). (b) The 81 states of 4 disks on 3 pegs, and the 120 moves between them. The graph has the shape of Sierpiński’s triangle, and a shortest solution runs along one side.", ..size),
  width: 425.20pt,
  height: 219.72pt,
  caption: [(a) The Sierpiński triangle at level 3\. (b) The 81 states of 4 disks on 3 pegs, and the 120 moves between them\.],
))
#let entry(name) = {
  assert(name in figures, message: "No figure is named " + name + ". See figures.typ for the names.")
  figures.at(name)
}

#let hanoifig-caption(name) = entry(name).caption

// A picture keeps its size, unless the line is narrower or the page is lower.
#let hanoifig-bare(name, leaving: none) = {
  let it = entry(name)
  if "table" in it { return (it.table)() }
  // A web page has no room to measure.
  context if "target" in dictionary(std) and std.target() == "html" { (it.picture)(width: it.width) } else { layout(room => {
    let taken = if leaving == none { 0pt } else { measure(block(width: room.width)[#h(7em)#leaving]).height + 3em.to-absolute() }
    let scale = calc.min(1, room.width / it.width, (room.height - taken) / it.height)
    (it.picture)(width: it.width * scale, height: it.height * scale, fit: "contain")
  }) }
}

#let hanoifig(name, label: auto, ..options) = {
  let it = entry(name)
  let (kind, prefix) = if "table" in it { (table, "tab:") } else { (image, "fig:") }
  let caption = options.named().at("caption", default: it.caption)
  let label = if label == auto { std.label(prefix + name) } else { label }
  show figure: set block(breakable: true) if it.at("long", default: false)
  show figure: set figure.caption(position: top) if kind == table
  [#figure(hanoifig-bare(name, leaving: caption), caption: caption, kind: kind, ..options) #label]
}
// hanoifig checksum 5a3d982d
