### Simplified Chinese, written by a language model. docs/languages.md has the glossary that it keeps to.
### Every message of en/wayfront.ftl is here, with the same arguments. Chinese has no plural, so 1 is chosen by [1].

## Reading maps

expected-size = 应为两个 1 到 { $limit } 之间的数，例如 20x30
style-random = 地形均匀随机分布
style-maze = 迷宫，带少量环路
style-caves = 洞穴
style-spfa-killer = 卡 SPFA 的救公主地图、网格或图
no-such-killer = spfa-killer 只适用于 princess 或 grid 规则，且至少为 5x5
at-case-line = 第 { $case } 组数据，第 { $line } 行第 { $column } 列：{ $cause }
at-line = 第 { $line } 行第 { $column } 列：{ $cause }
at-case = 第 { $case } 组数据：{ $cause }
side-is-zero = { $side ->
    [rows] 地图至少要有一行
   *[columns] 地图至少要有一列
}
side-over-limit = { $side ->
    [rows] 行数 { $found } 超过上限 { $limit }
   *[columns] 列数 { $found } 超过上限 { $limit }
}
rows-missing = 第 { $line } 行声明地图有 { $rows } 行，实际只有 { $found } 行
too-many-columns = 列数超过上限 { $limit }
too-many-rows = 行数超过上限 { $limit }
late-size-line = 这一行像是尺寸行，但上面的地图没有尺寸行
late-size-line-help = 给每组数据都写上尺寸行，或在两组之间加一行 `title:`
first-row-help = 地图的宽度由它的首行（第 { $line } 行）决定
row-over-limit = 应有 { $expected } 个格子，实际超过 { $limit } 个
wrong-width = 应有 { $expected } 个格子，实际有 { $found } 个
second-start = 出现了第二个 `Y`；第一个在第 { $line } 行第 { $column } 列
second-start-help = 战棋地图有且只有一个 `Y`
unknown-symbol = 未知符号 `{ $symbol }`；{ $rules }地图只能用 { $allowed }
chess-symbol-help = 战棋地图需要一个 `Y`，移动力写在尺寸行或 `mv:` 中
unknown-symbol-help = 其他地图可用 `--legend` 说明各符号的含义；标题请用 `title:` 标出
unknown-key = 未知字段 { $key }
unknown-key-help = 可用字段有 title、note、mv、terrain、start、goal，以及 rules、legend、moves、break-walls、turn-cost、facing、fuel、blocks、format、count-from、count-start、limits、answer、no-path、title-zh、note-zh；注释以 `//` 开头
repeated-key = 同一组数据中 { $key } 出现了两次
bad-mv = 移动力必须是 0 到 { $limit } 之间的整数，不能是 { $found }
bad-cell = 格子应写成「行,列」，从 0 数起，例如 `2,3`
terrain-help = 依次写符号、代价和名称，例如 `terrain: M 4 沼泽`
bad-terrain-symbol = 地形符号是一个大写字母、数字或 ASCII 标点，但不能是 Y E P * : , ; /
bad-terrain-cost = 地形的代价是 1 到 99 之间的整数，或 `blocked`
input-over-limit = 输入超过上限 { $limit } MiB
not-text-help = 表格请存为 CSV，文档请存为纯文本，图片请存为 PNG
encoding-help = 文件是按 { $encoding } 编码读取的；可用 `--encoding` 指定其他编码
expected-word = 此处应为 `{ $word }`
moving-ai-help = Moving AI 地图以 `type octile`、`height N`、`width M` 和 `map` 开头
only-prose = { $found } 之后的 { $limit } 行内没有地图
extra-row = 上面的地图已满 { $rows } 行；此处应为尺寸行或文件结尾
extra-row-help = 请改正上面的尺寸行，或在不属于输入的内容前加上 `样例输出` 之类的标题
negative-count = 数据组数不能为负
monster-on-start = 第 { $case } 组数据：起点 { $cell } 上的怪物不用打
no-map-follows = { $found ->
    [0] 文件中没有地图：{ $text } 之后没有地图
   *[other] { $text } 之后没有地图
}
no-map-follows-help = 标题和字段应写在地图上方；注释以 `//` 开头
no-map = 文件中没有地图
wrong-count = 第 { $line } 行：声明有 { $value } 组数据，实际有 { $found } 组
no-start = 这张战棋地图没有 `Y`
no-start-help = 请用恰好一个 `Y` 标出起点
fixed-ends = 只有救公主地图能改起点和终点；战棋从 `Y` 出发
fixed-ends-flag = `--start` 和 `--goal` 不适用：{ fixed-ends }
mv-flag-over-limit = `--mv` 超过上限 { $limit }
no-mv = 这张战棋地图没有给出移动力
no-mv-help = 在地图上方加一行 `mv: 6`，或使用 `--mv 6`
needless-mv = 只有战棋才有移动力，而这张地图没有 `Y`
needless-mv-flag = `--mv` 不适用：{ needless-mv }
end-outside = { $name ->
    [start] 起点
   *[goal] 终点
} { $cell } 在地图之外，地图的最后一格是 { $last }
rules-title = { $rules ->
    [chess] 战棋
    [princess] 救公主
    [graph] 图
   *[grid] 网格
}
terrain = { $name ->
    [ground] 平地
    [tree] 树林
    [river] 河流
    [obstacle] 障碍物
    [enemy] 敌人
    [partner] 队友
    [start] 起点
    [goal] 终点
    [floor] 空地
    [trap] 陷阱
    [monster] 怪物
    [swamp] 沼泽
    [key] 钥匙
    [door] 门
    [refill] 加油点
    [void] 界外
    [water] 水域
    [wall] 墙
    [cell] 格子
   *[other] 地形
}
no-folder = 不知道该到哪个文件夹中查找
legend-item = 应为「符号=含义」或 `numbers`，却是 `{ $item }`
legend-symbol = `{ $item }` 中的符号必须是单个字符、整数、短单词、颜色（如 #00ff00）或 `space`
legend-meaning = `{ $item }` 中的含义必须是 key、door、refill、wall、floor、start、goal、water 或 0 到 { $limit } 之间的代价
legend-repeats = 符号表给了 `{ $symbol }` 两种含义
legend-empty = 符号表是空的；可以写成 `#=wall .=floor`
moves-gist = { $moves ->
    [Eight] 也可以斜走
    [Octile] 斜走的代价乘以 √2
    [Knight] 马走日
   *[Four] 上下左右
}
read-as-pac-man = 按吃豆人地图读取：{ $legend }
read-as-maze = 按迷宫读取：{ $legend }
bad-moves = 走法只能是 4、8、octile 或 knight
literal-unclosed = 从这里开始的数组没有闭合
literal-not-a-row = 此处应为括号或引号括起的一行，却是 { $found }
literal-too-deep = 地图是二维的，这个数组嵌套得更深
meaning-uncertain = 这是一个 { $size } 的网格，但需要符号表来说明这些符号的含义：{ $symbols }
legend-incomplete = 符号表中缺少 { $symbols }
end-in-wall = 第 { $case } 组数据：{ $name ->
    [start] 起点
   *[goal] 终点
} { $cell } 不可进入；可用 `--{ $name } 行,列` 改到别处
bad-picture = 无法读取图片：{ $cause }
picture-size = 图片为 { $cols }x{ $rows } 像素，而边长必须在 1 到 { $limit } 之间
bad-grid-cell = 一个格子只能是一个符号、整数或单词，不能是 { $found }
too-many-symbols = 地图中不同的符号太多
bad-scenario-line = 应依次为分组、地图、宽、高、起点的 x 和 y、终点的 x 和 y、路径长度
scenario-map-missing = 无法读取地图 { $name }（它应与场景文件在同一文件夹）：{ $cause }
scenario-map-bad = 地图 { $name } 中：{ $cause }
scenario-size = 这一行对应 { $size } 的地图，而 { $name } 是 { $found }
grid-flags-with-judge = `--legend`、`--moves` 和分层的选项用于网格规则，不能与 `--rules { $rules }` 同用
small-letter = `{ $symbol }` 没有对应的 `terrain:` 行；请补上一行，如果它是{ $terrain }，请写成 `{ $capital }`
one-end-only = 救公主地图只能有一个 `--{ $name }`；加上 `--legend` 则成为网格地图，可以有多个
costs-over-limit = 地图的代价之和为 { $total }，超过上限 { $limit }
size-or-row = { $text } 可能是地图的尺寸，也可能是它的第一行
help-label = 提示
choice-guess = { $corners ->
    [true] 从左上角到右下角
   *[false] 由 wayfront 选起点和终点
}
choice-counted = 起点和终点，从 { $base } 数起
choice-first-line = { $line ->
    [row] 它是地图的一部分
   *[skip] 它不是地图的一部分
}
choice-blocks = { $blocks ->
    [one] 一张地图
    [floors] 一张多楼层的地图
   *[cases] 每段一组数据
}
choice-princess = 救公主地图，数字是怪物
choice-floor = 全部是空地
choice-wall = { $symbol } 是墙
choice-costs-and-wall = 数字是代价，{ $symbol } 是墙
choice-costs = 每个数字是代价
choice-hint = { $label }：{ $flags }
choice-grid = 网格；{ $label }
choice-shut-doors = 这些门没有钥匙能打开
choice-count-from = 从 { $base } 数起
choice-count-start = 起点格也计入
choice-array = { $name } 是地图
choice-no-edge = 只有 { $values } 这 { $count } 种写法表示没有边
choice-start = 从 { $name } 出发
choice-goal = 到 { $name }
choice-goal-last = 到最后一个结点
choice-ignore-output = 仍然单步执行
choice-as-it-is = 按原样读取
choice-bare = { $has_edges ->
    [true] 每一行都是一条边
   *[false] 每一行都是地图的一行
}
row-outside-array = 这一行像是地图的一行，但文件中还有一个数组；请只保留地图
array-elided = 打印这个数组的程序省略了一些格子；请完整地打印出来
many-colours = 图片的颜色超过 { $limit } 种，无法逐一说明含义
ends-help = 请从 0 数起，加上：{ $lacking ->
    [start] --start 行,列
    [goal] --goal 行,列；或用 --goal none 求出每个格子的距离
   *[both] --start 行,列 --goal 行,列
}
ends-uncertain = { $lacking ->
    [start] 地图没有标出起点，而它的左上角是墙
    [goal] 地图没有标出终点，而它的右下角是墙
   *[both] 地图没有标出起点和终点，从两个角和外墙上也看不出来
}
stray-number = { $found } 既不是数据组数，也不是下方地图的尺寸
stray-numbers = 这些数字不属于战棋地图
field = { $name ->
    [cases] 组数
    [nodes] 结点数
    [edges] 边数
    [rows] 行数
    [cols] 列数
    [floors] 楼层数
    [side] 边长
    [from] 从
    [to] 到
    [weight] 边权
    [negated] 边权（取相反数）
    [row] 一行
    [neighbours] 一个结点的出边
    [start] 起点
    [goal] 终点
    [start-row] 起点行
    [start-col] 起点列
    [goal-row] 终点行
    [goal-col] 终点列
    [mv] 移动力
    [below] 时限（不含）
    [within] 时限
   *[unused] 不使用
}
field-count = { $name } 的个数
label-field = { $field } { $word }
label-weight = { $word } 是边权
label-unused = { $words } 这 { $count } 项不使用
label-next = { $first }，{ $next }
format-empty-line = 格式中有一行没有字段；可以写成 `nodes edges / from to weight * edges`
format-unknown-word = `{ $word }` 不是字段，后面也没有 `*` 把它用作个数；字段有 cases、nodes、edges、rows、cols、floors、side、from、to、weight、row、start、goal、start-row、start-col、goal-row、goal-col、mv、below、within 和 _
format-no-such-count = `{ $word }` 写在 `*` 之后，但前面的行没有给出这个个数
format-repeats-field = 格式中 `{ $word }` 出现了两次；不使用的数请写成 `_`
format-lacks-field = 格式中有 `{ $word }`，所以还需要 `{ $other }`
format-fields-clash = 同一个格式不能既有 `{ $word }` 又有 `{ $other }`
format-cases-first = `cases` 必须单独写在格式的第一行
format-bad-line = `{ $line }` 不能作为这个格式的一行；边写作 `from to weight * edges`，地图的行写作 `row * rows`，其他重复的行写作 `_ _ * 个数`
format-size-late = `{ $word }` 必须写在边或地图的行之前
format-open-ended = 一直重复到结尾的行之后，不能再有重复的行
format-no-map = 格式中既没有边也没有地图的行；请加上 `from to weight * edges` 或 `row * rows` 这样的一行
format-help = 最接近的格式是 "{ $format }"；如果文件是别的格式，请用 `--format` 给出
wrong-fields = 应为一行 `{ $expected }`，却是 { $found }
not-a-number = `{ $field }` 应为整数，却是 { $found }
negative-field = `{ $field }` 不能是负数
line-missing = 这里应有一行 `{ $expected }`，输入却结束了
lines-missing = 第 { $line } 行说有 { $promised } 行，实际只有 { $found } 行
goes-on = 输入到上一行已经完整，格式中没有这一行的位置
several-formats = 文件符合不止一种格式，读出的地图各不相同
unusual-format = 文件只符合一种不常见的格式，请确认这一行的含义
count-uncertain = 这个数可能是数据的组数，但文件中有 { $found } 组数据
size-or-edge = { $line } 可能是一条边，也可能是规模行：它说有 { $edges } 条边，而文件中有 { $found } 条
bad-count-from = 编号从 0 或从 1 数起
bad-count-start = `count-start` 应为 yes 或 no
limit-unclear = 限制应写成 `nodes 1..200` 这样的整数范围，却是 `{ $found }`
limit-is-empty = `{ $found }` 的范围里没有任何数；请先写下界
limit-twice = `{ $name }` 有两个限制
limit-of-no-field = 给 `{ $name }` 写了限制，但输入里没有这个字段；请用格式中的名称，例如 `nodes`、`edges`、`weight`、`rows`、`cols`
bad-answer = 答案是一段文字，其中最多有 `{ $usual }`、`{ $lines }`、`{ $others }` 中的一个
late-statement = `{ $key }` 针对整道题，应写在第一个文件头里
judge-has-statement = { $rules }的规则自带限制和输出格式；如果是别的题目，请加上 `--rules grid`
needless-flag = { $flag ->
    [array] `--array` 用于选择源代码或 JSON 中的字面量，而这个文件两者都不是
    [no-edge] `--no-edge` 用于邻接矩阵，而这里按边表读取
   *[format] 格式用于一行行的数字，而这个文件是源代码或 JSON
}
foreign-key = { $is_for_graphs ->
    [true] { $key } 是图的字段，而这里按网格读取
   *[false] { $key } 是网格的字段，而这里按图读取
}
graph-notation = 这是 { $name } 文件，无法读取
write-edges-help = 请把每条边写成一行，如 `A B 5`，或把边另存为 CSV
no-rows-in-code = 这是源代码或 JSON，但其中没有按行排列的数组
no-literal = 这是源代码或 JSON，但其中没有直接写出的图
no-such-array = 没有名为 { $name } 且可以作为地图的字面量
arrays-uncertain = 不止一个字面量可以作为地图
other-array-help = 另有一个无法读取：{ $cause }
literal-changed = 程序在这里修改了 { $name }，而 wayfront 不运行程序；请把所有的边写在一个字面量里
edge-of-variables = 这个调用在变量之间加边，而 wayfront 不运行程序；请直接写出结点
not-neighbours = 应为与其他各项形式相同的相邻结点，却是 { $found }
no-such-list = 没有结点 { $found }：每个列表是一个结点，从 0 数起，共有 { $lists } 个
start-uncertain = { $found } 可能是起点，但文件没有说明
end-changes = 程序给终点赋了不止一个值
keys-open-nothing = 钥匙（{ $keys }）打不开任何一扇门（{ $doors }），因为钥匙只能打开同一字母的门
rename-key-help = 如果 `{ $key }` 应当打开 `{ $door }`，请在地图和符号表中把它改写成 `{ $letter }`
judge-has-no-limit = { $rules }没有时限；加上 `--rules grid` 或符号表后，地图才可以有时限
coordinates-outside = 从 { $base } 数起时，格子 { $cell } 在这张 { $size } 的地图之外
count-from-help = 如果文件从 { $base } 数起，请加上 `--count-from { $base }`
zero-on-help = 第 { $line } 行有结点 0，所以文件中各组数据都从 0 数起
node-outside-count = 从 { $first } 数起时，结点编号到 { $last } 为止，这个数不在其中
not-a-node = { $found } 不是这张图的结点
mark-is-no-node = { $found } 是符号，不是结点的名字；请把边写成 `A B 5`
node-spelt-twice = 结点 { $found } 也以普通整数的写法出现过；请统一写法
nodes-joined-by-dash = 每条边的两个结点似乎用短横线连在了一起；请把边写成 `A B 5`
columns-uncertain = 第一行没有说明各列的含义
unknown-columns = { $line } 可能是列名，也可能是第一条边
matrix-lacks-labels = 文件中第一个矩阵有标签，这一个却没有
label-not-above = 行标签与列标签不一致，从 { $found } 开始
no-edge-uncertain = { $is_word ->
    [true] { $value } 不是数字，请说明这个矩阵用什么表示「没有边」
   *[false] 在这个矩阵中，{ $value } 可能是边权，也可能表示「没有边」
}
output-differs = 样例输出是 { $given }，而我们的答案在此处是 { $ours }
answer-of-help = 这是 { $flags } 的答案，其他读法也得不到这个输出
output-differs-help = 题目问的可能是别的内容；请检查起点、终点和规则，或从文件中删去输出
output-fits-several = 不止一种读法能得到样例输出
note-format = 按 "{ $format }" 读取
note-unused = 地图旁的 { $number } 未被使用
note-first-node = 起点取第一个结点 { $start }
note-columns = 边从 { $from } 列指向 { $to } 列
note-weight-column = { $weight } 列是边权
note-unused-columns = { $names } 这 { $count } 列未被使用
note-matrix-labels = 矩阵的标签是结点的名字
note-literal = { $is_named ->
    [true] 读取的是 { $name }
   *[false] 读取的是字面量
}
note-coordinates-unused = 地图旁的坐标未被使用
note-floors = 尺寸行给出 { $floors } 个楼层
note-output = 读法由样例输出确定：{ $flags }
note-not-compared = 样例输出 { $output } 未作比较
pairs-help = 如果它们是 x,y 或另有含义，请自行给出：--start 行,列 --goal 行,列
pairs-uncertain = 地图旁的这些数字可能是起点或终点
blocks-uncertain = 空行把地图隔成了几段，它们可能是一张地图、各为一组数据，或是各个楼层
labels-or-row = { $text } 可能是标签或标题，也可能是地图的第一行
legend-gaps = 请把每个 `?` 换成 wall、floor、start、goal、代价、key 或 door（钥匙 `a` 开门 `A`）：{ $flags }
spaces-uncertain = 每隔一列都是空白，空格可能是空地，也可能只是分隔符；如果是分隔符，请把空地写成 `.`
numbers-uncertain = 这个 { $size } 的表格里只有数字，无法判断它们的含义
utf-16-help = 如果它是不带 BOM 的 UTF-16，请加上 `--encoding utf-16le` 或 `--encoding utf-16be`
xml-help = Tiled 等地图编辑器可以把图层导出为 CSV
not-a-map = { $kind ->
    [xml] 这是 XML 或 HTML，不是地图
    [office] 这是工作簿、文档或 zip 压缩包，不是地图
    [pdf] 这是 PDF，不是地图
    [picture] 这是 JPEG、GIF 或 BMP 图片，而能读取的只有 PNG 和 PGM
    [words] 这段文本主要是文字，不是地图
   *[binary] 这不是文本文件
}
too-many-cells = 文件中的格子总数超过上限 { $limit }
line-over-limit = 有一行超过上限 { $limit } MiB
needless-terrain = `terrain` 只用于战棋和救公主地图；网格地图的代价请写在 `legend` 中
two-rule-sets = 一个文件中的各组数据必须使用同一种规则，而前面已经写了另一种
bad-rules = 规则只能是 chess、princess、grid 或 graph
note-title = 第 { $line } 行上方的文字是标题
note-labels = 行标签和列标签不算格子
note-columns-first = 尺寸行先写列数
note-blocks = 空行隔开的 { $cases } 段各为一组数据
clauses = { $first }；{ $next }
read-path = { $ends }：从 { $start } 到 { $goal }
read-ends = { $rule ->
    [gaps] 未标出的起点和终点取外墙上的缺口
    [area] 未标出的起点和终点取最大连通区域的第一格和最后一格
   *[corners] 未标出的起点和终点取左上角和右下角
}
read-as-moving-ai = 按 Moving AI 地图读取{ $octile ->
    [true] ，使用 octile 走法
   *[false] { "" }
}
read-as-princess = 按救公主地图读取，从左上角走到右下角
read-as-picture = 按明暗读取：{ $legend }
node-name = 结点 { $name }
too-many-decimals = 边权最多有 { $limit } 位小数
bad-edge-cost = 边权 { $found } 不是数字
edges-missing = 第 { $line } 行声明了 { $edges } 条边，却只有 { $found } 条
node-not-a-number = 有规模行时，结点应为整数，却是 { $found }
node-out-of-range = 没有结点 { $found }：第 { $line } 行声明只有 { $nodes } 个结点
nodes-from-both = 结点 0 和 { $nodes } 都出现了，但第 { $line } 行声明只有 { $nodes } 个结点
too-many-nodes = 图的结点数必须在 1 到 { $limit } 之间
too-many-graphs = 文件中各图的结点总数超过上限 { $limit }（每张图至少按 { $least } 个计）
matrix-not-square = 这一行有 { $found } 个数，而这个方阵每行应有 { $side } 个
matrix-goes-on = 上面的矩阵已是方阵，这一行是多余的
cost-could-overflow = 这个边权可能使距离溢出：有 { $nodes } 个结点时，边权必须在 -{ $limit } 到 { $limit } 之间
no-edges = 文件中没有图
floors-need-text = 只有纯文本的行才能分成楼层，数组、带标签的表格和图片都不行
at-the-start = 出发时的状态
one-layer-of = 共 { $all } 层
legend-entrance = 来自另一层
legend-facing = 朝向
tile-broken = 已破
tile-lettered = { $name ->
    [key] 钥匙
    [taken] 已拿
    [door] 门
   *[open] 已开
}{ $letter }
legend-more-letters = [k] 钥匙 [d] 门 [r] 加油点
rule-off = 关
rule-on = 开
rule-row-keys = { $row ->
    [folded] [→] 显示这些规则
    [facing] [→] 换一个方向
    [goal] [→] 开或关
    [floors] [→] 开或关
   *[other] [→] [←] 或 [0-9]；0 为关
}
rule-row = { $row ->
    [folded] 更多规则：燃料、转向等
    [break-walls] 破墙次数
    [turn-cost] 转向代价
    [facing] 初始朝向
    [fuel] 燃料
    [goal] 目标：集齐钥匙
   *[floors] 各段是楼层
}
no-textbook = 有分层的地图没有 C++ 代码清单。
floors-as-text = 多楼层地图的尺寸和规则请在文件中修改。
code-state = 新状态和代价
disagree-flagged = { $loser } 丢弃了给 { $cell }的第一个候选值，因为它已在别的状态下访问过 { $place }。
fate-flagged = 在别的状态下已访问，丢弃 { $offer }
fate-no-fuel = 燃料已耗尽
fate-locked = 门锁着
offer-new-state = 这个格子来过，但状态是新的。
offer-flagged = 这是新的状态，但该格子在别的状态下已访问，{ $algorithm } 丢弃了这个候选值。
offer-turned = 进入 { $cell } 的代价为 { $cost }，{ $turns ->
    [1] 转 90 度
   *[other] 掉头
}，再加 { $turning }，{ $from }给出候选值 { $sum }{ offer-against }
relax-no-fuel = 在 { $from } 燃料已耗尽，走不到 { $cell }。
relax-no-breaks = 破墙次数已用完，{ $cell } 的墙不可进入。
relax-locked = { $cell }（{ $terrain }）锁着，{ $from }打不开它。
no-path-to-keys = 无法集齐所有钥匙。
task-keys = 集齐所有钥匙的最短路是哪条？
rule-floors = 然后依次检查下一个楼层和上一个楼层的同一位置。行号写作「楼层,行」。
rule-fuel = 每走一步需要并消耗一份燃料。走到加油点就加满到 { $fuel }。
rule-turns = 相对上一步每转 90 度，代价增加 { $cost }{ $is_free ->
    [true] ；第一步转向不计代价。
   *[false] 。
}
rule-breaks = 墙也可以进入，代价为 1，但一条路上最多 { $most } 次。
rule-all-keys = 目标是集齐钥匙：{ $keys }。
rule-keys = 走到钥匙处就永久持有它。没有同一字母的钥匙，就不能进入门。
rule-states = 格子在每种状态下各有一个值。起点记作 { $start }。
rule-state-example = 状态写在格子后面，例如「{ $label }」表示 { $name }。
fact-turns = 转向代价 { $cost }
fact-keys = 钥匙与门
fact-floors = { $floors } 个楼层
refills = 燃料加满到 { $fuel }。
breaks-wall = 打穿这面墙，{ state-breaks }。
opens-door = 用钥匙打开了门。
takes-key = 拿到钥匙 { $key }。
barrier-state = { $elsewhere ->
    [true] 只有在别的状态下才能到达这个格子
   *[false] 在任何状态下都到不了这个格子
}
needs-some-layers = { $algorithm } 需要有分层的地图，例如带钥匙或燃料的；在这张地图上它就是 bfs
place-in-state = { $cell }（{ $state }）
place-on-floor = { $floor }的 { $cell }
with-fuel = { state-fuel }
with-breaks = { state-breaks }
with-keys = { $count ->
    [0] 没有钥匙
   *[other] 有钥匙 { $keys }
}
tag-breaks = 破墙 { $left }
state-fuel = 燃料 { $left }
state-breaks =
    { $left ->
        [0] 破墙次数已用完
       *[other] 还可破墙 { $left } 次
    }
