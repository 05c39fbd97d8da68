### English, in Fluent syntax: https://projectfluent.org
###
### A file of your own needs only what it changes. A message may use the $variables that it has here.
### With $count comes $n, the same number as one that can choose a plural.
### The mathematical letters 𝑛 and 𝑘 are set in italics, CAPITAL() raises a first letter,
### and SUB() makes a subscript.

## Terms

-disk = disk
-disks = disks
-peg = peg
-pegs = pegs
-nbsp = { "\u00A0" }

## The language and its numbers

# Its tag chooses the rules for plurals, and the forms of Chinese characters.
-language = en
-decimal-separator = .
-group-separator = ,
# Digits in the last group, and in each before it.
-group-sizes = 3 3
# The fewest digits that are grouped.
-group-from = 4
# The powers of ten that large-number names.
-named-powers = 6 9 12

## Small parts

sentence-gap = { " " }
statement = { $text }.
list-gap = { ", " }
list-last-gap = { " and " }
clause-gap = { "; " }
percent = { $number }%
letter = ({ $letter })
lettered = { $letter }{ -nbsp }{ $text }
disk-count = { $n ->
    [one] { $count } { -disk }
   *[other] { $count } { -disks }
}
peg-count = { $n ->
    [one] { $count } { -peg }
   *[other] { $count } { -pegs }
}
move-count = { $n ->
    [one] { $count } move
   *[other] { $count } moves
}
one-disk = { -disk } { $disk }
some-disks = { -disks } { $first }–{ $last }
moves-on = { $moves } on { $pegs }
disks-title = { CAPITAL(-disks) }
pegs-title = { CAPITAL(-pegs) }
moves-title = Moves
level-title = Level

## Time

rate = { $n ->
    [one] { $count } move a second
   *[other] { $count } moves a second
}
time-gap = { " " }
nanoseconds = { $count } ns
microseconds = { $count } µs
milliseconds = { $count } ms
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $n ->
    [one] { $count } day
   *[other] { $count } days
}
years = { $n ->
    [one] { $count } year
   *[other] { $count } years
}
many-years = { $count } years
large-number = { $power ->
    [6] { $count } million
    [9] { $count } billion
   *[12] { $count } trillion
}

## Runs

proved = This count is proved least.
best-known = On five or more { -pegs }, a count is the best known and is not proved least.
solver-run = Moving { $disks } from { $from } to { $to } on { $pegs } takes { $moves }.
split-run = With { $parked } parked first, moving { $disks } from { $from } to { $to } on { $pegs } takes { $moves }.
position-run = With { $disks } on { $pegs }, the shortest way from the start to the goal takes { $moves }.
start-board = At the start, { $board }.
goal-board = At the goal, { $board }.
adjacent-rule = A { -disk } may move only to a neighbouring { -peg }.
cyclic-rule = A { -disk } may move only one { -peg } to the right, or from the last { -peg } to the first.
listed-rule = Only these moves are allowed: { $links }.
classic-name = Classic
adjacent-name = Adjacent
cyclic-name = Cyclic
listed-run = A game of { $moves }, with { $disks } on { $pegs }.
listed-puzzle = A game with { $disks } on { $pegs }.
move-line = Move { -disk } { $disk } from { $from } to { $to }
illegal-move = Move { $step } is illegal: { $reason }.
forbidden-move = Move { $step } is forbidden: { $reason }.
onto-smaller = { -disk } { $disk } onto the smaller { -disk } { $smaller } on { -peg } { $peg }
empty-peg = there is no { -disk } on { -peg } { $peg }
no-such-peg = the puzzle has no { -peg } { $peg }
not-on-top = the top { -disk } on { -peg } { $peg } is { -disk } { $top }, not { -disk } { $stated }
same-peg = it starts and ends on { -peg } { $peg }
forbidden = the rules allow no move from { $from } to { $to }
wasted-move = Move { $step } is wasted: after it, the goal takes no fewer moves than before.
better-move = A best move there is { -disk }{ -nbsp }{ $disk } from { $from } to { $to }.
other-goal = The tower is whole, but it stands on { $peg } and should stand on { $goal }.
tower-for-goal = The { -disks } end in a tower on { $peg }, which is not the goal.
other-size = This is a solution for { $solved }, but the puzzle has { $disks }.
swapped = Each move is written backwards: with “from” and “to” exchanged, the list is right.
wrong-label = The { -pegs } are right in every move: only the numbers of the { -disks } are wrong.
goes-on = The goal is reached at move { $step }, but the list goes on.
stops-early = The list ends at move { $step }, before the tower stands on { $goal }.
stops-before-goal = The list ends at move { $step }, before the goal.
moves-left = From there it takes { $moves }.
too-long = The list takes { $moves } where { $best } would do.
before-move = Before move { $step }
listed-move = Move { $step }: { $route }
better-heading = Better: { $route }
list-end = Where the list ends
peg-holds = { $peg } holds { $numbers }
peg-empty = { $peg } is empty
steps-shown = { $n ->
    [one] Step { $numbers } is shown.
   *[other] Steps { $numbers } are shown.
}
park = Park { $disks } on{ -nbsp }{ $peg }
move-rest = Move { $disks } to{ -nbsp }{ $peg } without{ -nbsp }{ $spare }
move-to = Move { $disks } to{ -nbsp }{ $peg }
out-of-use = out of use
with-detail = { $text } ({ $detail })
with-note = { $text }: { $note }

