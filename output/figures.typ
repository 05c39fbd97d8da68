// Written by `hanoifig build`. In a book:
//   #import "output/figures.typ": hanoifig
//   #hanoifig("NAME") places a figure, and @fig:NAME or @tab:NAME refers to it.

#let figures = (:)
#figures.insert("seven-moves", (
  prefix: "fig:",
  body: () => layout(room => image("seven-moves.svg", width: calc.min(425.20pt, room.width), alt: "A Tower of Hanoi storyboard of 8 panels. Moving 3 disks from A to C on 3 pegs takes 7 moves. Move 1 takes disk 1 from A to C. Move 2 takes disk 2 from A to B. Move 3 takes disk 1 from C to B. Move 4 takes disk 3 from A to C. Move 5 takes disk 1 from B to A. Move 6 takes disk 2 from B to C. Move 7 takes disk 1 from A to C. At step 7, A is empty; B is empty; C holds 1–3.")),
  caption: [Moving 3 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("seven-moves-zh", (
  prefix: "fig:",
  body: () => layout(room => image("seven-moves-zh.pdf", width: calc.min(425.20pt, room.width), alt: "汉诺塔分步图，共 8 格。用 3 根柱子把 3 个圆盘从甲移到丙，共需 7 步。第 1 步把 1 号盘从甲移到丙。第 2 步把 2 号盘从甲移到乙。第 3 步把 1 号盘从丙移到乙。第 4 步把 3 号盘从甲移到丙。第 5 步把 1 号盘从乙移到甲。第 6 步把 2 号盘从乙移到丙。第 7 步把 1 号盘从甲移到丙。第 7 步时，甲柱是空的；乙柱是空的；丙柱上是 1–3 号盘。")),
  caption: [用 3 根柱子把 3 个圆盘从甲移到丙，共需 7 步。],
))
// play is left out: it has no output that Typst can place.
#figures.insert("worksheet", (
  prefix: "fig:",
  body: () => layout(room => image("worksheet.pdf", width: calc.min(425.20pt, room.width), alt: "A Tower of Hanoi storyboard of 8 panels. Moving 3 disks from A to C on 3 pegs takes 7 moves. The board at step 1 is left blank. The board at step 2 is left blank. The board at step 3 is left blank. The board at step 4 is left blank. The board at step 5 is left blank. The board at step 6 is left blank. At step 7, A is empty; B is empty; C holds 1–3.")),
  caption: [Moving 3 disks from A to C on 3 pegs takes 7 moves\. Write each move, and draw the disks on the empty boards\.],
))
#figures.insert("mistake", (
  prefix: "fig:",
  body: () => layout(room => image("mistake.png", width: calc.min(425.20pt, room.width), alt: "A Tower of Hanoi storyboard of 4 panels. A move list for 3 disks on 3 pegs, played for 2 moves. Move 3 is illegal: disk 3 onto the smaller disk 1 on peg C. Move 1 takes disk 1 from A to C. Move 2 takes disk 2 from A to B. At step 2, A holds 3; B holds 2; C holds 1.")),
  caption: [A move list for 3 disks on 3 pegs, played for 2 moves\. Move 3 is illegal\: disk 3 onto the smaller disk 1 on peg C\.],
))
#figures.insert("three-peg-phases", (
  prefix: "fig:",
  body: () => layout(room => image("three-peg-phases.png", width: calc.min(425.20pt, room.width), alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving 5 disks from A to C on 3 pegs takes 31 moves. Park disks 1–4 on B (15 moves). Move disk 5 to C (1 move). Move disks 1–4 to C (15 moves).")),
  caption: [Moving 5 disks from A to C on 3 pegs takes 31 moves\. Park disks 1–4 on B (15 moves)\. Move disk 5 to C (1 move)\. Move disks 1–4 to C (15 moves)\.],
))
#figures.insert("any-height", (
  prefix: "fig:",
  body: () => layout(room => image("any-height.pdf", width: calc.min(425.20pt, room.width), alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving n disks from A to C on 3 pegs. Park n − 1 disks on B. Move disk n to C. Move n − 1 disks to C. T(n) = 2T(n − 1) + 1.")),
  caption: [Moving #emph[n]; disks from A to C on 3 pegs\. Park #emph[n]; − 1 disks on B\. Move disk #emph[n]; to C\. Move #emph[n]; − 1 disks to C\. #emph[T];(#emph[n];) \= 2#emph[T];(#emph[n]; − 1) \+ 1\.],
))
// code-and-stack is left out: it has no output that Typst can place.
#figures.insert("call-tree", (
  prefix: "fig:",
  body: () => layout(room => image("call-tree.pdf", width: calc.min(425.20pt, room.width), alt: "A tree of 15 calls on 4 levels. Moving 4 disks from A to C on 3 pegs takes 15 moves. Park disks 1–3 on B (7 moves). Move disk 4 to C (1 move). Move disks 1–3 to C (7 moves).")),
  caption: [The call tree of the recursion\. Moving 4 disks from A to C on 3 pegs takes 15 moves\. The leaves, from left to right, are the moves\.],
))
#figures.insert("state-graph", (
  prefix: "fig:",
  body: () => layout(room => image("state-graph.pdf", width: calc.min(283.46pt, room.width), alt: "The 27 states of 3 disks on 3 pegs, and the 39 moves between them, with one path marked. Moving 3 disks from A to C on 3 pegs takes 7 moves. The graph has the shape of Sierpiński’s triangle, and a shortest solution runs along one side.")),
  caption: [The 27 states of 3 disks on 3 pegs, and the 39 moves between them, with one path marked\. Moving 3 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("times", (
  prefix: "tab:",
  body: () => include "times.typ",
  caption: [The time for 5, 10, 20, 30, 40, 50 and 64 disks on 3 pegs, at 1 move a second\.],
))
#figures.insert("start-and-goal", (
  prefix: "fig:",
  body: () => layout(room => image("start-and-goal.pdf", width: calc.min(317.48pt, room.width), alt: "2 Tower of Hanoi boards. The start and the goal, with 4 disks on 3 pegs. At the start, A holds 3 and 4; B holds 2; C holds 1. At the goal, A holds 2; B holds 1 and 4; C holds 3.")),
  caption: [The start and the goal, with 4 disks on 3 pegs\.],
))
#figures.insert("cyclic", (
  prefix: "fig:",
  body: () => layout(room => image("cyclic.pdf", width: calc.min(425.20pt, room.width), alt: "A Tower of Hanoi storyboard of 8 panels. A disk may move only one peg to the right, or from the last peg to the first. Moving 2 disks from A to C on 3 pegs takes 7 moves. Move 1 takes disk 1 from A to B. Move 2 takes disk 1 from B to C. Move 3 takes disk 2 from A to B. Move 4 takes disk 1 from C to A. Move 5 takes disk 2 from B to C. Move 6 takes disk 1 from A to B. Move 7 takes disk 1 from B to C. At step 7, A is empty; B is empty; C holds 1 and 2.")),
  caption: [A disk may move only one peg to the right, or from the last peg to the first\. Moving 2 disks from A to C on 3 pegs takes 7 moves\.],
))
#figures.insert("rules-growth", (
  prefix: "fig:",
  body: () => layout(room => image("rules-growth.pdf", width: calc.min(425.20pt, room.width), alt: "A line chart. Moves against disks, from 1 to 12, on a log scale. For 12 disks: 4,095 moves (Classic); 186,303 moves (Cyclic); 531,440 moves (Adjacent). The tower goes from A to C, on 3 pegs.")),
  caption: [Moves against disks, from 1 to 12, on a log scale\. For 12 disks\: 4,095 moves (Classic)\; 186,303 moves (Cyclic)\; 531,440 moves (Adjacent)\. The tower goes from A to C, on 3 pegs\.],
))
// four-pegs is left out: it has no output that Typst can place.
// frames is left out: it has no output that Typst can place.
#figures.insert("four-peg-phases", (
  prefix: "fig:",
  body: () => layout(room => image("four-peg-phases.pdf", width: calc.min(425.20pt, room.width), alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving 8 disks from A to D on 4 pegs takes 33 moves. Park disks 1–4 on B (9 moves). Move disks 5–8 to D without B (15 moves). Move disks 1–4 to D (9 moves).")),
  caption: [Moving 8 disks from A to D on 4 pegs takes 33 moves\. Park disks 1–4 on B (9 moves)\. Move disks 5–8 to D without B (15 moves)\. Move disks 1–4 to D (9 moves)\.],
))
#figures.insert("house-style", (
  prefix: "fig:",
  body: () => layout(room => image("house-style.pdf", width: calc.min(317.48pt, room.width), alt: "Four Tower of Hanoi boards: the start, and the end of each of three phases. Moving 8 discs from A to D on 4 rods takes 33 moves. (a) Start, with n = 8 discs: k = 4 discs on top of n − k = 4 discs. (b) Park discs 1–4 on B: 9 moves on 4 rods. (c) Move discs 5–8 to D without B: 2⁴ − 1 = 15 moves on 3 rods. (d) Move discs 1–4 to D: 9 moves on 4 rods; 33 in all.")),
  caption: [Moving 8 discs from A to D on 4 rods takes 33 moves\. (a) Start, with #emph[n]; \= 8 discs\: #emph[k]; \= 4 discs on top of #emph[n]; − #emph[k]; \= 4 discs\. (b) Park discs 1–4 on B\: 9 moves on 4 rods\. (c) Move discs 5–8 to D without B\: 2#super[4]; − 1 \= 15 moves on 3 rods\. (d) Move discs 1–4 to D\: 9 moves on 4 rods\; 33 in all\.],
))
#figures.insert("splits", (
  prefix: "fig:",
  body: () => layout(room => image("splits.pdf", width: calc.min(340.16pt, room.width), alt: "A line chart. Total moves against the number k of disks parked first. 10 disks on 4 pegs: the least is 49 moves, at k = 6. On 4 pegs the total is 513 at k = 1 and 83 at k = 9.")),
  caption: [Total moves against the number #emph[k]; of disks parked first\. 10 disks on 4 pegs\: the least is 49 moves, at #emph[k]; \= 6\.],
))
// race is left out: it has no output that Typst can place.
#figures.insert("counts", (
  prefix: "tab:",
  body: () => include "counts.typ",
  caption: [Moves for 1–12 disks on 3 and 4 pegs\. The share saved is against three pegs\.],
))
#figures.insert("growth", (
  prefix: "fig:",
  body: () => layout(room => image("growth.svg", width: calc.min(425.20pt, room.width), alt: "A line chart. Moves against disks, from 1 to 64, on a log scale. For 64 disks: 2⁶⁴ − 1 moves on 3 pegs; 18,433 moves on 4 pegs. The line for three pegs is nearly straight, since each disk doubles the count. With more than three pegs the curve flattens as it rises.")),
  caption: [Moves against disks, from 1 to 64, on a log scale\. For 64 disks\: 2#super[64]; − 1 moves on 3 pegs\; 18,433 moves on 4 pegs\.],
))
// sixty-four-disks is left out: it has no output that Typst can place.
#figures.insert("differences", (
  prefix: "fig:",
  body: () => layout(room => image("differences.pdf", width: calc.min(340.16pt, room.width), alt: "A line chart. The moves that each disk adds, for disks 1 to 21: a staircase of powers of two. On 4 pegs the first stairs are 1, 2, 3, 4 and 5 wide, and disk 21 adds 32.")),
  caption: [The moves that each disk adds, for disks 1 to 21\: a staircase of powers of two\.],
))
#figures.insert("tiles", (
  prefix: "fig:",
  body: () => layout(room => image("tiles.pdf", width: calc.min(283.46pt, room.width), alt: "The tiles add up to 33 moves, for 8 disks on 4 pegs. Each tile is one disk, with the moves that it adds on 4 pegs. 1 × 1 + 2 × 2 + 3 × 4 + 2 × 8 = 33 moves.")),
  caption: [The tiles add up to 33 moves, for 8 disks on 4 pegs\. Dashed tiles are the next disks\.],
))
#figures.insert("pascal", (
  prefix: "fig:",
  body: () => layout(room => image("pascal.pdf", width: calc.min(340.16pt, room.width), alt: "The first 7 rows of Pascal’s triangle, with the diagonal for 4 pegs marked. 1 + 2 + 3 + (2 of 4) = 8 disks. 1 × 1 + 2 × 2 + 3 × 4 + 2 × 8 = 33 moves.")),
  caption: [How many disks add each power of two is a diagonal of Pascal’s triangle\. The marked one gives 33 moves for 8 disks on 4 pegs\.],
))
#figures.insert("koch-rule", (
  prefix: "fig:",
  body: () => layout(room => image("koch-rule.pdf", width: calc.min(425.20pt, room.width), alt: "The Koch curve, with all its levels at one scale. Each level lifts the middle third of every edge into two sides of a triangle. Level 0 (1 edge, length 1). Level 1 (4 edges, length 4/3). Level 2 (16 edges, length 16/9). Level 3 (64 edges, length 64/27).")),
  caption: [The Koch curve at levels 0–3\. Each level is 4 copies of the one before, at 1\/3 of its size\.],
))
#figures.insert("koch", (
  prefix: "fig:",
  body: () => layout(room => image("koch.svg", width: calc.min(425.20pt, room.width), alt: "The Koch snowflake, with all its levels at one scale. Each level puts an outward triangle on the middle third of every edge. Level 0 (3 edges, perimeter 1, area 1). Level 1 (12 edges, perimeter 4/3, area 4/3). Level 2 (48 edges, perimeter 16/9, area 40/27). Level 3 (192 edges, perimeter 64/27, area 376/243).")),
  caption: [The Koch snowflake at levels 0–3\. Each level’s new triangles are marked\. Perimeter and area are multiples of the first triangle’s\.],
))
// koch-growing is left out: it has no output that Typst can place.
#figures.insert("koch-measures", (
  prefix: "fig:",
  body: () => layout(room => image("koch-measures.pdf", width: calc.min(425.20pt, room.width), alt: "Two line charts. The Koch snowflake’s perimeter grows without bound while its area settles at 8/5 of the first triangle’s. At level 9 they are 13.318 and 1.5996.")),
  caption: [The Koch snowflake’s perimeter grows without bound while its area settles at 8\/5 of the first triangle’s\. At level 9 they are 13\.318 and 1\.5996\.],
))
#figures.insert("koch-zoom", (
  prefix: "fig:",
  body: () => layout(room => image("koch-zoom.pdf", width: calc.min(425.20pt, room.width), alt: "The Koch snowflake shows the same shape again each time it is magnified by 3. Each round lens shows a small part of the picture before it. × 1. × 3. × 9. Each level puts an outward triangle on the middle third of every edge.")),
  caption: [The Koch snowflake shows the same shape again each time it is magnified by 3\.],
))
// koch-endless is left out: it has no output that Typst can place.
#figures.insert("triangle-and-graph", (
  prefix: "fig:",
  body: () => layout(room => image("triangle-and-graph.pdf", width: calc.min(425.20pt, room.width), alt: "A figure in 2 parts. (a) The Sierpiński triangle, with all its levels at one scale. Each level takes the middle quarter out of every triangle. Level 3 (27 triangles, perimeter 27/8, area 27/64). (b) The 81 states of 4 disks on 3 pegs, and the 120 moves between them. The graph has the shape of Sierpiński’s triangle, and a shortest solution runs along one side.")),
  caption: [(a) The Sierpiński triangle at level 3\. (b) The 81 states of 4 disks on 3 pegs, and the 120 moves between them\.],
))

#let hanoifig(name, ..options) = {
  assert(name in figures, message: "No figure is named " + name + ". See figures.typ for the names.")
  let entry = figures.at(name)
  let kind = if entry.prefix == "tab:" { table } else { image }
  [#figure((entry.body)(), caption: entry.caption, kind: kind, ..options) #label(entry.prefix + name)]
}