state-keys = { $count ->
    [0] 没有钥匙
   *[other] 持有 { $keys }
}
state-facing = 朝{ $direction }
state-floor = { $floor } 楼
no-keys-to-want = 目标是集齐钥匙，但符号表里没有钥匙；请加上 `a-f=key` 这样的项
keys-or-goal = 终点要么是 `keys`，要么是格子，不能兼有
bad-blocks = blocks 应为 one、cases 或 floors
bad-facing = 朝向应为 up、down、left 或 right
bad-setting = 应为 0 到 { $limit } 之间的整数
floors-differ = 各楼层的大小必须相同，而这一层有 { $found } 行，不是 { $rows } 行
bad-floors-size = 「层数 行数 列数」都至少为 1，列数和总行数都不能超过 { $limit }
legend-letter = `{ $item }` 中，钥匙和门必须用 a 到 z 的字母表示，同一字母的互相配对
facing-needs-turns = 只有设了转向代价，朝向才有意义；请给出转向代价，或去掉朝向
turns-need-four-moves = 转向代价按每 90 度计算，因此走法必须是 `4`，不能是 `{ $moves }`
too-many-states = { $cells } 个格子乘以 { $factors }，超过了 { $limit } 个状态的上限
too-large-to-step = { $runs ->
    [one] 单步搜索 { $count } 个{ things }需要 { $gigabytes } GB 内存，而上限是 { $limit } GB。`wayfront solve` 所需内存更少，可以给出答案
   *[other] 让 { $runs } 个算法同时单步搜索 { $count } 个{ things }需要 { $gigabytes } GB 内存，而上限是 { $limit } GB。少选几个算法可以节省内存
}
queue-full = { $algorithm } 停止了，没有得到答案：队列已增长到 { $entries } 项，内存放不下更多。
state-factor = { $rule ->
    [keys] { $factor } 种钥匙组合
    [breaks] { $factor } 种破墙次数
    [fuel] { $factor } 种燃料量
   *[facings] { $factor } 种朝向
}
lone-bracket = 这个括号没有配对；数组是不是缺了一部分？
note-heading = { $text } 是标题，不是边
note-assigned = { $name } { $role ->
    [start] 是起点
    [goal] 是终点
   *[none] 未使用
}
bad-edges = edges 应为 directed、undirected 或 matrix
bad-place = 应为结点及其位置，如 `at: A 0,2`，数字不超过 { $limit }
bad-estimate = 应为结点及其估价（不小于 0 的数），如 `estimate: A 12`
estimate-too-large = 这个估价太大，与距离相加可能溢出
graph-keys-help = 图的键有 edges、format、count-from、no-edge、start、goal、at、estimate、limits、answer、no-path、negative-cycle、title、note、title-zh 和 note-zh
no-such-node = 没有结点 { $name }：第一个结点是 { $first }，最后一个是 { $last }
node-left-out = 结点 { $name } 没有 `{ $key }:` 行；要么每个结点都写，要么都不写
node-given-twice = 结点 { $name } 有两个不同的 `{ $key }:` 行
edges-uncertain = 这像是图的边表，但没有说明边是否有向{ $grid ->
    [true] ；它也可能是网格
   *[false] { "" }
}
edges-help = 这像是图的边表；去掉网格的选项后，`wayfront` 可以按图读取
choice-edges = { $form ->
    [directed] 有向图
    [undirected] 无向图
   *[matrix] 图的邻接矩阵
}
grid-flags-with-graph = 这里按图读取，而 `--legend`、`--moves`、`--mv`、`--blocks`、`--count-start`、分层的选项、网格的字段和其他 `--rules` 只用于网格
picture-is-no-graph = 图片只能按网格读取，也没有格式
end-not-a-cell = 网格上的起点和终点应为「行,列」，从 0 数起，例如 2,3，却是 { $found }
style-negative = 有负权边、没有负环的图
style-cycle = 有负环的图
gen-large-graph = 图最多有 { $nodes } 个结点和 { $edges } 条边
gen-small-graph = 这样的 { $style } 图至少需要 { $nodes } 个结点和 { $edges } 条边；尺寸写作「结点数x边数」
style-only-for = { $style } 只用于{ $graphs ->
    [true] { " " }`--rules graph`
   *[false] 网格
}
needs-no-negative-edge = { $algorithm } 要求边权非负，而这张图有负权边；请改用 spfa
needs-estimate-lines = { $algorithm } 需要每个结点的估价，而这张图没有；请加上 `estimate: A 12` 这样的行，或改用 spfa
barrier-no-edges = 从起点沿边走不到它
place = { $rules ->
    [graph] 结点
   *[grid] 格子
}
offer-edge = 边 { $edge } 的边权为 { $cost }，{ $from }给出候选值 { $sum }{ offer-against }
offer-in-sweep = 松弛成功；本轮有更新，还要再做一轮。
start-sweep =
    { $starts ->
        [1] { $rules ->
            [graph] 只有起点（{ $cell }）有距离。
           *[other] 只有起点 { $cell } 有值。
        }
       *[other] 只有 { $starts } 个起点有值。
    }
