### Every sentence that wayfront says to people. A message is whole: no code joins parts of a sentence.
### In text for the screen, [Esc] is drawn as a key. Numbers arrive as numbers, and are grouped by commas.

## Reading maps

expected-size = expected two numbers from 1 to { $limit }, such as 20x30
style-random = Terrain scattered evenly
style-maze = Corridors, with a few loops
style-caves = Rounded caverns
style-spfa-killer = A Princess map on which SPFA does its worst
no-such-killer = spfa-killer is a princess map of at least 5x5
at-case-line = case { $case }, line { $line }, column { $column }: { $cause }
at-line = line { $line }, column { $column }: { $cause }
at-case = case { $case }: { $cause }
expected-side = { $side ->
    [rows] expected the number of rows, found { $found }
   *[columns] expected the number of columns, found { $found }
}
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
empty-cell = an empty cell
empty-cell-help = write `.` for open ground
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
long-cell = a cell is one symbol, not { $found }
second-start = a second `Y`; the first is on line { $line }, column { $column }
second-start-help = a War Chess map has exactly one `Y`
unknown-symbol = unknown symbol { $found }; { $rules } maps use { $allowed }
chess-symbol-help = a War Chess map needs a `Y`, and its MV on the size line or in `mv:`
unknown-symbol-help = a header line such as `terrain: M 4 marsh` adds a symbol, and `title:` marks a title
unknown-key = unknown key { $key }
unknown-key-help = the keys are title, note, mv, terrain, start and goal; `//` starts a comment
repeated-key = { $key } is given twice for one case
bad-mv = MV must be a whole number from 0 to { $limit }, not { $found }
bad-cell = expected a cell as row,col counted from 0, such as `2,3`
terrain-help = write a symbol, a cost and a name, such as `terrain: M 4 marsh`
bad-terrain-symbol = a terrain's symbol is one capital letter, digit or ASCII mark other than Y E P * : , ; /
bad-terrain-cost = a terrain's cost is a whole number from 1 to 99, or `blocked`
input-over-limit = the input is over the limit of { $limit } MiB
not-text = this is not a text file
not-text-help = save a spreadsheet as CSV, and a document as plain text
encoding-help = the file was read as { $encoding }; `--encoding` names another encoding
moving-ai-rules = a Moving AI map is read under princess rules
expected-word = expected `{ $word }`
moving-ai-help = a Moving AI map opens with `type octile`, `height N`, `width M` and `map`
only-prose = no map follows { $found } within { $limit } lines
read-as-title = line { $line }: { $found } was read as a title, not as a row
extra-row = { $rows ->
    [one] the map above already has its { $rows } row; expected a size line or the end of the file
   *[other] the map above already has its { $rows } rows; expected a size line or the end of the file
}
extra-row-help = correct the size line above, or put a title such as `Sample Output` over what is not input
negative-count = the number of cases cannot be negative
split-grid = line { $line }: blank lines split the grid, but it was read as one map of { $size }
monster-on-start = case { $case }: the monster on the start { $cell } is not fought
row-in-output = line { $line } looks like a row, but stands in the output section and was not read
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
   *[princess] Princess
}
terrain = { $name ->
    [ground] ground
    [tree] tree
    [river] river
    [obstacle] obstacle
    [enemy] enemy
    [partner] partner
    [start] start
    [floor] floor
    [trap] trap
    [monster] monster
    [swamp] swamp
    [void] void
    [water] water
   *[other] terrain
}

## Numbers and lists

list-more = { $more } more
list-next = { $first }, { $next }
list-last = { $first } and { $last }
sentences = { $first } { $next }
