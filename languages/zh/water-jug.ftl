# This translation into simplified Chinese is model-made.

title = 量水谜题
language-name = 简体中文
    .english = Simplified Chinese

## Numbers and lists

amount = { $unit ->
   *[litres] { $count }升
    [ml] { $count }毫升
    [gallons] { $count }加仑
    [quarts] { $count }夸脱
    [pints] { $count }品脱
    [cups] { $count }杯
    [ounces] { $count }盎司
}
amounts = { $unit ->
   *[litres] { $numbers }升
    [ml] { $numbers }毫升
    [gallons] { $numbers }加仑
    [quarts] { $numbers }夸脱
    [pints] { $numbers }品脱
    [cups] { $numbers }杯
    [ounces] { $numbers }盎司
}
later-amount = { amount }
short-amount = { $unit ->
   *[litres] { $count }升
    [ml] { $count } mL
    [gallons] { $count }加仑
    [quarts] { $count }夸脱
    [pints] { $count }品脱
    [cups] { $count }杯
    [ounces] { $count }盎司
}
unit = { $unit ->
   *[litres] 升
    [ml] 毫升
    [gallons] 加仑
    [quarts] 夸脱
    [pints] 品脱
    [cups] 杯
    [ounces] 盎司
}
moves = { $count }步
list = { $first }、{ $next }
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
range = { $low }至{ $high }
sentences = { $first }{ $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = 装满{ $jug }
    .short = 装满
empty = 倒空{ $jug }
    .short = 倒空
pour = 把{ $from }倒入{ $into }
    .label = 倒水 { $from }→{ $into }
serve = 把{ $from }倒入{ $bowl }号碗
    .label = 倒水 { $from }→{ $bowl }号碗
    .compact = → { $bowl }号碗
pick-up = 拿起{ $jug }
choose-a-jug = 选一个壶，看看能怎么倒
pour-here = 倒水
tap = 龙头
drain = 水槽

## The puzzle

goal-any = { $jugs ->
    [2] 两个壶中任意一个有{ $amount }
   *[other] 任意一个壶里有{ $amount }
}
goal-total = { $jugs ->
    [2] 两个壶里一共有{ $amount }
   *[other] 所有壶里一共有{ $amount }
}
goal-any-order = { $amount }，分别装在不同的壶里
amount-in-bowl = { $bowl }号碗{ $amount }
amount-in-jug = { $jug }壶{ $amount }
task-any = 正好量出{ $amount }
task-exact = 量出{ $amount }
task-total = 一共量出{ $amount }
task-serve = 盛出{ $amount }
where-total = { $jugs ->
    [2] 两个壶加起来算
   *[other] 所有壶加起来算
}
where-any-order = 分装在不同的壶里
where-serve = 倒进碗里
where-any = { $jugs ->
    [2] 装在哪个壶里都行
   *[other] 装在哪个壶里都行
}
where-exact = 装在{ $jugs }壶里
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }，没有水槽
    [drain] { $goal }，有水槽但没有龙头
    [neither] { $goal }，没有龙头
}
with-rules-and-least-water = { with-rules }，运水量要最少
goal-label = 目标：{ $goal }
goal-of-jug = 目标{ $amount }
jug-label = { $jug }壶：能装{ $amount }，现有{ $held }
bowl-label = { $bowl }号碗：需要{ $amount }，现有{ $held }
wants = 需要{ $count }
wants-more = 还差{ $count }
bowl-served = 盛好了
bowl-has = { $bowl }号碗有{ $held }
jug-has = { $jug }壶有{ $held }
jugs-have = { $list }。
setting-out = 壶的容量分别是{ $amounts }，{ $water ->
    [both] 两个都是空的
    [none] 全都是空的
   *[some] 开始时的水量是{ $start }
}，{ $supply ->
   *[both] 有龙头
    [tap] 有龙头但没有水槽
    [drain] 有水槽但没有龙头
    [neither] 没有龙头
}。

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = 目标是{ $amount }，哪个壶都装不下。
larger-than-jug = 目标是{ $amount }，{ $jug }壶装不下。
larger-than-all-jugs = 目标是{ $amount }，可所有壶加起来也只能装{ $room }。
too-few-jugs = 目标需要{ $needed }个装得下{ $amount }的壶，可是没有这么多。
no-water = 既没有水，也没有龙头。在代码里把{ $capacity }写成{ $capacity }/{ $capacity }，第一个壶就是满的。
too-little-water = 水太少了。没有龙头，水最多只有{ $amount }，达不到目标。
too-much-water = 水太多了。没有水槽，水至少有{ $amount }，按目标来装就放不下。
not-a-multiple = 每个壶的容量都是{ $divisor }的倍数，量出的水也只能是它的倍数，而{ $wanted }不是。
wrong-remainder = 能量出的水都是{ $divisor }的倍数，再加上{ $remainders }（来自原有的水），而{ $wanted }不是这样的数。
no-jug-empty-or-full = 每走一步，总有一个壶是空的或满的，可目标里没有这样的壶。
all-tried = { $states ->
    [1] 一步也走不了。
   *[other] 水一共只有{ $states }种装法，哪一种都不是目标。
}
try-instead = 稍微改一下就有解了：{ $code }
    .tap = 加上龙头就有解了：{ $code }
    .drain = 加上水槽就有解了：{ $code }
    .both = 加上龙头和水槽就有解了：{ $code }