## Storyboards

start = Start
goal = Goal
at-goal = { $heading } (goal)
step = Move { $step }
step-route = Move { $step }: { $route }
leap-route = Moves { $first }–{ $last }: { $route }
fill-in = Write each move, and draw the { -disks } on the empty boards.
leap-arrow = A hollow arrow stands for a recursive call, which makes several moves.
storyboard-alt = { $n ->
    [one] A Tower of Hanoi storyboard of { $count } panel.
   *[other] A Tower of Hanoi storyboard of { $count } panels.
}
step-alt = Move { $step } takes { -disk } { $disk } from { $from } to { $to }.
first-described = Only the first { $count } panels are described one by one.
step-blank = The board at step { $step } is left blank.
last-board = At step { $step }, { $board }.
board-caption = A position of { $disks } on { $pegs }.
ends-caption = The start and the goal, with { $disks } on { $pegs }.
boards-alt =
    { $n ->
        [one] A Tower of Hanoi board.
       *[other] { $count } Tower of Hanoi boards.
    }

## Animations

step-of = Move { $step } of { $last }
finished = Done in { $moves }
animation-alt = An animation of the Tower of Hanoi.
race-alt = An animation of several Tower of Hanoi boards side by side.
race = A race to move { $disks } at one speed: { $results }.
time-lapse = Steps are skipped evenly, as in a time-lapse.
leaps = A tower that flies as one stands for a recursive call, and shows its number of moves.

## Phases

split-line = { $upper } on top of { $lower }
the-largest = the largest
so-many = { $n ->
    [one] { $formula } = { $count } { -disk }
   *[other] { $formula } = { $count } { -disks }
}
start-title = Start, with 𝑛 = { $count } { -disks }
start-any = Start, with 𝑛 { -disks }
any-disks = { $size } { -disks }
any-disk = { -disk } { $disk }
numbered = { $count }. { $text }
any-height = Moving 𝑛 { -disks } from { $from } to { $to } on { $pegs }.
with-best-split = { $formula }, for the best 𝑘
recurse-on = recurse on { $disks }
one-move = one move
# The terms of a recurrence. For a subscript, write 𝑇{ SUB($size) }.
term = 𝑇({ $size })
term-with-route = 𝑇({ $size },{ -nbsp }{ $route })
term-with-pegs = 𝑆({ $size },{ -nbsp }{ $pegs })
park-title = { $n ->
    [one] 1. Park the top { -disk } on{ -nbsp }{ $peg }
   *[other] 1. Park the top { $count } { -disks } on{ -nbsp }{ $peg }
}
rest-title = 2. Move the other { $count } to{ -nbsp }{ $peg } without{ -nbsp }{ $spare }
largest-title = 2. Move the largest { -disk } to{ -nbsp }{ $peg }
finish-title = { $n ->
    [one] 3. Move the parked { -disk } to{ -nbsp }{ $peg }
   *[other] 3. Move the { $count } parked { -disks } to{ -nbsp }{ $peg }
}
detour-top-title =
    { $n ->
        [one] { $number }. Move the top { -disk } to{ -nbsp }{ $peg }
       *[other] { $number }. Move the top { $count } { -disks } to{ -nbsp }{ $peg }
    }
detour-largest-title = { $number }. Move the largest to{ -nbsp }{ $peg }
in-all = { $count }{ -nbsp }in{ -nbsp }all
worse-split = With 𝑘 = { $k } the whole takes { $moves }; a best split takes { $best }.
phases-alt = Four Tower of Hanoi boards: the start, and the end of each of three phases.
detour-alt = Six Tower of Hanoi boards: the start, and the end of each of five phases.
branches-alt = A Tower of Hanoi board for the whole problem, with a line to a board for each of its { $count } parts.

## Call trees

