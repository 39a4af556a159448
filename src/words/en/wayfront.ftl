### Every sentence that wayfront says to people. A message is whole: no code joins parts of a sentence.
### In text for the screen, [Esc] is drawn as a key. Numbers arrive as numbers, and are grouped by commas.

## Reading maps

expected-size = expected two numbers from 1 to { $limit }, such as 20x30
style-random = Terrain scattered evenly
style-maze = Corridors, with a few loops
style-caves = Round caves
style-spfa-killer = A Princess map, a grid or a graph on which SPFA is very slow
no-such-killer = spfa-killer is a princess map, or a grid, of at least 5x5
at-case-line = case { $case }, line { $line }, column { $column }: { $cause }
at-line = line { $line }, column { $column }: { $cause }
at-case = case { $case }: { $cause }
side-is-zero = { $side ->
    [rows] a map needs at least one row
   *[columns] a map needs at least one column
}
side-over-limit = { $side ->
    [rows] { $found } rows is over the limit of { $limit }
   *[columns] { $found } columns is over the limit of { $limit }
}
rows-missing = { $rows ->
    [one] { $rows } row promised on line { $line }, { $found } found
   *[other] { $rows } rows promised on line { $line }, { $found } found
}
too-many-columns = the grid is over the limit of { $limit } columns
too-many-rows = the grid is over the limit of { $limit } rows
late-size-line = this looks like a size line, but the grid above it has none
late-size-line-help = give every case a size line, or put a `title:` between the cases
first-row-help = the grid's first row, line { $line }, sets its width
row-over-limit = over { $limit } cells where { $expected } { $expected ->
    [1] was
   *[other] were
} expected
wrong-width = { $found } { $found ->
    [one] cell
   *[other] cells
} where { $expected } { $expected ->
    [1] was
   *[other] were
} expected
second-start = a second `Y`; the first is on line { $line }, column { $column }
second-start-help = a War Chess map has exactly one `Y`
unknown-symbol = unknown symbol `{ $symbol }`; { $rules } maps use { $allowed }
chess-symbol-help = a War Chess map needs a `Y`, and its MV on the size line or in `mv:`
unknown-symbol-help = `--legend` says what the symbols of any other map mean, and `title:` marks a title
unknown-key = unknown key { $key }
unknown-key-help = the keys are title, note, mv, terrain, start and goal, and also rules, legend, moves, break-walls, turn-cost, facing, fuel, blocks, format, count-from, count-start, limits, answer, no-path, title-zh and note-zh; `//` starts a comment
repeated-key = { $key } is given twice for one case
bad-mv = MV must be a whole number from 0 to { $limit }, not { $found }
bad-cell = expected a cell as row,col counted from 0, such as `2,3`
terrain-help = write a symbol, a cost and a name, such as `terrain: M 4 marsh`
bad-terrain-symbol = a terrain's symbol is one capital letter, digit or ASCII mark other than Y E P * : , ; /
bad-terrain-cost = a terrain's cost is a whole number from 1 to 99, or `blocked`
input-over-limit = the input is over the limit of { $limit } MiB
not-text-help = save a spreadsheet as CSV, a document as plain text, and a picture as PNG
encoding-help = the file was read as { $encoding }; `--encoding` names another encoding
expected-word = expected `{ $word }`
moving-ai-help = a Moving AI map opens with `type octile`, `height N`, `width M` and `map`
only-prose = no map follows { $found } within { $limit } lines
extra-row = { $rows ->
    [one] the map above already has its { $rows } row; expected a size line or the end of the file
   *[other] the map above already has its { $rows } rows; expected a size line or the end of the file
}
extra-row-help = correct the size line above, or put a title such as `Sample Output` over what is not input
negative-count = the number of cases cannot be negative
monster-on-start = case { $case }: the monster on the start { $cell } is not fought
no-map-follows = { $found ->
    [0] the file holds no map: none follows { $text }
   *[other] no map follows { $text }
}
no-map-follows-help = titles and headers go above their map; `//` starts a comment
no-map = the file holds no map
wrong-count = { $found ->
    [one] line { $line }: the case count is { $value }, but the file holds { $found } case
   *[other] line { $line }: the case count is { $value }, but the file holds { $found } cases
}
no-start = this War Chess map has no `Y`
no-start-help = mark the start with exactly one `Y`
fixed-ends = only Princess maps have end points to move; War Chess starts at its `Y`
fixed-ends-flag = `--start` and `--goal` do not apply: { fixed-ends }
mv-flag-over-limit = `--mv` is over the limit of { $limit }
no-mv = this War Chess map has no MV
no-mv-help = add a line such as `mv: 6` above it, or pass `--mv 6`
needless-mv = only War Chess has MV, and this map has no `Y`
needless-mv-flag = `--mv` does not apply: { needless-mv }
end-outside = the { $name ->
    [start] start
   *[goal] goal
} { $cell } is outside the map, whose last cell is { $last }
rules-title = { $rules ->
    [chess] War Chess
    [princess] Princess
    [graph] Graph
   *[grid] Grid
}
terrain = { $name ->
    [ground] ground
    [tree] tree
    [river] river
    [obstacle] obstacle
    [enemy] enemy
    [partner] partner
    [start] start
    [goal] goal
    [floor] floor
    [trap] trap
    [monster] monster
    [swamp] swamp
    [key] key
    [door] door
    [refill] refill
    [void] void
    [water] water
    [wall] wall
    [cell] cell
   *[other] terrain
}
no-folder = it is not known which folder to look in
legend-item = expected SYMBOL=MEANING or `numbers`, found `{ $item }`
legend-symbol = in `{ $item }`, the symbol must be one character, a whole number, a short word, a colour such as #00ff00, or `space`
legend-meaning = in `{ $item }`, the meaning must be key, door, refill, wall, floor, start, goal, water or a cost from 0 to { $limit }
legend-repeats = the legend gives `{ $symbol }` two meanings
legend-empty = the legend is empty; write one such as `#=wall .=floor`
moves-gist = { $moves ->
    [Eight] diagonals too
    [Octile] diagonals cost √2 times as much
    [Knight] a knight's moves
   *[Four] along the sides
}
read-as-pac-man = read as a Pac-Man layout: { $legend }
read-as-maze = read as a maze: { $legend }
bad-moves = the moves are 4, 8, octile or knight
literal-unclosed = the array that begins here is never closed
literal-not-a-row = expected a row in brackets or quotes, found { $found }
literal-too-deep = a map is rows of cells, and this array is nested deeper
meaning-uncertain = this is a grid of { $size }, but it needs a legend to say what its symbols mean: { $symbols }
legend-incomplete = the legend leaves out { $symbols }
end-in-wall = case { $case }: the { $name ->
    [start] start
   *[goal] goal
} { $cell } cannot be entered; `--{ $name } ROW,COL` moves it
bad-picture = the picture cannot be read: { $cause }
picture-size = the picture is { $cols } by { $rows } pixels, and a side must be from 1 to { $limit }
bad-grid-cell = a cell is one symbol, a whole number or a word, not { $found }
too-many-symbols = the map has too many different symbols
bad-scenario-line = expected a bucket, a map, its width and height, the start's x and y, the goal's x and y, and a length
scenario-map-missing = cannot read the map { $name }, which belongs beside the scenario: { $cause }
scenario-map-bad = in the map { $name }: { $cause }
scenario-size = this line is for a map of { $size }, but { $name } is { $found }
grid-flags-with-judge = `--legend`, `--moves` and the flags of layers are for grid rules, not for `--rules { $rules }`
small-letter = `{ $symbol }` has no `terrain:` line; add one, or write `{ $capital }` if it is the { $terrain }
one-end-only = a Princess map has exactly one `--{ $name }`; with `--legend` it is a grid, which may have any number
costs-over-limit = the costs of this map add up to { $total }, and the limit is { $limit }
size-or-row = { $text } could be the size of the map, or its first row
help-label = help
choice-guess = { $corners ->
    [true] from corner to corner
   *[false] let wayfront choose the ends
}
choice-counted = the ends, counted from { $base }
choice-first-line = { $line ->
    [row] it is part of the map
   *[skip] it is no part of the map
}
choice-blocks = { $blocks ->
    [one] one map
    [floors] one map of several floors
   *[cases] a case for each block
}
choice-princess = a Princess map, with monsters
choice-floor = all of it is floor
choice-wall = { $symbol } is the wall
choice-costs-and-wall = costs, and { $symbol } is a wall
choice-costs = each number is a cost
choice-hint = { $label }: { $flags }
choice-grid = a grid; { $label }
choice-shut-doors = no key opens these doors
choice-count-from = counted from { $base }
choice-count-start = the start cell counts too
choice-array = { $name } is the map
choice-no-edge = { $count ->
    [one] only { $values } means no edge
   *[other] { $values } mean no edge
}
choice-start = from { $name }
choice-goal = to { $name }
choice-goal-last = to the last node
choice-ignore-output = step through it all the same
choice-as-it-is = as it is
choice-bare = { $has_edges ->
    [true] every line is an edge
   *[false] every line is a row
}
row-outside-array = this looks like a row, but the file also holds an array; keep only the map
array-elided = the program that printed this array left cells out; print all of it
many-colours = the picture has over { $limit } colours, which are too many to give each a meaning
ends-help = count from 0, and add: { $lacking ->
    [start] --start ROW,COL
    [goal] --goal ROW,COL, or --goal none for the distance of every cell
   *[both] --start ROW,COL --goal ROW,COL
}
ends-uncertain = { $lacking ->
    [start] the map marks no start, and its top left corner is a wall
    [goal] the map marks no goal, and its bottom right corner is a wall
   *[both] the map marks no start or goal, and neither its corners nor its outer wall show them
}
stray-number = { $found } is neither the number of cases nor the size of the map below it
stray-numbers = these numbers are no part of a War Chess map
field = { $name ->
    [cases] cases
    [nodes] nodes
    [edges] edges
    [rows] rows
    [cols] columns
    [floors] floors
    [side] side
    [from] from
    [to] to
    [weight] weight
    [negated] weight, with its sign changed
    [row] a row
    [neighbours] a node's neighbours
    [start] start
    [goal] goal
    [start-row] start row
    [start-col] start column
    [goal-row] goal row
    [goal-col] goal column
    [mv] MV
    [below] time limit, which is too late
    [within] time limit
   *[unused] not used
}
field-count = { $name }
label-field = { $field } { $word }
label-weight = { $word } is the weight
label-unused = { $count ->
    [one] { $words } is not used
   *[other] { $words } are not used
}
label-next = { $first }, { $next }
format-empty-line = a line of the format has no field; write one such as `nodes edges / from to weight * edges`
format-unknown-word = `{ $word }` is no field, and no later `*` uses it as a count; the fields are cases, nodes, edges, rows, cols, floors, side, from, to, weight, row, start, goal, start-row, start-col, goal-row, goal-col, mv, below, within and _
format-no-such-count = `{ $word }` stands after a `*`, but no line above gives such a count
format-repeats-field = the format has `{ $word }` twice; write `_` for a number that is not used
format-lacks-field = the format has `{ $word }`, so it needs `{ $other }` too
format-fields-clash = one format cannot have both `{ $word }` and `{ $other }`
format-cases-first = `cases` must stand alone on the first line of the format
format-bad-line = `{ $line }` cannot be a line of this format; edges are `from to weight * edges`, rows are `row * rows`, and other repeated lines are `_ _ * COUNT`
format-size-late = `{ $word }` must come before the edges or the rows
format-open-ended = after a line that repeats to the end, no other line can repeat
format-no-map = the format has no edges and no rows; add a line such as `from to weight * edges` or `row * rows`
format-help = the nearest format is "{ $format }"; if the file has another, give it with `--format`
wrong-fields = expected a line `{ $expected }`, found { $found }
not-a-number = `{ $field }` must be a whole number, not { $found }
negative-field = `{ $field }` cannot be negative
line-missing = the input ends where a line `{ $expected }` should come
lines-missing = line { $line } promises { $promised } of these lines, and the file has { $found }
goes-on = the input is complete above this line, which has no place in its format
several-formats = the file fits more than one format, and they give different maps
unusual-format = the file fits only an unusual format, so check what this line is taken for
count-uncertain = this could be the number of cases, but the file holds { $found }
size-or-edge = { $line } could be an edge, or a size line that promises { $edges } edges where the file has { $found }
bad-count-from = numbers count from 0 or from 1
bad-count-start = `count-start` is yes or no
limit-unclear = expected a limit such as `nodes 1..200`, with whole numbers, but found `{ $found }`
limit-is-empty = the range of `{ $found }` holds no number; write the lower end first
limit-twice = `{ $name }` has two limits
limit-of-no-field = there is a limit on `{ $name }`, but the input has no such field; use the names of its format, such as `nodes`, `edges`, `weight`, `rows` and `cols`
bad-answer = an answer is some text with at most one of `{ $usual }`, `{ $lines }` and `{ $others }` in it
late-statement = `{ $key }` is about the whole problem, so it belongs in the first header
judge-has-statement = the rules of { $rules } have their own limits and output; for another problem, add `--rules grid`
needless-flag = { $flag ->
    [array] `--array` chooses a literal of source code or JSON, and this file is neither
    [no-edge] `--no-edge` is for a matrix, and this is read as a list of edges
   *[format] a format is for lines of numbers, and this file is source code or JSON
}
foreign-key = { $is_for_graphs ->
    [true] { $key } is a key of graphs, and this is read as a grid
   *[false] { $key } is a key of grids, and this is read as a graph
}
graph-notation = this is a { $name } file, which is not read
write-edges-help = write each edge on a line of its own, such as `A B 5`, or save the edges as CSV
no-rows-in-code = this is source code or JSON with no array of rows in it
no-literal = this is source code or JSON with no graph written out in it
no-such-array = no literal called { $name } could be the map
arrays-uncertain = more than one literal could be the map
other-array-help = another cannot be read: { $cause }
literal-changed = the program changes { $name } here, and wayfront does not run it; write every edge in one literal
edge-of-variables = this call adds an edge between variables, and wayfront does not run the program; write its nodes out
not-neighbours = expected neighbours in the same form as the others, found { $found }
no-such-list = there is no node { $found }: each list is one node, counted from 0, and there are { $lists }
start-uncertain = { $found } could be the start, but nothing says so
end-changes = the program gives its goal more than one value
keys-open-nothing = no key ({ $keys }) opens any door ({ $doors }), since a key opens only the door of its own letter
rename-key-help = if `{ $key }` is to open `{ $door }`, write `{ $letter }` in its place, in the map and in the legend
judge-has-no-limit = { $rules } has no time limit; with `--rules grid` or a legend, the map may have one
coordinates-outside = counted from { $base }, the cell { $cell } is outside this map of { $size }
count-from-help = if the file counts from { $base }, add `--count-from { $base }`
zero-on-help = line { $line } has a node 0, so all the cases of the file count from 0
node-outside-count = counted from { $first }, the nodes go up to { $last }, and this is none of them
not-a-node = { $found } is no node of this graph
mark-is-no-node = { $found } is a mark, and no name of a node; write an edge as `A B 5`
node-spelt-twice = the node { $found } also occurs as a plain whole number; write it in one form
nodes-joined-by-dash = a dash seems to join the two nodes of each edge; write an edge as `A B 5`
columns-uncertain = the first line does not say which column holds what
unknown-columns = { $line } could be the names of the columns, or the first edge
matrix-lacks-labels = the first matrix of the file has labels, and this one has none
label-not-above = the labels of the rows are not those of the columns, beginning with { $found }
no-edge-uncertain = { $is_word ->
    [true] { $value } is no number, so say what stands for "no edge" in this matrix
   *[false] in this matrix, { $value } could be a weight, or could stand for "no edge"
}
output-differs = the sample's output has { $given } where our answer has { $ours }
answer-of-help = that is the answer with { $flags }, and no other reading gives the output either
output-differs-help = the problem may ask for something else; check the start, the goal and the rules, or delete the output from the file
output-fits-several = more than one reading gives the sample's output
note-format = read as "{ $format }"
note-unused = the { $number } beside the map is not used
note-first-node = the start is the first node, { $start }
note-columns = the edges lead from column { $from } to column { $to }
note-weight-column = { $weight } is their weight
note-unused-columns = { $count ->
    [one] column { $names } is not used
   *[other] columns { $names } are not used
}
note-matrix-labels = the labels of the matrix are the names of the nodes
note-literal = { $is_named ->
    [true] read from { $name }
   *[false] read from the literal
}
note-coordinates-unused = the coordinates beside the map are not used
note-floors = { $floors ->
    [one] the size line gives { $floors } floor
   *[other] the size line gives { $floors } floors
}
note-output = the sample's output shows the reading: { $flags }
note-not-compared = the sample's output { $output } was not compared
pairs-help = if they are x,y or something else, give the ends yourself: --start ROW,COL --goal ROW,COL
pairs-uncertain = these numbers beside the map could be its start or its goal
blocks-uncertain = blank lines part the rows into blocks, which could be one map, a case each, or floors
labels-or-row = { $text } could be labels or a title, or the map's first row
legend-gaps = put wall, floor, start, goal, a cost, key or door (key `a` opens door `A`) for each `?`: { $flags }
spaces-uncertain = every second column is blank, so the spaces could be floor, or could only part the cells; if they part them, write the floor as `.`
numbers-uncertain = this table of { $size } holds only numbers, which do not say what they are
utf-16-help = if it is UTF-16 with no byte-order mark, add `--encoding utf-16le` or `--encoding utf-16be`
xml-help = a map editor such as Tiled can export a layer as CSV
not-a-map = { $kind ->
    [xml] this is XML or HTML, not a map
    [office] this is a workbook, a document or a zip archive, not a map
    [pdf] this is a PDF, not a map
    [picture] this picture is a JPEG, GIF or BMP, and only PNG and PGM are read
    [words] this text is mostly words, not a map
   *[binary] this is not a text file
}
too-many-cells = the maps of this file are over the limit of { $limit } cells in all
line-over-limit = a line is over the limit of { $limit } MiB
needless-terrain = `terrain` is for a judge's map; a grid map has its costs in its `legend`
two-rule-sets = all the cases of a file follow one rule set, and an earlier case names another
bad-rules = the rules are chess, princess, grid or graph
note-title = the words above line { $line } are a title
note-labels = the labels of the rows and columns are no cells
note-columns-first = the size line gives the columns first
note-blocks = its { $cases } blocks are separate cases
clauses = { $first }; { $next }
read-path = { $ends }: from { $start } to { $goal }
read-ends = { $rule ->
    [gaps] unmarked ends are the gaps in the outer wall
    [area] unmarked ends are the first and last cell of the largest area
   *[corners] unmarked ends are the top left and bottom right corners
}
read-as-moving-ai = read as a Moving AI map{ $octile ->
    [true] , with octile moves
   *[false] { "" }
}
read-as-princess = read as a Princess map, from the top left to the bottom right
read-as-picture = read by lightness: { $legend }
node-name = node { $name }
too-many-decimals = a weight may have at most { $limit } decimals
bad-edge-cost = the weight { $found } is not a number
edges-missing = { $edges } { $edges ->
    [one] edge
   *[other] edges
} promised on line { $line }, { $found } found
node-not-a-number = under a size line a node is a whole number, not { $found }
node-out-of-range = there is no node { $found }: line { $line } says that there are { $nodes }
nodes-from-both = the nodes 0 and { $nodes } both occur, but line { $line } says that there are only { $nodes }
too-many-nodes = a graph must have from 1 to { $limit } nodes
too-many-graphs = the graphs of this file are over the limit of { $limit } nodes in all, where each counts as at least { $least }
matrix-not-square = this row has { $found } { $found ->
    [one] number
   *[other] numbers
}, and a matrix of this side needs { $side }
matrix-goes-on = the matrix above is square already, so this is a row too many
cost-could-overflow = with this weight a distance could overflow: among { $nodes } nodes, a weight must lie between -{ $limit } and { $limit }
no-edges = the file holds no graph
floors-need-text = only rows of plain text can be floors, and not an array, a labelled table or a picture
at-the-start = as at the start
one-layer-of = one of { $all } layers
legend-entrance = came from another layer
legend-facing = facing
tile-broken = broken
tile-lettered = { $name ->
    [key] key
    [taken] took
    [door] door
   *[open] open
} { $letter }
legend-more-letters = [k] key  [d] door  [r] refill
rule-off = off
rule-on = on
rule-row-keys = { $row ->
    [folded] [→] shows these rules
    [facing] [→] another direction
    [goal] [→] on or off
    [floors] [→] on or off
   *[other] [→] [←] or [0-9]; 0 is off
}
rule-row = { $row ->
    [folded] more rules, such as fuel
    [break-walls] walls to break
    [turn-cost] turn cost
    [facing] facing
    [fuel] fuel
    [goal] goal: all keys
   *[floors] blocks are floors
}
no-textbook = There is no C++ listing for a map with layers.
floors-as-text = The size and the rules of a map with floors are changed in its file.
code-state = new state, and cost
disagree-flagged = { $loser } drops the first offer to { $cell }, because it has visited { $place } in another state.
fate-flagged = drops { $offer }: visited in another state
fate-no-fuel = no fuel is left
fate-locked = the door is locked
offer-new-state = The cell was reached before, but this state is new.
offer-flagged = That state is new, but the cell is visited in another, so { $algorithm } drops the offer.
offer-turned = { $cell } costs { $cost }, and { $turns ->
    [one] a quarter turn
   *[other] turning round
} { $turning }, so { $from } offers { $sum }{ offer-against }
relax-no-fuel = No fuel is left at { $from }, so the move to { $cell } cannot be made.
relax-no-breaks = The wall at { $cell } cannot be entered, since no break is left.
relax-locked = The { $terrain } at { $cell } is locked, and { $from } cannot open it.
no-path-to-keys = There is no path that takes every key.
task-keys = What is the shortest path that takes every key?
rule-floors = After those come the same cell on the next floor, and then on the one before. A row is labelled floor,row.
rule-fuel = A move needs one unit of fuel, and uses it. Entering a refill restores all { $fuel }.
rule-turns = A move costs { $cost } more for each quarter turn since the last one{ $is_free ->
    [true] ; the first move turns for free.
   *[false] .
}
rule-breaks = A wall may be entered at cost 1. Of such moves, a path has at most { $most }.
rule-all-keys = The goal is to hold every key: { $keys }.
rule-keys = Entering a key takes it for good. A door cannot be entered without the key of its letter.
rule-states = A cell has a value of its own in each state. The start is written { $start }.
rule-state-example = Write a state after its cell. For example, “{ $label }” means { $name }.
fact-turns = turn cost { $cost }
fact-keys = keys and doors
fact-floors = { $floors ->
    [one] { $floors } floor
   *[other] { $floors } floors
}
refills = The fuel is back at { $fuel }.
breaks-wall = It breaks the wall: { state-breaks }.
opens-door = Its key opens it.
takes-key = It takes key { $key }.
barrier-state = { $elsewhere ->
    [true] paths lead to the cell only in other states
   *[false] no path leads to the cell in any state
}
needs-some-layers = { $algorithm } needs a map with layers, such as keys or fuel; here it would be bfs
place-in-state = { $cell } { $state }
place-on-floor = { $cell } on { $floor }
with-fuel = with { state-fuel }
with-breaks = with { state-breaks }
with-keys = { $count ->
    [0] with no key
    [one] with key { $keys }
   *[other] with keys { $keys }
}
tag-breaks = { $left ->
    [one] { $left } break
   *[other] { $left } breaks
}
state-fuel = fuel { $left }
state-breaks =
    { $left ->
        [0] { $left } breaks left
        [one] { $left } break left
       *[other] { $left } breaks left
    }