proof-edges = 有一条路的边数达到了结点数 { $nodes }。
proof-round = 只有 { $nodes } 个结点，第 { $nodes } 轮却仍有更新。
proof-depth = 不含环的路不可能这么短。
cycle-found = { $undirected ->
    [true] 无向的负权边本身就是负环：{ $path } 的边权和为 { $cost }。
   *[false] { $path } 的边权和为 { $cost }，是负环。
}
laps = 每绕一圈，距离都会再减小。
hint-cycle = 按 [4] 绕环走一走。
fate-proof = 值为 { $offer }，证明有负环
fate-taken = 松弛成功，值为 { $offer }
fate-corrected = 松弛成功 { $old }→{ $offer }
cell-unbounded = -∞：可经负环到达
why-unbounded = { $cell } 可以经负环到达，没有最短距离，记为 -∞。
why-stopped-at-cycle = { $algorithm } 发现负环就结束了，{ $cell } 还没得到最优值（{ $best }）。
why-popped-early = { $algorithm } 在它出队时就确定了它的值（{ $held }），而最优值是{ $best }。
ask-edge = 边 { $edge } 的边权为 { $cost }，{ $cell } { $reached ->
    [true] 已经有值（{ $old }）
   *[false] 还没有值
}。这个结点会怎样？
ask-edge-offer = 边 { $edge } 的边权为 { $cost }。候选值是多少？
code-final = 值从此确定
code-cycle = 有负环
edit-graph = 编辑器最多支持 { $nodes } 个结点、{ $edges } 条边。更大的图请直接修改文件，保存后这里会重新读取。
edit-last-node = 图至少要有一个结点作为起点
edit-name-taken = 已有同名的结点
edit-bad-weight = 应为 5 或 -2.5 这样的数，最多 { $decimals } 位小数
edit-bad-estimate = 应为不小于 0 的数
edit-overflow = 这个数太大，距离可能溢出
edit-too-large = 再添加结点或边，这张图就大到画不下了
edit-too-far = 画面的这一侧没有位置了
edit-not-saveable = 文件无法这样保存；请用普通的词作为名字
graph-is-text = 编辑器最多支持 { $nodes } 个结点、{ $edges } 条边；更大的图请直接修改文件，`wayfront FILE` 会在每次保存后重新读取
flag-edges = 按图读取：边表或邻接矩阵
sheet-large-graph = 一页最多容纳 { $nodes } 个结点、{ $edges } 条边；可用 `wayfront gen --rules graph --size 6x9` 生成一张
rule-edge-order = 按上面列出的顺序检查每个结点的边。
rule-node-count = N 是结点数：{ $nodes }。
list-node = 结点
list-distance = 距离
list-parent = 前驱
list-edges = 出边（边权）
list-rest = { $more ->
    [one] 另有 { $more } 个结点
   *[other] 另有 { $more } 个结点
}
fact-graph = { $nodes } 个结点，{ $edges } 条边
cannot-draw = 这张图的结点或边太多，画不出来，所以仍以列表显示。图形最多容纳 { $nodes } 个结点、{ $edges } 条边；交叉的边很多时还要更少。
draw-needs-window = 当前窗口太小，画不下这张图。窗口达到 { $width }×{ $height } 个字符即可。
drawing-hint = [z] 图形
graph-has-one-reading = 这张图的读法是固定的。按 [o] 打开你自己的图。
which-form = 边表可以是有向的或无向的，方阵则可以是邻接矩阵
which-problem = 这个文件符合下列 OJ 题目的格式
rounds-heading = 每轮之后的 dist[]
rounds-row = { $round ->
    [0] 初始
   *[other] 第{ $round }轮
}
queue-sweep = 第 { $round } 轮 · 还有 { $len } 个
queue-round = 队列 · { $len } · 第 { $round } 轮
legend-cycle = 负环
callout-lap = 每圈 { $cost }
why-node-heading = { $name } 为什么是这样？

## Numbers and lists

list-next = { $first }、{ $next }
list-last = { $first }、{ $last }
list-cut = { $first } 等 { $all } 个{ things }
things = { $things ->
    [symbols] 符号
    [nodes] 结点
    [states] 状态
   *[cells] 格子
}
thing = { $things ->
    [nodes] 结点
    [states] 状态
   *[cells] 格子
}
sentences = { $first }{ $next }
as-sentence = { $clause }。

## Algorithms

algorithm-bfs = BFS
    .gist = 只保留第一个候选值，可能出错
    .queue-rule = 队列先进先出。第一次得到值时就标记为已访问。
    .pop-code = u = pop()
    .pop-comment = 取队首
    .push-code = visited[v] = true; push(v)
    .push-comment = 只入队一次
    .popped = { $cell } 位于队首，因此出队（{ $amount }）。
algorithm-requeue = 重复入队
    .gist = 每次得到更优的值都入队
    .queue-rule = 队列先进先出。每个元素保留它入队时的值。
    .pop-code = u, value = pop()
    .pop-comment = 取队首
    .push-code = push(v, offer)
    .push-comment = 已在队中也入队
    .popped = { algorithm-bfs.popped }
algorithm-spfa = SPFA
    .gist = 已在队中的不再入队
    .queue-rule = 队列先进先出。队中的元素总是使用最新的值。
    .pop-code = u = pop(); in_q[u] = false
    .pop-comment = 取队首
    .push-code = if not in_q[v]: push(v)
    .push-comment = 标记 v 已入队
    .popped = { algorithm-bfs.popped }
algorithm-dijkstra = Dijkstra
    .gist = 值最优的先出队
    .queue-rule = 值最优的先出队；值相同则先入队的先出。过期元素照常出队，但不做任何更新。
    .pop-code = u = pop_best()
    .pop-comment = 取堆顶
    .push-code = push(v, offer)
    .push-comment = 按值排序
    .popped = { $rules ->
        [chess] { $cell } 在队中剩余移动力最多，因此出队（{ $amount }）。
        [princess] { $cell } 在队中用时最短，因此出队（{ $amount }）。
       *[grid] { $cell } 在队中距离最小，因此出队（{ $amount }）。
    }
algorithm-dial = Dial
    .gist = 用循环桶得到 Dijkstra 的顺序
    .queue-rule = { algorithm-dijkstra.queue-rule }
    .pop-code = u = pop_nearest_bucket()
    .pop-comment = 无需比较
    .push-code = bucket[offer].push(v)
    .push-comment = 桶循环使用
    .popped = { $cell } 位于最近的非空桶的队首，因此出队（{ $amount }）。
algorithm-slf = SLF
    .gist = SPFA 的优化：更优的插到队首
    .queue-rule = 严格优于队首的元素插到队首，否则放到队尾。队中的元素总是使用最新的值。
    .pop-code = { algorithm-spfa.pop-code }
    .pop-comment = 取队首
    .push-code = if not in_q[v]: insert(v)
    .push-comment = 更优则插到队首
    .popped = { $cell } 位于双端队列的队首，因此出队（{ $amount }）。
algorithm-zero-one = 0-1 BFS
    .gist = 用双端队列得到 Dijkstra 的顺序
    .queue-rule = 代价为 0 的插到队首，其余放到队尾。过期元素照常出队，但不做任何更新。
    .pop-code = u = pop_front()
    .pop-comment = 队首总是最优
    .push-code = push(v, front if free)
    .push-comment = 否则放到队尾
    .popped = { algorithm-slf.popped }
algorithm-dfs = DFS
    .gist = 总是取最新的元素，可能出错
    .queue-rule = 用栈代替队列，后进先出。第一次得到值时就标记为已访问。
    .pop-code = u = pop_newest()
    .pop-comment = 取栈顶
    .push-code = { algorithm-bfs.push-code }
    .push-comment = 只入栈一次
    .popped = { $cell } 位于栈顶，因此出栈（{ $amount }）。
algorithm-greedy = 贪心
    .gist = 直奔终点，可能出错
    .queue-rule = h 最小的先出队；相同则先入队的先出。第一次得到值时就标记为已访问。
    .pop-code = u = pop_least_h()
    .pop-comment = 不看代价
    .push-code = { algorithm-bfs.push-code }
    .push-comment = 按 h(v) 排序
    .popped = { $cell } 看起来离目标最近（估价 { $estimate }），因此出队（{ $amount }）。
algorithm-astar = A*
    .gist = 带估价函数的 Dijkstra
    .queue-rule = 值加 h 最小的先出队；相同则先入队的先出。过期元素照常出队，但不做任何更新。
    .pop-code = u = pop_best()
    .pop-comment = 取堆顶
    .push-code = push(v, offer + h(v))
    .push-comment = h 是估价
    .popped = { $cell } 的{ $rules ->
        [princess] 用时
       *[grid] 距离
    }加估价（{ $value } + { $estimate }）最小，因此出队（{ $amount }）。
algorithm-bellman-ford = Bellman-Ford
    .gist = 一轮轮地松弛所有的边
    .queue-rule = 没有队列。每一轮按顺序处理所有已有值的点，总是使用最新的值。某一轮没有更新就结束。
    .pop-code = for u with a value:
    .pop-comment = 按顺序
    .push-code = if nothing changed: stop
    .push-comment = 结束
    .popped = 第 { $round } 轮处理到 { $cell }（{ $amount }）。
algorithm-cell-bfs = 不分状态的 BFS
    .gist = 每个格子只有一个访问标记，可能出错
    .queue-rule = 队列先进先出。格子在任何一层得到值后，在所有层都算已访问。
    .pop-code = { algorithm-bfs.pop-code }
    .pop-comment = 取队首
    .push-code = { algorithm-bfs.push-code }
    .push-comment = 每格只入队一次
    .popped = { algorithm-bfs.popped }
not-reversible = { $rules ->
    [chess] 反向搜索从终点出发，而战棋没有终点
    [graph] 只有救公主地图能反向搜索；对于图，请把每条边反向
   *[grid] 只有救公主地图能反向搜索：网格规则下，同一条路正反两个方向的代价可能不同
}
needs-costs-of-0-or-1 = { $algorithm } 要求每个代价或边权都是 0 或 1，而这里有别的值；请改用 spfa
needs-a-goal = { $algorithm } 需要终点，而这张地图没有；请改用 spfa

## Judging