tree-caption = The call tree of the recursion.
tree-leaves = The leaves, from left to right, are the moves.
tree-folded = A dashed call is folded into its number of moves.
tree-symbolic = The calls go on down to the base cases, of { $disks } each.
call-count = { $n ->
    [one] { $count } call
   *[other] { $count } calls
}
level-count = { $n ->
    [one] { $count } level
   *[other] { $count } levels
}
tree-alt = A tree of { $calls } on { $levels }.
tree-blank = The call tree for { $disks }, { $route }. Fill in its calls and its moves.
tree-sums = Beside each level are its calls and the moves that they make themselves, from { $calls } in all.
tree-sums-alt = From the top, the calls on each level number { $counts }.
calls-title = Calls
move-number = Move number
trace-caption = A trace of the recursion, which makes { $calls }.
folded-call = { $call } … { $moves }

## State graphs

graph-caption = The { $states } states of { $disks } on { $pegs }, and the { $edges } moves between them, with one path marked.
graph-caption-bare = The { $states } states of { $disks } on { $pegs }, and the { $edges } moves between them.
graph-key = A state lists the { -peg } of each { -disk }, from { -disk }{ -nbsp }{ $largest } down to { -disk }{ -nbsp }1.
graph-rings-key = The rings give the { -peg } of each { -disk }: { -disk } { $largest } outermost, and { -disk } 1 innermost.
graph-outer-rings-key = The rings give the { -pegs } of the largest { -disks }, with { -disk } { $largest } outermost.
graph-solution = Solution { $route }: { $moves }
graph-list = Path taken: { $moves }
graph-forbidden = A dashed move is forbidden.
graph-one-way = A move with an arrow goes only that way.
graph-any-triangle = The graph has the shape of Sierpiński’s triangle.
graph-triangle = The graph has the shape of Sierpiński’s triangle, and a shortest solution runs along one side.
graph-copies = The graph is { $count } linked copies of the graph for one { -disk } fewer.

## Pascal’s triangle

pascal-key = On { $pegs }, the marked numbers count the { -disks } that add 1, 2, 4, … moves each.
pascal-disks = { $sum } = { $disks }
part-of = ({ $part } of { $whole })
pascal-caption = How many { -disks } add each power of two is a diagonal of Pascal’s triangle. The marked one gives { $moves } for { $disks } on { $pegs }.
pascal-alt = The first { $count } rows of Pascal’s triangle, with the diagonal for { $pegs } marked.
tiles-key = Each tile is one { -disk }, with the moves that it adds on { $pegs }.
tiles-caption = The tiles add up to { $moves }, for { $disks } on { $pegs }.
tiles-dashed = Dashed tiles are the next { -disks }.

## Fractals

level = Level { $level }
level-growing = Level { $before } → { $level }
edge-count = { $n ->
    [one] { $count } edge
   *[other] { $count } edges
}
triangle-count = { $n ->
    [one] { $count } triangle
   *[other] { $count } triangles
}
length = length { $ratio }
perimeter = perimeter { $ratio }
area = area { $ratio }
fractal-name = { $fractal ->
    [curve] Koch curve
    [anti] Koch anti-snowflake
    [sierpinski] Sierpiński triangle
   *[snowflake] Koch snowflake
}
fractal-rule = { $fractal ->
    [curve] Each level lifts the middle third of every edge into two sides of a triangle.
    [anti] Each level cuts an inward triangle from the middle third of every edge.
    [sierpinski] Each level takes the middle quarter out of every triangle.
   *[snowflake] Each level puts an outward triangle on the middle third of every edge.
}
fractal-new = { $fractal ->
    [anti] The triangles that each level takes away are marked.
    [sierpinski] The triangles that each level takes away are marked.
   *[other] Each level’s new triangles are marked.
}
fractal-relative = { $fractal ->
    [curve] Length is a multiple of the first line’s.
   *[other] Perimeter and area are multiples of the first triangle’s.
}
fractal-caption = { $n ->
    [one] The { $name } at level { $numbers }.
   *[other] The { $name } at levels { $numbers }.
}
fractal-copies = Each level is { $copies } copies of the one before, at 1/{ $shrink } of its size.
fractal-side-copies = Each of the three sides is { $copies } copies of a side one level before, at 1/{ $shrink } of its size.
fractal-alt = The { $name }, with all its levels at one scale.
fractal-growing-alt = An animation of the { $name }, from one level to the next.
magnified = × { $times }
zoom-caption = The { $name } shows the same shape again each time it is magnified by { $shrink }.
zoom-alt = Each round lens shows a small part of the picture before it.
endless-caption = An endless zoom into the { $name }, which looks the same each time it is magnified by { $shrink }.
endless-alt = An animation that loops.