state-keys = { $count ->
    [0] no keys
   *[other] holding { $keys }
}
state-facing = facing { $direction }
state-floor = floor { $floor }
no-keys-to-want = the goal is to hold every key, but the legend names none; add an item such as `a-f=key`
keys-or-goal = the goal is either `keys` or cells, not both
bad-blocks = the blocks are one, cases or floors
bad-facing = the facing is up, down, left or right
bad-setting = expected a whole number from 0 to { $limit }
floors-differ = the floors must be of one size, and this one has { $found } rows, not { $rows }
bad-floors-size = each of FLOORS ROWS COLS must be at least 1, with at most { $limit } columns and { $limit } rows in all
legend-letter = in `{ $item }`, a key or a door must be a letter from a to z, which pairs the two
facing-needs-turns = a facing matters only with a turn cost; give one, or leave the facing out
turns-need-four-moves = a turn cost counts quarter turns, so it needs the moves `4`, not `{ $moves }`
too-many-states = { $cells } cells times { $factors } are over the limit of { $limit } states
too-large-to-step = { $runs ->
    [one] stepping through { $count } { things } would need { $gigabytes } GB of memory, and the limit is { $limit } GB. `wayfront solve` needs less, and gives the answer
   *[other] stepping { $runs } runs through { $count } { things } would need { $gigabytes } GB of memory, and the limit is { $limit } GB. Fewer runs need less
}
queue-full = { $algorithm } stops with no answer: its queue has grown to { $entries } entries, and more would not fit in memory.
state-factor = { $rule ->
    [keys] { $factor } sets of keys
    [breaks] { $factor } counts of broken walls
    [fuel] { $factor } levels of fuel
   *[facings] { $factor } facings
}
lone-bracket = this bracket has no partner; is a part of the array missing?
note-heading = { $text } is a heading, and no edge
note-assigned = { $name } is { $role ->
    [start] the start
    [goal] the goal
   *[none] not used
}
bad-edges = the edges are directed, undirected or matrix
bad-place = expected a node and its place, such as `at: A 0,2`, with numbers up to { $limit }
bad-estimate = expected a node and its estimate, which is a number of 0 or more, such as `estimate: A 12`
estimate-too-large = this estimate is so large that a distance could overflow when it is added
graph-keys-help = the keys of a graph are edges, format, count-from, no-edge, start, goal, at, estimate, limits, answer, no-path, negative-cycle, title, note, title-zh and note-zh
no-such-node = there is no node { $name }: the first is { $first }, and the last { $last }
node-left-out = node { $name } has no `{ $key }:` line; give one to every node, or to none
node-given-twice = node { $name } has two different `{ $key }:` lines
edges-uncertain = this looks like the edge list of a graph, which does not say whether its edges are directed{ $grid ->
    [true] ; it could be a grid too
   *[false] { "" }
}
edges-help = this looks like the edge list of a graph, which `wayfront` reads if the flags of grids are left out
choice-edges = { $form ->
    [directed] a graph of directed edges
    [undirected] a graph of undirected edges
   *[matrix] the matrix of a graph
}
grid-flags-with-graph = this is read as a graph, and `--legend`, `--moves`, `--mv`, `--blocks`, `--count-start`, the flags of layers, the fields of grids and other `--rules` are for grids
picture-is-no-graph = a picture can be read only as a grid, and has no format
end-not-a-cell = on a grid, a start or a goal is ROW,COL counted from 0, such as 2,3, and not { $found }
style-negative = A graph with negative edges, and no negative cycle
style-cycle = A graph with a negative cycle
gen-large-graph = a graph has at most { $nodes } nodes and { $edges } edges
gen-small-graph = this { $style } graph needs at least { $nodes } nodes and { $edges } edges; its size is NODESxEDGES
style-only-for = the style { $style } is only for { $graphs ->
    [true] `--rules graph`
   *[false] grids
}
needs-no-negative-edge = { $algorithm } cannot take a negative weight, and this graph has one; use spfa
needs-estimate-lines = { $algorithm } needs an estimate for each node, and this graph has none; add lines such as `estimate: A 12`, or use spfa
barrier-no-edges = no edges lead to it from the start
place = { $rules ->
    [graph] node
   *[grid] cell
}
offer-edge = The edge { $edge } has weight { $cost }, so { $from } offers { $sum }{ offer-against }
offer-in-sweep = This round has a change, so another will follow.
start-sweep =
    { $starts ->
        [one] { $rules ->
            [graph] Only the start, { $cell }, has a distance.
           *[other] Only the start, { $cell }, has a value.
        }
       *[other] Only the { $starts } starts have a value.
    }