output-ends = 输出在这组数据之前就结束了
output-goes-on = 最后一个答案之后还有 { $text }
blank-first = 输出以空行开头
trailing-spaces = 第 { $number } 行或其后的空行有行末空格
blank-missing = 第 { $number } 行之后缺少空行：每组答案之后都要有空行，最后一组也不例外
blanks-extra = 第 { $number } 行之后多了 { $extra } 个空行
no-line-break = 第 { $number } 行末尾没有换行
on-output-line = 第 { $line } 行：{ $fault }
mistake-visited-flag = 每个格子只保留最先得到的值，即使后来的更优。普通队列加访问标记会这样；到达后把格子改成墙，或只更新还没有值的格子，也会这样
mistake-stars-in-map = 搜索过程中把 `*` 写进了地图，之后树林和河流的代价就变成了 1
mistake-frozen-start = 起点与敌人相邻就不能动：只有走到敌人旁边才会停下
mistake-free-guarded-cell = 进入警戒格时没有检查代价：移动力同样必须足够
mistake-stops-on-partner = 停在了队友的格子上：可以穿过队友，但那一格仍输出 `P`
mistake-partner-as-wall = 把队友当成了障碍物：队友是可以穿过的
mistake-goal-fight = 漏掉了终点的战斗：终点上的怪物也要打
not-a-row = { $text } 不是一行 { $cols } 个格子
wrong-row-count = 答案有 { $found } 行，而地图有 { $rows } 行
cell-altered = { $cell } 输出为 `{ $printed }`，而地图上是 `{ $symbol }`
cells-missed = 漏掉 { $missed } 个格子
cells-extra = 多标 { $extra } 个格子
cells-missed-and-extra = { cells-missed }，{ cells-extra }
cell-missed = 漏掉了 { $cell }：到达 { $from } 时还剩 { $left } 点移动力，而{ $terrain }的代价是 { $cost }
start-starred = 多标了 { $cell }：起点仍应输出 `Y`
partner-starred = 多标了 { $cell }：可以穿过队友，但不能停留
cell-starred = 多标了 { $cell }：{ $reason }
path-denied = 输出说无路可走，其实有一条 { $best } 秒的路
expected-line = 应为 `{ $expected }`，却是 { $found }
wrong-total = 输出说用时 { $claimed } 秒，但下面的路径用时 { $seconds } 秒
path-from-wall = 输出了路径，但起点不可进入
path-slow = 路径合法，但比最短路慢 { $more } 秒：用时 { $seconds } 秒，最优为 { $best } 秒
first-late = { $cell } 是第一个没能尽早到达的格子
finish-missing = 这一行之后应有 `{ $finish }`
fight-missing = 缺少 { $at } 处的战斗：怪物的生命值为 { $points }
fight-short = { $at } 处的战斗太短，只有 { $fought } 秒：怪物的生命值为 { $points }
expected-beat = 应为 `{ $second }s:{ $at }->(r,c)` 或 `{ $second }s:FIGHT AT { $at }`，却是 { $found }
hero-elsewhere = 勇士此时在 { $at }，不在 { $printed }
off-the-map = { $to } 在地图之外
not-a-neighbour = { $to } 与 { $at } 不相邻
walks-into-wall = { $to } 是{ $terrain }，不可进入
no-fight-due = { $at } 处没有怪物要打
fight-long = { $at } 处的战斗太长：怪物的生命值为 { $points }
misnumbered = 秒数编号有误：这是第 { $second } 秒，不是第 { $numbered } 秒
path-ends-early = 路径止于 { $at }，而终点是 { $goal }
diagonal-jump = 从 { $at } 到 { $to } 是斜着走：勇士只能上下左右移动
clue-unsteady = 这个错误并非每次都出现：同一输入运行 { $runs } 次，出错 { $failed } 次。程序是否用了未初始化的变量、随机数或时钟？
clue-no-output = 无论输入什么，程序都没有输出。是否用 `freopen`、`fopen` 之类把结果写进了文件？程序必须使用标准输出。
clue-no-input = 程序没有读标准输入就结束了。是否用 `freopen`、`fopen` 之类读了文件？评测机不提供文件。
hunt-which-problem = 请说明程序解的是哪道题：内置题目用 `--like 名称`（如 hdu1874），其他题目用 `--like 样例文件`
hunt-flags-need-sample = 这些选项用来说明怎样读取样例，需要配合 `--like 样例文件`
sample-over-limit = 样例最大为 { $limit } MiB：请使用题面中的样例
cannot-imitate = 无法仿照这个样例的格式生成其他输入：样例必须是程序直接读入的纯文本，各行不带标号；如果是图，每组数据至少要有一条边
no-interpreter = 无法运行 { $path }：没有找到可用的 { $tools }
supplied = 已像旧评测机那样，为你的文件的副本提供：{ $list }。
supplied-headers = 漏写的标准头文件
supplied-freopen = 不改动标准输入输出的 `freopen`
missing-return = 原因是缺少 `return`：{ $place } 处的函数可能不返回值就结束，C++ 在 -O2 下此时的行为不可预料。请补上 `return`，或把函数改为 `void`。排除这个问题重新编译后，搜索本身通过了 { $cases } 组数据。
also-missing-return = 另外，编译器指出 { $place } 处的函数可能没有 `return` 就结束。这在 -O2 下可能导致崩溃，因此本次编译没有开 -O2。
number-differs = 程序输出 { $printed }，{ $kind ->
    [no-path] 但实际上不可达
    [unbounded] 但经过负环可以到达那里
   *[finite] 但距离是 { $right }
}
word-differs = 输出了 { $printed }，{ $kind ->
    [no-path] 但没有路径，应输出 { $right }
    [unbounded] 但从起点能到达负环，应输出 { $right }
   *[words] 应输出 { $right }
}
not-compared = 未比较：答案以外的输出，例如 { $line }。
number-of = 对于{ $place }，{ $fault }
numbers-missing = 应输出 { $wanted } 个距离，程序只输出了 { $found } 个
our-output = 我们的答案
sample-disputed = 程序与 wayfront 对样例本身的答案就不一致，因此没有继续测试
sample-case = 第 { $case } 组：{ $fault }。
sample-either = 可能是程序有错，也可能是这些选项与题目不符。在文件里加上一行 `Sample Output` 和正确的输出，就能分辨。
sample-is-judged = 样例是按{ $rules }的规则读取的；用 `--rules grid` 可以当作普通迷宫读取。
sample-has-no-goal = 没有指定终点，所以期望输出所有距离；`--goal last` 表示只求到结点 N 的距离。
sample-see = 查看样例是怎样读取的：
kept-from-sample = { $is_stated ->
    [true] 遵守题目的约定
   *[false] 沿用样例的约定
}：{ $list }。
kept-separator = ；
kept-size = { $sizes ->
    [same] 大小不变，为 { $size }
    [square] 正方形地图，最大 { $size }
   *[any] 地图最大 { $size }
}
kept-reading = 按程序的读法（它同样符合样例）：{ $flags }
kept-mark = { $most ->
    [1] 一个
   *[other] 至多 { $most } 个
}{ $end ->
    [start] 起点
   *[goal] 终点
}
kept-ends = { $corners ->
    [true] 未标出的端点在角上
   *[false] 未标出的端点位置不变
}
kept-wall = 四周是墙
kept-keys = 每种钥匙和门最多出现一次
kept-nodes = { $is_exact ->
    [true] 恰好
   *[false] 至多
} { $nodes } 个结点，从 { $first } 开始
kept-last = 终点是最后一个结点
kept-costs = 边权从 { $least } 到 { $most }
kept-no-negative = 没有负权边
kept-no-cycle = 没有负环
kept-no-loop = 没有自环
kept-no-parallel = 没有重边
kept-path = { $has_goal ->
    [true] 终点总是可达
   *[false] 处处可达
}
kept-limit = 答案小于 { $limit }（以防大小一行里的这个数是时限）
kept-one-case = 每次输入一组数据
beyond-sample = 样例里没有这种数据，所以不算错：{ $feature ->
    [no-path] 没有路径时
    [several-cases] 一次输入有多组数据时
    [other-sizes] 大小与样例不同时
    [other-start] 起点不是第一个结点时
   *[parallel-edges] 有重边时
}，程序的答案与我们的不同。如果题目允许这种数据，请在样例里加一组。
input-shape = { $shape ->
    [least] 最小规模
    [cut-off] 没有路径的数据
    [chain] 边权最大的长链
    [back-chain] 倒序编号的长链
    [dense] 稠密图
    [star] 菊花图
    [negative-cycle] 很长的负环
    [lattice] 网格图
    [spfa-trap] 卡 SPFA 的图
    [row] 最扁的网格
    [column] 最窄的网格
    [open] 没有墙的网格
    [winding] 蛇形通道
    [crowded] 布满特殊地形的网格
   *[random] 随机数据
}
input-nodes = { $nodes } 个结点、{ $edges } 条边
input-cells = { $floors ->
    [1] { $size } 格
   *[other] { $floors } 层 { $size } 格
}
limits-tested = 已按数据范围测试：{ $shapes }。最大的输入有 { $size }。
limits-untested = 未测试：{ $has_some ->
    [true] { $fields } 很大的情况，因为没有给出上限
   *[false] 题目的数据范围，因为没有给出
}。要测试，请加上 `--limits "{ $example }"`，并换成题目里的数。
words-not-compared = 未比较：输出中的文字。没有给出 `--answer`，所以只比较了数字。
fails-sample = 你的程序没有通过样例，所以没有继续测试。
clue-same-output = 无论输入什么，程序的输出都一样。
clue-never-ends = 即使是最小的地图，程序也没有结束。读到输入末尾时它会停止吗？
clue-first-case-only = 程序只回答了第一组数据，而输入可以有多组。
clue-left-over = 这几组数据单独运行都能通过。是不是处理完上一组后没有清空？
clue-queue-both = 在这张地图上，若每次更新都入队，普通队列从起点搜要容纳 { $entries } 个元素，从终点搜要容纳 { $backward } 个。
clue-queue = 在这张地图上，若每次更新都入队，普通队列要容纳 { $entries } 个元素。
clue-route = 最短路经过 { $cells } 个格子，用时 { $seconds } 秒。
clue-large = 没有找到出错的小地图，这张是 { $size }。
clue-at-limits = 程序通过了小的随机数据，第一次出错是在{ $shape }上，规模为 { $size }。
clue-overflow = { $is_least ->
    [true] 程序能处理题目允许的最小输入吗？
   *[false] 数组、整数类型和表示无穷大的值都够大吗？
}
clue-slow = 同一个格子或结点是不是出队了太多次？这组输入是合法的，但可能比 OJ 的测试数据更强。
clue-harsh = 请对照这些数字检查数组大小和各种上限。这张地图是合法的，但可能比评测机的数据更强。

## Rule sets

amount = { $rules ->
    [chess] { $value } 点移动力
    [princess] { $value } 秒
   *[grid] 距离 { $value }
}

## Searches

barrier-never-entered = 那里是{ $terrain }，不可进入
barrier-no-origin = { $origin } 是{ $terrain }，搜索无法从那里出发
barrier-too-costly = { $terrain }的代价是 { $cost }，而到达 { $from } 时最多只剩 { $left }
barrier-partner-guarded = { $enemy } 的敌人会让 Y 停在队友的格子上，而那里不能停留
barrier-last-point = 进入它会用完移动力，而队友的格子不能停留
barrier-guarded = 每条路都要经过警戒格：{ $enemy } 的敌人让 Y 停在 { $on }
barrier-runs-out = 移动力在半路用完，最近只能到 { $nearest }
barrier-far-off = 它周围的格子也都走不到
barrier-sealed = { $walls ->
    [chess] 它被障碍物和敌人隔开了
    [princess] 它被陷阱隔开了
    [grid] { $moves ->
        [knight] 马无论怎么跳都落不到那里
       *[other] 它被墙隔开了
    }
   *[other] 它被不可进入的格子隔开了
}
expected-position = 应为整数或 `end`

## Teaching