## The status line

introduced = “{ $pack }”第{ $number }关：{ $level }。
    .day = { $date }的每日一题。
    .endless = { $pack }。已解开{ $count }题。
the-goal-is = 目标：{ $goal }。
bearings = 壶的容量分别是{ $amounts }。步数：{ $moves }。标准：{ $par }。
water-moved = 运水量：{ $count }。
dead-end = 死胡同：从这里到不了目标，请按“撤销”。
impossible-ask = 这道题无解，按“提示”看看为什么。
spotted = 答对了：无解。
    .title = 答对了：无解
why-not = 原因是：{ $reason }
reason-picture = 看图就明白了：{ $reason }
there-is-a-way = 其实有解！知道了这一点，也算用了帮助。
impossible-because = 这道题无解：{ $reason }
filled = 装满了{ $jug }。
emptied = 倒空了{ $jug }。
filled-with = 加了{ $amount }，装满了{ $jug }。
emptied-of = 倒掉了{ $jug }里的{ $amount }。
served = 从{ $from }往{ $bowl }号碗倒了{ $amount }。
poured = 从{ $from }往{ $into }倒了{ $amount }。
solved = 用{ moves }解开了。
    .title = 用{ moves }解开了
won-with-help = 这次用了帮助，所以不计入纪录。
won-first = 这是你目前的纪录。
won-better = 新纪录！原来的纪录是{ $best }。
won-equal = 追平了你的纪录。
won-worse = 你的纪录是{ $best }。
won-at-par = 达到标准：步数不可能更少了。
won-above-par = 标准是{ $par }，还能再省{ $fewer }。
won-moving = 你一共运了{ $amount }水。
won-at-least-water = 达到标准：运水量不可能更少了。
won-above-least-water = 标准是{ $par }，还能再少运{ $less }。
picked-up = 拿起了{ $jug }。现在请选{ $choices }。
    .tap = 龙头（F）
    .drain = 水槽（E）
    .jug = { $into }壶
    .bowl = { $bowl }号碗
    .again = 再选一次{ $jug }把它放下
put-down = 放下了{ $jug }。
undid = 撤销了“{ $action }”。
undid-restart = 已找回上次的尝试，现在是第{ $number }步。
went-to = 已跳到第{ $number }步。
restarted = 已重新开始。
restarted-undoable = 已重新开始。按“撤销”可以找回刚才的步骤。
searching = 正在寻找最短路线……
hinted = 提示：{ $action }。
goal-is-away = 离目标还有{ moves }。
solution = 来看看解法。
solution-takes = 从这里开始，解法需要{ moves }。
solution-plays = 按任意键或点一下就能暂停。
solution-waits = 每按一次“前进”就走一步。
paused = 已暂停。用“前进”和“撤销”可以一步步看解法。
routes-from-start = 地图上是从起点出发的一条最优路线。也可以在列表里另选一条。
routes-from-here = 地图上是从这里出发的一条最优路线。也可以在列表里另选一条。
route-chosen = 地图上的路线：{ $route }。
explained = 现在图里画的就是这道题。这算用了帮助。
routes-hidden = 已隐藏路线。
opened-levels = { $count ->
    [0] 这些关卡已经在列表里了。
   *[other] 已打开{ $count }个关卡。
}
saved-level = 已保存“{ $name }”。
moved-level = “{ $name }”现在排第{ $number }。
solving-pack = 正在解题集里的每一道题……
copied-line = 已复制题集，可以粘贴到消息里。
copied-link = 已复制链接，可以粘贴到消息里。
copied-results = 已复制成绩，可以粘贴到电子表格里。
ready-to-save = 请选择保存位置。
saved-file = 已保存{ $path }。
saved-worksheet = 已保存{ $path }。用浏览器打开就能打印。
removed = 已移除“{ $name }”。按“撤销”可以恢复。
brought-back = 已恢复“{ $name }”。
took-up-attempt = 你在另一个窗口玩过这道题，现在从那里继续。
attempt-erased = 另一个窗口清除了这些步骤。
erased = 已清除所有纪录、星星和未完成的尝试。
loaded-progress = 已载入。更好的成绩：{ $bests }项。新题目：{ $levels }道。
language-is = 游戏已切换为简体中文。
theme-is-system = 主题跟随系统。
theme-is-light = 浅色主题。
theme-is-dark = 深色主题。
animation-is-on = 动画已开启。
animation-is-off = 动画已关闭。
zoom-is = 缩放比例为{ $percent }%。
par-is-hidden = 已隐藏标准。
par-is-shown = 已显示标准。
map-opened = 已打开地图和步骤。
map-closed = 已关闭地图和步骤。
map-is-large = 地图已放大。
map-is-small = 地图已缩回原样。
dialog-opened = 已打开“{ $title }”。
choose-a-level = 请选择关卡。
copied-code = 已复制代码 { $code }
copied-result = 已复制你的成绩。
result = { title } { $date }：解开了
    .at-par = { title } { $date }：解开了，达到标准 ★
    .over = { title } { $date }：解开了，比标准多{ $count }
    .helped = { title } { $date }：靠帮助解开了
copied-moves = 已复制步骤表。