## Charts

line-chart = A line chart.
two-charts = Two line charts.
composed-alt = { $n ->
    [one] A figure in { $count } part.
   *[other] A figure in { $count } parts.
}
moves-log = Moves (log scale)
moves-log-timed = Moves (log scale); times are at { $rate }
moves-timed = Moves; times are at { $rate }
growth-caption = Moves against { -disks }, from { $first } to { $last }, on a log scale.
growth-linear-caption = Moves against { -disks }, from { $first } to { $last }.
growth-explodes = The line for three { -pegs } hugs the axis and then shoots up, since each { -disk } doubles the count.
growth-end = For { $disks }: { $results }.
between-pegs = The tower goes from { $from } to { $to }, on { $pegs }.
growth-times = At { $rate }, that takes { $results }.
time-on = { $time } on { $pegs }
growth-straight = The line for three { -pegs } is nearly straight, since each { -disk } doubles the count.
growth-bends = With more than three { -pegs } the curve flattens as it rises.
split-axis = { CAPITAL(-disks) } parked first, 𝑘
splits-caption = Total moves against the number 𝑘 of { -disks } parked first.
splits-least = { $disks } on { $pegs }: the least is { $moves }, at 𝑘 = { $k }
splits-best-known = { $disks } on { $pegs }: the best known is { $moves }, at 𝑘 = { $k }
splits-alt = On { $pegs } the total is { $first_total } at 𝑘 = { $first } and { $last_total } at 𝑘 = { $last }.
differences-axis = Moves added by one more { -disk } (log scale)
differences-caption = The moves that each { -disk } adds, for { -disks } { $first } to { $last }: a staircase of powers of two.
differences-alt = On { $pegs } the first stairs are { $widths } wide, and { -disk } { $disk } adds { $added }.
perimeter-axis = Perimeter (first triangle = 1)
perimeter-log-axis = Perimeter (log scale; first = 1)
length-axis = Length (first line = 1)
length-log-axis = Length (log scale; first = 1)
area-axis = Area (first triangle = 1)
area-limit = limit { $ratio }
koch-chart-caption = The { $name }’s perimeter grows without bound while its area settles at { $limit } of the first triangle’s. At level { $level } they are { $perimeter } and { $area }.
curve-chart-caption = The { $name }’s length grows without bound. At level { $level } it is { $length } times the first line’s.

## Tables

saved-title = Saved with { $pegs }
splits-title = Best 𝑘
tuple-title = A best tuple
added-title = Moves added
power-title = Power of two
place-title = Place in run
length-title = Length
time-title = Time
universes-title = Ages of the universe
edges-title = Edges
perimeter-title = Perimeter
area-title = Area
decimal-title = { $measure }, rounded
decimal-brief-title = Rounded
counts-table = Moves for { $disks } on { $pegs }.
counts-saved = The share saved is against three { -pegs }.
towers-table = Moves for { $disks }.
splits-table = Every best number 𝑘 of { -disks } to park first, and the piles when the largest { -disk } moves, for { $disks } on { $pegs }.
differences-table = The moves that each { -disk } adds, and its run of equal differences, for { $disks } on { $pegs }.
times-table = The time for { $disks } on { $pegs }, at { $rate }.
koch-table = { $n ->
    [one] Edges, perimeter and area of the { $name } at level { $numbers }.
   *[other] Edges, perimeter and area of the { $name } at levels { $numbers }.
}
curve-table = { $n ->
    [one] Edges and length of the { $name } at level { $numbers }.
   *[other] Edges and length of the { $name } at levels { $numbers }.
}

## Explaining a count

explain-count = { $disks } on { $pegs }: { $moves }
explain-sum = Sum of runs ({ -disks } × moves each): { $sum }
explain-splits = Best splits: 𝑘 = { $k }; one best tuple is { $tuple }
explain-time = Time at { $rate }: { $time }
explain-universes = { " " }({ $ages } times the age of the universe)

## The proof sheet

proof-title = Proof sheet
proof-intro = To make one figure alone, run its command in the folder that holds { $manifest }.
proof-alt = Alt text
proof-size = Size
proof-files = Files
proof-command = Command
proof-copy = Copy
proof-copy-caption = Copy the caption of { $name }
proof-copy-command = Copy the command for { $name }
proof-copy-alt = Copy the alt text of { $name }
proof-index = All figures
proof-some-frames = { $shown } of { $frames } are shown. Open any by its number
proof-copied = Copied
proof-frames = { $n ->
    [one] { $count } frame
   *[other] { $count } frames
}

## The playable page