cell-corrected = { $amount }，前驱 { $parent }，已修正
cell-reached = { $amount }，前驱 { $parent }
cell-origin = { $amount }：搜索从这里开始
cell-blocked = 不可进入
cell-never-reached = 始终未到达
cell-not-yet = 尚未到达
cell-wrong = ✗ 应为：{ $best }
cell-queued = { $has_stack ->
    [true] 在栈中
   *[false] 在队中
}
cell-queued-again = 再次入队
cell-guarded = 警戒格，不入队
cell-popped = 已出队 { $pops } 次
cell-cost = 代价为 { $cost }{ $rules ->
    [chess] { " " }点移动力
    [princess] { " " }秒
   *[grid] { "" }
}{ $guarded ->
    [true] ，警戒格
   *[false] { "" }
}
cell-at-best = 到达时的最优值：{ $best }。
why-unreachable = { $cell } 无法到达：{ $reason }。
why-origin = 搜索从 { $cell } 出发（{ $held }）。
why-wrong = { $algorithm } 保留了第一个候选值（{ $held }），它不如最优值（{ $best }）。
why-ends-worse = { $algorithm } 最终得到{ $held }，而其实可以是{ $best }。
why-unfinished = { $algorithm } 结束时 { $cell } 的值（{ $held }）还不是最优；搜索用不到它的最优值（{ $best }）。
why-right = { $cell } 最终的值（{ $held }）已是最优。
why-missed = { $cell } 本可以到达（{ $best }），但 { $algorithm } 在途中丢弃了更优的候选值。
why-flagged = { $cell } 本可以到达（{ $best }），但途中有个格子已在别的状态下访问过，{ $algorithm } 不再进入。
why-not-needed = { $algorithm } 还没搜到 { $cell }，就已到达目标并结束。
task-stops = Y 有 { $mv } 点移动力（MV），能走到哪些格子？
task-route = { $rules ->
    [princess] 怎样走能最快救到公主？
   *[grid] 从{ $starts ->
        [1] 起点
       *[other] 任一起点
    }到{ $goals ->
        [1] 终点
       *[other] 任一终点
    }的最短路是哪条？
}
start-blocked = { $cell } 是{ $terrain }，不可进入，因此无路可走。
queue-or-stack = { $has_stack ->
    [true] 栈
   *[false] 队列
}
start = { queue-or-stack }中只有{ $backward ->
    [true] 终点
   *[false] 起点
}：{ $cell }（{ $amount }）。
source = { $stale ->
    [true] 正在用 { $from } 的旧值（{ $amount }）扩展。
   *[false] 正在扩展 { $from }（{ $amount }）。
}
offerer = { $stale ->
    [true] { $cell } 的过期元素
   *[false] { $cell }{ " " }
}
brief-stale-pop = { $cell } 出队（{ $amount }），是过期元素
brief-pop = { $pops ->
    [1] { $cell } 出队（{ $amount }）
   *[other] { $cell } 再次出队（{ $amount }）
}
brief-turn = 轮到 { $cell }（{ $amount }）
slide-pop = { $has_queue ->
    [true] { $cell } 出队（{ $amount }）。
   *[false] 轮到 { $cell }（{ $amount }）。
}
slide-round = 第 { $round } 轮结束。
slide-offer = { $kind ->
    [dropped] { $cell } 的候选值 { $offer }
    [corrected] { $cell } 从 { $old } 改为 { $offer }
   *[reached] { $cell }（{ $offer }）
}
slide-offers = { $kind ->
    [dropped] 给 { $list } { $all ->
        [1] 更优
       *[other] 都更优
    }，却被 { $algorithm } 丢弃。
    [corrected] 松弛成功：{ $list }。
   *[reached] 首次到达 { $list }。
}
slide-nothing = 没有值改变。
pop-goal = 它就是目标，队中没有更优的元素，搜索结束。
pop-goal-unproven = 它就是目标，搜索结束，但不能保证这条路最优。
pop-dropped = 该{ thing }已有更优的值（{ $held }），这个元素已过期，直接跳过。
pop-stale = 该{ thing }已有更优的值（{ $held }），这个元素已过期，但仍会被扩展。
pop-alone = { $rules ->
    [graph] 它没有出边。
   *[grid] 它没有相邻格。
}
pop-first = { $rules ->
    [graph] 接下来检查它的出边。
   *[grid] 接下来检查它的相邻格。
}
pop-again = 这是它第 { $pops } 次出队：更优的值需要继续往下传。
relax-blocked = { $cell } 是{ $terrain }，不可进入。
relax-water = { $cell } 的水域只能从水域进入。
relax-too-costly = 走到 { $cell }（{ $terrain }）的代价为 { $cost }，而 { $from }只剩 { $left } 点移动力。
relax-partner-guarded = { $cell } 的{ $terrain }与 { $enemy } 的敌人相邻。走到那里就必须停下，而队友的格子不能停留。
relax-last-point = 进入 { $cell } 的{ $terrain }会用完移动力，而队友的格子不能停留。
offer-guarded = { $cell } 的{ $terrain }与 { $enemy } 的敌人相邻，移动力清零，{ $from }给出候选值 0{ offer-against }
offer-made = 走到 { $cell }（{ $terrain }）的代价为 { $cost }，{ $from }给出候选值 { $sum }{ $rules ->
    [chess] { " " }点
    [princess] { " " }秒
   *[grid] { "" }
}{ offer-against }
offer-diagonal = 斜走到 { $cell } 的代价为 { $cost } × √2，{ $from }给出候选值 { $sum }{ offer-against }
offer-fought = { $cell } 的{ $terrain }生命值为 { $points }，{ $from }给出候选值 { $sum }{ offer-against }
offer-dropped = { $popped ->
    [true] 但该{ thing }已出队，{ $algorithm } 丢弃了这个候选值。
   *[false] 但该{ thing }已访问，{ $algorithm } 丢弃了这个候选值。
}
offer-visited = { $popped ->
    [true] 该{ thing }已出队，丢弃候选值。
   *[false] 该{ thing }已访问，丢弃候选值。
}
offer-no-better = 松弛失败，丢弃候选值。
queued-or-pushed = { $has_stack ->
    [true] 入栈
   *[false] 入队
}
offer-first = 该{ thing }首次到达，松弛成功，{ queued-or-pushed }。
offer-ends-move = 松弛成功，但 Y 到此必须停下，不入队。
offer-queued-again = 松弛成功，再次入队。
offer-in-queue = 松弛成功；它已在队中，不再入队。
fate-blocked = { $terrain }不可进入
fate-too-costly = 移动力不足：需要 { $cost }，只剩 { $left }
fate-occupied = 队友的格子不能停留
fate-dropped = { $offer } 优于 { $old }，但已访问，丢弃
fate-visited = 已访问，丢弃 { $offer }，保持 { $old }
fate-no-better = { $offer } 不优于 { $old }
fate-first = 松弛成功，值为 { $offer }，{ queued-or-pushed }
fate-guarded = 松弛成功，值为 { $offer }，警戒格不入队
fate-queued-again = 松弛成功 { $old }→{ $offer }，再次入队
fate-in-queue = 松弛成功 { $old }→{ $offer }，已在队中
disagree-visited = { $rules ->
    [chess] { $loser } 已访问过 { $cell }，所以丢弃了剩余 { $offer } 点移动力的候选值。
   *[other] { $loser } 已访问过 { $cell }（值为 { $old }），所以丢弃了更优的候选值 { $offer }。
}
disagree-final = { $loser } 已让 { $cell } 出队，并认定它的距离就是 { $old }，所以丢弃了更优的候选值 { $offer }。
disagree-taken = { $winner } 则接受了这个候选值。
disagree-more-mv = 剩余的移动力越多越好。
disagree-more-mv-through = 剩余的移动力越多越好：原来只剩 { $old }，是因为经过了 { $cell } 代价为 { $cost } 的{ $terrain }。
disagree-expanding = { $winner } 用 { $better } 扩展 { $from }，把 { $cell } 更新为 { $offer }；{ $loser } 用较差的 { $worse } 扩展，那里的值是 { $kept }。
disagree-entering = { $winner } 用 { $better } 扩展 { $from }，把 { $cell } 更新为 { $offer }；{ $loser } 扩展时只有 { $worse }，进不去。
disagree-value = { $winner } 把 { $cell } 更新为 { $offer }；{ $loser } 到最后也只得到 { $kept }。
disagree-missed = { $winner } 到达了 { $cell }，值为 { $offer }；{ $loser } 始终没有到达。
guess-unchanged = 松弛失败
guess-updated = 松弛成功
guess-queued = 松弛成功，入队
guess-not-queued = 松弛成功，不入队
ask-pop = { $dated ->
    [true] { $algorithm } 接下来让哪个{ thing }出队？选项中注明了它在第几步入队。
   *[false] { $algorithm } 接下来让哪个{ thing }出队？按它的字母，或点击它。
}
ask-turn = 接下来轮到哪个{ thing }？按它的字母，或点击它。
ask-relax = 现在检查 { $cell }（{ $terrain }），它{ $reached ->
    [true] 已经有值（{ $old }）
   *[false] 还没有值
}。这个{ thing }会怎样？
tag = { $tag ->
    [start] 开始
    [pop] 出队
    [turn] 轮到
    [round] 一轮
    [stale-pop] 过期元素
    [blocked] 不可进入
    [too-costly] 移动力不足
    [occupied] 不能停留
    [dropped] 丢弃
    [visited] 已访问
    [no-better] 松弛失败
    [corrected] 修正
    [reached] 已到达
    [done] 完成
    [negative-cycle] 负环
    [lucky] 碰巧正确
    [wrong] 错误
    [result] 结果
    [agree] 一致
    [disagree] 分歧
    [breakpoint] 断点
    [unfinished] 未确定
    [not-needed] 无需搜索
    [missed] 漏掉
    [no-path] 无路可走
    [cut-short] 未列完
    [too-large] 太大
    [ready] 就绪
    [walk] 移动
    [monster] 怪物
    [fight] 战斗
    [arrived] 抵达
    [guessed-right] ✓ 答对
    [guessed-wrong] ✗ 答错
    [finished] 结束
    [well-done] 学完了
    [accepted] 答案正确
    [presentation] 格式错误
    [live] 当前答案
    [fools-bfs] 卡掉 BFS
    [working] 计算中
    [saved] 已保存
    [changed] 文件有变
    [reloaded] 已重新读取
    [warning] 警告
   *[note] 提示
}
ending-stops = { $algorithm } 找到 { $stops } 个可以停留的格子。
ending-slow = { $algorithm } 的答案是 { $found } 秒，而最优是 { $best } 秒。
ending-lucky = 答案是对的，但它{ faults }。
ending-wrong = 它{ faults }。
overestimate = { $node } 的估价过高：估价为 { $estimate }，而从那里到终点只有 { $left }。
best-route = 最短路用时 { $cost } 秒。
no-route = 无法到达{ goal-name }。
contest-wrong = { $algorithm } 的答案错误：它{ faults }。
contest-misled = { $algorithm } 的答案错误。
contest-several-wrong = { $algorithms } 的答案错误。
contest-lucky = 答案都正确，但 { $algorithm } { faults }。
contest-cycle =
    { $count ->
        [1] { $algorithms } 发现了负环，就此停下。
       *[other] { $algorithms } 都发现了负环，就此停下。
    }
contest-tied = 答案都正确，各出队 { $pops } 次。
contest-right = 答案都正确。工作量：{ $work }。
live-stops = Y 可以停在 { $stops } 个格子上。
live-bfs-right = BFS 也能答对。你能卡掉它吗？
live-rival-right = { $algorithm } 在这张图上是正确的。
live-bfs-slow = BFS 的答案却是 { $cost }。
live-bfs-misses = BFS 漏掉了 { $cells }。
live-bfs-misses-many = BFS 漏掉了 { $missed } 个格子。
live-watch = 按 [Esc] 看它错在哪里。
no-path-blocked = 无法到达{ goal-name }：{ $cell } 是{ $terrain }，不可进入。
no-path-sealed = 无法到达{ goal-name }：地图的阴影部分被隔开了。
walk-slow = 这条路用时 { $value } 秒，而最优是 { $best } 秒。
walk-to-cell = 走到 { $end } 要移动 { $moves } 次，还剩 { $left }{ $caveat ->
    [worse] ，而最优是剩 { $best } 点。
    [partner] ，但队友的格子不能停留。
   *[none] 。
}
last-blow = 最后一击：{ $cell } 的{ $terrain }被打败了。
blow = 勇士攻击 { $cell } 的{ $terrain }，它的生命值还剩 { $points }。
hero-walks = 勇士从 { $from } 走到 { $cell }。
move-guarded = 从 { $from } 走到 { $cell } 的{ $terrain }，代价为 { $cost }，又与 { $enemy } 的敌人相邻，移动力清零：还剩 { $amount }。
move = 从 { $from } 走到 { $cell } 的{ $terrain }，代价为 { $cost }：还剩 { $amount }。
hero-meets = 勇士从 { $from } 走到 { $cell }，那里的{ $terrain }生命值为 { $points }。
goal-name = { $rules ->
    [princess] 公主所在的格子
   *[grid] { $goals ->
        [1] 终点
       *[other] 任何终点
    }
}
offer-against = { $against ->
    [better] ，优于原值 { $old }。
    [no-better] ，不优于原值 { $old }。
   *[nothing] 。
}
faults = { $kinds ->
    [farther] 还没找到最短路就停下了
    [missed] 漏掉了 { $missed }
    [misvalued] 算错了 { $misvalued }
   *[both] 漏掉了 { $missed }，还算错了 { $misvalued }
}
remark-of = { $algorithm }：{ $text }
task-costs = 从{ $starts ->
    [1] 起点
   *[other] 最近的起点
}到每个{ place }的最短距离是多少？
many-starts = { queue-or-stack }中有 { $starts } 个起点。
relax-corner = 斜走到 { $cell } 会穿过 { $wall } 的墙角。
fate-corner = 会穿过墙角
ending-costs = { $algorithm } 求出了 { $cells } 个{ place }的距离。
ending-too-long = { $algorithm } 的答案是 { $found }，而最优是 { $best }。
ending-no-path = { $algorithm } 没有找到路径，但其实有一条距离为 { $best } 的路径。
ending-unbounded = { $algorithm } 的答案是 { $found }，但最短路并不存在：{ some-goal }可以经负环到达。
some-goal = { $goals ->
    [1] 终点
   *[other] 某个终点
}
goal-unbounded = 最短路不存在：{ some-goal }可以经负环到达。
true-distance = { $goals ->
    [1] 终点
   *[other] 最近的终点
}真正的距离是 { $best }。
stopped-for-goal =
    { $is_reached ->
        [true] { $algorithm } 到此停下，没有算完。
       *[false] { $algorithm } 还没到达{ $goals ->
            [1] 终点
           *[other] 任何终点
        }就停下了。
    }{ true-distance }
cheapest-route = 最短距离是 { $cost }。
route-too-late = 最短路的代价为 { $cost }，但只有代价{ $is_below ->
    [true] 小于
   *[false] 不超过
} { $limit } 的路才算数，所以无解。
live-costs = 可以到达 { $cells } 个{ place }，最大距离是 { $most }。
live-bfs-misvalues = BFS 算错了 { $cells }。
walk-in-seconds = 从 { $first } 到 { $last } 的这条路用时 { $seconds } 秒{ $caveat ->
    [true] ，而最优是 { $best } 秒。
   *[false] 。
}
walk-at-cost = 从 { $first } 到 { $last } 的这条路移动 { $moves } 次，距离为 { $cost }{ $caveat ->
    [true] ，而最优是 { $best }。
   *[false] 。
}
move-paid = 从 { $from } 走到 { $cell }，代价为 { $cost }，距离变为 { $total }。
move-along-edge = 边 { $edge } 的边权为 { $cost }，距离变为 { $total }。
why-dropped =
    { $cell } 本可以到达（{ $best }），但第 { $step } 步时 { $at } { $flag ->
        [other-state] 所在的格子已在别的状态下访问过
        [final] 已经出队
       *[visited] 已被访问
    }，{ $algorithm } 丢弃了给它的候选值（{ $offer }）。
pop-guarded = 它是警戒格，到此必须停下，不检查相邻格。
never-fooled-line = { $size } 的地图卡不掉 BFS：到每个格子都只有一条路；请用 2x3 或更大的尺寸
never-fooled-small = { $size } 的战棋地图卡不掉 BFS：有两条来路的格子后面没有别的格子；请用 2x3 或更大的尺寸
never-fooled-mv = 移动力为 { $mv } 的地图卡不掉 BFS：至少需要 { $least }
none-fools-bfs = 试了 { $tries } 张 { $size } 的 { $style } 地图，都卡不掉 BFS；请加大尺寸{ $has_mv ->
    [true] 、换一个 --mv
   *[false] { "" }
}，或换一种 --style
too-few-maps = 这类 { $size } 的地图只找到 { $found } 张不同的；请减少 --cases，加大尺寸，或换一种 --style
ask-offer = 它给 { $cell }（{ $terrain }）的候选值是多少？
guess-pop = { $cell } 第{ $step }步
recap-pop = 下一个出队的是 { $cell }
recap-offer = { $cell } 的候选值：{ $answer }
recap-fate = { $cell } { $answer }

## Code listings

code-array = { $rules ->
    [chess] mv
    [princess] time
   *[grid] dist
}
code-better = 严格更优
code-first = 只取首次
code-goal = 不会有更优的了
code-stale = 已有更优值
code-refusals = { $rules ->
    [chess] 被挡或移动力不足
    [princess] 陷阱
   *[grid] { $octile ->
        [true] 墙或墙角
       *[false] 墙
    }
}
code-guarded = 移动力清零
code-stop = 不入队
code-parent = 并记前驱为 u
code-diagonal = 斜走 × √2
figure-answer = { $yes ->
    [true] 是
   *[false] 否
}
figure-first = 首次到达
figure-pushed = 入队
figure-not-pushed = 已在队中

## Keys

key-step =
    .hint = 单步
    .help = 前进、后退一步
key-pop =
    .help = 下一次、上一次出队
key-play =
    .hint = 播放
    .help = 播放或暂停
key-speed =
    .help = 加速、减速
key-ends =
    .help = 开头、结尾；也可用 g G
key-go-to =
    .help = 跳到指定的一步
key-next-view =
    .help = 下一个视图
key-view =
    .help = 按编号选视图
key-algorithm =
    .hint = 算法
    .help = 选择算法
key-reverse =
    .help = 从另一端搜索
key-case =
    .help = 上一组、下一组数据
key-compare =
    .hint = 对比
    .help = 打开或关闭并排对比
key-disagreement =
    .hint = 下一处分歧
    .help = 下一处分歧
key-sides =
    .hint = 选对比算法
    .help = 选择至多三个算法对比
key-edit =
    .help = 编辑地图
key-open =
    .hint = 打开
    .help = 打开或生成地图
key-legend =
    .help = 设置符号的含义
key-take-legend =
    .hint = 确定
key-set-start =
    .hint = 起点
key-set-goal =
    .hint = 终点
key-problem =
    .hint = OJ 题目
key-symbol =
    .hint = 符号
key-meaning =
    .hint = 含义
key-swap-walls =
    .hint = 互换墙和空地
key-present =
    .help = 演示：只显示地图和队列
key-textbook =
    .help = 显示常见的 C++ 写法
key-lessons =
    .help = 学习教程
key-quiz =
    .help = 做小测验
key-every-step =
    .hint = 每步都问
    .help = 每一步都提问
key-replay =
    .hint = 重做
key-cursor =
    .help = 移动光标，也可点击
key-leap =
    .help = 光标一次移动十步
key-why =
    .hint = 为什么
    .help = 它的值为什么是这样？
key-breakpoints =
    .help = 设置断点
key-break =
    .help = 下一个、上一个断点
key-zoom =
    .help = 缩放；图形与列表互换
key-save-frame =
    .help = 把当前画面存为 SVG
key-next-page =
    .hint = 下一页
    .help = 教程的下一页
key-previous-page =
    .hint = 上一页
    .help = 上一页
key-leave-lesson =
    .hint = 离开
    .help = 离开教程
key-answer =
    .hint = 作答
    .help = 回答问题
key-answer-cursor =
    .help = 用光标所在的格子作答