## Refusals

jug-is-full = { $jug }壶已经满了。
jug-is-empty = { $jug }壶是空的。
bowl-is-full = { $bowl }号碗已经盛够了。
too-much = { $jug }壶的水对{ $bowl }号碗来说太多了。往碗里倒水，必须整壶倒完。
no-such-bowl = 这道题没有{ $bowl }号碗。
no-such-bowl-digit = 这里的数字键代表碗，从1到{ $last }。
same-jug = 壶里的水不能倒给它自己。
no-such-jug = 这道题没有{ $jug }壶。请按{ $letters }。
no-tap = 这道题没有龙头。
no-drain = 这道题没有水槽。
no-tap-or-drain = 这道题没有龙头，也没有水槽，只能倒来倒去。
already-solved = 这道题已经解开了。可以撤销、重来或进入下一关。
solved-at-start = 这道题一开始就达到了目标，所以没法玩。
nothing-to-undo = 没有可以撤销的步骤。
nothing-to-redo = 不能再前进了。
at-the-start = 你已经在起点了。
nothing-in-hand = 先拿起一个壶：点它一下，或者按{ $letters }。
no-digits = 这道题用字母键来玩。按{ $letters }拿起一个壶。
no-such-digit = 操作键是1到{ $last }。
no-map = 这道题没有地图。
first-level = 这已经是第一关了。
not-in-doubt = 只有问“有没有解”的题集才能回答“无解”。
no-result = 请先解开一道每日一题。
no-file-chosen = 没有选择文件。
file-name-taken = 这个名字已经有了。要替换那个文件，请在对话框里选中它。
not-listed = 它已经被移除了。
end-of-pack = 已经移到头了。
not-copied = 浏览器不允许复制。网页地址要以 https 开头，还需要你的许可。
no-font = 系统里没有{ $language }的字体，所以游戏以英语显示。

## Codes that cannot be read. Codes are the same in every language.

code-empty = 代码是空的。先写壶，再写目标，例如“3,5 to 4”。
code-too-long = 太长了，题目代码最多只能有{ $limit }个字符。
code-no-arrow = 壶和目标之间要有一个“to”或“serve”，例如“3,5 to 4”。
code-unknown = 代码里没有“{ $word }”这个词。目标后面可以写单位，还有这些词：total、any order、no tap、tap only、drain only、least water。
code-two-units = 代码里有{ $first }和{ $second }两种单位，请统一用一种。
code-clash = 代码里不能同时有“{ $first }”和“{ $second }”。
code-may-be-thousands = “{ $word }”也可能是一个数。
code-may-be-decimal = “{ $word }”里的逗号也可能是小数点。
code-as-separate = 如果是几个数，请写成“{ $code }”。
code-as-thousands = 如果是一个大数，请写成“{ $code }”。
code-as-fraction = 换成整数，这道题就是“{ $code }”。
code-as-decimal = 如果是小数，这道题换成整数就是“{ $code }”。
code-missing = 少了一个数。
code-negative = “{ $word }”是负数，水量最少是0。
code-fraction = “{ $word }”是分数或小数，水量必须是整数。
code-leading-zero = “{ $word }”开头多了0。写数时不要加千位分隔符，例如1000。
code-not-a-number = “{ $word }”不是整数。
code-jug-count = 一道题需要2到4个壶，这里有{ $count }个。
code-no-capacity = { $jug }壶的容量是0，可容量至少得是1。
code-too-many-states = 这道题太大了：水的装法可能超过{ $millions }00万种。请用小一些的数，或者少用几个壶或碗。
code-overflowing = { $jug }壶开始时有{ $start }，可它只能装{ $capacity }。
code-goal-length = 有{ $jugs }个壶，目标却写了{ $amounts }个水量：请只写一个，或者每个壶写一个，或者加上“any order”。
code-several-totals = 总量只能写一个数，例如“3,5 to 7 total”。
code-more-than-jugs = 目标写了{ $amounts }个水量，可是只有{ $jugs }个壶来装。
code-too-many-bowls = 一道题最多有4个碗，这里有{ $count }个。
code-bowl-wants-nothing = 每个碗需要的水量至少得是1。
code-no-goal = 目标里没有水量：请至少写一个数。
code-huge-number = 有一个数超过了上限{ $limit }。
in-field = { $field }：{ $error }

## Files