play-caption = A page to watch and to play the Tower of Hanoi with { $disks } on { $pegs }.
page-title = Tower of Hanoi
page-watch-tab = Watch
page-play-tab = Play it yourself
page-play = Play
page-pause = Pause
page-back = Step back
page-forward = Step forward
page-position = Position
page-speed = Speed
page-undo = Undo
page-reset = Reset
page-was-reset = Back at the start. Undo brings your game back.
page-copy = Copy my moves
page-copied = Your moves are copied, and shown below.
page-copy-by-hand = Select the text below and copy it.
page-my-moves = My moves
page-help = Move the tower to { $goal }. Drag the top { -disk }, tap two { -pegs }, or use the keyboard: number keys, or arrows and Enter.
page-help-position = Make the board look like the goal. Drag the top { -disk }, tap two { -pegs }, or use the keyboard: number keys, or arrows and Enter.
page-score = Your moves: { $made } · Fewest possible: { $best }
page-score-best-known = Your moves: { $made } · Best known: { $best }
page-lifted = { CAPITAL(-disk) } { $disk } is lifted from { $peg }. Choose a { -peg } for it.
page-put-back = { CAPITAL(-disk) } { $disk } is back on { $peg }.
page-refused = Not allowed: { $reason }.
page-won = Solved in { $moves }, the fewest possible!
page-won-best-known = Solved in { $moves }, as good as the best known!
page-won-slowly = Solved in { $moves }. It can be done in { $best }.
page-calculator = How many moves?
page-range = { $field }: enter a whole number from { $least } to { $most }.
page-digits = In full, with its { $digits } digits:
page-too-few-pegs = Two { -pegs } can move one { -disk } and no more, and one { -peg } none.

## Panels beside a board

code-caption = The listing marks the line in execution.
code-alt = Line { $line } is marked: { $code }.
stack-heading = Call stack
stack-line = line { $line }
stack-one = { -disk } { $disk } to { $peg }
stack-some = { $first }–{ $last } to { $peg }
stack-nothing = no { -disks }
stack-more =
    { $n ->
        [one] { $count } more call
       *[other] { $count } more calls
    }
stack-caption = The call stack grows upward, and each call shows which of its parts are done, under way and still to come.
stack-alt = From the bottom, the stack holds { $calls }.
tree-panel-caption = In the tree of calls, those that are done are filled, those that are open are bold, and those to come are dashed.
tree-panel-folded = Calls that are not open are folded.
tree-panel-alt = The tree has { $calls }, with { $open } open.
graph-panel-caption = The path grows through the graph of states.
graph-panel-alt = In the graph, the path has reached { $state }.
binary-heading = The move’s number in binary
ternary-heading = The move’s number in ternary
binary-caption = In the move’s number in binary, the digit that turns to 1 is that of the { -disk } that moves.
ternary-caption = In the move’s number in ternary, the digit that goes up is that of the { -disk } that moves.
digits-alt = The digits are { $digits }.

## Call logs

log-returns = The first call returns { $value }.
log-raises = The first call raises { $value }.
log-size = The recursion makes { $calls }, on { $levels }.
log-open = The log ends with { $calls } still open.
log-overflow = Stack overflow: the log ends with { $calls } still open.
log-fault = The call that makes it is { $call }.
log-tree-caption = The call tree of { $call }.
log-tree-blank = Fill in its calls and what they return.
log-tree-folded = A number after + counts the calls that are folded away.
log-tree-short = Lower calls show only their arguments.
log-tree-raises = An upward arrow marks an exception.
log-tree-sums = Beside each level is its number of calls.
log-tree-alt = { $call } calls { $calls }.
log-trace-caption = A trace of { $call }.
log-animation-caption = The run of { $call }, step by step.
log-animation-alt = An animation of a recursive function.
log-stack-caption = The call stack grows upward, and each call shows the values that have come back to it.
log-step = Step { $step }
repeats-colored = Calls with the same label have the same shade.
repeats = { $n ->
    [one] Of { $calls }, { $count } repeats an earlier one.
   *[other] Of { $calls }, { $count } repeat an earlier one.
}
no-repeats = No call repeats an earlier one.
stack-of = The call stack of { $call }.
stack-empty = The stack is empty.
stack-has = received { $values }
stack-returns = returns { $value }
stack-returns-nothing = returns
stack-raises = raises { $value }
stack-illegal = illegal move
output-heading = Output
output-caption = The output grows as the program prints it.
output-alt = The last line of output is: { $text }

## Slides

event-call = { $call } is called.
event-end = { $call } { $ending }.
event-line = Line { $line } runs.
event-print = The program prints: { $text }
full-screen = Full screen