key-leave-quiz =
    .hint = 离开
    .help = 结束测验
key-next-question =
    .hint = 继续
    .help = 下一题
key-done =
    .hint = 完成
    .help = 在这张地图上单步运行
key-move =
    .hint = 移动
    .help = 移动，也可用 h j k l
key-paint =
    .hint = 绘制
    .help = 绘制，也可拖动鼠标
key-stroke =
    .help = 边移动边绘制；或 HJKL
key-brush =
    .hint = 画笔
    .help = 下一支画笔，或按它的键
key-save =
    .hint = 保存
    .help = 保存
key-undo =
    .hint = 撤销、恢复
    .help = 撤销、恢复
key-size =
    .help = 修改尺寸
key-set-mv =
    .help = 设置移动力
key-more-mv =
    .help = 移动力加一、减一
key-save-as =
    .hint = 另存为
    .help = 另存为
key-rules =
    .help = 更换规则
key-finish-edge =
    .hint = 连到这里
    .help = 让新的边连到这里
key-select-near =
    .hint = 选择
    .help = 选择结点或边，也可点击
key-select-next =
    .help = 下一个结点或边
key-done-with-graph =
    .hint = 完成
    .help = 单步运行这张图
key-change =
    .hint = 修改
    .help = 修改名字或边权
key-add-node =
    .help = 添加结点
key-add-edge =
    .help = 从这个结点添加一条边
key-move-node =
    .help = 移动结点，也可拖动
key-reverse-edge =
    .help = 把边反向
key-remove =
    .help = 删除
key-make-start =
    .help = 设为起点
key-make-goal =
    .help = 设为或取消终点
key-estimate =
    .help = 设置估价（用于 A*）
key-direction =
    .help = 有向或无向
key-take-lesson =
    .hint = 学习教程
key-scroll =
    .hint = 滚动
key-close =
    .hint = 关闭
key-select =
    .hint = 选择
key-go-there =
    .hint = 前往
key-run-to-break =
    .hint = 运行到下一个、上一个
key-next =
    .hint = 下一个
key-keep =
    .hint = 确定
key-tick =
    .hint = 勾选
key-pick =
    .hint = 打开
key-section =
    .hint = 下一栏
key-accept =
    .hint = 确定
key-cancel =
    .hint = 取消
key-yes =
    .hint = 是
key-no =
    .hint = 否
key-restore =
    .hint = 恢复
key-discard =
    .hint = 放弃
key-not-now =
    .hint = 以后再说
key-help =
    .hint = 帮助
key-back =
    .help = 取消或返回
key-quit =
    .help = 退出
key-language =
    .help = English

## Notices and dialogs

expected-mv = 应为 0 到 { $limit } 之间的整数
expected-file-name = 请输入文件名
generated-map = { $style }，种子 { $seed }
more-warnings = 这个文件还有 { $more } 条警告。
restored-map = 恢复的地图
pasted-map = 粘贴的地图
bad-paste-heading = 这不是地图
bad-paste =
    { $report }

    当前内容没有改变。
pasted-text = 粘贴的文本
not-saved-heading = 未能保存
map-saved = 地图已存入 { $path }。
form-cannot-hold = 该文件的格式存不下这处修改，请另存为 .txt
map-not-saved =
    无法保存 { $path }：{ $cause }。

    你的修改还在：关闭此窗口后，按 `a` 可存到别处。
frame-saved = 当前画面已存入 { $path }。
unreadable-heading = 文件已改变，但无法读取
unreadable =
    { $report }

    在文件改好之前，仍显示上一张正确的地图。
file-changed = 磁盘上的文件已改变。你未保存的修改仍然保留；保存前会先询问。
file-reloaded = 磁盘上的文件已改变，现在显示的是它的新内容。
solving-edit = 正在求解当前的地图。
start-in-the-way = 起点在这里。请先移走它：到另一个格子上按 [y]。
nothing-to-undo = { $undo ->
    [true] 没有可撤销的操作。
   *[false] 没有可恢复的操作。
}
no-mv-to-set = 只有战棋才有移动力。按 [c] 更换规则。
one-rule-set = 这个文件有多组数据，它们必须使用同一种规则。
no-goal-to-reverse = 只有救公主地图能从终点反向搜索。按 [o] 打开一张。
only-one-case = 这个文件只有一组数据。按 [o] 打开其他地图。
last-lesson = { $lessons ->
    [1] 这是最后一页。
   *[other] 这是最后一课。
}按 [p] 做小测验，或按 [e] 画一张卡掉 BFS 的地图。
speed-max = 最快
view-frontier = 哪些格子在队中、正在扩展、已到达
view-heat = 用数字和颜色显示每个格子的值
view-reach = 目前可以到达的格子
view-path = 一步步走到终点或光标处
view-work = 每个格子的出队次数
view-title = { $view ->
    [heat] 热力图
    [reach] 可达
    [path] 路径
    [work] 出队次数
   *[frontier] 搜索
}
no-break-after = 此后不会再触发断点。
no-break-before = 此前没有触发过断点。
no-more-disagreement = 此后没有分歧了。按 [End] 看结果，或按 [Home] 从头开始。
agree-but-flawed = 这些算法没有分歧，但这不代表每个值都正确。按 [End] 看结果。
agree = 这些算法在这张地图上没有分歧，至多只是工作量不同。按 [End] 看结果。
play-state = { $state ->
    [working] 计算
    [playing] 播放
   *[paused] 暂停
}
position = { $unit ->
    [second] 第 { $position } 秒
    [move] 第 { $position } 次移动
   *[step] 第 { $position } 步
}
out-of-unknown = / …
out-of = / { $length }
burst-key = 这个按键来得太快，不像是手按的，因此没有保存或放弃任何内容。请再按一次。
how-to-paste = { $system ->
    [windows] 粘贴：右键点击标题栏，选“编辑”、“粘贴”；也可试试 Ctrl-Shift-V。
    [macos] 粘贴请按 Cmd-V。
   *[other] 粘贴请按 Ctrl-Shift-V，或使用终端的菜单。
}
lesson-chooses = 教程中的地图和算法是固定的。按 [Esc] 离开教程后可以自己尝试。
read-by-guess = 按猜测读取：{ $reading }
reading-keys = { $can_change ->
    [true] 按 [i] 修改，按 [→] 单步运行。
   *[false] 按 [→] 单步运行。
}
reread-failed = 这种读法不适用于所有数据
textbook-note = { $rules ->
    [chess] 现在警戒格也会入队，出队时再丢弃。这份代码中 `visited` 存的是剩余移动力。
    [princess] 现在从终点开始搜索，这样每个元素的 `next` 都指向终点方向。
    [graph] 这是常见的 C++ 写法，`adj[u]` 是 u 的出边。
   *[grid] 这是常见的 C++ 写法，`near(u)` 列出相邻格。
}再按 [T] 退出经典题解。
presenting = 按键照常可用，再按 [f] 恢复完整界面。

## The command line

flag-check-input = 程序读入的输入文件
flag-check-output = 程序的输出；`-` 表示标准输入
flag-check-show = 在界面中打开第一组出错的数据
two-standard-inputs = INPUT 和 OUTPUT 不能都是标准输入
accepted-count = 共 { $cases } 组数据，通过 { $accepted } 组。
add-show = 加上 --show 可在地图上查看第一组出错的数据。
case-accepted = 第 { $case } 组：答案正确（Accepted）
case-presentation = 第 { $case } 组：格式错误（Presentation Error）：{ $fault }
case-wrong = 第 { $case } 组：答案错误（Wrong Answer）：{ $fault }
flag-map = 文件、内置地图名，或 `-`（标准输入）
flag-compare-json = 输出 JSON 而不是表格
label-algorithm = 算法
label-answer = 答案
label-improvements = 更新
row-verdict = { $correct ->
    [true] 正确
   *[false] 错误
}
flag-edit-file = 文件（可以还不存在）或内置地图名
flag-edit-size = 新网格的尺寸
new-map = 新地图
legend-has-no-floor = 新地图要用空地填满，但符号表里没有表示空地的符号；请加上一个，如 `.=floor`
flag-export-output = 输出文件：.html 是可单步的网页，.png、.svg、.txt 是单个画面，.gif 是动画
flag-export-size = 画面尺寸，以字符计 [默认：100x30；加 --bare 时为 114x32 或 96x27；网页为 120x25]
flag-export-frames = --each 的文件数上限，或 GIF、网页均匀抽取的帧数 [默认：150；网页为全部]
flag-export-light = 白底黑字，适合讲义
expected-screen-size = 应为「列数x行数」，从 { $least } 到 { $most }
unknown-format = 无法判断 { $path } 的格式：文件名应以 .html、.png、.svg、.txt 或 .gif 结尾
flag-force = 文件已存在时覆盖它
output-exists = { $path } 已存在；请另取一个文件名，或加上 --force 覆盖它
output-is-input = { $path } 是本命令要读取的文件，请另取一个文件名
progress-search = 正在搜索：{ $steps } 步
progress-frame = 第 { $frame } 帧，共 { $frames } 帧
film-made = 共 { $frames } 帧，{ $sampled ->
    [true] 均匀取自
   *[false] 对应
} { $length } { $unit ->
    [second] 秒
    [move] 次移动
   *[step] 步
}
help-reading = 读取地图
flag-rules = 规则；默认由内容判断
flag-mv = 战棋地图的移动力
flag-start = 起点；网格和图可以有多个，图还可以用 `all`
flag-goal = 终点；可以有多个，`last` 表示图的最后一个结点，`none` 表示求所有距离，`keys` 表示集齐钥匙
flag-encoding = 文件编码，如 gbk；自动判断有误时使用
flag-first-line = 可能是标签或尺寸的第一行是否算作地图的一行
flag-format = 文件各行的内容，如 "nodes edges / from to weight * edges / start goal"
flag-like = 这是哪道题的输入：题目名称（如 hdu1874）、题目文件或样例
flag-limits = 题目的数据范围，供 hunt 使用，例如 "nodes 1..1000, edges 1..5000, weight 1..100"
flag-answer = 输出的内容；{ $usual } 是答案，{ $lines } 是每行一个距离，{ $others } 同上但不含起点
flag-no-path = 没有路径时输出什么
flag-negative-cycle = 从起点能到达负环时输出什么
flag-count-from = 文件中第一个结点、第一行或第一列的编号
flag-count-start = 计入起点格自身的代价，用于数格子而不是数步数的题目
flag-array = 源代码中有多个字面量时，读取哪一个
flag-no-edge = 邻接矩阵中表示「没有边」的值；可以重复
flag-blocks = 空行隔开的几段是一张地图、各为一组数据，还是各个楼层
flag-break-walls = 总共可以穿过 K 次墙
flag-turn-cost = 每转 90 度增加的代价
flag-facing = 有转向代价时，出发时的朝向
flag-fuel = 共 N 份燃料，每步消耗一份，走到 `refill` 处加满
flag-case = 文件中的第几组数据，从 1 数起
flag-backward = 从终点开始搜索（救公主地图）
no-such-case = 没有第 { $case } 组数据：{ $name } 只有 { $cases } 组
no-such-map =
    找不到文件 { $name }，也没有同名的内置地图
    内置地图有：{ $maps }。
no-such-problem =
    找不到文件 { $name }，也没有同名的内置题目
    内置题目有：{ $problems }。
problem-list = 内置题目有：{ $problems }。
more-file-warnings = { $label }：还有 { $more } 条
standard-input = 标准输入
how-to-end-input = 正在读取标准输入。请粘贴内容，按 Enter 结束最后一行，再按 { $windows ->
    [true] Ctrl-Z 和 Enter
   *[false] Ctrl-D
}。
cannot-read = 无法读取 { $name }：{ $cause }
expected-encoding = 应为编码名称，例如 utf-8、gbk、big5、utf-16le 或 windows-1252
flag-generate-rules = 规则
flag-generate-size = 行数和列数，各不超过 4096；图则是结点数和边数
flag-generate-style = 地图的类型
flag-generate-seed = 随机种子；相同的种子在各平台上生成相同的地图
flag-generate-mv = 战棋地图的移动力；默认随尺寸而定
gen-needless-mv = 只有战棋才有移动力
flag-hunt-seed = 换一个种子就会试另一批地图
flag-hunt-output = 出错的输入存到哪里 [默认：failing.txt，重名则自动编号]
flag-hunt-time-limit = 每次运行的时间上限 [默认：5；Python 测试数据范围时为 15]
flag-hunt-output-limit = 每次运行的输出限制
flag-hunt-command = .c、.cpp、.py、.java 文件，或程序及其参数（不经过 shell）
expected-seconds = 应为大于 0 的秒数
progress-shrinking = 发现错误，正在缩小数据：当前规模 { $cells }
progress-hunting = 正在对拍：已试 { $cases } 组
progress-limits = 正在测试数据范围：{ $shape }，{ $size }
cannot-run = 无法运行 { $program }：{ $cause }
no-fault = 没有发现错误：运行 { $runs } 次，共 { $cases } 组数据{ $is_judge ->
    [true] ，从 2x2 到题目上限 100x100。
   *[false] 。
}换一个 --seed 可以试另一批地图。
found-fault = 发现错误（运行 { $runs } 次，共试了 { $cases } 组数据）。
block-input = 输入
block-errors = 标准错误输出的末尾
runtime-error = 运行时错误（Runtime Error）：程序结束时的状态是 { $status }。
time-limit = 超出时间限制（Time Limit Exceeded）：{ $seconds } 秒后仍在运行（见 --time-limit）。
output-limit = 超出输出限制（Output Limit Exceeded）：输出超过 { $limit } MiB（见 --output-limit）。
block-heading = { $heading }：
block-empty = { $heading }：无
more-lines = 还有 { $more } 行
input-kept = 输入已存入 { $path }。单步查看：
flag-learn-lesson = 教程的名称或编号，或自己写的 .toml 文件；省略则显示目录
lesson-list = 教程：
no-such-lesson = 没有名为 `{ $wanted }` 的教程；现有教程如下：
about =
    一次松弛一步，看清网格和图上的搜索。

    支持 HDU 3345（War Chess，战棋）和 HDU 1026（Ignatius and the Princess I，救公主）两道题的规则，
    其他迷宫、矩阵、图片或边表则使用通用规则。
command-learn = 学习教程
command-solve = 按题目格式输出每组数据的答案
command-trace = 以 JSON Lines 输出一组数据的每一步
command-compare = 在一组数据上比较所有算法
command-edit = 绘制或修改地图
command-gen = 按题目的输入格式生成地图
command-check = 评测另一个程序的输出
command-hunt = 对拍：找出让程序出错的小数据
command-export = 导出可单步的网页（.html）、图片（.png、.svg、.txt）或动画（.gif）
command-completions = 输出 shell 的补全脚本
example =
    示例：
      wayfront { $arguments }