in-file = { $path }：{ $cause }
in-pack = 无法分发这个题集：{ $cause }
in-line = 无法打开这条题集分享码：{ $cause }
line-cut-short = 这条题集分享码不完整，或者被改动过。请完整复制，或请对方再发一次。
line-changed = 这条题集分享码在传送途中被改动了。请对方再发一次吧。
line-newer = 这条题集分享码来自较新版本的游戏。
line-too-large = 这条题集分享码的内容超过了{ $megabytes } MB的上限。
on-line = 第{ $line }行：{ $mistake }
file-unreadable = 无法读取：{ $fault }。
file-unwritable = 无法写入：{ $fault }。
file-not-text = 它不是 UTF-8 文本。请用 UTF-8 编码重新保存为纯文本。
file-no-levels = 里面没有关卡。
file-not-progress = 它不是“保存进度”生成的完整文件。没有做任何改动。
file-newer = 它来自较新版本的游戏。
file-too-many-levels = 共有{ $count }个关卡，超过了{ $limit }个的上限。
curly-quote = 请把弯引号 { $mark } 改成英文直引号 "，其他弯引号也一样。文字处理软件会自动换上弯引号。
open-quote = 这里的文字少了后引号。请在末尾加上 "，文字中间的引号要写成 \"。
open-bracket = 请在这里补上 { $mark }，与第{ $line }行的左括号配对。
stray-bracket = 请删掉这里的 { $mark }，或者补上与它配对的左括号。
no-comma = 请在这里补上英文逗号。
no-quotes = 请给文字加上英文直引号，例如 name: "热身"。
not-true-or-false = 这里要写 true 或 false，用小写字母，不加引号。
backslash = 文字里的每个反斜杠都要写两遍，即 \\。
unknown-field = 请把“{ $word }”改成其中之一：{ $fields }。
missing-field = 请给在这里结束的题集或关卡加上“{ $field }:”。
repeated-field = “{ $field }:”出现了两次，请删掉一个。
off-pattern = 这里不符合格式 [(name: "第一课", levels: [(name: "热身", puzzle: "3,5 to 4")])]。
fault-no-folder = 这个系统没有配置文件夹
fault-busy = 另一个窗口正在占用这些文件
fault-forbidden = 这个浏览器不让游戏保存任何内容。用“设置”里的“保存进度”可以存成文件
fault-full = 这个浏览器的存储空间满了。用“设置”里的“保存进度”可以存成文件
fault-too-large = 它超过了{ $megabytes } MB的上限
saved-damaged = { $file }已损坏。原文件留存为{ $copy }，能读出的内容都还在。
saved-newer = { $file }来自较新版本的游戏。它会保持原样，不会存入任何内容。
saved-unreadable = 无法读取{ $file }：{ $fault }。它会保持原样，等能读取时再保存你的改动。
not-saved = 保存失败：{ $fault }。
still-trying = 游戏会继续尝试。
level-files = 关卡文件
web-pages = 网页
progress-file = 量水谜题进度

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = 撤销
redo = 前进
restart = 重来
hint = 提示
show-solution = 演示解法
    .short = 解法
show-routes = 显示路线
hide-routes = 隐藏路线
explain = 讲给我听
large-map = 大地图
    .help = 放大地图，方便投影
small-map = 小地图
on-to-endless = 下一关：无尽
pause = 暂停
map = 地图和步骤
    .short = 地图
copy-moves = 复制步骤表
    .short = 复制
levels = 关卡
say = 播报当前情况
    .help = 播报目标、各个壶和各项计数
next-level = 下一关
previous-level = 上一关
impossible = 无解
    .help = 在问“有没有解”的题集里回答无解
today = 今日题目
earlier-day = 前一天
copy-result = 复制你的成绩
endless-easy = 无尽：简单
    .short = 简单
endless-medium = 无尽：中等
    .short = 中等
endless-hard = 无尽：困难
    .short = 困难
new-puzzle = 新建题目
new-pack = 新建题集
save-progress = 保存进度
load-progress = 载入进度
surprise = 随机出题
play-draft = 开始
open-file = 打开关卡文件
    .short = 打开文件
copy-code = 复制本题代码
    .short = 复制代码
paste-code = 粘贴代码来玩
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 原始大小
full-screen = 全屏
settings = 设置
help = 怎么玩
why-it-works = 其中的道理
close = 关闭
dismiss = 知道了
try-again = 再试一次
with-key = { $name }，按键{ $key }
control-key = Ctrl
help-costs = 用了帮助就没有星星
    .long = 如果用了帮助，这次就得不到星星，也不计入纪录。
cut = 剪切
copy = 复制
paste = 粘贴
select-all = 全选

## The board

board = 游戏区
bar = 状态和命令
first-move = 把壶拿到龙头下装满水
rule-bowls = 新规则：往碗里要整壶倒，倒进去就拿不回来。
rule-total = 新规则：把所有壶里的水加起来算。
rule-any-order = 新规则：每份水各装一个壶，哪个壶都行。
rule-tap-only = 新规则：没有水槽，水不能倒掉。
rule-drain-only = 新规则：没有龙头，水倒掉就没了。
rule-pours-only = 新规则：没有龙头和水槽，只能倒来倒去。
rule-least-water = 新规则：运的水越少越好，步数不限。
rule-may-be-impossible = 新规则：有些题解不开。觉得解不开，就按“无解”。
pack-finished = 你完成了题集“{ $pack }”！
    .title = 题集完成！
game-finished = 你解开了所有关卡，得到{ $stars }！“无尽”里还有更多题目。
    .title = 全部通关！
star-count = { $earned }颗星（共{ $count }颗）
eyebrow = { $pack } { $number } · { $level }
    .day = 每日一题 · { $date }
    .endless = { $pack } · 已解{ $count }题
counter = { $name }：{ $value }
counter-moves = 步数
counter-moved = 运水量
counter-best = 纪录
counter-par = 标准
    .explained = 标准就是最少需要的步数。
    .water = 标准就是最少需要的运水量。
counter-none = 无
counter-hidden = 隐藏
counter-working = 计算中
helped = 已求助
    .explained = 已求助：这次不计入纪录。按“重来”开始新的尝试。

## The picker