proof-edges =
    A path has { $nodes } { $nodes ->
        [one] edge
       *[other] edges
    }, as many as there are nodes.
proof-round =
    With { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, only a negative cycle can change a distance in round { $nodes }.
proof-depth = No path without a cycle could be this low.
cycle-found = { $undirected ->
    [true] An undirected negative edge is a negative cycle: { $path } adds up to { $cost }.
   *[false] { $path } adds up to { $cost }: a negative cycle.
}
laps = Each lap lowers the distance again.
hint-cycle = Press [4] to go round it.
fate-proof = takes { $offer }, which proves a negative cycle
fate-taken = takes { $offer }
fate-corrected = corrected { $old }→{ $offer }
cell-unbounded = -∞: after a negative cycle
why-unbounded = A negative cycle leads to { $cell }, so it has no shortest distance: -∞.
why-stopped-at-cycle = { $algorithm } stops at a negative cycle before { $cell } has its best value, { $best }.
why-popped-early = { $algorithm } pops it with { $held } and takes that as final, though { $best } is possible.
ask-edge = The edge { $edge } has weight { $cost }, and { $cell } { $reached ->
    [true] has { $old }
   *[false] has no value yet
}. What happens to that node?
ask-edge-offer = The edge { $edge } has weight { $cost }. What does it offer?
code-final = final from now on
code-cycle = a negative cycle
edit-graph = The editor takes a graph of up to { $nodes } nodes and { $edges } edges. Change a larger one in its file, which reloads here as you save it.
edit-last-node = a graph needs at least one node, which is its start
edit-name-taken = another node has that name
edit-bad-weight = expected a number such as 5 or -2.5, with up to { $decimals } decimals
edit-bad-estimate = expected a number of 0 or more
edit-overflow = with so large a number, a distance could overflow
edit-too-large = with one more node or edge, this graph would be too large to draw
edit-too-far = the picture has no more room on that side
edit-not-saveable = a file could not hold that; use plain words as names
graph-is-text = the editor takes a graph of up to { $nodes } nodes and { $edges } edges; change a larger one in its file, which `wayfront FILE` reloads as you save it
flag-edges = Read a graph, from an edge list or a matrix
sheet-large-graph = a page holds a graph of up to { $nodes } nodes and { $edges } edges; `wayfront gen --rules graph --size 6x9` makes one
rule-edge-order = A node's edges are examined in the order in which they are listed above.
rule-node-count = N is the number of nodes: { $nodes }.
list-node = node
list-distance = dist
list-parent = parent
list-edges = edges (weight)
list-rest = { $more ->
    [one] +{ $more } more node
   *[other] +{ $more } more nodes
}
fact-graph = { $nodes } { $nodes ->
    [one] node
   *[other] nodes
}, { $edges } { $edges ->
    [one] edge
   *[other] edges
}
cannot-draw = This graph has too many nodes or edges to be drawn, so it stays a list. A drawing has at most { $nodes } nodes and { $edges } edges, and fewer if many edges cross.
draw-needs-window = This window is too small to draw the graph. One of { $width }×{ $height } characters would be enough.
drawing-hint = [z] drawing
graph-has-one-reading = This graph says itself how it is read. Press [o] to open your own.
which-form = a list of edges can be directed or undirected, and a square table can be a matrix
which-problem = the file has the format of these judges' problems
rounds-heading = dist[] after each round
rounds-row = { $round ->
    [0] start
   *[other] round { $round }
}
queue-sweep = Round { $round } · { $len } to take
queue-round = Queue · { $len } · round { $round }
legend-cycle = negative cycle
callout-lap = each lap: { $cost }
why-node-heading = Why { $name }?

## Numbers and lists

list-next = { $first }, { $next }
list-last = { $first } and { $last }
list-cut = { $first } and others ({ $all } { things } in all)
things = { $things ->
    [symbols] symbols
    [nodes] nodes
    [states] states
   *[cells] cells
}
thing = { $things ->
    [nodes] node
    [states] state
   *[cells] cell
}
sentences = { $first } { $next }
as-sentence = { $clause }.

## Algorithms

# An algorithm's title, its line in the menu, its rule on a worksheet, its two lines of code that differ, and why a cell is the one popped.
algorithm-bfs = BFS
    .gist = keeps each first offer, and can be wrong
    .queue-rule = The queue is first in, first out. Whatever has a value counts as visited.
    .pop-code = u = pop()
    .pop-comment = the oldest entry
    .push-code = visited[v] = true; push(v)
    .push-comment = only once
    .popped = { $cell } is at the front of the queue, so it is popped with { $amount }.
algorithm-requeue = Requeue
    .gist = queues every better offer
    .queue-rule = The queue is first in, first out. Each entry keeps the value with which it was queued.
    .pop-code = u, value = pop()
    .pop-comment = the oldest entry
    .push-code = push(v, offer)
    .push-comment = maybe a second time
    .popped = { algorithm-bfs.popped }
algorithm-spfa = SPFA
    .gist = queues only what is not in the queue
    .queue-rule = The queue is first in, first out. An entry always has the newest value.
    .pop-code = u = pop(); in_q[u] = false
    .pop-comment = the oldest entry
    .push-code = if not in_q[v]: push(v)
    .push-comment = sets in_q[v]
    .popped = { algorithm-bfs.popped }
algorithm-dijkstra = Dijkstra
    .gist = pops the best value first
    .queue-rule = The best value is popped first; of equal ones, the oldest. A stale entry is popped, and changes nothing.
    .pop-code = u = pop_best()
    .pop-comment = from a heap
    .push-code = push(v, offer)
    .push-comment = ranked by value
    .popped = { $rules ->
        [chess] { $cell } has the most MV in the queue, so it is popped with { $amount }.
        [princess] { $cell } has the smallest time in the queue, so it is popped with { $amount }.
       *[grid] { $cell } has the smallest distance in the queue, so it is popped with { $amount }.
    }
algorithm-dial = Dial
    .gist = Dijkstra's order from a ring of buckets
    .queue-rule = { algorithm-dijkstra.queue-rule }
    .pop-code = u = pop_nearest_bucket()
    .pop-comment = no comparisons
    .push-code = bucket[offer].push(v)
    .push-comment = a ring of queues
    .popped = { $cell } is first in the nearest bucket, so it is popped with { $amount }.
algorithm-slf = SLF
    .gist = SPFA, but a better value goes to the front
    .queue-rule = An entry goes to the front if it is strictly better than the one there, and else to the back. An entry always has the newest value.
    .pop-code = { algorithm-spfa.pop-code }
    .pop-comment = from the front
    .push-code = if not in_q[v]: insert(v)
    .push-comment = front, if better
    .popped = { $cell } is at the front of the deque, so it is popped with { $amount }.
algorithm-zero-one = 0-1 BFS
    .gist = Dijkstra's order from a deque
    .queue-rule = After a move that costs 0 the entry goes to the front, and any other to the back. A stale entry is popped, and changes nothing.
    .pop-code = u = pop_front()
    .pop-comment = always a best one
    .push-code = push(v, front if free)
    .push-comment = else at the back
    .popped = { algorithm-slf.popped }
algorithm-dfs = DFS
    .gist = pops the newest entry, and can be wrong
    .queue-rule = The queue is a stack: the newest entry is popped first. Whatever has a value counts as visited.
    .pop-code = u = pop_newest()
    .pop-comment = from a stack
    .push-code = { algorithm-bfs.push-code }
    .push-comment = only once
    .popped = { $cell } was pushed last, so it is popped with { $amount }.
algorithm-greedy = Greedy
    .gist = goes straight to the goal, and can be wrong
    .queue-rule = The least h is popped first; of equal ones, the oldest. Whatever has a value counts as visited.
    .pop-code = u = pop_least_h()
    .pop-comment = only h counts
    .push-code = { algorithm-bfs.push-code }
    .push-comment = ranked by h(v)
    .popped = { $cell } looks nearest to the target ({ $estimate } to go), so it is popped with { $amount }.
algorithm-astar = A*
    .gist = Dijkstra, with an estimate of what is left
    .queue-rule = The least value plus h is popped first; of equal ones, the oldest. A stale entry is popped, and changes nothing.
    .pop-code = u = pop_best()
    .pop-comment = from a heap
    .push-code = push(v, offer + h(v))
    .push-comment = h estimates
    .popped = { $cell } has the smallest { $rules ->
        [princess] time
       *[grid] distance
    } + estimate ({ $value } + { $estimate }), so it is popped with { $amount }.
algorithm-bellman-ford = Bellman-Ford
    .gist = examines every edge, round after round
    .queue-rule = There is no queue. Each round takes all that have a value, in order, with their newest values. It ends after a round with no change.
    .pop-code = for u with a value:
    .pop-comment = in order
    .push-code = if nothing changed: stop
    .push-comment = done
    .popped = Round { $round } comes to { $cell }, which has { $amount }.
algorithm-cell-bfs = Cell BFS
    .gist = BFS with one flag a cell, and can be wrong
    .queue-rule = The queue is first in, first out. A cell that has a value in any layer counts as visited in all.
    .pop-code = { algorithm-bfs.pop-code }
    .pop-comment = the oldest entry
    .push-code = { algorithm-bfs.push-code }
    .push-comment = once a cell
    .popped = { algorithm-bfs.popped }
not-reversible = { $rules ->
    [chess] a backward search starts from the goal, and War Chess has none
    [graph] only a Princess map can be searched backward; for a graph, swap the ends of its edges
   *[grid] only a Princess map can be searched backward: under grid rules a path may cost more in one direction than in the other
}
needs-costs-of-0-or-1 = { $algorithm } needs every cost or weight to be 0 or 1, and here some are not; use spfa
needs-a-goal = { $algorithm } needs a goal, and this map has none; use spfa

## Judging

output-ends = the output ends before this case
output-goes-on = { $text } follows the last answer
blank-first = the output begins with a blank line
trailing-spaces = trailing spaces on line { $number }, or on a blank line after it
blank-missing = the blank line after line { $number } is missing: one follows every case, the last included
blanks-extra = { $extra ->
    [one] { $extra } extra blank line after line { $number }
   *[other] { $extra } extra blank lines after line { $number }
}
no-line-break = line { $number } does not end with a line break
on-output-line = line { $line }: { $fault }
mistake-visited-flag = a search that keeps the first offer to each cell, though a later one may be better. A visited flag on a FIFO queue does that. So does making a cell a wall once it is reached, or taking an offer only where there is no value yet
mistake-stars-in-map = `*` written into the map during the search, so that a tree or river later costs 1
mistake-frozen-start = frozen when starting beside an enemy: Y must stop only after a move to a guarded cell
mistake-free-guarded-cell = no cost check on entering a guarded cell: Y needs the MV for it too
mistake-stops-on-partner = stopping on a partner: Y may cross one, but its cell stays `P`
mistake-partner-as-wall = treating a partner as an obstacle: Y may cross one
mistake-goal-fight = the fight on the goal left out: a monster there is fought too
not-a-row = { $cols ->
    [one] { $text } is not a row of { $cols } cell
   *[other] { $text } is not a row of { $cols } cells
}
wrong-row-count = { $found ->
    [one] this answer has { $found } row, and the map has { $rows }
   *[other] this answer has { $found } rows, and the map has { $rows }
}
cell-altered = { $cell } is printed as `{ $printed }`, but the map has `{ $symbol }`
cells-missed = { $missed ->
    [one] { $missed } cell missed
   *[other] { $missed } cells missed
}
cells-extra = { $extra ->
    [one] { $extra } cell wrongly starred
   *[other] { $extra } cells wrongly starred
}
cells-missed-and-extra = { cells-missed } and { cells-extra }
cell-missed = { $cell } is missed: Y can get to { $from } with { $left } MV, and the { $terrain } costs { $cost }
start-starred = { $cell } is wrongly starred: the start stays `Y`
partner-starred = { $cell } is wrongly starred: Y may cross a partner but not stop there
cell-starred = { $cell } is wrongly starred: { $reason }
path-denied = { $best ->
    [one] says there is no path, but there is one of { $best } second
   *[other] says there is no path, but there is one of { $best } seconds
}
expected-line = expected `{ $expected }`, found { $found }
wrong-total = { $claimed ->
    [one] says { $claimed } second, but the path below it takes { $seconds }
   *[other] says { $claimed } seconds, but the path below it takes { $seconds }
}
path-from-wall = gives a path, but the start is blocked
path-slow = { $more ->
    [one] the path is legal but { $more } second slower than the fastest: { $seconds } against { $best }
   *[other] the path is legal but { $more } seconds slower than the fastest: { $seconds } against { $best }
}
first-late = { $cell } is the first cell that it reaches later than it could
finish-missing = `{ $finish }` should follow this line
fight-missing = { $points ->
    [one] the fight at { $at } is missing: the monster has { $points } hit point
   *[other] the fight at { $at } is missing: the monster has { $points } hit points
}
fight-short = the fight at { $at } is too short, at { $fought } { $fought ->
    [one] second
   *[other] seconds
}: the monster has { $points } { $points ->
    [one] hit point
   *[other] hit points
}
expected-beat = expected `{ $second }s:{ $at }->(r,c)` or `{ $second }s:FIGHT AT { $at }`, found { $found }
hero-elsewhere = the hero is at { $at }, not { $printed }
off-the-map = { $to } is off the map
not-a-neighbour = { $to } is not a neighbour of { $at }
walks-into-wall = the { $terrain } at { $to } cannot be entered
no-fight-due = there is nothing to fight at { $at }
fight-long = { $points ->
    [one] the fight at { $at } is too long: the monster has { $points } hit point
   *[other] the fight at { $at } is too long: the monster has { $points } hit points
}
misnumbered = the seconds are misnumbered: this is second { $second }, not { $numbered }
path-ends-early = the path ends at { $at }, not at the goal { $goal }
diagonal-jump = { $at } to { $to } is a diagonal jump: the hero moves only up, down, left and right
clue-unsteady = This failure does not always repeat: the same input failed in { $failed } of { $runs } runs. Does the program use a variable that was never set, random numbers or the clock?
clue-no-output = It prints nothing, whatever the input. Does it write to a file, as `freopen` and `fopen` do? It must print to standard output.
clue-no-input = It ends without reading its standard input. Does it read a file, as `freopen` and `fopen` do? A judge gives it none.
hunt-which-problem = say which problem the program solves: `--like NAME` for a built-in one such as hdu1874, or `--like SAMPLE` with a file that holds its sample
hunt-flags-need-sample = these flags say how to read a sample, so they need `--like SAMPLE`
sample-over-limit = a sample may have { $limit } MiB at most: use the one from the problem's text
cannot-imitate = cannot write other inputs in this sample's layout: it must be plain text as the program reads it, with no labels on its rows, and a graph needs an edge in each case
no-interpreter = cannot run { $path }: looked for { $tools }, and found none that works
supplied = Supplied to a copy of your file, as an old judge would: { $list }.
supplied-headers = the standard headers that it leaves out
supplied-freopen = a `freopen` that leaves standard input and output alone
missing-return = The cause is a missing `return`: the function at { $place } can end without one, and C++ may then do anything under -O2. Add it, or make the function `void`. Built so that this does no harm, the search itself passed { $cases } cases.
also-missing-return = Also, the compiler says that the function at { $place } can end without a `return`. The program was built without -O2, under which that may crash it.
number-differs = it prints { $printed }, { $kind ->
    [no-path] but there is no path
    [unbounded] but a negative cycle leads there
   *[finite] but the distance is { $right }
}
word-differs = it prints { $printed }, { $kind ->
    [no-path] but there is no path, so it must print { $right }
    [unbounded] but a start leads to a negative cycle, so it must print { $right }
   *[words] but it must print { $right }
}
not-compared = Not compared: whatever it prints beside its answers, as in { $line }.
number-of = for { $place } { $fault }
numbers-missing = it prints { $found } of the { $wanted } distances
our-output = Our answer
sample-disputed = the program and wayfront disagree on the sample itself, so nothing else was tried
sample-case = Case { $case }: { $fault }.
sample-either = Either the program is wrong, or the flags may not describe this problem. To tell which, add the lines `Sample Output` and the right output to the file.
sample-is-judged = The sample was read under the rules of { $rules }; `--rules grid` reads it as another maze.
sample-has-no-goal = No goal was given, so every distance was expected; `--goal last` asks for that of node N.
sample-see = To see how the sample was read:
kept-from-sample = { $is_stated ->
    [true] Kept from the problem
   *[false] Kept from the sample
}: { $list }.
kept-separator = {"; "}
kept-size = { $sizes ->
    [same] its size, { $size }
    [square] square maps, up to { $size }
   *[any] maps of up to { $size }
}
kept-reading = the reading that the program follows, which fits the sample too: { $flags }
kept-mark = { $most ->
    [one] one
   *[other] up to { $most }
} { $end ->
    [start] start
   *[goal] goal
}{ $most ->
    [one] {""}
   *[other] s
}
kept-ends = { $corners ->
    [true] unmarked ends in the corners
   *[false] unmarked ends where they are
}
kept-wall = a wall all round
kept-keys = each key and each door at most once
kept-nodes = { $is_exact ->
    [true] { $nodes } nodes
   *[false] up to { $nodes } nodes
}, from { $first } on
kept-last = the last node as the goal
kept-costs = weights from { $least } to { $most }
kept-no-negative = no negative edge
kept-no-cycle = no negative cycle
kept-no-loop = no self-loop
kept-no-parallel = no parallel edges
kept-path = { $has_goal ->
    [true] always a path to the goal
   *[false] a path to everywhere
}
kept-limit = answers below { $limit }, in case that number of the size line is a limit
kept-one-case = one case an input
beyond-sample = Not counted, since the sample has no such case: its answers and ours differ { $feature ->
    [no-path] where there is no path
    [several-cases] where an input holds several cases
    [other-sizes] where the size is not the sample's
    [other-start] where the start is not the first node
   *[parallel-edges] where two edges join the same nodes
}. If your problem allows that, add such a case to the sample.
input-shape = { $shape ->
    [least] the least size
    [cut-off] an input with no path
    [chain] a chain of the greatest weights
    [back-chain] a chain that is numbered backwards
    [dense] a dense graph
    [star] a star
    [negative-cycle] a long negative cycle
    [lattice] a lattice
    [spfa-trap] a graph that makes SPFA slow
    [row] a flat grid
    [column] a narrow grid
    [open] an open grid
    [winding] a winding corridor
    [crowded] a grid full of terrain
   *[random] a random input
}
input-nodes = { $nodes } { $nodes ->
    [one] node
   *[other] nodes
} and { $edges } { $edges ->
    [one] edge
   *[other] edges
}
input-cells = { $floors ->
    [1] { $size } cells
   *[other] { $floors } floors of { $size } cells
}
limits-tested = Tested up to the limits with { $shapes }. The largest input had { $size }.
limits-untested = Not tested: { $has_some ->
    [true] large values of { $fields }, since no upper limit was given
   *[false] the problem's limits, since none were given
}. To test them, add `--limits "{ $example }"` with your problem's own numbers.
words-not-compared = Not compared: the words of the output. Only its numbers were, since `--answer` was not given.
fails-sample = Your program fails the sample, so nothing else was tried.
clue-same-output = It prints the same, whatever the input.
clue-never-ends = It did not end even on the smallest map. Does it stop at the end of its input?
clue-first-case-only = It answers only the first case. An input can hold many.
clue-left-over = Each of these cases passes by itself. Is something left over from the case before?
clue-queue-both = A FIFO queue that takes every better offer needs { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
} on it from the start, and { $backward } from the goal.
clue-queue = A FIFO queue that takes every better offer needs { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
} on it.
clue-route = The fastest path has { $cells } cells and takes { $seconds } seconds.
clue-large = No small map was found that fails: this one is { $size }.
clue-at-limits = It passed the small random inputs. It first failed on { $shape }, with { $size }.
clue-overflow = { $is_least ->
    [true] Does it handle the smallest input that the problem allows?
   *[false] Are its arrays, its number types and its value for infinity large enough?
}
clue-slow = Does it take the same cell or node from its queue very often? The input is legal, but may be harder than the judge's own tests.
clue-harsh = Check your array sizes and limits against these. The map is legal, but may be harder than the judge's own tests.

## Rule sets

amount = { $rules ->
    [chess] { $value } MV
    [princess] { $value } s
   *[grid] distance { $value }
}

## Searches

barrier-never-entered = the { $terrain } there cannot be entered
barrier-no-origin = the search cannot start from the { $terrain } at { $origin }
barrier-too-costly = the { $terrain } costs { $cost } and Y has at most { $left } MV at { $from }
barrier-partner-guarded = the enemy at { $enemy } would stop Y on a partner, which is not allowed
barrier-last-point = Y would have 0 MV there, and may not stop on a partner
barrier-guarded = every path to it is guarded: the enemy at { $enemy } stops Y on { $on }
barrier-runs-out = Y has too little MV, and gets no nearer than { $nearest }
barrier-far-off = Y reaches none of the cells around it
barrier-sealed = { $walls ->
    [chess] obstacles and enemies cut it off
    [princess] traps cut it off
    [grid] { $moves ->
        [knight] no knight moves lead to it
       *[other] walls cut it off
    }
   *[other] blocked cells cut it off
}
expected-position = expected a whole number, or `end`

## Teaching

cell-corrected = { $amount }, parent { $parent }, corrected
cell-reached = { $amount }, parent { $parent }
cell-origin = { $amount }: the search starts here
cell-blocked = cannot be entered
cell-never-reached = never reached
cell-not-yet = not reached yet
cell-wrong = ✗ should be { $best }
cell-queued = { $has_stack ->
    [true] on the stack
   *[false] in the queue
}
cell-queued-again = in the queue again
cell-guarded = guarded: not queued
cell-popped = { $pops ->
    [one] popped { $pops } time
   *[other] popped { $pops } times
}
cell-cost = costs { $cost }{ $rules ->
    [chess] { " " }MV
    [princess] { " " }s
   *[grid] { "" }
}{ $guarded ->
    [true] , guarded
   *[false] { " " }to enter
}
cell-at-best = Reached with { $best } at best.
why-unreachable = { $cell } is never reached: { $reason }.
why-origin = The search starts from { $cell } with { $held }.
why-wrong = { $algorithm } keeps the first offer, { $held }, though { $best } is possible.
why-ends-worse = { $algorithm } ends with { $held }, though { $best } is possible.
why-unfinished = { $algorithm } stops with { $held } at { $cell }; it never needs the best, { $best }.
why-right = { $cell } ends with { $held }, the best there is.
why-missed = { $cell } can be reached with { $best }, but { $algorithm } dropped a better offer on the path to it.
why-flagged = { $cell } can be reached with { $best }, but { $algorithm } refuses a cell on that path, which it has visited in another state.
why-not-needed = { $algorithm } stops at its target before it gets to { $cell }.
task-stops = Where can Y go with { $mv } movement points (MV)?
task-route = { $rules ->
    [princess] What is the fastest path to the princess?
   *[grid] What is the shortest path { $starts ->
        [one] to
       *[other] from any start to
    } { $goals ->
        [one] the goal
       *[other] any goal
    }?
}
start-blocked = The { $terrain } at { $cell } cannot be entered, so there is no path.
queue-or-stack = { $has_stack ->
    [true] stack
   *[false] queue
}
start = The { queue-or-stack } holds the { $backward ->
    [true] goal
   *[false] start
}, { $cell }, with { $amount }.
source = { $stale ->
    [true] The stale entry of { $from } has { $amount }.
   *[false] { $from } has { $amount }.
}
offerer = { $stale ->
    [true] the stale entry of { $cell }
   *[false] { $cell }
}
brief-stale-pop = pops { $cell } with { $amount }, a stale entry
brief-pop = { $pops ->
    [1] pops { $cell } with { $amount }
   *[other] pops { $cell } with { $amount } again
}
brief-turn = comes to { $cell }, which has { $amount }
slide-pop = { $has_queue ->
    [true] { $cell } is popped with { $amount }.
   *[false] It is the turn of { $cell }, with { $amount }.
}
slide-round = Round { $round } is over.
slide-offer = { $kind ->
    [dropped] { $offer } to { $cell }
    [corrected] { $cell } from { $old } to { $offer }
   *[reached] { $cell } at { $offer }
}
slide-offers = { $kind ->
    [dropped] { $all ->
        [one] Its offer of { $list } is better, but { $algorithm } drops it.
       *[other] Its offers of { $list } are better, but { $algorithm } drops them.
    }
    [corrected] It corrects { $list }.
   *[reached] It reaches { $list }.
}
slide-nothing = No value has changed.
pop-goal = It is the target, and the queue holds no better path, so the search stops.
pop-goal-unproven = It is the target, so the search stops. A better path may exist.
pop-dropped = The { thing } now has { $held }, so this entry is stale (out of date) and is skipped.
pop-stale = The { thing } now has { $held }, so this entry is stale (out of date), but it is still expanded.
pop-alone = { $rules ->
    [graph] It has no edges.
   *[grid] It has no neighbours.
}
pop-first = { $rules ->
    [graph] Its edges are examined next.
   *[grid] Its neighbours are examined next.
}
pop-again = It has now been popped { $pops } times, to pass on its better value.
relax-blocked = The { $terrain } at { $cell } cannot be entered.
relax-water = The water at { $cell } can be entered only from water.
relax-too-costly = The { $terrain } at { $cell } costs { $cost }, but { $from } has only { $left } MV.
relax-partner-guarded = The { $terrain } at { $cell } is guarded by the enemy at { $enemy }. Y would have to stop there, and may not stop on a partner.
relax-last-point = Y would have 0 MV at { $cell }, and may not stop on a { $terrain }.
offer-guarded = The { $terrain } at { $cell } is guarded by the enemy at { $enemy }, so { $from } offers 0 MV{ offer-against }
offer-made = The { $terrain } at { $cell } costs { $cost }, so { $from } offers { $sum }{ $rules ->
    [chess] { " " }MV
    [princess] { " " }s
   *[grid] { "" }
}{ offer-against }
offer-diagonal = The diagonal to { $cell } costs { $cost } × √2, so { $from } offers { $sum }{ offer-against }
offer-fought = The { $terrain } at { $cell } has { $points } { $points ->
    [one] hit point
   *[other] hit points
}, so { $from } offers { $sum } s{ offer-against }
offer-dropped = { $popped ->
    [true] But { $algorithm } takes the { thing } as final, and drops the offer.
   *[false] But the { thing } is visited, so { $algorithm } drops the offer.
}
offer-visited = { $popped ->
    [true] The { thing } is final, so the offer is dropped.
   *[false] The { thing } is visited, so the offer is dropped.
}
offer-no-better = The offer is dropped.
queued-or-pushed = { $has_stack ->
    [true] pushed
   *[false] queued
}
offer-first = The { thing } takes its first value, and is { queued-or-pushed }.
offer-ends-move = Y must stop there, so the cell is not queued.
offer-queued-again = It is queued again.
offer-in-queue = It is in the queue already.
fate-blocked = the { $terrain } cannot be entered
fate-too-costly = too costly: needs { $cost }, has { $left }
fate-occupied = Y may not stop on a partner
fate-dropped = drops the better { $offer }: visited with { $old }
fate-visited = { $offer } dropped: visited, keeps { $old }
fate-no-better = { $offer } is no better than { $old }
fate-first = takes { $offer }, { queued-or-pushed }
fate-guarded = takes { $offer }, guarded: not queued
fate-queued-again = corrected { $old }→{ $offer }, queued again
fate-in-queue = corrected { $old }→{ $offer }, in the queue already
disagree-visited = { $rules ->
    [chess] { $loser } drops the offer of { $offer } MV to { $cell }, because it has visited that cell.
   *[other] { $loser } drops the better offer of { $offer } to { $cell }, because it has visited it already, with { $old }.
}
disagree-final = { $loser } drops the better offer of { $offer } to { $cell }, because it has popped that node and takes its { $old } as final.
disagree-taken = { $winner } takes the offer.
disagree-more-mv = More MV left is better.
disagree-more-mv-through = More MV left is better: the old { $old } paid { $cost } for the { $terrain } at { $cell }.
disagree-expanding = { $winner } expands { $from } with { $better } and gives { $cell } the value { $offer }; { $loser } expands it with the worse value { $worse }, and has { $kept } there.
disagree-entering = { $winner } expands { $from } with { $better } and gives { $cell } the value { $offer }; { $loser } expands it with only { $worse }, and cannot get in.
disagree-value = { $winner } gives { $cell } the value { $offer }; { $loser } never does better than { $kept } there.
disagree-missed = { $winner } reaches { $cell } with { $offer }; { $loser } never reaches it.
guess-unchanged = unchanged
guess-updated = updated
guess-queued = updated and queued
guess-not-queued = updated, not queued
ask-pop = { $dated ->
    [true] Which { thing } does { $algorithm } pop next? Each choice says when it was queued.
   *[false] Which { thing } does { $algorithm } pop next? Press its letter, or click it.
}
ask-turn = Which { thing } has the next turn? Press its letter, or click it.
ask-relax = It examines the { $terrain } at { $cell }, which { $reached ->
    [true] has { $old }
   *[false] has no value yet
}. What happens to that { thing }?
tag = { $tag ->
    [start] START
    [pop] POP
    [turn] TURN
    [round] ROUND
    [stale-pop] STALE POP
    [blocked] BLOCKED
    [too-costly] TOO COSTLY
    [occupied] PARTNER
    [dropped] DROPPED
    [visited] VISITED
    [no-better] NO BETTER
    [corrected] CORRECTED
    [reached] REACHED
    [done] DONE
    [negative-cycle] NEGATIVE CYCLE
    [lucky] RIGHT BY CHANCE
    [wrong] WRONG
    [result] RESULT
    [agree] AGREE
    [disagree] DISAGREE
    [breakpoint] BREAKPOINT
    [unfinished] UNFINISHED
    [not-needed] NOT NEEDED
    [missed] MISSED
    [no-path] NO PATH
    [cut-short] MORE NOT SHOWN
    [too-large] TOO LARGE
    [ready] READY
    [walk] WALK
    [monster] MONSTER
    [fight] FIGHT
    [arrived] ARRIVED
    [guessed-right] ✓ RIGHT
    [guessed-wrong] ✗ NO
    [finished] FINISHED
    [well-done] WELL DONE
    [accepted] ACCEPTED
    [presentation] PRESENTATION ERROR
    [live] ANSWER
    [fools-bfs] BFS FAILS
    [working] WORKING
    [saved] SAVED
    [changed] CHANGED
    [reloaded] RELOADED
    [warning] WARNING
   *[note] NOTE
}
ending-stops = { $stops ->
    [one] { $algorithm } finds { $stops } cell to stop on.
   *[other] { $algorithm } finds { $stops } cells to stop on.
}
ending-slow = { $found ->
    [one] { $algorithm } answers { $found } second, but { $best } is possible.
   *[other] { $algorithm } answers { $found } seconds, but { $best } is possible.
}
ending-lucky = That is right, though it { faults }.
ending-wrong = It { faults }.
overestimate = The estimate of { $node } is too high: it is { $estimate }, but only { $left } is left from there.
best-route = { $cost ->
    [one] The fastest path takes { $cost } second.
   *[other] The fastest path takes { $cost } seconds.
}
no-route = There is no path to { goal-name }.
contest-wrong = { $algorithm } gives a wrong answer: it { faults }.
contest-misled = { $algorithm } gives a wrong answer.
contest-several-wrong = { $algorithms } give wrong answers.
contest-lucky = All give the right answer, but { $algorithm } { faults }.
contest-cycle =
    { $count ->
        [one] { $algorithms } stops at a negative cycle.
       *[other] { $algorithms } stop at a negative cycle.
    }
contest-tied = { $pops ->
    [one] All are right, and each makes { $pops } pop.
   *[other] All are right, and each makes { $pops } pops.
}
contest-right = All are right. Their work: { $work }.
live-stops = { $stops ->
    [one] Y can stop on { $stops } cell.
   *[other] Y can stop on { $stops } cells.
}
live-bfs-right = BFS is right too. Can you draw a map on which it is wrong?
live-rival-right = { $algorithm } is right on this graph.
live-bfs-slow = BFS answers { $cost }.
live-bfs-misses = BFS misses { $cells }.
live-bfs-misses-many = { $missed ->
    [one] BFS misses { $missed } cell.
   *[other] BFS misses { $missed } cells.
}
live-watch = Press [Esc] to see where it goes wrong.
no-path-blocked = There is no path to { goal-name }: the { $terrain } at { $cell } cannot be entered.
no-path-sealed = There is no path to { goal-name }: the shaded part of the map is cut off.
walk-slow = { $value ->
    [one] This path takes { $value } second, but { $best } is possible.
   *[other] This path takes { $value } seconds, but { $best } is possible.
}
walk-to-cell = The path to { $end } takes { $moves } { $moves ->
    [one] move
   *[other] moves
} and leaves { $left }{ $caveat ->
    [worse] , but { $best } is possible.
    [partner] , but Y may not stop on a partner.
   *[none] .
}
last-blow = The hero hits the { $terrain } at { $cell }. It has no hit points left.
blow = { $points ->
    [one] The hero hits the { $terrain } at { $cell }. It has { $points } hit point left.
   *[other] The hero hits the { $terrain } at { $cell }. It has { $points } hit points left.
}
hero-walks = The hero walks from { $from } to { $cell }.
move-guarded = From { $from } to the { $terrain } at { $cell } costs { $cost }, and the enemy at { $enemy } guards it: { $amount } left.
move = From { $from } to the { $terrain } at { $cell } costs { $cost }: { $amount } left.
hero-meets = { $points ->
    [one] The hero walks from { $from } to { $cell }, where the { $terrain } has { $points } hit point.
   *[other] The hero walks from { $from } to { $cell }, where the { $terrain } has { $points } hit points.
}
goal-name = { $rules ->
    [princess] the princess
   *[grid] { $goals ->
        [one] the goal
       *[other] any goal
    }
}
# How each of the offer sentences ends.
offer-against = { $against ->
    [better] , better than the old { $old }.
    [no-better] , no better than the old { $old }.
   *[nothing] .
}
# The predicate of the sentences on what a run got wrong.
faults = { $kinds ->
    [missed] misses { $missed }
    [farther] stops before it has found the best path
    [misvalued] has a wrong value at { $misvalued }
   *[both] misses { $missed }, and has a wrong value at { $misvalued }
}
remark-of = { $algorithm }: { $text }
task-costs = What is the shortest distance to each { place }{ $starts ->
    [one] ?
   *[other] { " " }from any start?
}
many-starts = The { queue-or-stack } holds the { $starts } starts.
relax-corner = The diagonal to { $cell } would cut the corner of the wall at { $wall }.
fate-corner = it would cut a wall's corner
ending-costs = { $cells ->
    [one] { $algorithm } gives a distance to { $cells } { place }.
   *[other] { $algorithm } gives a distance to { $cells } { place }s.
}
ending-too-long = { $algorithm } answers { $found }, but { $best } is possible.
ending-no-path = { $algorithm } finds no path, but there is one, of distance { $best }.
ending-unbounded = { $algorithm } answers { $found }, but no shortest path exists: a negative cycle leads to { some-goal }.
some-goal = { $goals ->
    [one] the goal
   *[other] a goal
}
goal-unbounded = No shortest path exists: a negative cycle leads to { some-goal }.
true-distance = The true distance to the { $goals ->
    [one] goal
   *[other] nearest goal
} is { $best }.
stopped-for-goal =
    { $is_reached ->
        [true] { $algorithm } stops here, unfinished.
       *[false] { $algorithm } stops before it reaches { $goals ->
            [one] the goal
           *[other] any goal
        }.
    } { true-distance }
cheapest-route = The shortest distance is { $cost }.
route-too-late = The shortest path has length { $cost }, but only a path of { $is_below ->
    [true] less than
   *[false] at most
} { $limit } counts. So there is none.
live-costs = { $cells ->
    [one] { $cells } { place } can be reached, and the largest distance is { $most }.
   *[other] { $cells } { place }s can be reached, and the largest distance is { $most }.
}
live-bfs-misvalues = BFS gets { $cells } wrong.
walk-in-seconds = The path from { $first } to { $last } takes { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}{ $caveat ->
    [true] , but { $best } is possible.
   *[false] .
}
walk-at-cost = The path from { $first } to { $last } takes { $moves } { $moves ->
    [one] move
   *[other] moves
}, for a distance of { $cost }{ $caveat ->
    [true] , but { $best } is possible.
   *[false] .
}
move-paid = From { $from } to { $cell } costs { $cost }, so the distance is now { $total }.
move-along-edge = The edge { $edge } has weight { $cost }, so the distance is now { $total }.
why-dropped =
    { $cell } can be reached with { $best }, but in step { $step } { $algorithm } drops the offer of { $offer } at { $at }, { $flag ->
        [other-state] a cell that it has visited in another state.
        [final] which it takes as final.
       *[visited] which it has visited.
    }
pop-guarded = It is guarded, so Y must stop here and no neighbour is examined.
never-fooled-line = no map of { $size } fools BFS: there is only one path to each cell; try 2x3 or larger
never-fooled-small = no War Chess map of { $size } fools BFS: no cell lies beyond the one that two paths lead to; try 2x3 or larger
never-fooled-mv = no map with { $mv } MV fools BFS: that takes at least { $least }
none-fools-bfs = none of { $tries } { $style } maps of { $size } fools BFS; try a larger size{ $has_mv ->
    [true] , another --mv
   *[false] { "" }
} or another --style
too-few-maps = found only { $found } { $found ->
    [one] different map
   *[other] different maps
} of this kind at { $size }; ask for fewer --cases, or try a larger size or another --style
ask-offer = What value does it offer the { $terrain } at { $cell }?
guess-pop = { $cell } step { $step }
recap-pop = { $cell } is popped next
recap-offer = { $cell } is offered { $answer }
recap-fate = { $cell } is { $answer }

## Code listings

code-array = { $rules ->
    [chess] mv
    [princess] time
   *[grid] dist
}
code-better = strictly better
code-first = first offer only
code-goal = none is better
code-stale = out of date
code-refusals = { $rules ->
    [chess] blocked, or low MV
    [princess] a trap
   *[grid] { $octile ->
        [true] a wall or its corner
       *[false] a wall
    }
}
code-guarded = takes all MV
code-stop = not pushed
code-parent = and parent[v] = u
code-diagonal = × √2 on a diagonal
figure-answer = { $yes ->
    [true] yes
   *[false] no
}
figure-first = new: yes
figure-pushed = pushed
figure-not-pushed = in_q

## Keys

# A hint puts a key in the footer, and a help puts it on the help screen.
key-step =
    .hint = step
    .help = one step forward, back
key-pop =
    .help = to the next, previous pop
key-play =
    .hint = play
    .help = play or pause
key-speed =
    .help = faster, slower
key-ends =
    .help = first, last step; or g G
key-go-to =
    .help = go to a step by number
key-next-view =
    .help = next view
key-view =
    .help = a view by number
key-algorithm =
    .hint = algorithm
    .help = choose the algorithm
key-reverse =
    .help = search from the other end
key-case =
    .help = previous, next case
key-compare =
    .hint = compare
    .help = side by side, on or off
key-disagreement =
    .hint = next disagreement
    .help = next disagreement
key-sides =
    .hint = choose algorithms
    .help = choose up to three
key-edit =
    .help = edit the map
key-open =
    .hint = open
    .help = open or generate a map
key-legend =
    .help = say what the symbols mean
key-take-legend =
    .hint = accept
key-set-start =
    .hint = start
key-set-goal =
    .hint = goal
key-problem =
    .hint = judge's problem
key-symbol =
    .hint = symbol
key-meaning =
    .hint = meaning
key-swap-walls =
    .hint = swap wall and floor
key-present =
    .help = present: map and queue only
key-textbook =
    .help = show the usual C++
key-lessons =
    .help = take a lesson
key-quiz =
    .help = take a quiz
key-every-step =
    .hint = ask every step
    .help = a question on every step
key-replay =
    .hint = replay
key-cursor =
    .help = move the cursor, or click
key-leap =
    .help = move it by ten
key-why =
    .hint = why
    .help = explain its value
key-breakpoints =
    .help = set breakpoints
key-break =
    .help = next, previous breakpoint
key-zoom =
    .help = zoom; a graph as a list
key-save-frame =
    .help = save this frame as SVG
key-next-page =
    .hint = next page
    .help = next page of the lesson
key-previous-page =
    .hint = previous
    .help = previous page
key-leave-lesson =
    .hint = leave
    .help = leave the lesson
key-answer =
    .hint = answer
    .help = answer the question
key-answer-cursor =
    .help = answer with the cursor
key-leave-quiz =
    .hint = leave
    .help = leave the quiz
key-next-question =
    .hint = go on
    .help = go on to the next question
key-done =
    .hint = done
    .help = step through this map
key-move =
    .hint = move
    .help = move, also h j k l
key-paint =
    .hint = paint
    .help = paint, or drag the mouse
key-stroke =
    .help = move and paint; also HJKL
key-brush =
    .hint = brush
    .help = next brush, or type its key
key-save =
    .hint = save
    .help = save
key-undo =
    .hint = undo, redo
    .help = undo, redo
key-size =
    .help = change the size
key-set-mv =
    .help = set the MV
key-more-mv =
    .help = one MV more, less
key-save-as =
    .hint = save as
    .help = save under another name
key-rules =
    .help = change the rule set
key-finish-edge =
    .hint = add the edge
    .help = end the new edge here
key-select-near =
    .hint = select
    .help = a node or an edge, or click
key-select-next =
    .help = the next node or edge
key-done-with-graph =
    .hint = done
    .help = step through this graph
key-change =
    .hint = change
    .help = change the name or weight
key-add-node =
    .help = add a node
key-add-edge =
    .help = add an edge from this node
key-move-node =
    .help = move the node, or drag it
key-reverse-edge =
    .help = reverse the edge
key-remove =
    .help = delete it
key-make-start =
    .help = make it the start
key-make-goal =
    .help = make it the goal, or not
key-estimate =
    .help = set its estimate, for A*
key-direction =
    .help = directed or undirected
key-take-lesson =
    .hint = take a lesson
key-scroll =
    .hint = scroll
key-close =
    .hint = close
key-select =
    .hint = select
key-go-there =
    .hint = go there
key-run-to-break =
    .hint = run to the next, previous
key-next =
    .hint = next
key-keep =
    .hint = keep
key-tick =
    .hint = on or off
key-pick =
    .hint = open
key-section =
    .hint = next section
key-accept =
    .hint = accept
key-cancel =
    .hint = cancel
key-yes =
    .hint = yes
key-no =
    .hint = no
key-restore =
    .hint = restore
key-discard =
    .hint = discard
key-not-now =
    .hint = not now
key-help =
    .hint = help
key-back =
    .help = cancel, or go back
key-quit =
    .help = quit
key-language =
    .help = 中文

## Notices and dialogs

expected-mv = expected a whole number from 0 to { $limit }
expected-file-name = a file needs a name
generated-map = { $style }, seed { $seed }
more-warnings = { $more ->
    [one] The file has { $more } more warning.
   *[other] The file has { $more } more warnings.
}
restored-map = Restored map
pasted-map = Pasted map
bad-paste-heading = That is not a map
bad-paste =
    { $report }

    Nothing has changed.
pasted-text = pasted text
not-saved-heading = Not saved
map-saved = The map is in { $path }.
form-cannot-hold = this file's form cannot hold the edit; choose a .txt name
map-not-saved =
    Cannot save { $path }: { $cause }.

    Your edits are still here: close this, and `a` saves them elsewhere.
frame-saved = This frame is in { $path }.
unreadable-heading = The file changed, and cannot be read
unreadable =
    { $report }

    The last good map stays on screen until the file is fixed.
file-changed = The file changed on disk. Your unsaved edits are kept; saving will ask first.
file-reloaded = The file changed on disk, and this is what it now holds.
solving-edit = Solving the map as it now is.
start-in-the-way = The start stands here. Move it first: go to another cell and press [y].
nothing-to-undo = { $undo ->
    [true] There is nothing to undo.
   *[false] There is nothing to redo.
}
no-mv-to-set = Only War Chess has MV. Press [c] to change the rule set.
one-rule-set = All the cases of a file follow one rule set, and this file has several.
no-goal-to-reverse = Only a Princess map can be searched backward, from its goal. [o] opens one.
only-one-case = This file has only one case. Press [o] to open another map.
last-lesson = { $lessons ->
    [one] That was the last page.
   *[other] That was the last lesson.
} Press [p] for a quiz, or [e] to draw a map on which BFS is wrong.
speed-max = max
view-frontier = What is queued, being expanded and reached
view-heat = Each cell's value, as a number and a colour
view-reach = What is reachable so far
view-path = The path to the goal or the cursor, move by move
view-work = How often each cell has been popped
view-title = { $view ->
    [heat] Heat
    [reach] Reach
    [path] Path
    [work] Work
   *[frontier] Frontier
}
no-break-after = No breakpoint stops the run after this step.
no-break-before = No breakpoint stops the run before this step.
no-more-disagreement = They do not disagree again. Press [End] for the result, or [Home] to start again.
agree-but-flawed = These runs never disagree, but that does not make every value right. Press [End] for the result.
agree = These runs never disagree on this map: they differ only in work, if at all. Press [End] for the result.
play-state = { $state ->
    [working] working
    [playing] playing
   *[paused] paused
}
position = { $unit ->
    [second] second { $position }
    [move] move { $position }
   *[step] step { $position }
}
out-of-unknown = of …
out-of = of { $length }
burst-key = That key came as fast as a paste, so nothing was saved or lost. Press it again.
how-to-paste = { $system ->
    [windows] To paste: right-click the title bar, then Edit, Paste. Or try Ctrl-Shift-V.
    [macos] To paste, press Cmd-V.
   *[other] To paste, press Ctrl-Shift-V, or use the terminal's menu.
}
lesson-chooses = The lesson chooses the map and the algorithm. Press [Esc] to leave it and try your own.
read-by-guess = read by a guess: { $reading }
reading-keys = { $can_change ->
    [true] [i] changes that, and [→] steps.
   *[false] [→] steps.
}
reread-failed = That reading does not fit every case
textbook-note = { $rules ->
    [chess] Guarded cells are now queued, and dropped when popped. In this code `visited` holds the MV left.
    [princess] The search now runs from the goal, so that each entry's `next` leads towards it.
    [graph] This is the usual C++. `adj[u]` lists the edges from u.
   *[grid] This is the usual C++. `near(u)` lists the neighbours.
} [T] goes back.
presenting = The keys work as before, and [f] brings the rest of the screen back.

## The command line

flag-check-input = The judge input that the program was given
flag-check-output = What it printed; `-` for standard input
flag-check-show = Open the first wrong case in the visualizer
two-standard-inputs = INPUT and OUTPUT cannot both be standard input
accepted-count = { $cases ->
    [one] { $accepted } of { $cases } case accepted.
   *[other] { $accepted } of { $cases } cases accepted.
}
add-show = Add --show to see the first wrong case on the map.
case-accepted = case { $case }: Accepted
case-presentation = case { $case }: Presentation Error: { $fault }
case-wrong = case { $case }: Wrong Answer: { $fault }
flag-map = A file, `-` for standard input, or the name of a built-in map
flag-compare-json = Print JSON instead of a table
label-algorithm = algorithm
label-answer = answer
label-improvements = improvements
row-verdict = { $correct ->
    [true] right
   *[false] wrong
}
flag-edit-file = A file, which need not exist yet, or the name of a built-in map
flag-edit-size = The size of a new grid
new-map = New map
legend-has-no-floor = the legend has no symbol for floor, which a new map is filled with; add one, such as `.=floor`
flag-export-output = The file to write: .html for a page that steps, .png, .svg or .txt for one frame, .gif for the run
flag-export-size = The size of the screen, in characters [default: 100x30; 114x32 or 96x27 with --bare; 120x25 in a page]
flag-export-frames = The most files of --each, or frames of a GIF or a page, which sample the run evenly [default: 150; all in a page]
flag-export-light = Dark text on white, for handouts
expected-screen-size = expected COLSxROWS from { $least } to { $most }
unknown-format = cannot tell the format of { $path }: its name should end in .html, .png, .svg, .txt or .gif
flag-force = Replace the file if it exists
output-exists = { $path } exists already; name another file, or add --force to replace it
output-is-input = { $path } is a file that this command reads; name another file
progress-search = { $steps ->
    [one] running the search: { $steps } step
   *[other] running the search: { $steps } steps
}
progress-frame = frame { $frame } of { $frames }
film-made = { $frames } { $frames ->
    [one] frame
   *[other] frames
}, { $sampled ->
    [true] sampled evenly from
   *[false] for
} { $unit ->
    [second] { $length ->
        [one] { $length } second
       *[other] { $length } seconds
    }
    [move] { $length ->
        [one] { $length } move
       *[other] { $length } moves
    }
   *[step] { $length ->
        [one] { $length } step
       *[other] { $length } steps
    }
}
help-reading = Reading the map
flag-rules = The rule set, if not the one that the content shows
flag-mv = The movement points of a War Chess map
flag-start = Where to start; a grid or a graph may have several, and a graph `all`
flag-goal = Where to go; there may be several, `last` for a graph's last node, `none` for every distance, or `keys` to collect them all
flag-encoding = The file's encoding, such as gbk or windows-1252, if the guess is wrong
flag-first-line = Whether a first line that could be labels or a size is a row
flag-format = What the lines of the file hold, such as "nodes edges / from to weight * edges / start goal"
flag-like = The judge's problem that this is an input of: a name such as hdu1874, a problem file, or a sample
flag-limits = The limits of the problem, for hunt, such as "nodes 1..1000, edges 1..5000, weight 1..100"
flag-answer = What is printed; { $usual } is the answer, { $lines } a line for each distance, and { $others } the same without the start
flag-no-path = What is printed where there is no path
flag-negative-cycle = What is printed when a start leads to a negative cycle
flag-count-from = The number that the file gives its first node, row or column
flag-count-start = Add the start cell's own cost, for problems that count cells and not moves
flag-array = Which literal to read, where source code has several
flag-no-edge = What stands for "no edge" in a matrix; it may repeat
flag-blocks = Whether blocks of rows between blank lines are one map, a case each, or floors
flag-break-walls = Walls may be entered, K times in all
flag-turn-cost = What each quarter turn adds to a move
flag-facing = The direction that one faces at the start, under a turn cost
flag-fuel = A move uses one of N units, which a `refill` restores
flag-case = Which case of the file, from 1
flag-backward = Search from the goal (Princess maps)
no-such-case = { $cases ->
    [one] there is no case { $case }: { $name } holds { $cases } case
   *[other] there is no case { $case }: { $name } holds { $cases } cases
}
no-such-map =
    there is no file { $name }, and no built-in map of that name
    The built-in maps are { $maps }.
no-such-problem =
    there is no file { $name }, and no built-in problem of that name
    The built-in problems are { $problems }.
problem-list = The built-in problems are { $problems }.
more-file-warnings = { $label }: and { $more } more
standard-input = standard input
how-to-end-input = Reading standard input. Paste it, press Enter to end its last line, then { $windows ->
    [true] Ctrl-Z and Enter
   *[false] Ctrl-D
}.
cannot-read = cannot read { $name }: { $cause }
expected-encoding = expected the name of an encoding, such as utf-8, gbk, big5, utf-16le or windows-1252
flag-generate-rules = The rule set
flag-generate-size = Rows and columns, each up to 4096; for a graph, nodes and edges
flag-generate-style = The kind of map
flag-generate-seed = The same seed gives the same map on every platform
flag-generate-mv = The movement points of a War Chess map, instead of a number that fits its size
gen-needless-mv = only War Chess has MV
flag-hunt-seed = Another seed tries other maps
flag-hunt-output = Where to write the failing input [default: failing.txt, or the next free name]
flag-hunt-time-limit = How long one run may take [default: 5, and 15 for Python at the limits]
flag-hunt-output-limit = How much one run may print
flag-hunt-command = A .c, .cpp, .py or .java file, or a program and its arguments, run with no shell
expected-seconds = expected a number of seconds above 0
progress-shrinking = Found a fault. Shrinking: its size is now { $cells }
progress-hunting = { $cases ->
    [one] Hunting: { $cases } case tried
   *[other] Hunting: { $cases } cases tried
}
progress-limits = Testing the limits: { $shape }, with { $size }
cannot-run = cannot run { $program }: { $cause }
no-fault = No fault found: { $cases } { $cases ->
    [one] case
   *[other] cases
} in { $runs } { $runs ->
    [one] run
   *[other] runs
}{ $is_judge ->
    [true] , from 2x2 up to the judge's 100x100.
   *[false] .
} Another --seed tries other maps.
found-fault = Found a fault, having tried { $cases } { $cases ->
    [one] case
   *[other] cases
} in { $runs } { $runs ->
    [one] run
   *[other] runs
}.
block-input = Input
block-errors = The end of your standard error
runtime-error = Runtime Error: the program ended with { $status }.
time-limit = Time Limit Exceeded: still running after { $seconds } s (see --time-limit).
output-limit = Output Limit Exceeded: it printed over { $limit } MiB (see --output-limit).
block-empty = { $heading }: nothing
more-lines = { $more } more
input-kept = The input is in { $path }. To step through it:
flag-learn-lesson = A lesson's name or number, or a .toml file of your own; without one, a menu
lesson-list = Lessons:
no-such-lesson = there is no lesson `{ $wanted }`; the lessons are
about =
    Watch a search of a grid or a graph, one relaxation at a time.

    It follows the rules of two judge problems, HDU 3345 (War Chess) and HDU 1026 (Ignatius and the Princess I), or plain rules for any other maze, matrix, picture or edge list.
command-learn = Take the guided lessons
command-solve = Print the judge's output for every case
command-trace = Print every step of one case as JSON Lines
command-compare = Score every algorithm on one case
command-edit = Draw a new map, or change one
command-gen = Print a generated map as judge input
command-check = Judge another program's output
command-hunt = Find a small input that a program gets wrong
command-export = Save a page that steps (.html), slides (.png, .svg, .txt) or an animation (.gif)
command-completions = Print completions for a shell
example =
    Example:
      wayfront { $arguments }
examples =
    Examples:
    { "  " }{ $examples }

    Built-in maps: { $maps }
error = error: { $text }
warning = warning: { $text }
cannot-write = cannot write { $path }: { $cause }
progress-steps = { $steps ->
    [one] { $algorithm }: { $steps } step
   *[other] { $algorithm }: { $steps } steps
}
flag-solve-algo = Step this algorithm, instead of using the fastest right one
answer-is-wrong = case { $case }: this answer is wrong, because { $cause }
answer-is-ours = case { $case }: { $algorithm } stops at a negative cycle, so this answer comes from the solver that runs without --algo
wrong-by-estimate = the estimate of { $node } is { $estimate }, but only { $left } is left from there
wrong-by-algorithm =
    { $algorithm } { $algorithm ->
        [bfs] { $negative ->
            [true] keeps each first offer, and over a negative edge a later one can be better
           *[false] is right only where all moves cost the same
        }
        [cell-bfs] has one visited flag for all the states of a cell, so it drops every later offer to that cell
        [dijkstra] takes a popped node as final, which a negative edge can make false
        [greedy] follows the lowest estimate, whatever the path has cost
       *[other] keeps each first offer, which need not be the best
    }
progress-case = case { $case } of { $cases }
flag-trace-algo = The algorithm [default: spfa]
flag-compare = Two or three algorithms, side by side
flag-view = The view
flag-step = The step to open at; in the path view, the second
flag-cursor = The cell or node to inspect
help-screen = The screen
flag-ascii = Draw with ASCII alone, for consoles where box and arrow characters are double width
flag-color = How many colours to use
flag-no-mouse = Leave the mouse to the terminal, for selecting text
bad-compare = --compare takes two or three different algorithms, such as bfs,spfa
cursor-outside = the cursor { $cursor } is outside the map, whose last cell is { $last }
no-terminal = the visualizer needs a terminal; `wayfront solve` prints the answer without one, and `wayfront export` saves a picture
dumb-terminal = the visualizer cannot draw where TERM is `dumb`; `wayfront solve` prints the answer, and `wayfront export` saves a picture
terminal-failed = cannot use the terminal
flag-legend = What the symbols of any map mean, such as "#=wall .=floor x=2 S=start G=goal" or numbers
flag-moves = Where one may go from a cell of such a map
flag-generate-moves = The moves of a grid map
gen-needless-moves = `--moves` is for `--rules grid`
flag-solve-json = Print a line of JSON for each case, with the path
scenario-differs = case { $case }: the scenario gives the length { $stated }, and the answer is { $found }
flag-textbook = Follow the classic solution, and show it in C++: spfa, or requeue --backward for the Princess
flag-theme = The palette; auto asks the terminal for its background
flag-export-bare = Draw only the map, the queue and the sentence, for a slide
flag-export-each = Write a numbered file for each of these, from --step on, or a frame of a page
flag-export-lesson = A lesson, built in or from a file, to write as a page in place of a map
each-needs-stills = --each does not go with a GIF: the name should end in .html, .png, .svg or .txt
rounds-of-one-run = `--each round` follows one search, so it goes with neither `--compare` nor `--view path`
has-no-rounds = { $algorithm } has no rounds; use `--each pop`, or `--algo` with bellman-ford or spfa
lesson-needs-page = a lesson is written as a page, so the name should end in .html
page-made = wrote { $path }, which opens in any browser
page-shortened = { $unit ->
    [move] This path has { $length } moves. The page holds only those from { $first } to { $last }.
    [step] This run has { $length } steps. The page holds only those from { $first } to { $last }.
   *[second] This path takes { $length } seconds. The page holds only those from { $first } to { $last }.
}
exported-as-list = { $as_text ->
    [true] the graph does not fit in { $size } characters, so it is written as a list; try a larger --size, or .svg
   *[false] a figure holds up to { $nodes } nodes and { $edges } edges, so this graph is written as a list
}
no-font = no font on this computer has the character `{ $character }`; install one (for Chinese, such as Noto Sans CJK), or export to .svg or .html
page-too-many-frames = a page holds { $most } frames after its first, so --frames must be lower
page-each-or-frames = a page takes --each or --frames, not both: --frames alone samples the run evenly
page-too-long =
    this run has { $known ->
        [true] { $length }
       *[false] over { $length }
    } { $unit ->
        [second] seconds
        [move] moves
       *[step] steps
    }, and a page holds { $most }
    { $advice }
page-try-pops = `--each pop` gives a frame for each pop, which is few enough here.
page-try-frames = `--frames { $most }` samples the run evenly. Or try a smaller map.
page-no-script = This viewer runs no scripts. Open the file in a web browser to step through it.
page-control = { $name ->
    [first] To the start (Home)
    [back] Step back (←)
    [play] Play or pause (Space)
    [forth] Step (→)
    [last] To the end (End)
    [earlier] Back
    [later] Next page
   *[slider] Position in the run
}
progress-files = { $files ->
    [one] { $files } file
   *[other] { $files } files
}
files-made = { $files ->
    [one] wrote { $first }
   *[other] wrote { $files } files, { $first } to { $last }
}
files-cut-short = the run goes on: raise --frames, or go on under another name with --step { $step }
older-slides = { $files ->
    [one] { $first } is from an earlier export, and was left as it is
   *[other] { $files } files, { $first } to { $last }, are from an earlier export, and were left as they are
}
flag-generate-cases = How many different cases the file holds
flag-generate-fools-bfs = Only maps on which BFS gives a wrong answer
gen-too-long = { $cases } cases of { $size } would be over the limit of { $limit } MiB for a file
flag-learn-check = Only check the lesson and its claims
flag-learn-strict = With --check, also report each number that no claim checks
lesson-checked = { $name }: { $pages } { $pages ->
    [one] page
   *[other] pages
}, and { $claims } { $claims ->
    [one] claim
   *[other] claims
} found true
lesson-over-limit = { $name } is over the limit of { $limit } MiB for a lesson
command-worksheet = Write a page to print, on which a run is done by hand
flag-worksheet-output = The page to write, which ends in .html
flag-worksheet-key = Fill it in, for the teacher
flag-worksheet-case = Which case of the file, from 1, or all of them, a page each
not-a-page = a worksheet is a web page, so { $path } should end in .html; a browser prints it, to PDF too
sheet-too-large = a map of { $size } does not fit a page, which holds { $most }; `wayfront gen --rules { $rules } --size 4x5 --fools-bfs` makes one that does
sheet-try-smaller = Try a smaller map, such as one from `wayfront gen --rules { $rules } --size 4x5 --fools-bfs`.
sheet-try-mv = A lower `--mv` shortens the run.
sheet-try-algorithm = `--algo { $name }` is short enough here.
sheet-too-long =
    { $algorithm } takes { $pops } pops ({ $steps } steps) here, which is too long to do by hand: a worksheet holds { $most }
    { $advice }
sheet-too-many = the file has { $cases } cases, and one worksheet holds { $most }: choose one with --case N, or split the file
flag-check-json = Print one JSON object instead of a line for each case
output-is-empty = The output is empty. Does the program use files, as `freopen` does? It must print to standard output.
possible-mistakes = These answers are consistent with { $count ->
    [one] a known mistake
   *[other] any one of these known mistakes
}, but other bugs would fit too; `wayfront hunt` tells them apart.
likely-mistakes = All these answers are consistent with { $count ->
    [one] a known mistake
   *[other] these known mistakes together
}:
see-it-right = See it done right: wayfront { $map }
flag-hunt-json = Print one JSON object, and write no file unless -o names one
output-is-program = { $path } is the program or one of its arguments; name another file with -o
no-temporary-folder = cannot use the temporary folder { $folder }: { $cause }; set { $variable } to one that exists and can be written
no-compiler = cannot compile { $path }: tried { $compilers } ({ $cause }); install a compiler, or name one in CXX
does-not-compile = { $path } does not compile
cannot-run-try = cannot run { $program }: { $cause }; try `-- { $instead }`
known-mistakes = { $count ->
    [one] On fresh maps too, its answers are those of:
   *[other] On fresh maps too, its answers are those of all these together:
}
right-but-exit = Runtime Error: the answers are right, but the program ended with { $status }. A judge wants 0.
also-exit = Also, the program ended with { $status }. A judge wants 0.
sanitizers-stop = Built again with sanitizers, it stops at { $place }: { $cause }
row-running = running
row-gave-up = no room
row-cycle = negative cycle
unknown-language = WAYFRONT_LANG is `{ $found }`, but the languages are en and zh
command-help = Print this help, or that of a command
usage-heading = Usage:
commands-heading = Commands
flag-help = Print help
flag-version = Print the version
usage-default = [default: { $values }]
usage-values = [possible values: { $values }]
arguments-heading = Arguments
options-heading = Options
usage-bad-value = invalid value '{ $value }' for '{ $argument }'
usage-no-value = '{ $argument }' needs a value
usage-missing = a required argument is missing: { $argument }
usage-repeated = '{ $argument }' can be given only once
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-unreadable = these arguments cannot be read
usage-unknown = unexpected argument '{ $argument }'
usage-because = { $fault }: { $cause }
usage-too-large = it is too large
usage-zero = counting starts at 1
usage-not-whole = give a whole number, without a sign
usage-range = give a number from { $least } to { $most }
usage-similar = tip: did you mean '{ $similar }'?
usage-more = For more information, try '--help'.
flag-lang = The language; else WAYFRONT_LANG, else the system's
flag-shell = The shell
block-heading = { $heading }:

## The disk

cause-too-long = it is over the limit of { $limit } MiB
cause-not-plain = it is not a plain file
cause-read-only = the file is read-only
frame-not-saved = Cannot save the frame here: { $cause }.
file-not-read = Cannot read { $name }: { $cause }.
file-not-plain = { $name } is not a plain file.
too-large-to-preview = Too large to preview. Enter opens it.
folder-not-listed = Cannot list { $folder }: { $cause }.
terminal-gone = the terminal is gone
cause = { $kind ->
        [not-found] no such file or directory
        [denied] permission denied
        [folder] it is a directory
        [not-folder] not a directory
        [full] no space left on device
        [too-large] file too large
       *[read-only] read-only file system
    }

## The screen

editing = editing  { $name } · { $edited ->
    [true] unsaved edits
   *[false] no unsaved edits
}
versus = { $left } vs { $right }
editor-badge = Editor
backward-badge = { $names }, backward
fact-mv = MV { $mv }
fact-case = case { $case }/{ $cases }
fact-edited = edited
quiz-score = { $asked ->
    [0] Question 1
   *[other] Score { $right } of { $asked }
}
lesson-number = Lesson { $lesson } of { $lessons }
new-here = New here? [t] lessons
breakpoints-set = { $set ->
    [one] { $set } breakpoint · [n] next
   *[other] { $set } breakpoints · [n] next
}
working = { $doing ->
    [to-end] Running to the end
    [finish] Finishing the search
    [breakpoint] Looking for a breakpoint
    [disagreement] Looking for a disagreement
   *[jump] Jumping
}: { $known ->
    [true] { $percent }%
   *[false] { $steps ->
        [one] { $steps } step so far
       *[other] { $steps } steps so far
    }
}. [Esc] cancels.
opening-keys = { $next ->
    [play] Press [→] to step, or [Space] to play.
    [compare] Press [→] to step, or [x] to look for a disagreement.
   *[step] Press [→] to step.
}
lane-ended = { $steps ->
    [one] ended after { $steps } step
   *[other] ended after { $steps } steps
}
hint-compare = Press [c] to compare.
hint-no-path = Press [4] to see why.
hint-walk = Press [4] to see the path.
hint-start-walk = Press [→] to walk, or [Space] to play.
hint-other-cell = [h] [j] [k] [l] or a click picks another { place }.
page-number = page { $page } of { $pages }
quiz-over = { $every ->
    [true] The run is over: you got { $right } of { $asked } right. [Home] starts it again.
   *[false] You got { $right } of { $asked } right. [Enter] lists the questions, and [Esc] leaves.
}
review-accepted = This answer is right.
review-keys = [→] steps, and [w] explains the cell.
code-heading = { $differing ->
    [0] Code
   *[other] Code · ≠ differs
}
code-differing = Code that differs
help-heading = Keys
help-lead = New to these searches? Press [t] for short lessons.
lessons-heading = Lessons
lessons-lead = From BFS to SPFA and Dijkstra. Each takes two or three minutes.
sides-heading = Side by side
sides-lead = Choose up to three algorithms.
breakpoints-heading = Breakpoints
breakpoints-lead = Play stops, and [n] and [N] jump, when:
break-on-cell = the value of { $cell } changes
break-on-correction = any value is corrected
break-on-queued-again = any { thing } is queued again
break-on-goal = { $backward ->
    [true] the start takes a value
   *[false] the goal takes a value
}
offers-cut-short = These are its first { $most } offers.
offers-working = { $steps ->
    [one] Reading the run: { $steps } step so far. [Esc] cancels.
   *[other] Reading the run: { $steps } steps so far. [Esc] cancels.
}
why-heading = Why { $cell }? · { $terrain }
offers-so-far = { $total ->
    [one] { $total } offer so far:
   *[other] { $total } offers so far:
}
offers-none = It gets no offers.
offers-all = { $total ->
    [one] { $total } offer in the whole run:
   *[other] { $total } offers in the whole run:
}
offer-row = step { $step }  { $from } → { $to }  { $mark } { $fate }
unsaved-heading = Unsaved edits
confirm-quit = Quit, and lose your edits? To keep them, answer no and press [s] in the editor.
confirm-open = Open { $name }, and lose your edits?
replace-heading = Replace a file
confirm-replace = { $path } is there already. Replace it?
restore-heading = A draft was kept
restore-overtaken = Edits to { $name } were left unsaved, and it has changed since. Restore them?
restore-edits = Edits to { $name } were left unsaved. Restore them?
restore-map = A map of { $size } was left unsaved. Restore it?
restore-keys = [y] restore   [n] discard   [Esc] not now
yes-or-no = [y] yes   [n] no
ask-size = { $rules ->
    [graph] Nodes x edges:
   *[grid] Rows x columns:
}
go-to-heading = { $unit ->
    [second] Go to a second
    [move] Go to a move
   *[step] Go to a step
}
ask-any-position = A number from 0, or `end`:
ask-position = A number from 0 to { $last }, or `end`:
mv-heading = Movement points
ask-mv = How many MV?
size-heading = Size of the map
new-size-heading = Size of the new map
save-as-heading = Save as
ask-file-name = The file's name or path:
picker-heading = Open a map
section =
    { $name ->
        [chess] War Chess
        [princess] Princess
        [grids] Grids
        [states] States
        [graphs] Graphs
        [problems] Problems
        [disk] Files
       *[generate] Generate
    }
picker-hint = type to filter, or a path
picker-folder = A folder. [Enter] looks inside.
picker-nothing = Nothing has that name. [Enter] tries it as a path.
fact-cases = { $cases ->
    [one] { $cases } case
   *[other] { $cases } cases
}
picker-seed = Seed { $seed }. [←] [→] try others; [Enter] asks for the size.
legend-reached = { $rules ->
    [chess] can stop
   *[other] reached
}
legend-must-stop = must stop
legend-crossed = can cross only
legend-reachable = reachable
legend-at-fault = wrong
legend-expanding = expanding
legend-examined = examined
legend-wrong = { $judged ->
    [true] stays wrong
   *[false] wrong or missed
}
legend-not-final = not final
legend-queued = { $has_stack ->
    [true] on the stack
   *[false] queued
}
legend-parent = from its parent
legend-ahead = ahead
legend-walked = { $rules ->
    [chess] walked (MV left)
    [princess] walked (seconds)
   *[grid] walked (distance)
}
legend-hero = { $rules ->
    [grid] walker
   *[other] hero
}
legend-sealed = cut off
legend-bfs-misses = BFS misses
legend-best-path = { $rules ->
    [princess] fastest path (seconds)
   *[grid] shortest path
}
legend-your-path = your path
legend-goal = { $rules ->
    [princess] princess
   *[grid] goal
}
legend-hit-points = hit points
legend-guarded = guarded
shade-reached = reached
shade-path = the path
shade-far = far
shade-near = near
shade-few-pops = up to 10 pops
shade-more-pops = more
shade-active = active, or wrong
tile-missed = missed
callout-dropped = { $offer } dropped
cell-heading = Cell { $cell }{ $named ->
    [true] { " " }· { $terrain }
   *[false] { "" }
}
cell-key = { $standing }   [w] why
too-small = This window is too small: wayfront needs { $width }×{ $height }.
too-small-quit = Quit, and lose your edits? [y] or [n].
too-small-advice = Make it larger, or press [q] to quit.
wrong-output = { $algorithm }'s wrong output
judges-output = The judge's output
moves-heading = Moves
walk-opening = { $rules ->
    [chess] Y starts at { $start } with { $amount }.
   *[other] The path starts at { $start }.
}
walk-none = This search found no path.
walk-none-to = This search found no path to { $cell }.
brushes-heading = Brushes · type or click one
node-panel = Node { $name }
edge-panel = Edge { $name }
graph-panel = Graph
new-edge-panel = New edge
new-edge-ends = From { $from } to { $to }
button-weight = change its weight, { $weight }
button-rename = rename it
button-add-edge = add an edge from it
button-reverse = reverse it
button-delete = delete it
button-start = make it the start
button-goal = { $is_goal ->
    [true] take the goal away
   *[false] make it the goal
}
button-estimate = give it an estimate, for A*
button-change-estimate = change its estimate, { $estimate }
button-add-node = add a node
button-direction = { $is_directed ->
    [true] make all edges undirected
   *[false] make all edges directed
}
hint-select = Click a node or a weight to select.
hint-move = Drag a node, or press [Shift+→].
ask-node-name = Its new name:
ask-weight = Its weight:
ask-estimate = Its estimate of the distance to the goal:
choose-head = Where does the new edge from { $from } lead? Select a node and press [Enter], or click one.
no-direction-to-reverse = The edges of this graph lead in both directions. Press [d] to make them directed.
select-first = { $wants_edge ->
    [true] That key is for an edge. Select one first.
   *[false] That key is for a node. Select one first.
}
brush-start = start
brush-goal = goal
setting-size = [d] size   { $rows } { $rows ->
    [one] row
   *[other] rows
}, { $cols } { $cols ->
    [one] column
   *[other] columns
}
setting-mv = [m] MV     { $mv }, or [+] [-]
setting-rules = [c] rules  { $rules }
your-answer = Your answer
right-answer = The right answer
your-output = Your output
right-output = A right output
values-are = { $rules ->
    [chess] MV left
    [princess] { $backward ->
        [true] seconds to the goal
       *[false] seconds
    }
   *[grid] distance
}
zoom-hint = { $small ->
    [true] [Z] zoom in
   *[false] [z] zoom out
}
count-pops = { $pops ->
    [one] { $pops } pop
   *[other] { $pops } pops
}
count-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
count-corrections = { $corrections ->
    [one] { $corrections } correction
   *[other] { $corrections } corrections
}
queue-hidden = Queue · { $len } · order hidden
queue-heap = Queue · { $len } · best first
queue-sums = Queue · { $len } · least dist + h first
queue-buckets = Buckets · { $len } · best first
queue = Queue · { $len }
queue-empty = empty
queue-more = +{ $more }
entry-stale = stale
entry-again = again
score-heading = Result
score-verdict = { $correct ->
    [true] ✓ right
   *[false] ✗ wrong
}
label-pops = pops
label-turns = turns
label-relaxations = relaxations
label-corrections = corrections
label-peak = peak queue
algorithms-heading = Algorithm
algorithms-lead = They differ in only a few lines of code.
algorithms-more = more
queue-stack = Stack · { $len } · newest first
queue-deque = Deque · { $len } · front first
queue-nearest = Queue · { $len } · nearest first
entry-to-go = h = { $estimate }
fact-moves = { $moves } moves
hint-back-to-goal = [Esc] shows the path to the goal again.
legend-heading = What do the symbols mean?
choices-heading = How should this be read?
no-problem-heading = No problem fits
no-problem-fits = This map is not written as an input of any built-in problem. To see their samples, open the list of maps and go to Problems.
ask-end = { $end ->
    [start] Start
   *[goal] Goal
}{ $is_graph ->
    [true] , as the name of a node:
   *[false] , as ROW,COL counted from 0:
}
legend-lead = { $rules ->
    [grid] If the map looks right, press [Enter].
   *[other] [Enter] turns this { $title } map into a plain grid; [Esc] leaves it.
}
meaning-cost = costs { $cost }
legend-moves = [Tab] moves: { $moves }
legend-letters = [w] wall  [f] floor  [s] start  [g] goal
legend-digits = [0-9] type a cost
legend-numbers = [n] numbers cost themselves
legend-walled = The { $name ->
    [start] start
   *[goal] goal
}, { $cell }, is a wall.
picker-guess = This is a guess at how to read it. [Enter] asks.
legend-cost = costs n, not 1
legend-free = costs nothing
brush-more-starts = add start
brush-more-goals = add goal
fact-textbook = textbook
offers-cause = Press Enter to go to the marked step:
legend-corrected = corrected
legend-again = queued again
legend-final = final
legend-pops = times popped
legend-turns = turns
legend-counts-turns = { $algorithm }: turns
legend-values = numbers: { values-are }
tile-word = { $glyph ->
    [Y] Y
    [S] start
    [G] goal
    [P] partner
    [E] enemy
   *[other] princess
}
history-row = step { $step }  { $amount } via { $from }
ledger-heading = Queue M · head { $head } · tail { $tail }
chain-heading = { $backward ->
    [true] `next` leads in walking order
   *[false] `next` leads back to the start
}
entry-next = ▲ next
entry-first = next
quiz-question = Question { $number } of { $all }
marks-heading = { $right } of { $asked } right
marks-lead = [Enter] replays a question. Only your first answer counts.
loading = This takes a moment on a large map. [Esc] cancels.
solving = Solving the map.
input-method = An input method is on: press Shift or Ctrl+Space to turn it off
help-task = { $task ->
    [lesson] This lesson
    [answer] Answer
    [step] Step and play
    [compare] Choose and compare algorithms
    [open] Maps
    [look] Change the view
    [ask] Ask why
    [learn] Learn
    [paint] Paint
    [set] Set up the map
    [select] Select
    [change] Change the graph
    [save] Undo and save
   *[general] Everywhere
}

## Worksheets

sheet-key = Answer key
sheet-name = Name
language-tag = en
sheet-first-queue = At first the queue holds { $queue }.
sheet-directions = Fill in a row for each pop, as { $things ->
    [nodes] node: distance
    [states] (row,column) state: value
   *[cells] (row,column): value
}, with the front of the queue first. You may not need all the rows.
sheet-round-directions = { $is_table ->
    [true] For each round, write every distance as it is at the end of that round.
   *[false] For each round, write the values that it has changed, as they are at its end.
} Stop where the code stops. You may not need all the rows.

sheet-mark = { $rules ->
    [chess] Write each cell's last value into the map, and put a star in each cell where Y can stop.
    [graph] Write each node's last distance into its circle.
   *[other] { $things ->
        [states] Write into each cell of the map the lowest value that it has in any state.
       *[other] Write each cell's last value into the map.
    }
}
sheet-ask-distance = What distance does { $algorithm } find to { some-goal }?
sheet-no-path = It finds no path.
sheet-stopped-at-cycle = None: it stops at a negative cycle.
sheet-ask-cycle = Does the start lead to a negative cycle? If so, write one down.
sheet-no-cycle = No.
sheet-ask-right = Is this result right?
sheet-verdict = { $correct ->
    [true] Yes.
   *[false] No.
} { $reason }
sheet-cost = { $is_wall ->
    [true] { $name }: no entry
   *[false] { $name }: costs { $cost }
}
sheet-popped = Popped
sheet-round = Round
sheet-changes = Changed { things }
sheet-queue = The queue after it
sheet-no-change = { $stale ->
    [true] nothing: stale
   *[false] nothing
}
move-name = { $at ->
    [0] up
    [1] down
    [2] left
   *[3] right
}
rule-values = { $rules ->
    [chess] A cell's value is the MV left on arrival, so higher is better.
    [princess] A cell's value is the seconds taken, so lower is better.
    [graph] A node's value is its distance: the sum of the weights on its path. Lower is better.
   *[grid] A cell's value is its distance: the sum of the costs on its path. Lower is better.
}
rule-ends = { $backward ->
    [true] The search runs backward, from the goal { $from } to the start { $to }. The goal's own fight counts.
   *[false] The search runs from { $from } to { $to }.
}
rule-fights = A monster costs 1 to enter and 1 for each hit point. One on the start is not fought.
rule-order = Neighbours are examined in this order: { $order }.
rule-octile = A diagonal costs √2 times its cell, and may not cut the corner of a wall.
rule-budget = Y cannot enter a cell that costs more MV than is left.
rule-guards = { $textbook ->
    [true] A cell that shares a side with an enemy is guarded: it is queued, but its pop examines no neighbours.
   *[false] A cell that shares a side with an enemy is guarded: it takes the value 0 and is not queued.
} The start never counts as guarded.
rule-partners = Y cannot enter a partner's cell with 0 MV left there. Y may cross it, but not stop on it.
rule-to-go = The estimate h is the distance to the goal on an empty map whose cells all cost { $cost }.
rule-estimates = The estimates h are: { $list }.

## Lesson files

claim-no-run = this page does not run { $name }
claim-unknown = `{ $name }` is no check; the checks are { $all }
claim-void = `{ $check }` has no value at this step
claim-false = the text says { $claimed }, but `{ $check }` is { $found } here
claim-needs-cell = this check needs a cell from (0,0) to { $last }, and found `{ $text }`
claim-not-so = this is not so of { $cell }
lesson-no-page = a lesson needs at least one `[[page]]`
lesson-first-map = the first page needs a `map`; only a later page can keep that of the page before
lesson-bad-choice = `{ $found }` is not one of { $names }
lesson-bad-algo = `algo` takes up to three different algorithms, such as bfs,spfa
lesson-past-end = `step` is past the end, which is at { $last }
lesson-bad-map = in this map, { $cause }
lesson-no-map = there is no file { $written } beside the lesson, and no built-in map of that name
lesson-map = The lesson's map
lesson-unchecked = the number { $number } is not checked: write it as a claim, or as `{ $exempt }`
lesson-bad-claim = braces hold a claim: what is shown, a bar, and its check, such as `{ $example }`
lesson-too-long = this text takes { $columns } columns, and a page holds fewer than { $most }: split it