examples =
    示例：
    { "  " }{ $examples }

    内置地图：{ $maps }
error = 错误：{ $text }
warning = 警告：{ $text }
cannot-write = 无法写入 { $path }：{ $cause }
progress-steps = { $algorithm }：{ $steps } 步
flag-solve-algo = 用这个算法求解，而不用最快的正确算法
answer-is-wrong = 第 { $case } 组：这个答案是错的，因为 { $cause }
answer-is-ours = 第 { $case } 组：{ $algorithm } 发现负环就停下了，所以这个答案来自不加 --algo 时所用的求解器
wrong-by-estimate = { $node } 的估价为 { $estimate }，而从那里到终点只有 { $left }
wrong-by-algorithm =
    { $algorithm } { $algorithm ->
        [bfs] { $negative ->
            [true] 只保留第一个候选值，而经过负权边，后来的候选值可能更优
           *[false] 只在每次移动的代价都相等时才正确
        }
        [cell-bfs] 让一个格子的所有状态共用一个访问标记，此后给该格的候选值都被丢弃
        [dijkstra] 认定出队结点的距离不再改变，而负权边会使这一点不成立
        [greedy] 只看估价，不管已经付出的代价
       *[other] 只保留第一个候选值，而它未必最优
    }
progress-case = 第 { $case } 组，共 { $cases } 组
flag-trace-algo = 算法 [默认：spfa]
flag-compare = 并排对比两到三个算法
flag-view = 视图
flag-step = 从第几步开始显示；路径视图中是第几秒
flag-cursor = 要查看的格子或结点
help-screen = 界面
flag-ascii = 图形只用 ASCII 绘制；制表符和箭头显示为双倍宽度时使用
flag-color = 使用多少种颜色
flag-no-mouse = 不接管鼠标，以便选择文字
bad-compare = --compare 需要两到三个不同的算法，例如 bfs,spfa
cursor-outside = 光标 { $cursor } 在地图之外，地图的最后一格是 { $last }
no-terminal = 可视化界面需要终端；没有终端时，`wayfront solve` 可输出答案，`wayfront export` 可保存图片
dumb-terminal = TERM 为 `dumb` 时无法绘制界面；`wayfront solve` 可输出答案，`wayfront export` 可保存图片
terminal-failed = 无法使用终端
flag-legend = 符号表，如 "#=wall .=floor x=2 S=start G=goal" 或 numbers
flag-moves = 网格地图的走法
flag-generate-moves = 网格地图的走法
gen-needless-moves = `--moves` 只用于 `--rules grid`
flag-solve-json = 每组数据输出一行 JSON，包含路径
scenario-differs = 第 { $case } 组数据：场景文件给出的长度是 { $stated }，而答案是 { $found }
flag-textbook = 按经典题解运行并显示 C++ 代码：默认用 spfa，救公主用 requeue --backward
flag-theme = 配色；auto 会查询终端的背景色
flag-export-bare = 只画地图、队列和解说，适合幻灯片
flag-export-each = 从 --step 起，每次出队、每一步或每一轮写一个带编号的文件，或作为网页的一帧
flag-export-lesson = 把一课（内置或来自文件）导出为网页，代替地图
each-needs-stills = --each 不能用于 GIF：文件名应以 .html、.png、.svg 或 .txt 结尾
rounds-of-one-run = `--each round` 只跟随一个搜索，不能与 `--compare` 或 `--view path` 同用
has-no-rounds = { $algorithm } 不分轮；请用 `--each pop`，或用 `--algo` 选 bellman-ford 或 spfa
lesson-needs-page = 课程只能导出为网页，文件名应以 .html 结尾
page-made = 已写入 { $path }，用浏览器打开即可
page-shortened = { $unit ->
    [move] 这条路径共 { $length } 次移动，本页只保留第 { $first } 到 { $last } 次。
    [step] 这次运行共 { $length } 步，本页只保留第 { $first } 到 { $last } 步。
   *[second] 这条路径共 { $length } 秒，本页只保留第 { $first } 到 { $last } 秒。
}
exported-as-list = { $as_text ->
    [true] { $size } 个字符放不下这张图，因此以列表导出；可以加大 --size，或改用 .svg
   *[false] 图形最多容纳 { $nodes } 个结点、{ $edges } 条边，因此这张图以列表导出
}
no-font = 这台电脑上没有任何字体包含字符 `{ $character }`；请安装相应字体（中文可用 Noto Sans CJK），或改为导出 .svg 或 .html
page-too-many-frames = 网页除第一帧外最多容纳 { $most } 帧，请调小 --frames
page-each-or-frames = 网页只能用 --each 或 --frames 中的一个：单用 --frames 会均匀抽取各步
page-too-long =
    这次运行{ $known ->
        [true] 共有
       *[false] 超过
    } { $length } { $unit ->
        [second] 秒
        [move] 次移动
       *[step] 步
    }，而网页最多容纳 { $most } 帧
    { $advice }
page-try-pops = `--each pop` 每次出队只取一帧，在这里放得下。
page-try-frames = `--frames { $most }` 可以均匀抽帧。也可以换一张小些的地图。
page-no-script = 当前的查看器不运行脚本。请用浏览器打开这个文件，才能单步查看。
page-control = { $name ->
    [first] 回到开头（Home）
    [back] 后退一步（←）
    [play] 播放或暂停（Space）
    [forth] 前进一步（→）
    [last] 跳到结尾（End）
    [earlier] 上一页
    [later] 下一页
   *[slider] 运行进度
}
progress-files = { $files } 个文件
files-made = { $files ->
    [1] 已写入 { $first }
   *[other] 已写入 { $files } 个文件，从 { $first } 到 { $last }
}
files-cut-short = 搜索还没结束：请调大 --frames，或换一个文件名，用 --step { $step } 接着导出
older-slides = 有 { $files } 个文件（{ $first } 到 { $last }）是以前导出的，未作改动
flag-generate-cases = 文件中包含多少组不同的数据
flag-generate-fools-bfs = 只生成能卡掉 BFS 的地图
gen-too-long = { $cases } 组 { $size } 的数据会超过文件上限 { $limit } MiB
flag-learn-check = 只检查教程及其中的断言
flag-learn-strict = 与 --check 同用：同时报告没有经过检查的数字
lesson-checked = { $name }：共 { $pages } 页，{ $claims } 条断言均成立
lesson-over-limit = { $name } 超过教程文件的上限 { $limit } MiB
command-worksheet = 生成可打印的练习纸，用于手工模拟
flag-worksheet-output = 输出文件，以 .html 结尾
flag-worksheet-key = 填好答案，供教师使用
flag-worksheet-case = 文件中的第几组数据，从 1 数起；all 表示全部，每组一页
not-a-page = 练习纸是网页，{ $path } 应以 .html 结尾；可以用浏览器打印或存为 PDF
sheet-too-large = { $size } 的地图一页放不下，最大为 { $most }；可用 `wayfront gen --rules { $rules } --size 4x5 --fools-bfs` 生成一张合适的
sheet-try-smaller = 请换一张小些的地图，例如用 `wayfront gen --rules { $rules } --size 4x5 --fools-bfs` 生成。
sheet-try-mv = 调小 `--mv` 可以缩短搜索。
sheet-try-algorithm = 这张地图用 `--algo { $name }` 就足够短。
sheet-too-long =
    { $algorithm } 在这里要出队 { $pops } 次（{ $steps } 步），手工模拟太长：练习纸最多容纳 { $most } 次
    { $advice }
sheet-too-many = 文件有 { $cases } 组数据，而一份练习纸最多容纳 { $most } 组：请用 --case N 选一组，或把文件拆开
flag-check-json = 输出一个 JSON 对象，而不是每组一行
output-is-empty = 输出是空的。程序是否用了 `freopen` 之类的文件读写？答案必须写到标准输出。
possible-mistakes = 这些答案与{ $count ->
    [1] 下面这种常见错误
   *[other] 下面任何一种常见错误
}相符，但也可能是别的问题；`wayfront hunt` 可以进一步区分。
likely-mistakes = 所有答案都与{ $count ->
    [1] 下面这种常见错误
   *[other] 同时犯了下面几种常见错误的程序
}相符：
see-it-right = 查看正确的过程：wayfront { $map }
flag-hunt-json = 输出一个 JSON 对象；除非指定 -o，否则不写文件
output-is-program = { $path } 是被测程序或它的参数；请用 -o 指定别的文件
no-temporary-folder = 无法使用临时文件夹 { $folder }：{ $cause }；请把 { $variable } 设为一个存在且可写的文件夹
no-compiler = 无法编译 { $path }：已尝试 { $compilers }（{ $cause }）；请安装编译器，或用 CXX 指定一个
does-not-compile = { $path } 编译失败
cannot-run-try = 无法运行 { $program }：{ $cause }；请试试 `-- { $instead }`
known-mistakes = 换一批新地图验证后，程序的答案仍与{ $count ->
    [1] 这种常见错误
   *[other] 同时犯了这几种常见错误的程序
}完全一致：
right-but-exit = 运行时错误（Runtime Error）：答案正确，但程序结束时的状态是 { $status }，而评测机要求返回 0。
also-exit = 另外，程序结束时的状态是 { $status }，而评测机要求返回 0。
sanitizers-stop = 开启 sanitizer 重新编译后，程序停在 { $place }：{ $cause }
row-running = 运行中
row-gave-up = 内存不足
row-cycle = 负环
flag-lang = 语言；默认取 WAYFRONT_LANG，其次是系统语言
unknown-language = WAYFRONT_LANG 是 `{ $found }`，但可用的语言只有 en 和 zh
usage-heading = 用法：
commands-heading = 命令
arguments-heading = 参数
options-heading = 选项
flag-help = 显示帮助
flag-version = 显示版本
command-help = 显示本帮助，或某个命令的帮助
flag-shell = 要为哪种 shell 生成
usage-default = [默认：{ $values }]
usage-values = [可选值：{ $values }]
usage-bad-value = '{ $value }' 不是 '{ $argument }' 的合法取值
usage-no-value = '{ $argument }' 需要一个值
usage-unknown = 无法识别的参数 '{ $argument }'
usage-missing = 缺少必需的参数：{ $argument }
usage-conflict = '{ $argument }' 不能与 '{ $other }' 同时使用
usage-repeated = '{ $argument }' 只能出现一次
usage-unreadable = 无法理解这些参数
usage-because = { $fault }：{ $cause }
usage-too-large = 数值太大
usage-zero = 编号从 1 开始
usage-not-whole = 应为非负整数
usage-range = 应在 { $least } 到 { $most } 之间
usage-similar = 提示：你是不是想用 '{ $similar }'？
usage-more = 更多说明请用 '--help' 查看。

## The disk

cause = { $kind ->
    [not-found] 文件或文件夹不存在
    [denied] 没有权限
    [folder] 这是一个文件夹
    [not-folder] 路径中有一段不是文件夹
    [full] 磁盘空间不足
    [too-large] 文件太大
   *[read-only] 文件系统是只读的
}
cause-too-long = 超过上限 { $limit } MiB
cause-not-plain = 它不是普通文件
cause-read-only = 文件是只读的
frame-not-saved = 无法在这里保存画面：{ $cause }。
file-not-read = 无法读取 { $name }：{ $cause }。
file-not-plain = { $name } 不是普通文件。
too-large-to-preview = 文件太大，不作预览。按 Enter 打开。
folder-not-listed = 无法列出 { $folder } 的内容：{ $cause }。
terminal-gone = 终端已关闭

## The screen

editing = 正在编辑  { $name } · { $edited ->
    [true] 有未保存的修改
   *[false] 没有未保存的修改
}
versus = { $left } vs { $right }
editor-badge = 编辑器
backward-badge = { $names }，反向
fact-mv = 移动力 { $mv }
fact-case = 第 { $case }/{ $cases } 组
fact-edited = 已修改
quiz-score = { $asked ->
    [0] 第 1 题
   *[other] 答对 { $right }/{ $asked }
}
lesson-number = 第 { $lesson } 课，共 { $lessons } 课
new-here = 第一次用？按 [t] 看教程
breakpoints-set = { $set } 个断点 · [n] 下一个
working = { $doing ->
    [to-end] 正在运行到结尾
    [finish] 正在完成搜索
    [breakpoint] 正在查找断点
    [disagreement] 正在查找分歧
   *[jump] 正在跳转
}：{ $known ->
    [true] { $percent }%
   *[false] 已运行 { $steps } 步
}。按 [Esc] 取消。
opening-keys = { $next ->
    [play] 按 [→] 单步，按 [Space] 播放。
    [compare] 按 [→] 单步，按 [x] 查找分歧。
   *[step] 按 [→] 单步。
}
lane-ended = 已在第 { $steps } 步结束
hint-compare = 按 [c] 对比。
hint-no-path = 按 [4] 看原因。
hint-walk = 按 [4] 看路径。
hint-start-walk = 按 [→] 前进，按 [Space] 播放。
hint-other-cell = 用 [h] [j] [k] [l] 或鼠标另选{ place }。
page-number = 第 { $page }/{ $pages } 页
quiz-over = { $every ->
    [true] 搜索结束：{ $asked } 题中答对 { $right } 题。按 [Home] 重新开始。
   *[false] { $asked } 题中答对 { $right } 题。按 [Enter] 查看各题，按 [Esc] 离开。
}
review-accepted = 这个答案是正确的。
review-keys = 按 [→] 单步，按 [w] 查看这个格子的原因。
code-heading = { $differing ->
    [0] 代码
   *[other] 代码 · ≠ 不同之处
}
code-differing = 不同的代码
help-heading = 按键
help-lead = 初学请按 [t] 看教程。字母键没反应时，请按 Shift 把输入法切到英文。
help-task = { $task ->
    [lesson] 本课
    [answer] 作答
    [step] 单步与播放
    [compare] 选择与对比算法
    [open] 地图
    [look] 调整视图
    [ask] 查看原因
    [learn] 学习
    [paint] 绘制
    [set] 地图设置
    [select] 选择
    [change] 修改图
    [save] 撤销与保存
   *[general] 通用
}
input-method = 当前是中文输入法：请按 Shift 或 Ctrl+Space 切到英文
lessons-heading = 教程
lessons-lead = 从 BFS 到 SPFA 和 Dijkstra，每课两三分钟。
sides-heading = 并排对比
sides-lead = 最多选择三个算法。
breakpoints-heading = 断点
breakpoints-lead = 以下情况会暂停播放，也可用 [n] 和 [N] 跳过去：
break-on-cell = { $cell } 的值改变
break-on-correction = 任何值被修正
break-on-queued-again = 任何{ thing }再次入队
break-on-goal = { $backward ->
    [true] 起点的值被更新
   *[false] 终点的值被更新
}
offers-cut-short = 这里只列出前 { $most } 个候选值。
offers-working = 正在回看搜索过程：已到第 { $steps } 步。按 [Esc] 取消。
why-heading = { $cell } 为什么是这样？ · { $terrain }
offers-so-far = 目前有 { $total } 个候选值：
offers-none = 它没有得到任何候选值。
offers-all = 整个搜索中共有 { $total } 个候选值：
offer-row = 第 { $step } 步  { $from } → { $to }  { $mark } { $fate }
unsaved-heading = 有未保存的修改
confirm-quit = 要放弃修改并退出吗？如需保留，请选否，再到编辑器中按 [s]。
confirm-open = 要放弃修改并打开 { $name } 吗？
replace-heading = 覆盖文件
confirm-replace = { $path } 已存在。要覆盖吗？
restore-heading = 发现草稿
restore-overtaken = 上次对 { $name } 的修改没有保存，而文件此后又有改动。要恢复这些修改吗？
restore-edits = 上次对 { $name } 的修改没有保存。要恢复吗？
restore-map = 上次有一张 { $size } 的地图没有保存。要恢复吗？
restore-keys = [y] 恢复   [n] 放弃   [Esc] 以后再说
yes-or-no = [y] 是   [n] 否
ask-size = { $rules ->
    [graph] 结点数 x 边数：
   *[grid] 行数 x 列数：
}
go-to-heading = { $unit ->
    [second] 跳到第几秒
    [move] 跳到第几次移动
   *[step] 跳到第几步
}
ask-any-position = 输入不小于 0 的整数，或 `end`：
ask-position = 输入 0 到 { $last } 之间的整数，或 `end`：
mv-heading = 移动力
ask-mv = 移动力是多少？
size-heading = 地图尺寸
new-size-heading = 新地图的尺寸
save-as-heading = 另存为
ask-file-name = 文件名或路径：
picker-heading = 打开地图
section =
    { $name ->
        [chess] 战棋
        [princess] 救公主
        [grids] 网格
        [states] 状态
        [graphs] 图
        [problems] OJ 题目
        [disk] 文件
       *[generate] 生成
    }