picker = 选择关卡
packs = 题集
my-puzzles = 我的题目
own-puzzle = 题目{ $number }
daily-puzzle = 每日一题
endless = 无尽
pack-progress = { $solved }/{ $count }
pack-state = { $state ->
    [open] 已展开
   *[closed] 已收起
}
pack-row = { $pack }，共{ $count }关，已解开{ $solved }关，{ pack-state }
    .with-stars = { $pack }，共{ $count }关，已解开{ $solved }关，{ $stars }颗星，{ pack-state }
today-row = { today }，{ $day }，{ $standing }
day-and-band = { $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
} · { $band }
level-row = 第{ $number }关，{ $level }，{ $standing }，{ $code }
standing-unsolved = 未解开
    .short = 未解开
standing-helped = 靠帮助解开
standing-spotted = 已答对，此题无解
standing-solved = 已解开，纪录{ $best }
standing-at-par = 已解开，纪录{ $best }，达到标准
best-is = 纪录{ $best }
edit-puzzle = 编辑“{ $name }”
pack-tools = 分享、打印或复制
    .own = 编辑、分享或打印
unnamed-pack = 未命名题集
bring-back = 恢复“{ $name }”

## The map and the table of moves

map-panel = 地图面板
map-title = 地图
    .tab = 显示地图
map-in-doubt = 地图。步骤表里列出了你的路线。
map-working = 地图：计算中。步骤表里列出了你的路线。
map-states = 地图：能倒出{ $count }种装法。步骤表里列出了你的路线。
map-move = 地图上：{ $action }，之后{ $amounts }
axis = { $jug }壶水量（{ $unit }）
axis-with-rest = { $jug }壶水量（{ $unit }），其余在{ $rest }壶
legend-you = 你
legend-goal = 目标
legend-reachable = 能到达
legend-next = 一步可到
    .short = 下步
legend-one-way = 单向
route = { $length }，先{ $action }
    .hidden = 先{ $action }
route-in-full = { $route }。{ $moves }。
route-in-part = { $route }。{ $moves }，等等。
routes-working = 正在计算路线……
routes-none = 从这里没有通往目标的路线。
move-table = 步骤表
table-title = 步骤
    .tab = 显示步骤
table-start = 起点
table-row = 第{ $number }步，{ $action }。{ $amounts }
table-row-one-way = 第{ $number }步，{ $action }，单向。{ $amounts }
table-one-way = 单向
column-move = 步骤
column-action = 操作
column-bowl = { $bowl }号碗
column-note = 备注

## Dialogs

option = { $option }，{ $question }
cancel = 取消
name = 名称
name-hint = 名称（可不填）
remove = 移除
    .explained = 从列表里移除，你的纪录会保留。
remove-pack-title = 移除这个题集？
remove-pack-question = “{ $name }”将从列表里移除。你的纪录会保留，关闭游戏之前都可以恢复它。
discard = 不保存
discard-title = 不保存就关闭？
discard-question = 你为这道题写的内容还没有保存。
erase = 清除
erase-progress = 清除进度
erase-title = 清除进度？
erase-question = 这会清除你所有的纪录、星星和未完成的尝试，而且无法撤销。你的题目、题集和设置会保留。

theme = 主题
theme-system = 系统
theme-light = 浅色
theme-dark = 深色
zoom = 缩放
animation = 动画
hide-par = 隐藏标准
progress = 进度
version = 版本{ $version }。
saved-in = 进度保存在 { $folder }
saved-in-browser = 进度保存在这个浏览器里，但可能被浏览器清除。用“保存进度”可以存成文件。
language = 语言
language-system = 自动

code = 代码
    .hint = 例如 3,5 to 4
jugs = 壶
more-rules = 更多规则
fewer-rules = 收起规则
supply = 用水
supply-both = 龙头和水槽
supply-tap = 只有龙头
supply-drain = 只有水槽
supply-neither = 只能互倒
scoring = 计分
scoring-moves = 步数最少
scoring-water = 运水最少
unit-name = 单位
goal-kind = 目标是
capacity = 容量
    .of = { $jug }壶的容量
start = 初始水量
    .of = { $jug }壶的初始水量
goal = 目标
    .of = { $jug }壶的目标
    .amount = 目标水量
    .listed = 第{ $number }个目标水量
    .bowl = { $number }号碗需要
    .hint = 任意
bowls-want = 各碗需要
goal-in-total = 总量
goal-in-any-order = 顺序不限
goal-in-bowls = 碗
goal-in-any-jug = 任意一壶
goal-jug-by-jug = 逐壶指定
at-random = 随机
surprise-band = 难度
band-easy = 简单
band-medium = 中等
band-hard = 困难
verdict-in-doubt = 有没有解？有一关问的正是这个，玩一玩就知道了。
verdict-working = 正在计算……
verdict-impossible = 无解：{ $reason }
verdict-solvable = 有解。标准是{ $par }。
verdict-hidden = 有解。标准已隐藏。
verdict-listed = 它已在列表里，叫“{ $level }”。
measurable-working = 正在计算这些壶能量出多少水……
measurable = 这些壶能量出{ $amounts }。
measurable-in-steps = 这些壶能量出{ $amounts }，相邻的水量相差{ $step }。
measurable-many = 这些壶能量出{ $count }种水量：{ $first }等，最多{ $amount }。
edit-title = 编辑题目
save = 保存
story = 故事
    .hint = 和目标一起显示（可不填）
