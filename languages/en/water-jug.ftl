# Every sentence of the game, in Fluent: https://projectfluent.org
# $jug, $from and $into are a jug's letter, and $bowl is a bowl's digit.
# $amount is a number with its unit, as the message `amount` gives it.

title = Water Jug Puzzle
language-name = English
    .english = English

## Numbers and lists

amount = { $unit ->
   *[litres] { $count ->
        [one] { $count } litre
       *[other] { $count } litres
    }
    [ml] { $count } ml
    [gallons] { $count ->
        [one] { $count } gallon
       *[other] { $count } gallons
    }
    [quarts] { $count ->
        [one] { $count } quart
       *[other] { $count } quarts
    }
    [pints] { $count ->
        [one] { $count } pint
       *[other] { $count } pints
    }
    [cups] { $count ->
        [one] { $count } cup
       *[other] { $count } cups
    }
    [ounces] { $count ->
        [one] { $count } ounce
       *[other] { $count } ounces
    }
}
# $last is the last of the numbers, for a language whose unit agrees with it.
amounts = { $unit ->
   *[litres] { $last ->
       *[other] { $numbers } litres
    }
    [ml] { $numbers } ml
    [gallons] { $numbers } gallons
    [quarts] { $numbers } quarts
    [pints] { $numbers } pints
    [cups] { $numbers } cups
    [ounces] { $numbers } ounces
}
# An amount in a list, after one that has named the unit.
later-amount = { $unit ->
   *[any] { $count }
}
short-amount = { $unit ->
   *[litres] { $count } L
    [ml] { $count } ml
    [gallons] { $count } gal
    [quarts] { $count } qt
    [pints] { $count } pt
    [cups] { $count } c
    [ounces] { $count } oz
}
unit = { $unit ->
   *[litres] Litres
    [ml] Millilitres
    [gallons] Gallons
    [quarts] Quarts
    [pints] Pints
    [cups] Cups
    [ounces] Ounces
}
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
list = { $first }, { $next }
list-and = { $most } and { $last }
list-or = { $most } or { $last }
range = { $low } to { $high }
sentences = { $first } { $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = Fill { $jug }
    .short = Fill
empty = Empty { $jug }
    .short = Empty
pour = Pour { $from } into { $into }
    .label = Pour { $from } → { $into }
serve = Pour { $from } into bowl { $bowl }
    .label = Pour { $from } → bowl { $bowl }
    .compact = → Bowl { $bowl }
pick-up = Pick up { $jug }
choose-a-jug = Choose a jug to see its moves
pour-here = Pour
tap = Tap
drain = Drain

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } in either jug
   *[other] { $amount } in any jug
}
goal-total = { $jugs ->
    [2] { $amount } in both jugs together
   *[other] { $amount } in all the jugs together
}
goal-any-order = { $amount }, each in a jug of its own
amount-in-bowl = { $amount } in bowl { $bowl }
amount-in-jug = { $amount } in { $jug }
task-any = Measure exactly { $amount }
task-exact = Measure { $amount }
task-total = Measure { $amount } in total
task-serve = Serve { $amount }
where-total = { $jugs ->
    [2] in both jugs together
   *[other] in all the jugs together
}
where-any-order = each in a jug of its own
where-serve = { $count ->
    [one] into the bowl
   *[other] into the bowls
}
where-any = { $jugs ->
    [2] in either jug
   *[other] in any jug
}
where-exact = { $count ->
    [one] in jug { $jugs }
   *[other] in jugs { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, with no drain
    [drain] { $goal }, with a drain but no tap
    [neither] { $goal }, with no tap
}
with-rules-and-least-water = { with-rules }, moving the least water
goal-label = Goal: { $goal }
goal-of-jug = Goal { $amount }
jug-label = Jug { $jug }: { $held } of { $amount }
bowl-label = Bowl { $bowl }: { $held } of { $amount }
wants = wants { $count }
wants-more = wants { $count } more
bowl-served = Served
bowl-has = bowl { $bowl } has { $held }
jug-has = { $jug } has { $held }
jugs-have = { $list }.
setting-out = Jugs of { $amounts }, { $water ->
    [both] both empty
    [none] all empty
   *[some] starting with { $start }
}, { $supply ->
   *[both] with a tap
    [tap] with a tap but no drain
    [drain] with a drain but no tap
    [neither] with no tap
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = the goal of { $amount } is larger than any jug.
larger-than-jug = the goal of { $amount } is larger than jug { $jug }.
larger-than-all-jugs = the goal of { $amount } is more than the { $room } that all the jugs hold together.
too-few-jugs = the goal needs { $needed } jugs that can hold { $amount }, and there are not that many.
no-water = there is no water, and no tap. In a code, { $capacity }/{ $capacity } in place of { $capacity } fills the first jug.
too-little-water = there is too little water. With no tap there is never more than { $amount }, and the goal needs more.
too-much-water = there is too much water. With no drain there is never less than { $amount }, and the goal leaves no room for it all.
not-a-multiple = every jug holds a multiple of { $divisor }, so every amount that you can make is one too, and { $wanted } is not.
wrong-remainder = every amount that you can make is a multiple of { $divisor }, plus { $remainders } from the starting water, and { $wanted } is not.
no-jug-empty-or-full = every move leaves some jug empty or full, and the goal has no such jug.
all-tried = { $states ->
    [one] no move can be made.
   *[other] the water can stand in only { $states } ways, and none of them is the goal.
}
try-instead = With one small change it can be done: { $code }
    .tap = With a tap it can be done: { $code }
    .drain = With a drain it can be done: { $code }
    .both = With a tap and a drain it can be done: { $code }

## The status line

introduced = Level { $number } of “{ $pack }”: { $level }.
    .day = The daily puzzle of { $date }.
    .endless = { $pack }. Solved so far: { $count }.
the-goal-is = The goal is { $goal }.
bearings = The jugs hold { $amounts }. Moves: { $moves }. Par: { $par }.
water-moved = Moved: { $count }.
dead-end = Dead end: the goal is out of reach from here, so press Undo.
impossible-ask = This puzzle is impossible, and Hint says why.
spotted = Right: impossible.
    .title = Right: impossible
why-not = Here is why: { $reason }
reason-picture = A picture shows why: { $reason }
there-is-a-way = There is a way! Knowing that counts as help.
impossible-because = This puzzle is impossible: { $reason }
filled = Filled { $jug }.
emptied = Emptied { $jug }.
filled-with = Filled { $jug } with { $amount }.
emptied-of = Emptied { $amount } from { $jug }.
served = Poured { $amount } from { $from } into bowl { $bowl }.
poured = Poured { $amount } from { $from } into { $into }.
solved = Solved in { moves }.
    .title = Solved in { moves }
won-with-help = You had help, so this one does not count as your best.
won-first = That is your best so far.
won-better = A new best, down from { $best }.
won-equal = That equals your best.
won-worse = Your best is { $best }.
won-at-par = Right on par: nobody can do it in fewer.
won-above-par = It can be done in { $par }, which is { $fewer } fewer.
won-moving = You moved { $amount }.
won-at-least-water = Right on par: no way moves less water.
won-above-least-water = It can be done with { $par }, which is { $less } less.
picked-up = Picked up { $jug }. Now choose { $choices }.
    .tap = the tap (F)
    .drain = the drain (E)
    .jug = jug { $into }
    .bowl = bowl { $bowl }
    .again = { $jug } again to put it down
put-down = Put down { $jug }.
undid = Undid { $action }.
undid-restart = Brought back your last try, at move { $number }.
went-to = Went to move { $number }.
restarted = Restarted.
restarted-undoable = Restarted. Undo brings your moves back.
searching = Working out the shortest route…
hinted = Hint: { $action }.
goal-is-away = The goal is { moves } away.
solution = Here is the solution.
solution-takes = The solution from here takes { moves }.
solution-plays = Any key or click pauses it.
solution-waits = Press Redo for each move.
paused = Paused. Redo and Undo step through the solution.
routes-from-start = The map shows a best route from the start. Choose another from the list.
routes-from-here = The map shows a best route from here. Choose another from the list.
route-chosen = On the map: { $route }.
explained = The pictures now show this puzzle. That counts as help.
routes-hidden = Routes are hidden.
opened-levels = { $count ->
    [0] These levels are listed already.
    [one] Opened { $count } level.
   *[other] Opened { $count } levels.
}
saved-level = Saved { $name }.
moved-level = { $name } is now number { $number }.
solving-pack = Solving every puzzle of the pack…
copied-line = Copied the pack. Paste it into a message.
copied-link = Copied a link. Paste it into a message.
copied-results = Copied the results. Paste them into a spreadsheet.
ready-to-save = Choose where to save it.
saved-file = Saved { $path }.
saved-worksheet = Saved { $path }. Open it in a browser to print it.
removed = Removed { $name }. Undo brings it back.
brought-back = Brought back { $name }.
took-up-attempt = You played this in another window, and the game goes on from there.
attempt-erased = Another window has cleared these moves.
erased = Erased all bests, stars and unfinished tries.
loaded-progress = Loaded. Better results: { $bests }. New puzzles: { $levels }.
language-is = The game is now in English.
theme-is-system = The theme follows the system.
theme-is-light = Light theme.
theme-is-dark = Dark theme.
animation-is-on = Animation is on.
animation-is-off = Animation is off.
zoom-is = Zoom is { $percent }%.
par-is-hidden = Par is hidden.
par-is-shown = Par is shown.
map-opened = Opened the map and moves.
map-closed = Closed the map and moves.
map-is-large = The map is large.
map-is-small = The map is small again.
dialog-opened = Opened “{ $title }”.
choose-a-level = Choose a level.
copied-code = Copied the code { $code }
copied-result = Copied your result.
result = { title } { $date }: solved
    .at-par = { title } { $date }: solved at par ★
    .over = { title } { $date }: solved, { $count } over par
    .helped = { title } { $date }: solved with help
copied-moves = Copied the move table.

## Refusals

jug-is-full = Jug { $jug } is already full.
jug-is-empty = Jug { $jug } is empty.
bowl-is-full = Bowl { $bowl } has all that it wants.
too-much = Jug { $jug } has too much for bowl { $bowl }. You must pour in all that a jug has.
no-such-bowl = This puzzle has no bowl { $bowl }.
no-such-bowl-digit = Here the digits name the bowls, from 1 to { $last }.
same-jug = A jug cannot be poured into itself.
no-such-jug = This puzzle has no jug { $jug }. Press { $letters }.
no-tap = This puzzle has no tap.
no-drain = This puzzle has no drain.
no-tap-or-drain = This puzzle has no tap and no drain, so you can only pour.
already-solved = This puzzle is solved. Undo, restart or go to the next level.
solved-at-start = This puzzle is solved at the start, so it cannot be played.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
at-the-start = You are at the start already.
nothing-in-hand = Pick up a jug first: click it, or press { $letters }.
no-digits = This board is played with letters. Press { $letters } to pick up a jug.
no-such-digit = The action keys are 1 to { $last }.
no-map = This puzzle has no map.
first-level = This is the first level.
not-in-doubt = You can answer Impossible only in packs that ask if it can be done.
no-result = Solve a daily puzzle first.
no-file-chosen = No file was chosen.
file-name-taken = That name is taken. To replace the file, choose it in the dialog.
not-listed = It has been removed already.
end-of-pack = It cannot go any further.
not-copied = The browser did not allow copying. It needs a page whose address begins with https, and your permission.
no-font = This system has no font for { $language }, so the game is in English.

## Codes that cannot be read. Codes are the same in every language.

code-empty = The code is empty. Write the jugs and then the goal, as in 3,5 to 4.
code-too-long = This is too long for a puzzle code, which has at most { $limit } characters.
code-no-arrow = A code needs one “to” or “serve” between the jugs and the goal, as in 3,5 to 4.
code-unknown = “{ $word }” is not a word of the code. After the goal it may have a unit, and these: total, any order, no tap, tap only, drain only, least water.
code-two-units = The code has two units, { $first } and { $second }. Give all its amounts in one.
code-clash = A code cannot have both “{ $first }” and “{ $second }”.
code-may-be-thousands = “{ $word }” may be one number.
code-may-be-decimal = “{ $word }” may have a decimal comma.
code-as-separate = For separate numbers, write “{ $code }”.
code-as-thousands = For one large number, write “{ $code }”.
code-as-fraction = In whole numbers, the same puzzle is “{ $code }”.
code-as-decimal = For a fraction, the same puzzle in whole numbers is “{ $code }”.
code-missing = A number is missing.
code-negative = “{ $word }” is negative, and amounts start at 0.
code-fraction = “{ $word }” is a fraction, and amounts are whole numbers.
code-leading-zero = “{ $word }” has a leading zero. Write numbers without thousands separators, as in 1000.
code-not-a-number = “{ $word }” is not a whole number.
code-jug-count = A puzzle needs 2 to 4 jugs, and this has { $count }.
code-no-capacity = Jug { $jug } has a size of 0, and a jug must hold at least 1.
code-too-many-states = This puzzle is too large: its water could stand in more than { $millions } million ways. Use smaller numbers, or fewer jugs or bowls.
code-overflowing = Jug { $jug } starts with { $start }, but it holds only { $capacity }.
code-goal-length = The goal lists { $amounts } amounts for { $jugs } jugs: give one amount, or one for each jug, or add “any order”.
code-several-totals = A total is one amount, as in 3,5 to 7 total.
code-more-than-jugs = The goal lists { $amounts } amounts, and there are only { $jugs } jugs to hold them.
code-too-many-bowls = A puzzle has at most 4 bowls, and this has { $count }.
code-bowl-wants-nothing = Each bowl must want an amount of at least 1.
code-no-goal = The goal has no amount: give it at least one number.
code-huge-number = A number is above the limit of { $limit }.
in-field = { $field }: { $error }

## Files

in-file = { $path }: { $cause }
in-pack = This pack cannot be handed out: { $cause }
in-line = This pack line cannot be opened: { $cause }
line-cut-short = This pack line has been cut short or changed. Copy all of it, or ask for it again.
line-changed = This pack line has been changed on its way. Ask for it again.
line-newer = This pack line comes from a newer version of the game.
line-too-large = This pack line holds more than the limit of { $megabytes } MB.
on-line = line { $line }: { $mistake }
file-unreadable = cannot be read: { $fault }.
file-unwritable = cannot be written: { $fault }.
file-not-text = it is not UTF-8 text. Save it again as plain text, with UTF-8 as its encoding.
file-no-levels = there are no levels in it.
file-not-progress = it is not a whole file from Save progress. Nothing has changed.
file-newer = it comes from a newer version of the game.
file-too-many-levels = { $count } levels are more than the limit of { $limit }.
curly-quote = Change the curly quote { $mark } to a straight one, ", and any others like it. Word processors put these in.
open-quote = A text here has no closing quote. Add " at its end, and write a quote inside a text as \".
open-bracket = Add the missing { $mark } here. It closes the bracket that opens on line { $line }.
stray-bracket = Remove the { $mark } here, or add the bracket that it should close.
no-comma = Add the comma that is missing here.
no-quotes = Put straight quotes around the text, as in name: "Warm-up".
not-true-or-false = Write true or false here, in small letters and without quotes.
backslash = Write each backslash in a text twice, as \\.
unknown-field = Change “{ $word }” to one of these: { $fields }.
missing-field = Add “{ $field }:” to the pack or level that ends here.
repeated-field = “{ $field }:” stands twice. Remove one.
off-pattern = This does not follow the pattern [(name: "Lesson", levels: [(name: "Warm-up", puzzle: "3,5 to 4")])].
fault-no-folder = this system has no config folder
fault-busy = another window is holding the files
fault-forbidden = this browser does not let the game keep anything. Save progress, in Settings, gives you a file to keep
fault-full = this browser’s storage is full. Save progress, in Settings, gives you a file to keep
fault-too-large = it is larger than the limit of { $megabytes } MB
saved-damaged = { $file } was damaged. It is kept as { $copy }, and all that could be read from it is still here.
saved-newer = { $file } comes from a newer version of the game. It is left untouched, and nothing is saved to it.
saved-unreadable = { $file } cannot be read: { $fault }. It is left untouched, and your changes wait until it can be.
not-saved = Saving failed: { $fault }.
still-trying = The game keeps trying.
level-files = Level files
web-pages = Web pages
progress-file = Water Jug progress

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = Undo
redo = Redo
restart = Restart
hint = Hint
show-solution = Show solution
    .short = Solution
show-routes = Show routes
hide-routes = Hide routes
explain = Show me
large-map = Large map
    .help = Make the map large, for a projector
small-map = Small map
on-to-endless = Next level: Endless
pause = Pause
map = Map and moves
    .short = Map
copy-moves = Copy the move table
    .short = Copy
levels = Levels
say = Say how things stand
    .help = Say the goal, the jugs and the counters
next-level = Next level
previous-level = Previous level
impossible = Impossible
    .help = Answer that it cannot be done, in a pack that asks
today = Today's puzzle
earlier-day = The day before
copy-result = Copy your result
endless-easy = Endless, easy
    .short = Easy
endless-medium = Endless, medium
    .short = Medium
endless-hard = Endless, hard
    .short = Hard
new-puzzle = New puzzle
new-pack = New pack
save-progress = Save progress
load-progress = Load progress
surprise = Surprise me
play-draft = Play
open-file = Open level file
    .short = Open file
copy-code = Copy this puzzle's code
    .short = Copy code
paste-code = Play the pasted code
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Normal zoom
full-screen = Full screen
settings = Settings
help = How to play
why-it-works = Why it works
close = Close
dismiss = Dismiss
try-again = Try again
with-key = { $name }, key { $key }
# As keyboards have it printed.
control-key = Ctrl
help-costs = No star if you take help
    .long = If you take help, this try cannot earn a star or be your best.
cut = Cut
copy = Copy
paste = Paste
select-all = Select all

## The board

board = Board
bar = Status and commands
first-move = Take a jug to the tap to fill it
rule-bowls = New: a bowl takes all that a jug has, and gives nothing back.
rule-total = New: add up the water in all the jugs.
rule-any-order = New: each amount needs its own jug, and any jug will do.
rule-tap-only = New: there is no drain, so you cannot throw water away.
rule-drain-only = New: there is no tap, so what you throw away is gone.
rule-pours-only = New: there is no tap and no drain. You can only pour.
rule-least-water = New: move as little water as you can. Moves are free.
rule-may-be-impossible = New: some of these cannot be done. If you think so, press Impossible.
pack-finished = You have finished the pack { $pack }!
    .title = Pack finished!
game-finished = You have solved every level, with { $stars }! Endless has more.
    .title = Every level solved!
star-count = { $count ->
    [one] { $earned } of { $count } star
   *[other] { $earned } of { $count } stars
}
eyebrow = { $pack } { $number } · { $level }
    .day = Daily puzzle · { $date }
    .endless = { $pack } · { $count } solved
counter = { $name }: { $value }
counter-moves = Moves
counter-moved = Moved
counter-best = Best
counter-par = Par
    .explained = Par is the fewest moves possible.
    .water = Par is the least water that can be moved.
counter-none = none
counter-hidden = hidden
counter-working = working
helped = Helped
    .explained = Helped: this try cannot be your best. Restart begins a new try.

## The picker

picker = Level picker
packs = Packs
my-puzzles = My puzzles
own-puzzle = Puzzle { $number }
daily-puzzle = Daily puzzle
endless = Endless
pack-progress = { $solved } of { $count }
pack-state = { $state ->
    [open] open
   *[closed] closed
}
pack-row = { $pack }, { $solved } of { $count } solved, { pack-state }
    .with-stars = { $pack }, { $solved } of { $count } solved, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} · { $band }
level-row = Level { $number }, { $level }, { $standing }, { $code }
standing-unsolved = unsolved
    .short = Unsolved
standing-helped = solved with help
standing-spotted = solved, it is impossible
standing-solved = solved, best { $best }
standing-at-par = solved, best { $best }, at par
best-is = Best { $best }
edit-puzzle = Edit { $name }
pack-tools = Share, print or copy
    .own = Edit, share or print
unnamed-pack = Pack without a name
bring-back = Bring back { $name }

## The map and the table of moves

map-panel = Map panel
map-title = Map
    .tab = Show the map
map-in-doubt = Map. The move table lists your route.
map-working = Map: working. The move table lists your route.
map-states = { $count ->
    [one] Map: { $count } reachable state. The move table lists your route.
   *[other] Map: { $count } reachable states. The move table lists your route.
}
map-move = On the map: { $action }, so that { $amounts }
axis = { $unit } in { $jug }
axis-with-rest = { $unit } in { $jug }; the rest is in { $rest }
legend-you = You
legend-goal = Goal
legend-reachable = You can get here
legend-next = One move away
    .short = Next
legend-one-way = One-way
route = { $length }, starting with { $action }
    .hidden = Starting with { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves }, and so on.
routes-working = Working out the routes…
routes-none = No route reaches the goal from here.
move-table = Move table
table-title = Moves
    .tab = Show the moves
table-start = Start
table-row = Move { $number }, { $action }. { $amounts }
table-row-one-way = Move { $number }, { $action }, one-way. { $amounts }
table-one-way = one-way
column-move = Move
column-action = Action
column-bowl = Bowl { $bowl }
column-note = Note

## Dialogs

option = { $option }, { $question }
cancel = Cancel
name = Name
name-hint = Name (optional)
remove = Remove
    .explained = Takes it off the list. Your best stays.
remove-pack-title = Remove this pack?
remove-pack-question = { $name } leaves the list. Your bests stay, and you can bring it back until you close the game.
discard = Throw away
discard-title = Close without saving?
discard-question = What you wrote for this puzzle is not saved yet.
erase = Erase
erase-progress = Erase progress
erase-title = Erase progress?
erase-question = This clears all your bests, stars and unfinished tries, and cannot be undone. Your puzzles, packs and settings stay.

theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
zoom = Zoom
animation = Animation
hide-par = Hide par
progress = Progress
version = Version { $version }.
saved-in = Progress is saved in { $folder }
saved-in-browser = Progress is kept in this browser, which may still clear it. Save progress keeps it in a file.
language = Language
language-system = Automatic

code = Code
    .hint = such as 3,5 to 4
jugs = Jugs
more-rules = More rules
fewer-rules = Fewer rules
supply = Water
supply-both = Tap and drain
supply-tap = Tap only
supply-drain = Drain only
supply-neither = Pours only
scoring = Score
scoring-moves = Fewest moves
scoring-water = Least water
unit-name = Unit
goal-kind = Goal is
capacity = Size
    .of = Capacity of jug { $jug }
start = Starts with
    .of = Start of jug { $jug }
goal = Goal
    .of = Goal of jug { $jug }
    .amount = Goal amount
    .listed = Goal amount { $number }
    .bowl = Bowl { $number } wants
    .hint = any
bowls-want = Bowls want
goal-in-total = A total
goal-in-any-order = In any order
goal-in-bowls = Bowls
goal-in-any-jug = In any jug
goal-jug-by-jug = Jug by jug
at-random = At random
surprise-band = difficulty
band-easy = Easy
band-medium = Medium
band-hard = Hard
verdict-in-doubt = Can it be done? A level asks just that, so play it to find out.
verdict-working = Working it out…
verdict-impossible = Impossible: { $reason }
verdict-solvable = Solvable. Par is { $par }.
verdict-hidden = Solvable. Par is hidden.
verdict-listed = It is listed as { $level }.
measurable-working = Working out what these jugs can measure…
measurable = These jugs can measure { $amounts }.
measurable-in-steps = These jugs can measure { $amounts }, in steps of { $step }.
measurable-many = These jugs can measure { $count } amounts: { $first } and more, up to { $amount }.
edit-title = Edit puzzle
save = Save
story = Story
    .hint = Shown with the goal (optional)
note = Note
    .hint = Shown after the win (optional)

## Packs

pack-puzzles = Puzzles
hand-out = Hand out
pack-name = Name of the pack
pack-hides-par = Hide par until a puzzle is solved
pack-asks = Let players answer “Impossible”
pack-should-ask = This pack has an impossible puzzle. Switch this on, or players cannot finish it.
pack-is-empty = This pack has no puzzles yet. Add one first.
pack-level = Puzzle { $number }, { $level }, { $verdict }, { $code }
par-is = Par { $par }
add-puzzle = Add a puzzle
add-surprise = Add a surprise
add-from-board = Add the one in play
move-up = Move { $name } up
move-down = Move { $name } down
remove-puzzle = Remove { $name }
hand-out-line = Copy as one line
    .explained = For a chat message. A pupil copies the line and pastes it into the game (Ctrl+V).
hand-out-link = Copy a link
    .explained = For a chat message. The link opens the game with this pack.
hand-out-file = Save as a file
    .explained = A level file, which a pupil opens with Open file.
hand-out-worksheet = Worksheet
    .explained = A page to print, with empty tables and grids, and an answer key.
hand-out-results = Copy results
    .explained = Your best for each puzzle, for a spreadsheet.
edit-a-copy = Edit a copy
    .explained = This pack cannot be changed, but your own copy of it can.
remove-pack = Remove this pack
    .explained = Takes it off the list. Your bests stay.
copy-of = { $pack } (copy)
spoiler-title = Show the answers?
spoiler-add = The answer to this puzzle is hidden. Adding it will show the answer.
spoiler-copy = This pack hides its answers. Editing a copy will show them.
spoiler-worksheet = This pack hides its answers. The worksheet’s answer key will show them.
go-on = Go on
column-level = Level
result-helped = yes
result-unaided = no

## Worksheets

sheet-name = Name
sheet-date = Date
sheet-rules = The jugs have no marks. In one move you fill a jug at the tap, empty it into the drain, or pour it into another until it is empty or the other is full. Write down each move and what the jugs then hold.
sheet-least-water = For the least water, add up what every fill, empty and pour moves.
sheet-in-doubt = Not all of these may have a solution. If you think that one has none, write down why.
sheet-pours-only = There is no drain either, so you can only pour.
sheet-more = { $count ->
    [one] And so on, for { $count } more move.
   *[other] And so on, for { $count } more moves.
}
answer-key = Answer key

## How to play

help-page = page
rules-and-keys = Rules and keys
help-rules = The rules
    .text = The jugs have no marks. You can fill a jug to the brim, empty it, or pour it into another until it is empty or the other is full. Each of these is one move, and nothing stops halfway. Some puzzles have no tap, or no drain, or neither.
help-bowls = Bowls
    .text = Each bowl wants an amount. A jug goes into a bowl whole, so it must not hold more than the bowl still wants. Nothing comes out of a bowl again.
help-least-water = Least water
    .text = Some puzzles count water and not moves. Every fill, empty and pour adds what it moves, and par is the least that can be done.
help-example = An example
    .text = To measure 2 litres with a jug A of 3 litres and a jug B of 5: fill B, then pour B into A. A takes 3 litres, which leaves exactly 2 in B.
help-pointer = Mouse and touch
    .text = Use the buttons. Or click a jug and then another jug, the tap or the drain. Or drag it there.
help-par = Par and help
    .text = Par is the fewest moves possible, or in some puzzles the least water. Match it to earn a star. Undo is free. If you take help you can still solve a puzzle, but that try cannot be your best.
help-keys = Keys
key-line = { $keys }: { $does }
key-digits = The action on that button
key-pick-up = Pick up a jug
key-pour = … then pour it into another
key-serve = … or into a bowl
key-fill-or-empty = … or fill it, or empty it
key-put-down = … or put it down
why-measurable = What these jugs can measure
    .text = Each dot is an amount that you can get into a jug.
    .in-steps = Each dot is an amount that you can get into a jug. Water moves only in steps of { $step }, so nothing lies between.
why-ask = How this puzzle works
    .text = The next pictures give the answer away, so looking at them counts as help.
why-impossible = It cannot be done
why-jumps = Jumps on a number line
    .text = Each fill jumps forward. Water that you empty, or leave in a spare jug, jumps back.
why-pours = A route with no short sum
    .text = No short sum of fills and empties tells this route. Show solution plays it for you.
why-ways = Two ways round
    .text = Keep filling one jug and pouring it over. Empty the other when it is full. Either jug gets you there.
    .way = Keep filling { $jug }
    .counted = Keep filling { $jug }: { moves }
why-edge = Every move ends on the edge
    .text = Each point of the map is one way for the water to stand. A move stops only when a jug is empty or full, and those points are the edge of the map.
why-one-way = One-way moves
    .text = Fill an empty jug, and emptying it takes you back. Fill or empty a jug that is partly full, and no single move takes you back. Only such a one-way move can lead to a dead end.
why-backwards = Working backwards
    .text = Ask what the last move must be. To leave 6 in a jug of 7, you must pour off exactly 1. So the other jug needs room for just 1. How could you get that?

## The programs

about-game = Measure an exact amount of water with unmarked jugs.
about-solver =
    Prints the shortest solution of a water jug puzzle, or why it has none.
    Exit status: 0 if solvable, 1 if impossible, 2 if the input is invalid.
about-input = A puzzle code, a pack line, or a level file
about-worksheet = Print a worksheet with an answer key, as an HTML page
about-language = The language to print in: { $tags }
no-such-language = There is no language “{ $word }”. Choose one of these: { $tags }.
about-codes =
    Codes:
      3,5 to 4                     jugs of 3 and 5 litres; 4 litres in either
      9/12,8 to 5                  the 12-litre jug starts with 9
      3,5 to _,4                   4 litres in B, anything in A
      3,5 to 7 total               7 litres in the jugs together
      7,10 to 4,0 any order        each amount in a jug of its own
      4,9 serve 6,5                two bowls, which want 6 and 5
      8/8,5,3 to 4,4,0 no tap      pours only; also: tap only, drain only
      5,3 to 4 gallons least water count the water moved, in gallons
console-least-water = Least water: { $amount } in { moves }
console-shortest = Shortest solution: { moves }
console-goal = Goal: { $goal }.
    .least-water = Goal: { $goal }, moving the least water.
console-par = { $level }: par { $par }
console-impossible = { $level }: Impossible: { $reason }
console-not-printed = The answer could not be printed: { $fault }.
window-failed = The game could not open its window: { $cause }
window-stopped = The game had to stop: { $cause }
no-opengl = OpenGL is missing or too old, and a newer graphics driver may help ({ $cause }).
page-no-webgl = This browser cannot draw the game, because WebGL is missing or switched off. Try another browser.
page-lost = The browser has taken the picture away. Your game is safe.
# One line with no arguments: it is copied into the page, for when the game itself cannot start.
page-failed = The game could not start, or had to stop. Check your connection, and reload the page.

## The built-in levels

pack-classic = Classic
level-first-drops = First drops
    .note = When a pour stops, the water left behind is an amount you know exactly.
level-a-single-litre = A single litre
    .note = Two fills of 4 are one more than 7. Every answer is some fills of one jug less some of the other.
level-the-fountain = The fountain
    .note = The heroes of the film Die Hard with a Vengeance solve this one at a park fountain.
level-at-the-river = At the river
    .note = George Pólya uses these jugs in How to Solve It, to teach working backwards from the goal.
level-big-sister = Big sister
    .note = Both sizes are even, so no move can ever make an odd amount.
level-the-long-way = The long way
    .note = With two empty jugs, one routine is enough: fill one, pour it over, and empty the other when it is full.

pack-orders = Orders
level-the-first-order = The first order
    .note = A bowl keeps what it gets, so it can hold more than any jug.
level-soup-for-the-school = Soup for the school
    .note = 14 is a whole 9, and the 5 that stay behind when 9 fills the small jug.
level-two-tables = Two tables
    .note = Making the 3 fills the big jug on the way, so the second order is ready for free.
level-tea-for-two = Tea for two
    .note = A bowl can be served in parts: one litre now, and one more later.
level-the-last-barrel = The last barrel
    .note = The big jug measures too. Take 5 and 3 from 12, and 4 are left.
level-closing-time = Closing time
    .note = With no drain, what is left from one order must go to the other: 2 is 1 and 1, and 7 is 3 and 4.

pack-head-start = Head start
level-morning-rain = Morning rain
    .note = You did not need the starting water: 12 less 8 is 4 without it.
level-left-on-the-step = Left on the step
    .note = From empty, these jugs measure only multiples of 4. The 9 litres open up 1 and 5 as well.
level-the-watering-can = The watering can
    .note = That one litre is the only odd amount there is. Pour it away and the puzzle is lost.
level-dewdrops = Dewdrops
    .note = 14 is 2 more than a multiple of 3, so both starting litres had to end up together.
level-the-old-well = The old well
    .note = Filling or emptying a partly full jug is one-way: no single move brings its amount back.
level-market-day = Market day
    .note = Even jugs add and take away only even amounts, so the odd litre travels with you to the end.

pack-can-it-be-done = Can it be done?
level-five-please = Five, please
    .note = Both jugs are even, so no move can ever make an odd amount.
level-two-drops = Two drops
    .note = From empty, these jugs make only multiples of 3. The two starting litres change that.
level-three-ways = Three ways
    .note = A pour stops only when a jug is empty or full. With 3 in each, none is.
level-unlucky = Unlucky for some
    .note = No two of these jugs can measure 13. All three together can.
level-half-and-half = Half and half
    .note = Work backwards. One pour before two 4s, you need two 4s already, and you do not start with them.
level-last-drops = One and one
    .note = The even jugs cannot make a 1 alone. The odd jug can: 9 less 4, less 4 again.

pack-fair-shares = Fair shares
level-two-friends = Two friends
    .note = A very old puzzle about sharing wine, which Bachet put in his book of 1612.
level-a-dozen = A dozen
    .note = The big jug does the work of both the tap and the drain.
level-the-oil-seller = The oil seller
    .note = On the map, each pour runs straight until it meets an edge, like a billiard ball.
level-harvest = Harvest
    .note = 7 and 5 add up to 12, as 5 and 3 add up to 8, so the map has all four of its corners again.
level-the-cellar = The cellar
    .note = There is too little water to fill both small jugs, which cuts a corner off the map.
level-late-guests = Late guests
    .note = No jug can hold all 20 litres, so the two small ones are never empty together.

pack-drought = Drought
level-the-dry-tap = The dry tap
    .note = With no tap, you measure by taking away: 7 less 3, less 3 again.
level-no-room = No room
    .note = Every jug is full, so the first step is to make room. Then two 3s make 6.
level-the-camels-load = The camel’s load
    .note = To keep 9 of 15, throw away exactly 6: first a 5, then a 1.
level-the-oasis = The oasis
    .note = 8 and 5 fill the 11 and leave 2. That 2 and another 5 make 7.
level-mirage = Mirage
    .note = 8 less 6 is 2, and you need it twice. The big jug is first your tap, and then a place to keep the first 2.
level-the-last-well = The last well
    .note = Pouring away the whole big jug looks like a waste, but it makes the room that you need.

pack-habits = Habits
level-monday = Monday
    .note = These six come from an experiment that Abraham Luchins published in 1942.
level-tuesday = Tuesday
    .note = 163 less 14, less 25 twice, is 99.
level-wednesday = Wednesday
    .note = 43 less 18, less 10 twice, is 5. Does that sound familiar?
level-thursday = Thursday
    .note = B less A, less C twice, has now worked four times in a row.
level-friday = Friday
    .note = The routine still works, but A less C takes two moves. Most people in the experiment missed that.
level-saturday = Saturday
    .note = Here the routine fails and A less C works. A habit that hides the easy way is called Einstellung.

pack-not-a-drop = Not a drop
level-waste-not = Waste not
    .note = Only the tap adds water, so the total is the sum of your fills: 3 and 3.
level-topping-up = Topping up
    .note = Filling a jug that is not empty adds only what was missing.
level-the-spare-jug = The spare jug
    .note = Two 6s fill the 7 and leave 5. Then the full 7, less 2, is the other 5.
level-round-and-round = Round and round
    .note = One fill is enough. After it, the same 10 litres only go round.
level-leftovers = Leftovers
    .note = A jug that is nearly full takes only a little: one litre turns a 3 into a 2.
level-one-more = One more
    .note = 12 is a full 11 and one more. Put the single litre aside first, and the tap does the rest.

pack-light-work = Light work
level-small-trips = Small trips
    .note = 11 less 7 takes two moves, but moves 18 litres. Two small trips move only 8.
level-spill-a-little = Spill a little
    .note = Emptying costs too, so throw away the smallest jug that you can.
level-second-hand = Second hand
    .note = Use the same 3 litres again, and the second fill is only a top-up of 1.
level-the-shelf = The shelf
    .note = The big jug is best used as a shelf. Filling it would cost 12 litres at once.
level-feather-steps = Feather steps
    .note = A pour into a jug that is nearly full costs almost nothing.
level-the-water-carrier = The water carrier
    .note = Two 3s leave room for just 1 in the big jug. Pour the full 6 into it, and 5 stay behind.

pack-masters = Masters
level-three-of-a-kind = Three of a kind
    .note = Any two of these jugs move water in steps of 2, 3 or 5, so no pair can measure 7. All three together can.
level-the-balsam = The balsam
    .note = Three thieves share 24 ounces of balsam in this puzzle, known from Tartaglia in the 16th century.
level-staircase = Staircase
    .note = Every move leaves some jug empty or full, so at most three of the four can be partly full.
level-the-milkman = The milkman
    .note = Sam Loyd's milkman has two full cans, and two customers who each want two quarts.
level-twins = Twins
    .note = Measuring 4 once takes ten moves with these jugs. Having it twice takes only five more.
level-three-heirs = Three heirs
    .note = Each share that you put aside leaves one jug fewer to measure the next with.