picker-hint = 输入文字筛选，或输入路径
picker-folder = 这是文件夹，按 [Enter] 进入。
picker-nothing = 没有这个名称。按 [Enter] 把它当作路径打开。
fact-cases = { $cases } 组数据
picker-seed = 种子 { $seed }。按 [←] [→] 更换，按 [Enter] 设置尺寸。
legend-reached = { $rules ->
    [chess] 可以停留
   *[other] 已到达
}
legend-must-stop = 必须停下
legend-crossed = 只能穿过
legend-reachable = 可到达
legend-at-fault = 出错处
legend-expanding = 正在扩展
legend-examined = 正在检查
legend-wrong = { $judged ->
    [true] 最终错误
   *[false] 算错或漏掉
}
legend-not-final = 不是最终值
legend-queued = { $has_stack ->
    [true] 在栈中
   *[false] 在队中
}
legend-parent = 来自前驱
legend-ahead = 未走
legend-walked = { $rules ->
    [chess] 已走（剩余移动力）
    [princess] 已走（秒）
   *[grid] 已走（距离）
}
legend-hero = { $rules ->
    [grid] 当前位置
   *[other] 勇士
}
legend-sealed = 被隔开
legend-bfs-misses = BFS 漏掉
legend-best-path = { $rules ->
    [princess] 最短路（秒）
   *[grid] 最短路
}
legend-your-path = 你的路径
legend-goal = { $rules ->
    [princess] 公主
   *[grid] 终点
}
legend-hit-points = 生命值
legend-guarded = 警戒格
shade-reached = 已到达
shade-path = 路径
shade-far = 远
shade-near = 近
shade-few-pops = 出队至多 10 次
shade-more-pops = 更多
shade-active = 处理中或有错
tile-missed = 漏掉
callout-dropped = 丢弃 { $offer }
cell-heading = 格子 { $cell }{ $named ->
    [true] { " " }· { $terrain }
   *[false] { "" }
}
cell-key = { $standing }   [w] 为什么
too-small = 窗口太小：wayfront 至少需要 { $width }×{ $height }。
too-small-quit = 要放弃修改并退出吗？[y] 或 [n]。
too-small-advice = 请放大窗口，或按 [q] 退出。
wrong-output = { $algorithm } 的错误输出
judges-output = 标准答案
moves-heading = 移动过程
walk-opening = { $rules ->
    [chess] Y 从 { $start } 出发，有 { $amount }。
   *[other] 路径从 { $start } 开始。
}
walk-none = 这次搜索没有找到路径。
walk-none-to = 这次搜索没有找到通往 { $cell } 的路径。
brushes-heading = 画笔 · 按键或点击选择
node-panel = 结点 { $name }
edge-panel = 边 { $name }
graph-panel = 整张图
new-edge-panel = 新的边
new-edge-ends = 从 { $from } 到 { $to }
button-weight = 修改边权（{ $weight }）
button-rename = 改名
button-add-edge = 从这里添加一条边
button-reverse = 反向
button-delete = 删除
button-start = 设为起点
button-goal = { $is_goal ->
    [true] 取消终点
   *[false] 设为终点
}
button-estimate = 设置估价（用于 A*）
button-change-estimate = 修改估价（{ $estimate }）
button-add-node = 添加结点
button-direction = { $is_directed ->
    [true] 改为无向图
   *[false] 改为有向图
}
hint-select = 点击结点或边权即可选中。
hint-move = 拖动结点或按 [Shift+→] 可移动。
ask-node-name = 新的名字：
ask-weight = 边权：
ask-estimate = 它到终点的估价：
choose-head = 从 { $from } 出发的新边连到哪里？请选中一个结点后按 [Enter]，或直接点击。
no-direction-to-reverse = 这张图的边是无向的。按 [d] 可改为有向。
select-first = { $wants_edge ->
    [true] 这个键用于边，请先选中一条边。
   *[false] 这个键用于结点，请先选中一个结点。
}
brush-start = 起点
brush-goal = 终点
setting-size = [d] 尺寸    { $rows } 行 { $cols } 列
setting-mv = [m] 移动力  { $mv }，或按 [+] [-]
setting-rules = [c] 规则    { $rules }
your-answer = 你的答案
right-answer = 正确答案
your-output = 你的输出
right-output = 一种正确的输出
values-are = { $rules ->
    [chess] 剩余移动力
    [princess] { $backward ->
        [true] 到终点的秒数
       *[false] 秒数
    }
   *[grid] 距离
}
zoom-hint = { $small ->
    [true] [Z] 放大
   *[false] [z] 缩小
}
count-pops = 出队 { $pops }
count-turns = 处理 { $turns } 次
count-corrections = 修正 { $corrections }
queue-hidden = 队列 · { $len } · 顺序已隐藏
queue-heap = 优先队列 · { $len } · 最优在前
queue-sums = 优先队列 · { $len } · dist + h 最小在前
queue-buckets = 桶 · { $len } · 最优在前
queue = 队列 · { $len }
queue-empty = 空
queue-more = +{ $more }
entry-stale = 过期
entry-again = 再次
score-heading = 结果
score-verdict = { $correct ->
    [true] ✓ 正确
   *[false] ✗ 错误
}
label-pops = 出队
label-turns = 处理
label-relaxations = 松弛
label-corrections = 修正
label-peak = 队列峰值
algorithms-heading = 算法
algorithms-lead = 它们彼此只差一两行代码。
algorithms-more = 更多
queue-stack = 栈 · { $len } · 栈顶在前
queue-deque = 双端队列 · { $len } · 队首在前
queue-nearest = 优先队列 · { $len } · 最近在前
entry-to-go = h = { $estimate }
fact-moves = 走法 { $moves }
hint-back-to-goal = 按 [Esc] 改回走向终点。
legend-heading = 这些符号是什么意思？
choices-heading = 应该怎样读取？
no-problem-heading = 没有符合的题目
no-problem-fits = 这张地图不符合任何内置题目的输入格式。要看它们的样例，请打开地图列表，转到「OJ 题目」。
ask-end = { $end ->
    [start] 起点
   *[goal] 终点
}{ $is_graph ->
    [true] （结点的名字）：
   *[false] （行,列，从 0 数起）：
}
legend-lead = { $rules ->
    [grid] 如果地图看起来没错，请按 [Enter]。
   *[other] 按 [Enter] 把这张{ $title }地图转为普通网格；按 [Esc] 保持原样。
}
meaning-cost = 代价 { $cost }
legend-moves = [Tab] 走法：{ $moves }
legend-letters = [w] 墙 [f] 空地 [s] 起点 [g] 终点
legend-digits = [0-9] 输入代价
legend-numbers = [n] 数字即代价
legend-walled = { $name ->
    [start] 起点
   *[goal] 终点
} { $cell } 是墙。
picker-guess = 这只是猜测的读法。按 [Enter] 确认。
legend-cost = 代价为 n
legend-free = 零代价
brush-more-starts = 添加起点
brush-more-goals = 添加终点
fact-textbook = 经典题解
offers-cause = 按 Enter 跳到选中的那一步：
legend-corrected = 已修正
legend-again = 再次入队
legend-final = 已确定
legend-pops = 出队次数
legend-turns = 处理次数
legend-counts-turns = { $algorithm }：处理次数
legend-values = 数字：{ values-are }
tile-word = { $glyph ->
    [Y] Y
    [S] 起点
    [G] 终点
    [P] 队友
    [E] 敌人
   *[other] 公主
}
history-row = 第 { $step } 步  { $amount }，来自 { $from }
ledger-heading = 队列 M · head { $head } · tail { $tail }
chain-heading = { $backward ->
    [true] 沿 `next` 正好是行走顺序
   *[false] 沿 `next` 会回到起点
}
entry-next = ▲ 下一个
entry-first = 下一个
quiz-question = 第 { $number }/{ $all } 题
marks-heading = { $asked } 题中答对 { $right } 题
marks-lead = 按 [Enter] 重做一题。只有第一次作答计分。
loading = 地图很大，需要稍等片刻。按 [Esc] 放弃。
solving = 正在求解地图。

## Worksheets

sheet-key = 参考答案
sheet-name = 姓名
language-tag = zh-CN
sheet-first-queue = 初始时队列为 { $queue }。
sheet-directions = 每次出队填一行，写成{ $things ->
    [nodes] 「结点: 距离」
    [states] 「(行,列) 状态: 值」
   *[cells] 「(行,列): 值」
}，队列按出队顺序书写。表格不一定要填满。
sheet-round-directions = { $is_table ->
    [true] 每轮填一行，写出这一轮结束时所有结点的距离。
   *[false] 每轮填一行，写出这一轮改变了的值（以本轮结束时为准）。
}代码在哪里停止，就填到哪里。表格不一定要填满。
sheet-mark = { $rules ->
    [chess] 把每个格子最终的值填入地图，并给 Y 能停留的格子标上星号。
    [graph] 把每个结点最后的距离填入它的圆圈。
   *[other] { $things ->
        [states] 把每个格子在所有状态下的最小值填入地图。
       *[other] 把每个格子最终的值填入地图。
    }
}
sheet-ask-distance = { $algorithm } 求出的到{ some-goal }的距离是多少？
sheet-no-path = 没有找到路径。
sheet-stopped-at-cycle = 没有结果：搜索因负环而停止。
sheet-ask-cycle = 从起点能到达负环吗？如果能，请写出一个。
sheet-no-cycle = 不能。
sheet-ask-right = 这个结果正确吗？
sheet-verdict = { $correct ->
    [true] 正确。
   *[false] 不正确。
}{ $reason }
sheet-cost = { $is_wall ->
    [true] { $name }：不可进入
   *[false] { $name }：代价 { $cost }
}
sheet-popped = 出队
sheet-round = 轮次
sheet-changes = 更新了哪些{ things }
sheet-queue = 此后的队列
sheet-no-change = { $stale ->
    [true] 无（过期）
   *[false] 无
}
move-name = { $at ->
    [0] 上
    [1] 下
    [2] 左
   *[3] 右
}
rule-values = { $rules ->
    [chess] 格子的值是到达时剩余的移动力，越大越优。
    [princess] 格子的值是到达所用的秒数，越小越优。
    [graph] 结点的值是距离，即沿途边权之和，越小越优。
   *[grid] 格子的值是距离，即沿途代价之和，越小越优。
}
rule-ends = { $backward ->
    [true] 从终点 { $from } 反向搜索到起点 { $to }。终点上的战斗也要计时。
   *[false] 从 { $from } 搜索到 { $to }。
}
rule-fights = 进入怪物所在的格子用 1 秒，每点生命值再用 1 秒。起点上的怪物不用打。
rule-order = 按此顺序检查相邻格：{ $order }。
rule-octile = 斜走的代价是格子代价的 √2 倍，且不能穿过墙角。
rule-budget = 代价超过剩余移动力的格子不能进入。
rule-guards = { $textbook ->
    [true] 与敌人有公共边的格子是警戒格：它照常入队，但出队时不检查相邻格。
   *[false] 与敌人有公共边的格子是警戒格：它的值记为 0，且不入队。
}起点不算警戒格。
rule-partners = 队友的格子可以穿过，但不能停留：若到达时移动力为 0，则不能进入。
rule-to-go = h 是估价：假设地图上没有障碍物、每格代价都是 { $cost } 时，到目标的距离。
rule-estimates = 各结点的估价 h：{ $list }。

## Lesson files

claim-no-run = 这一页没有运行 { $name }
claim-unknown = 没有 `{ $name }` 这种检查；可用的有 { $all }
claim-void = `{ $check }` 在这一步没有值
claim-false = 文中写的是 { $claimed }，但这里 `{ $check }` 是 { $found }
claim-needs-cell = 这项检查需要一个 (0,0) 到 { $last } 之间的格子，却得到 `{ $text }`
claim-not-so = { $cell } 不满足这项检查
lesson-no-page = 教程至少要有一个 `[[page]]`
lesson-first-map = 第一页需要 `map`；只有后面的页才能沿用前一页的地图
lesson-bad-choice = `{ $found }` 不在可选值之中：{ $names }
lesson-bad-algo = `algo` 最多写三个不同的算法，例如 bfs,spfa
lesson-past-end = `step` 超出了结尾，结尾是 { $last }
lesson-bad-map = 这张地图中，{ $cause }
lesson-no-map = 教程所在的文件夹中没有 { $written }，也没有同名的内置地图
lesson-map = 教程中的地图
lesson-unchecked = 数字 { $number } 未经检查：请写成断言，或写成 `{ $exempt }`
lesson-bad-claim = 花括号中应是断言：显示的文字、竖线、检查项，例如 `{ $example }`
lesson-too-long = 这段文字占 { $columns } 列，而一页必须少于 { $most } 列：请分页