note = 备注
    .hint = 过关后显示（可不填）

## Packs

pack-puzzles = 题目
hand-out = 分发
pack-name = 题集名称
pack-hides-par = 解开之前隐藏标准
pack-asks = 允许玩家回答“无解”
pack-should-ask = 其中有一道无解的题。请打开这个开关，否则玩家无法过关。
pack-is-empty = 这个题集还没有题目，先添加一道吧。
pack-level = 第{ $number }题，{ $level }，{ $verdict }，{ $code }
par-is = 标准{ $par }
add-puzzle = 添加题目
add-surprise = 添加随机题
add-from-board = 添加正在玩的题
move-up = 上移“{ $name }”
move-down = 下移“{ $name }”
remove-puzzle = 移除“{ $name }”
hand-out-line = 复制分享码
    .explained = 适合发聊天消息。学生复制这一行，粘贴到游戏里即可（Ctrl+V）。
hand-out-link = 复制链接
    .explained = 适合发聊天消息。点开链接就能进入游戏玩这个题集。
hand-out-file = 保存为文件
    .explained = 生成关卡文件，学生用“打开文件”来打开。
hand-out-worksheet = 练习单
    .explained = 可打印的页面，带空白表格、网格和参考答案。
hand-out-results = 复制成绩
    .explained = 你每道题的纪录，可以粘贴到电子表格里。
edit-a-copy = 编辑副本
    .explained = 这个题集不能修改，但你可以修改自己的副本。
remove-pack = 移除这个题集
    .explained = 从列表里移除，你的纪录会保留。
copy-of = { $pack }（副本）
spoiler-title = 要显示答案吗？
spoiler-add = 这道题的答案是隐藏的。添加后会显示答案。
spoiler-copy = 这个题集隐藏了答案。编辑副本时会看到答案。
spoiler-worksheet = 这个题集隐藏了答案。练习单的参考答案会把它们显示出来。
go-on = 继续
column-level = 关卡
result-helped = 是
result-unaided = 否

## Worksheets

sheet-name = 姓名
sheet-date = 日期
sheet-rules = 壶上没有刻度。每一步，你可以在龙头下装满一个壶，把一壶水全倒进水槽，或者把水倒进另一个壶，直到这个壶空了或那个壶满了。请写下每一步，以及这时各个壶里有多少水。
sheet-least-water = 要求运水量最少时，把每次装满、倒空和倒水所运的水加起来。
sheet-in-doubt = 这些题不一定都有解。如果你认为某道题无解，请写出理由。
sheet-pours-only = 也没有水槽，所以只能倒来倒去。
sheet-more = 后面还有{ $count }步，此处省略。
answer-key = 参考答案

## How to play

help-page = 页面
rules-and-keys = 规则和按键
help-rules = 规则
    .text = 壶上没有刻度。你可以把壶装满、倒空，或者把水倒进另一个壶，直到这个壶空了或那个壶满了。每做一次算一步，不能倒到一半就停。有些题没有龙头，有些没有水槽，有些两样都没有。
help-bowls = 碗
    .text = 每个碗都需要一定量的水。往碗里倒水必须整壶倒完，所以碗里还差多少，壶里的水就不能超过多少。倒进碗里的水就拿不回来了。
help-least-water = 运水最少
    .text = 有些题不数步数，而是算运了多少水。每次装满、倒空和倒水所运的水都要加上，标准就是最少的运水量。
help-example = 举个例子
    .text = 用3升的A壶和5升的B壶量出2升水：先装满B，再把B倒入A。A只能装3升，B里就正好剩下2升。
help-pointer = 鼠标和触屏
    .text = 可以点按钮；也可以先点一个壶，再点另一个壶、龙头或水槽；还可以直接把壶拖过去。
help-par = 标准和帮助
    .text = 标准就是最少需要的步数，在有些题里是最少的运水量。达到标准就能得到一颗星。撤销可以随便用。用了帮助照样能过关，但这一次不计入纪录。
help-keys = 按键
key-line = { $keys }：{ $does }
key-digits = 执行对应按钮的操作
key-pick-up = 拿起一个壶
key-pour = ……再倒进另一个壶
key-serve = ……或倒进碗里
key-fill-or-empty = ……或装满、倒空
key-put-down = ……或把它放下
why-measurable = 这些壶能量出多少水
    .text = 每个点都是能在一个壶里量出的水量。
    .in-steps = 每个点都是能在一个壶里量出的水量。水量只能按{ $step }的倍数增减，所以两点之间的水量是量不出来的。
why-ask = 这道题的奥妙
    .text = 下面的图会透露答案，所以看了就算用了帮助。
why-impossible = 这道题解不开
why-jumps = 在数轴上跳一跳
    .text = 每装满一次，就往前跳。把水倒掉或留在闲着的壶里，就往回跳。
why-pours = 写不成简短算式的路线
    .text = 这条路线没法用装满和倒空的简短算式来表示。按“演示解法”看一遍吧。
why-ways = 两条路都走得通
    .text = 不断装满一个壶，再倒进另一个壶；另一个壶满了就倒空。从哪个壶开始都能成功。
    .way = 一直装满{ $jug }
    .counted = 一直装满{ $jug }：{ moves }
why-edge = 每一步都停在边上
    .text = 地图上的每个点都是水的一种装法。只有某个壶空了或满了，一步才会结束，而这样的点都在地图的边上。
why-one-way = 单向的一步
    .text = 把空壶装满，再倒空就回到了原样。可要是把没装满的一壶水加满或倒空，就没法一步回去了。只有这种单向的一步，才可能走进死胡同。
why-backwards = 倒着想
    .text = 想一想，最后一步该是什么？要让容量是7的壶里剩下6，就得正好倒出1。所以另一个壶得正好差1就满。怎样才能做到呢？

## The programs

about-game = 用没有刻度的壶，准确量出指定的水量。
about-solver =
    输出量水谜题的最短解法，或者无解的原因。
    退出状态：0表示有解，1表示无解，2表示输入无效。
about-input = 题目代码、题集分享码或关卡文件
about-worksheet = 以 HTML 页面输出带参考答案的练习单
about-language = 输出所用的语言：{ $tags }
no-such-language = 没有“{ $word }”这种语言。请从这些里面选：{ $tags }。
about-codes =
    代码：
      3,5 to 4                     3升和5升的壶；任意一个壶里有4升
      9/12,8 to 5                  12升的壶开始时有9升
      3,5 to _,4                   B里有4升，A里不限
      3,5 to 7 total               各壶一共有7升
      7,10 to 4,0 any order        每份水各装一个壶
      4,9 serve 6,5                两个碗，分别需要6和5
      8/8,5,3 to 4,4,0 no tap      只能互倒；还可以写：tap only、drain only
      5,3 to 4 gallons least water 计算运水量，以加仑为单位
console-least-water = 最少运水量：{ $amount }，共{ moves }
console-shortest = 最短解法：{ moves }
console-goal = 目标：{ $goal }。
    .least-water = 目标：{ $goal }，运水量要最少。
console-par = { $level }：标准{ $par }
console-impossible = { $level }：无解：{ $reason }
console-not-printed = 无法输出答案：{ $fault }。
window-failed = 游戏无法打开窗口：{ $cause }
window-stopped = 游戏不得不停止：{ $cause }
no-opengl = 没有 OpenGL 或版本太旧，更新显卡驱动也许能解决（{ $cause }）。
page-no-webgl = 这个浏览器没有 WebGL 或已将它关闭，无法显示游戏。请换个浏览器试试。
page-lost = 浏览器中断了画面。你的游戏进度还在。
page-failed = 游戏无法启动，或者中途停止了。请检查网络连接，然后刷新页面。

## The built-in levels

pack-classic = 经典
level-first-drops = 第一滴水
    .note = 倒水停下来时，壶里剩下多少，你可以算得清清楚楚。
level-a-single-litre = 只要一升
    .note = 装两次4，比7多1。每个答案都是一个壶的几倍，减去另一个壶的几倍。
level-the-fountain = 喷泉边
    .note = 电影《虎胆龙威3》的主角们，就在公园的喷泉边解过这道题。
level-at-the-river = 河边打水
    .note = 乔治·波利亚在《怎样解题》里，用这两个壶教人从目标倒着想。
level-big-sister = 大姐姐
    .note = 两个壶的容量都是偶数，所以怎么倒也倒不出奇数。
level-the-long-way = 绕远路
    .note = 有两个空壶时，一个套路就够了：装满一个，倒进另一个，另一个满了就倒空。

pack-orders = 点单
level-the-first-order = 开张第一单
    .note = 倒进碗里的水会一直攒着，所以碗能装得比哪个壶都多。
level-soup-for-the-school = 给学校送汤
    .note = 14就是满满一大壶的9，再加上用大壶倒满小壶后剩下的5。
level-two-tables = 两桌客人
    .note = 量出3的时候，大壶顺便也满了，第二单不费力就备好了。
level-tea-for-two = 两碗茶
    .note = 一个碗可以分几次盛：先倒一升，过会儿再倒一升。
level-the-last-barrel = 最后一桶
    .note = 大壶也能用来量水。从12里倒走5和3，就剩下4。
level-closing-time = 快打烊了
    .note = 没有水槽，这一单剩下的水只能给另一单：2是1加1，7是3加4。

pack-head-start = 壶中有水
level-morning-rain = 清晨的雨
    .note = 其实用不着原有的水：没有它，12减8照样是4。
level-left-on-the-step = 台阶上的壶
    .note = 从空壶开始，只能量出4的倍数。有了这9升水，1和5也能量出来了。
level-the-watering-can = 给花浇水
    .note = 那一升水是唯一的奇数。把它倒掉，这道题就解不开了。
level-dewdrops = 露珠
    .note = 14比3的倍数多2，所以开始时的那两份一升水，最后必须汇到一起。
level-the-old-well = 老井
    .note = 把没装满的一壶水加满或倒空，都是单向的：没法一步变回原来的水量。
level-market-day = 赶集
    .note = 容量是偶数的壶只能加减偶数，所以多出的那一升会一直陪你到最后。

pack-can-it-be-done = 有没有解？
level-five-please = 来五升水
    .note = 两个壶的容量都是偶数，所以怎么倒也倒不出奇数。
level-two-drops = 两滴水
    .note = 从空壶开始，只能量出3的倍数。有了开始时的两升水，就不一样了。
level-three-ways = 三等分
    .note = 只有某个壶空了或满了，倒水才会停。每个壶都装3，就没有一个是空的或满的。
level-unlucky = 倒霉的十三
    .note = 随便挑两个壶都量不出13，三个一起用就可以。
level-half-and-half = 一人一半
    .note = 倒着想。要得到两个4，前一步就得已经有两个4，可一开始并没有。
level-last-drops = 一升又一升
    .note = 光靠容量是偶数的壶量不出1。奇数的那个壶可以：9减4，再减4。

pack-fair-shares = 公平分配
level-two-friends = 两个好朋友
    .note = 这是一道很古老的分酒题，巴谢把它写进了自己1612年的书里。
level-a-dozen = 一打
    .note = 大壶既当龙头，又当水槽。
level-the-oil-seller = 卖油翁
    .note = 在地图上，每次倒水都笔直前进，碰到边才停，就像台球一样。
level-harvest = 丰收
    .note = 7加5是12，就像5加3是8，所以地图的四个角又齐全了。
level-the-cellar = 地窖
    .note = 水太少，不够把两个小壶都装满，所以地图缺了一个角。
level-late-guests = 迟到的客人
    .note = 哪个壶都装不下全部20升水，所以两个小壶不会同时空着。

pack-drought = 干旱
level-the-dry-tap = 停水啦
    .note = 没有龙头，就用减法来量：7减3，再减3。
level-no-room = 满当当
    .note = 每个壶都是满的，所以第一步要腾出地方。然后两个3就凑成了6。
level-the-camels-load = 骆驼的行囊
    .note = 要从15里留下9，就得正好倒掉6：先倒掉5，再倒掉1。
level-the-oasis = 绿洲
    .note = 8和5装满11升的壶，还剩2。这个2再加一个5，就是7。
level-mirage = 幻影
    .note = 8减6是2，而你需要两个2。大壶先当龙头用，再用来存第一个2。
level-the-last-well = 最后一口井
    .note = 把一大壶水全倒掉，看着很浪费，却正好腾出了你需要的地方。

pack-habits = 习惯
level-monday = 星期一
    .note = 这六道题出自亚伯拉罕·陆钦斯在1942年发表的一项实验。
level-tuesday = 星期二
    .note = 163减14，再减两次25，就是99。
level-wednesday = 星期三
    .note = 43减18，再减两次10，就是5。是不是有点眼熟？
level-thursday = 星期四
    .note = B减A，再减两次C，这一招已经连着灵了四次。
level-friday = 星期五
    .note = 老套路还管用，可是A减C只要两步。实验里的大多数人都没发现。
level-saturday = 星期六
    .note = 这回老套路不灵了，A减C却可以。习惯让人看不见简单的办法，这叫“思维定势”。

pack-not-a-drop = 滴水不漏
level-waste-not = 不浪费
    .note = 只有龙头能添水，所以总量就是每次接的水加起来：3加3。
level-topping-up = 添满它
    .note = 装满一个已经有水的壶，添进去的只是还差的那部分。
level-the-spare-jug = 备用的壶
    .note = 两个6装满7升的壶，还剩5。再从这个壶里倒出2，就剩下另一个5。
level-round-and-round = 转了又转
    .note = 装满一次就够了。之后只是这10升水在转来转去。
level-leftovers = 一点零头
    .note = 快满的壶只能再装一点点：倒走一升，3就变成了2。
level-one-more = 再来一升
    .note = 12是满满的11再加1。先把那一升放在一边，剩下的交给龙头。

pack-light-work = 省力高手
level-small-trips = 少量多次
    .note = 11减7只要两步，却要运18升水。用小壶跑两趟，只要运8升。
level-spill-a-little = 少倒一点
    .note = 倒空也算运水，所以要倒就尽量倒最小的那壶。
level-second-hand = 再用一次
    .note = 把那3升水再用一次，第二次装满就只要添1升。
level-the-shelf = 储水架
    .note = 大壶最好只用来存水。要是装满它，一下子就得运12升。
level-feather-steps = 轻手轻脚
    .note = 往快满的壶里倒水，几乎不用运多少水。
level-the-water-carrier = 挑水工
    .note = 装进两个3，大壶只差1就满。用装满的6升壶把它加满，就剩下5。

pack-masters = 大师
level-three-of-a-kind = 三个臭皮匠
    .note = 随便挑两个壶，水量只能按2、3或5的倍数增减，所以都量不出7。三个一起用就可以。
level-the-balsam = 分香膏
    .note = 三个小偷要平分24盎司香膏。这道题因16世纪的塔尔塔利亚而流传下来。
level-staircase = 上楼梯
    .note = 每走一步，总有一个壶是空的或满的，所以四个壶里最多有三个不空也不满。
level-the-milkman = 送奶工
    .note = 萨姆·劳埃德笔下的送奶工有满满两桶奶，两位顾客每人要两夸脱。
level-twins = 成双
    .note = 用这些壶量出一个4要十步，量出两个却只要再多五步。
level-three-heirs = 兄弟分家
    .note = 每分好一份放在一边，能用来量下一份的壶就少了一个。
