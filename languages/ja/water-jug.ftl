# This translation into Japanese is model-made.

title = 水さしパズル
language-name = 日本語
    .english = Japanese

## Numbers and lists

amount = { $unit ->
   *[litres] { $count }リットル
    [ml] { $count }mL
    [gallons] { $count }ガロン
    [quarts] { $count }クォート
    [pints] { $count }パイント
    [cups] { $count }カップ
    [ounces] { $count }オンス
}
amounts = { $unit ->
   *[litres] { $numbers }リットル
    [ml] { $numbers }mL
    [gallons] { $numbers }ガロン
    [quarts] { $numbers }クォート
    [pints] { $numbers }パイント
    [cups] { $numbers }カップ
    [ounces] { $numbers }オンス
}
later-amount = { amount }
short-amount = { $unit ->
   *[litres] { $count }L
    [ml] { $count }mL
    [gallons] { $count }gal
    [quarts] { $count }qt
    [pints] { $count }pt
    [cups] { $count }c
    [ounces] { $count }oz
}
unit = { $unit ->
   *[litres] リットル
    [ml] ミリリットル
    [gallons] ガロン
    [quarts] クォート
    [pints] パイント
    [cups] カップ
    [ounces] オンス
}
moves = { $count }手
list = { $first }、{ $next }
list-and = { $most }と{ $last }
list-or = { $most }または{ $last }
range = { $low }～{ $high }
sentences = { $first }{ $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = { $jug }にくむ
    .short = くむ
empty = { $jug }を流す
    .short = 流す
pour = { $from }から{ $into }に注ぐ
    .label = 注ぐ { $from }→{ $into }
serve = { $from }からボウル{ $bowl }に注ぐ
    .label = { $from } → ボウル{ $bowl }
    .compact = →ボウル{ $bowl }
pick-up = { $jug }を持つ
choose-a-jug = 動かす水さしを選ぼう
pour-here = 注ぐ
tap = 水道
drain = 流し

## The puzzle

goal-any = { $jugs ->
    [2] どちらかの水さしに{ $amount }
   *[other] どれかの水さしに{ $amount }
}
goal-total = { $jugs ->
    [2] 両方の水さしを合わせて{ $amount }
   *[other] 全部の水さしを合わせて{ $amount }
}
goal-any-order = { $amount }を別々の水さしに
amount-in-bowl = ボウル{ $bowl }に{ $amount }
amount-in-jug = { $jug }に{ $amount }
task-any = ぴったり{ $amount }量ろう
task-exact = { $amount }を量ろう
task-total = 合計{ $amount }量ろう
task-serve = { $amount }を注ごう
where-total = { $jugs ->
    [2] 両方の水さしを合わせて
   *[other] 全部の水さしを合わせて
}
where-any-order = 別々の水さしに
where-serve = ボウルに
where-any = { $jugs ->
    [2] どちらかの水さしに
   *[other] どれかの水さしに
}
where-exact = 水さし{ $jugs }に
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }（流しなし）
    [drain] { $goal }（流しあり、水道なし）
    [neither] { $goal }（水道なし）
}
with-rules-and-least-water = { with-rules }、運ぶ水はできるだけ少なく
goal-label = 目標：{ $goal }
goal-of-jug = 目標{ $amount }
jug-label = 水さし{ $jug }：{ $amount }のうち{ $held }
bowl-label = ボウル{ $bowl }：{ $amount }のうち{ $held }
wants = 注文{ $count }
wants-more = あと{ $count }
bowl-served = 完成
bowl-has = ボウル{ $bowl }に{ $held }
jug-has = { $jug }に{ $held }
jugs-have = { $list }。
setting-out = 水さしの大きさは{ $amounts }で、{ $water ->
    [both] どちらもからっぽです
    [none] どれもからっぽです
   *[some] はじめは{ $start }入っています
}。{ $supply ->
   *[both] 水道が使えます
    [tap] 水道はありますが、流しはありません
    [drain] 流しはありますが、水道はありません
    [neither] 水道はありません
}。

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = 目標の{ $amount }は、どの水さしにも入りきりません。
larger-than-jug = 目標の{ $amount }は、水さし{ $jug }に入りきりません。
larger-than-all-jugs = 目標は{ $amount }ですが、水さしを全部合わせても{ $room }しか入りません。
too-few-jugs = { $amount }入る水さしが{ $needed }こ必要ですが、そんなにありません。
no-water = 水も水道もありません。コードの{ $capacity }を{ $capacity }/{ $capacity }にすると、最初の水さしがいっぱいになります。
too-little-water = 水が足りません。水道がないので{ $amount }より多くはならず、目標にとどきません。
too-much-water = 水が多すぎます。流しがないので{ $amount }より少なくはならず、目標どおりにすると入りきりません。
not-a-multiple = どの水さしの大きさも{ $divisor }の倍数なので、作れる量も{ $divisor }の倍数だけです。{ $wanted }は{ $divisor }の倍数ではありません。
wrong-remainder = 作れるのは、{ $divisor }の倍数に、{ $remainders }（はじめの水の分）を足した量だけです。{ $wanted }は当てはまりません。
no-jug-empty-or-full = 1手動かすと、かならずどれかの水さしが、からっぽかいっぱいになります。でも、目標にはそんな水さしがありません。
all-tried = { $states ->
    [1] 1手も動かせません。
   *[other] 水の入り方は{ $states }通りしかなく、どれも目標とちがいます。
}
try-instead = 少し変えれば解けます：{ $code }
    .tap = 水道があれば解けます：{ $code }
    .drain = 流しがあれば解けます：{ $code }
    .both = 水道と流しがあれば解けます：{ $code }

## The status line

introduced = 「{ $pack }」の問題{ $number }：{ $level }。
    .day = { $date }の日がわりパズル。
    .endless = { $pack }。これまでに{ $count }問クリア。
the-goal-is = 目標：{ $goal }。
bearings = 水さしの大きさは{ $amounts }。手数：{ $moves }。最少：{ $par }。
water-moved = 運んだ水量：{ $count }。
dead-end = 行き止まり：ここからは目標に行けません。「戻す」をおしましょう。
impossible-ask = このパズルは解けません。わけは「ヒント」でわかります。
spotted = 正解！これは解けません。
    .title = 正解！解けません
why-not = そのわけ：{ $reason }
reason-picture = 図を見るとわかります：{ $reason }
there-is-a-way = 実は解けます！これも手助けを使ったことになります。
impossible-because = このパズルは解けません：{ $reason }
filled = { $jug }に水をくみました。
emptied = { $jug }の水を流しました。
filled-with = { $jug }に{ $amount }くみました。
emptied-of = { $jug }の水を{ $amount }流しました。
served = { $from }からボウル{ $bowl }に{ $amount }注ぎました。
poured = { $from }から{ $into }に{ $amount }注ぎました。
solved = { moves }でクリア。
    .title = { moves }でクリア
won-with-help = 手助けがあったので、今回は記録になりません。
won-first = これが今のあなたの記録です。
won-better = 新記録！前の記録は{ $best }でした。
won-equal = あなたの記録と同じです。
won-worse = あなたの記録は{ $best }です。
won-at-par = 最少ぴったり！これより少ない手数では解けません。
won-above-par = 最少は{ $par }です。あと{ $fewer }へらせます。
won-moving = 運んだ水は{ $amount }です。
won-at-least-water = 最少ぴったり！運ぶ水は、これ以上へらせません。
won-above-least-water = 最少は{ $par }です。あと{ $less }へらせます。
picked-up = { $jug }を持ちました。次に、{ $choices }を選びましょう。
    .tap = 水道（F）
    .drain = 流し（E）
    .jug = 水さし{ $into }
    .bowl = ボウル{ $bowl }
    .again = { $jug }（元の場所に置く）
put-down = { $jug }を置きました。
undid = 「{ $action }」を取り消しました。
undid-restart = 前のチャレンジの{ $number }手目に戻りました。
went-to = { $number }手目に来ました。
restarted = 最初に戻りました。
restarted-undoable = 最初に戻りました。「戻す」で、さっきの続きに戻れます。
searching = いちばん短いルートをさがしています…
hinted = ヒント：{ $action }。
goal-is-away = 目標まであと{ moves }です。
solution = 答えを見てみましょう。
solution-takes = ここからの答えは{ moves }です。
solution-plays = キーをおすかクリックすると止まります。
solution-waits = 「進む」をおすと1手ずつ進みます。
paused = 止めました。「進む」と「戻す」で、答えを1手ずつ見られます。
routes-from-start = スタートからのいちばんよいルートを、地図に出しました。リストからほかのルートも選べます。
routes-from-here = ここからのいちばんよいルートを、地図に出しました。リストからほかのルートも選べます。
route-chosen = 地図のルート：{ $route }。
explained = このパズルの図を出しました。手助けを使ったことになります。
routes-hidden = ルートをかくしました。
opened-levels = { $count ->
    [0] この問題は、どれももうリストにあります。
   *[other] 問題を{ $count }問開きました。
}
saved-level = 「{ $name }」を保存しました。
moved-level = 「{ $name }」は{ $number }番目になりました。
solving-pack = パックのパズルを全部解いています…
copied-line = パックをコピーしました。メッセージにはり付けてください。
copied-link = リンクをコピーしました。メッセージにはり付けてください。
copied-results = 結果をコピーしました。表計算ソフトにはり付けてください。
ready-to-save = 保存する場所を選んでください。
saved-file = { $path }を保存しました。
saved-worksheet = { $path }を保存しました。ブラウザーで開くと印刷できます。
removed = 「{ $name }」を外しました。「戻す」で元どおりになります。
brought-back = 「{ $name }」を元に戻しました。
took-up-attempt = 別のウィンドウで遊んだ続きから始めます。
attempt-erased = ここまでの手は、別のウィンドウで消されました。
erased = 記録と星と、とちゅうのチャレンジを全部消しました。
loaded-progress = 読みこみました。よくなった結果：{ $bests }こ。新しいパズル：{ $levels }こ。
language-is = ゲームが日本語になりました。
theme-is-system = テーマをシステムに合わせます。
theme-is-light = 明るいテーマです。
theme-is-dark = 暗いテーマです。
animation-is-on = アニメーションはオンです。
animation-is-off = アニメーションはオフです。
zoom-is = 倍率は{ $percent }%です。
par-is-hidden = 「最少」をかくしました。
par-is-shown = 「最少」を表示しました。
map-opened = 地図と手順を開きました。
map-closed = 地図と手順をとじました。
map-is-large = 地図を大きくしました。
map-is-small = 地図を元の大きさにしました。
dialog-opened = 「{ $title }」を開きました。
choose-a-level = 問題を選びましょう。
copied-code = コードをコピーしました：{ $code }
copied-result = 結果をコピーしました。
result = { title } { $date }：クリア
    .at-par = { title } { $date }：最少でクリア ★
    .over = { title } { $date }：クリア（最少＋{ $count }）
    .helped = { title } { $date }：手助けありでクリア
copied-moves = 手順の表をコピーしました。

## Refusals

jug-is-full = 水さし{ $jug }は、もういっぱいです。
jug-is-empty = 水さし{ $jug }はからっぽです。
bowl-is-full = ボウル{ $bowl }は、もう注文どおりです。
too-much = 水さし{ $jug }の水は、ボウル{ $bowl }には多すぎます。ボウルには、水さしの水を全部注ぐ決まりです。
no-such-bowl = このパズルにボウル{ $bowl }はありません。
no-such-bowl-digit = ここでは、1から{ $last }の数字キーでボウルを選びます。
same-jug = 同じ水さしには注げません。
no-such-jug = このパズルに水さし{ $jug }はありません。{ $letters }をおしてください。
no-tap = このパズルに水道はありません。
no-drain = このパズルに流しはありません。
no-tap-or-drain = このパズルには水道も流しもないので、注ぐことしかできません。
already-solved = もうクリアしています。手を戻すか、最初からやり直すか、次の問題へ進みましょう。
solved-at-start = このパズルは、はじめから目標どおりなので遊べません。
nothing-to-undo = これ以上は戻せません。
nothing-to-redo = これ以上は進めません。
at-the-start = もうスタートにいます。
nothing-in-hand = まず水さしを持ちましょう。クリックするか、{ $letters }をおします。
no-digits = このパズルは文字キーで遊びます。{ $letters }をおして水さしを持ちましょう。
no-such-digit = 使えるキーは1から{ $last }です。
no-map = このパズルに地図はありません。
first-level = これが最初の問題です。
not-in-doubt = 「解けない」と答えられるのは、解けるかどうかを当てるパックだけです。
no-result = まず日がわりパズルをクリアしましょう。
no-file-chosen = ファイルが選ばれていません。
file-name-taken = その名前はもう使われています。上書きするには、そのファイルを選んでください。
not-listed = もう外してあります。
end-of-pack = これ以上は動かせません。
not-copied = ブラウザーがコピーを許可しませんでした。アドレスが https で始まるページと、あなたの許可が必要です。
no-font = このシステムには{ $language }のフォントがないので、ゲームは英語で表示されます。

## Codes that cannot be read. Codes are the same in every language.

code-empty = コードが書かれていません。「3,5 to 4」のように、水さし、目標の順に書きます。
code-too-long = 長すぎます。パズルのコードは{ $limit }文字までです。
code-no-arrow = 「3,5 to 4」のように、水さしと目標の間に「to」か「serve」を1つ書きます。
code-unknown = 「{ $word }」はコードに使えません。目標のあとに書けるのは、単位と次の言葉です：total、any order、no tap、tap only、drain only、least water。
code-two-units = コードに{ $first }と{ $second }の2つの単位があります。どちらかにそろえてください。
code-clash = 「{ $first }」と「{ $second }」は、いっしょに使えません。
code-may-be-thousands = 「{ $word }」は1つの数かもしれません。
code-may-be-decimal = 「{ $word }」のコンマは小数点かもしれません。
code-as-separate = 別々の数なら「{ $code }」と書きます。
code-as-thousands = 1つの大きな数なら「{ $code }」と書きます。
code-as-fraction = 同じパズルを整数で書くと「{ $code }」です。
code-as-decimal = 小数なら、同じパズルを整数にして「{ $code }」と書きます。
code-missing = 数がぬけています。
code-negative = 「{ $word }」はマイナスの数です。量は0以上にしてください。
code-fraction = 「{ $word }」は分数か小数です。量は整数にしてください。
code-leading-zero = 「{ $word }」は0で始まっています。数は1000のように、けたを区切らずに書きます。
code-not-a-number = 「{ $word }」は整数ではありません。
code-jug-count = 水さしは2～4こ必要ですが、ここには{ $count }こあります。
code-no-capacity = 水さし{ $jug }の大きさが0です。1以上にしてください。
code-too-many-states = パズルが大きすぎて、水の入り方が{ $millions }00万通りをこえるかもしれません。数を小さくするか、水さしやボウルをへらしてください。
code-overflowing = 水さし{ $jug }のはじめの量は{ $start }ですが、{ $capacity }までしか入りません。
code-goal-length = 水さしは{ $jugs }こなのに、目標の量が{ $amounts }こあります。量を1つだけにするか、水さしごとに1つずつ書くか、「any order」を付けてください。
code-several-totals = 合計は「3,5 to 7 total」のように、1つの数で書きます。
code-more-than-jugs = 目標の量は{ $amounts }こあるのに、入れる水さしが{ $jugs }こしかありません。
code-too-many-bowls = ボウルは4こまでですが、ここには{ $count }こあります。
code-bowl-wants-nothing = ボウルの注文は、どれも1以上にしてください。
code-no-goal = 目標の量がありません。数を1つ以上書いてください。
code-huge-number = 大きすぎる数があります。使えるのは{ $limit }までです。
in-field = { $field }：{ $error }

## Files

in-file = { $path }：{ $cause }
in-pack = このパックは配れません：{ $cause }
in-line = このパックの合言葉は開けません：{ $cause }
line-cut-short = このパックの合言葉は、とちゅうで切れているか、書きかえられています。全部コピーするか、もう一度送ってもらってください。
line-changed = このパックの合言葉は、とどくまでに変わってしまいました。もう一度送ってもらってください。
line-newer = このパックの合言葉は、もっと新しいバージョンのゲームで作られています。
line-too-large = このパックの合言葉は、中身が上限の{ $megabytes }MBをこえています。
on-line = { $line }行目：{ $mistake }
file-unreadable = 読みこめません：{ $fault }。
file-unwritable = 書きこめません：{ $fault }。
file-not-text = UTF-8 のテキストではありません。文字コードを UTF-8 にして、テキスト形式で保存し直してください。
file-no-levels = 問題が入っていません。
file-not-progress = 「データを保存」で作った完全なファイルではありません。何も変えていません。
file-newer = もっと新しいバージョンのゲームで作られています。
file-too-many-levels = 問題が{ $count }問あり、上限の{ $limit }問をこえています。
curly-quote = 曲がった引用符 { $mark } を、まっすぐな半角の " に直してください。ほかにもあれば同じように直します。ワープロソフトが自動で入れることがあります。
open-quote = ここの文に、終わりの引用符がありません。最後に " を付けてください。文の中の引用符は \" と書きます。
open-bracket = ここに { $mark } を足してください。{ $line }行目で始まるかっこをとじるためです。
stray-bracket = ここの { $mark } を消すか、組になる始めのかっこを足してください。
no-comma = ここに半角のコンマを足してください。
no-quotes = name: "練習" のように、文をまっすぐな半角の引用符でかこんでください。
not-true-or-false = ここには true か false を、小文字で、引用符を付けずに書きます。
backslash = 文の中のバックスラッシュは、\\ のように2つ続けて書きます。
unknown-field = 「{ $word }」を次のどれかに直してください：{ $fields }。
missing-field = ここで終わるパックか問題に「{ $field }:」を足してください。
repeated-field = 「{ $field }:」が2つあります。1つ消してください。
off-pattern = [(name: "レッスン", levels: [(name: "練習", puzzle: "3,5 to 4")])] の形になっていません。
fault-no-folder = このシステムには設定フォルダーがありません
fault-busy = 別のウィンドウがファイルを使っています
fault-forbidden = このブラウザーでは、ゲームは何も保存できません。「設定」の「データを保存」でファイルに残せます
fault-full = このブラウザーの保存場所がいっぱいです。「設定」の「データを保存」でファイルに残せます
fault-too-large = 上限の{ $megabytes }MBをこえています
saved-damaged = { $file }がこわれていました。{ $copy }という名前で取ってあり、読みこめた分は全部残っています。
saved-newer = { $file }は、もっと新しいバージョンのゲームで作られています。そのままにしておき、何も書きこみません。
saved-unreadable = { $file }を読みこめません：{ $fault }。ファイルはそのままにして、読みこめるようになってから保存します。
not-saved = 保存できませんでした：{ $fault }。
still-trying = このあとも、くり返しためします。
level-files = 問題ファイル
web-pages = ウェブページ
progress-file = 水さしパズルのデータ

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = 戻す
redo = 進む
restart = 最初へ
hint = ヒント
show-solution = 答えを見る
    .short = 答え
show-routes = ルートを見る
hide-routes = ルートを消す
explain = 教えて
large-map = 地図を拡大
    .help = プロジェクター用に地図を大きくする
small-map = 地図を縮小
on-to-endless = 次の問題：むげん
pause = 停止
map = 地図と手順
    .short = 地図
copy-moves = 手順の表をコピー
    .short = コピー
levels = 問題
say = 今のようすを言う
    .help = 目標、水さし、手数などを言う
next-level = 次の問題
previous-level = 前の問題
impossible = 解けない
    .help = 解けるかを当てるパックで「解けない」と答える
today = 今日のパズル
earlier-day = 前の日
copy-result = 結果をコピー
endless-easy = むげん：初級
    .short = 初級
endless-medium = むげん：中級
    .short = 中級
endless-hard = むげん：上級
    .short = 上級
new-puzzle = パズル作り
new-pack = パック作り
save-progress = データを保存
load-progress = データを開く
surprise = おまかせ
play-draft = 遊ぶ
open-file = 問題ファイルを開く
    .short = 開く
copy-code = このパズルのコードをコピー
    .short = コピー
paste-code = はり付けたコードで遊ぶ
zoom-in = 拡大
zoom-out = 縮小
zoom-reset = 元の大きさ
full-screen = 全画面
settings = 設定
help = 遊び方
why-it-works = 解けるしくみ
close = とじる
dismiss = とじる
try-again = もう一度
with-key = { $name }、キーは{ $key }
control-key = Ctrl
help-costs = 手助けを使うと星なし
    .long = 手助けを使うと、今回は星がもらえず、記録にもなりません。
cut = 切り取り
copy = コピー
paste = はり付け
select-all = 全部選ぶ

## The board

board = ゲーム画面
bar = お知らせとボタン
first-move = 水さしを水道へ持っていこう
rule-bowls = 新ルール：ボウルには全部注ぎます。取り出せません。
rule-total = 新ルール：全部の水さしの水を合計します。
rule-any-order = 新ルール：別々の水さしなら、どれに入れてもOK。
rule-tap-only = 新ルール：流しがないので、水をすてられません。
rule-drain-only = 新ルール：水道がないので、流した水は戻りません。
rule-pours-only = 新ルール：水道も流しもなく、注ぐだけです。
rule-least-water = 新ルール：運ぶ水をできるだけ少なく。手数は自由です。
rule-may-be-impossible = 新ルール：解けない問題もあります。そう思ったら「解けない」をおそう。
pack-finished = パック「{ $pack }」を全部クリアしました！
    .title = パッククリア！
game-finished = 全部の問題をクリアして、{ $stars }を集めました！「むげん」でもっと遊べます。
    .title = 全問クリア！
star-count = 星{ $count }こ中{ $earned }こ
eyebrow = { $pack } { $number } · { $level }
    .day = 日がわりパズル · { $date }
    .endless = { $pack } · { $count }問クリア
counter = { $name }：{ $value }
counter-moves = 手数
counter-moved = 水量
counter-best = 記録
counter-par = 最少
    .explained = 「最少」は、いちばん少ない手数で解いたときの数です。
    .water = 「最少」は、運ぶ水をいちばん少なくして解いたときの量です。
counter-none = なし
counter-hidden = ひみつ
counter-working = 計算中
helped = 手助け
    .explained = 手助けあり：今回は記録になりません。「最初へ」で新しくチャレンジできます。

## The picker

picker = 問題を選ぶ
packs = パック
my-puzzles = マイパズル
own-puzzle = パズル{ $number }
daily-puzzle = 日がわりパズル
endless = むげん
pack-progress = { $solved }/{ $count }
pack-state = { $state ->
    [open] 開いています
   *[closed] とじています
}
pack-row = { $pack }、{ $count }問中{ $solved }問クリア、{ pack-state }
    .with-stars = { $pack }、{ $count }問中{ $solved }問クリア、星{ $stars }こ、{ pack-state }
today-row = { today }、{ $day }、{ $standing }
day-and-band = { $weekday ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
} · { $band }
level-row = 問題{ $number }、{ $level }、{ $standing }、{ $code }
standing-unsolved = 未クリア
    .short = 未クリア
standing-helped = 手助けありでクリア
standing-spotted = クリア、答えは「解けない」
standing-solved = クリア、記録{ $best }
standing-at-par = クリア、記録{ $best }、最少ぴったり
best-is = 記録{ $best }
edit-puzzle = 「{ $name }」を直す
pack-tools = 配る・印刷・コピー
    .own = 直す・配る・印刷
unnamed-pack = 名前のないパック
bring-back = 「{ $name }」を戻す

## The map and the table of moves

map-panel = 地図パネル
map-title = 地図
    .tab = 地図を見る
map-in-doubt = 地図。あなたのルートは手順の表にあります。
map-working = 地図：計算中。あなたのルートは手順の表にあります。
map-states = 地図：作れる水の入り方は{ $count }通り。あなたのルートは手順の表にあります。
map-move = 地図：{ $action }。すると、{ $amounts }
axis = { $jug }の水（{ $unit }）
axis-with-rest = { $jug }の水（{ $unit }）、残りは{ $rest }
legend-you = 今
legend-goal = 目標
legend-reachable = 行ける所
legend-next = 1手で行ける
    .short = 次
legend-one-way = 一方通行
route = { $length }、まず{ $action }
    .hidden = まず{ $action }
route-in-full = { $route }。{ $moves }。
route-in-part = { $route }。{ $moves }、と続きます。
routes-working = ルートを計算しています…
routes-none = ここから目標へ行くルートはありません。
move-table = 手順の表
table-title = 手順
    .tab = 手順を見る
table-start = 最初
table-row = { $number }手目、{ $action }。{ $amounts }
table-row-one-way = { $number }手目、{ $action }、一方通行。{ $amounts }
table-one-way = 一方通行
column-move = 手
column-action = 動き
column-bowl = ボウル{ $bowl }
column-note = メモ

## Dialogs

option = { $option }、{ $question }
cancel = やめる
name = 名前
name-hint = 名前（なくてもOK）
remove = 外す
    .explained = リストから外します。記録は残ります。
remove-pack-title = このパックを外しますか？
remove-pack-question = 「{ $name }」をリストから外します。記録は残り、ゲームをとじるまでは元に戻せます。
discard = 保存しない
discard-title = 保存せずにとじますか？
discard-question = このパズルに書いたことは、まだ保存されていません。
erase = 消す
erase-progress = データを消す
erase-title = データを消しますか？
erase-question = 記録と星と、とちゅうのチャレンジが全部消えて、元には戻せません。あなたのパズル、パック、設定は残ります。

theme = テーマ
theme-system = 自動
theme-light = 明るい
theme-dark = 暗い
zoom = 倍率
animation = 動き
hide-par = 最少をかくす
progress = データ
version = バージョン{ $version }。
saved-in = データの保存先：{ $folder }
saved-in-browser = データはこのブラウザーに保存されますが、消されることもあります。「データを保存」でファイルに残せます。
language = 言語
language-system = 自動

code = コード
    .hint = 例：3,5 to 4
jugs = 水さし
more-rules = くわしく
fewer-rules = たたむ
supply = 水
supply-both = 水道と流し
supply-tap = 水道だけ
supply-drain = 流しだけ
supply-neither = 注ぐだけ
scoring = 数え方
scoring-moves = 最少の手数
scoring-water = 最少の水量
unit-name = 単位
goal-kind = 目標の形
capacity = 大きさ
    .of = 水さし{ $jug }の大きさ
start = はじめの量
    .of = 水さし{ $jug }のはじめの量
goal = 目標
    .of = 水さし{ $jug }の目標
    .amount = 目標の量
    .listed = 目標の量{ $number }
    .bowl = ボウル{ $number }の注文
    .hint = 自由
bowls-want = 注文の量
goal-in-total = 合計
goal-in-any-order = 順番は自由
goal-in-bowls = ボウル
goal-in-any-jug = どれか1つ
goal-jug-by-jug = 水さしごと
at-random = ランダム
surprise-band = むずかしさ
band-easy = 初級
band-medium = 中級
band-hard = 上級
verdict-in-doubt = 解けるかな？それを当てる問題があるので、遊んでたしかめましょう。
verdict-working = 計算しています…
verdict-impossible = 解けません：{ $reason }
verdict-solvable = 解けます。最少は{ $par }です。
verdict-hidden = 解けます。最少はひみつです。
verdict-listed = 「{ $level }」としてリストにあります。
measurable-working = この水さしで作れる量を計算しています…
measurable = この水さしでは{ $amounts }が量れます。
measurable-in-steps = この水さしでは{ $amounts }が、{ $step }きざみで量れます。
measurable-many = この水さしで作れる量は{ $count }通りです。{ $first }などで、最大は{ $amount }です。
edit-title = パズルを直す
save = 保存
story = お話
    .hint = 目標といっしょに表示（なくてもOK）
note = メモ
    .hint = クリア後に表示（なくてもOK）

## Packs

pack-puzzles = パズル
hand-out = 配る
pack-name = パックの名前
pack-hides-par = クリアするまで最少をかくす
pack-asks = 「解けない」と答えられる
pack-should-ask = 解けないパズルが入っています。これをオンにしないと、クリアできません。
pack-is-empty = このパックには、まだパズルがありません。まず1つ足しましょう。
pack-level = パズル{ $number }、{ $level }、{ $verdict }、{ $code }
par-is = 最少{ $par }
add-puzzle = パズルを足す
add-surprise = おまかせで足す
add-from-board = 今のパズルを足す
move-up = 「{ $name }」を上へ
move-down = 「{ $name }」を下へ
remove-puzzle = 「{ $name }」を外す
hand-out-line = 合言葉をコピー
    .explained = チャットで送れる1行の文字です。生徒はコピーして、ゲームにはり付けます（Ctrl+V）。
hand-out-link = リンクコピー
    .explained = チャットで送れます。リンクを開くと、このパックでゲームが始まります。
hand-out-file = ファイル保存
    .explained = 問題ファイルを作ります。生徒は「開く」から読みこみます。
hand-out-worksheet = プリント
    .explained = 印刷用のページです。書きこめる表と方眼、解答が付きます。
hand-out-results = 結果をコピー
    .explained = パズルごとのあなたの記録です。表計算ソフトにはり付けられます。
edit-a-copy = 写して直す
    .explained = このパックは変えられませんが、自分用のコピーなら変えられます。
remove-pack = このパックを外す
    .explained = リストから外します。記録は残ります。
copy-of = { $pack }（コピー）
spoiler-title = 答えが見えてもいいですか？
spoiler-add = このパズルの答えはかくされています。パックに足すと、答えが見えます。
spoiler-copy = このパックは答えをかくしています。写して直すと、答えが見えます。
spoiler-worksheet = このパックは答えをかくしています。プリントの解答には、答えがのります。
go-on = 続ける
column-level = 問題
result-helped = あり
result-unaided = なし

## Worksheets

sheet-name = 名前
sheet-date = 日付
sheet-rules = 水さしに目もりはありません。1手でできるのは、水道でいっぱいにくむ、流しに全部流す、別の水さしに注ぐ、のどれかです。注ぐときは、こちらがからっぽになるか、相手がいっぱいになるまで注ぎます。1手ごとに、したことと、そのあとの水の量を書きましょう。
sheet-least-water = 運ぶ水を少なくする問題では、くんだ量、流した量、注いだ量を全部足します。
sheet-in-doubt = 解けない問題があるかもしれません。解けないと思ったら、そのわけを書きましょう。
sheet-pours-only = 流しもないので、注ぐことしかできません。
sheet-more = このあと、さらに{ $count }手続きます。
answer-key = 解答

## How to play

help-page = ページ
rules-and-keys = ルールとキー
help-rules = ルール
    .text = 水さしに目もりはありません。できるのは、いっぱいまで「くむ」、全部「流す」、別の水さしに「注ぐ」の3つです。注ぐときは、こちらがからっぽになるか、相手がいっぱいになるまで注ぎます。どれも1手で、とちゅうでは止められません。水道や流しがないパズルや、どちらもないパズルもあります。
help-bowls = ボウル
    .text = ボウルには、それぞれ注文の量があります。水さしの水は全部注ぐので、注文の残りより多いと注げません。ボウルに入れた水は、もう取り出せません。
help-least-water = 最少の水量
    .text = 手数ではなく、運んだ水の量を数えるパズルもあります。くむ、流す、注ぐのたびに、その量が足されます。いちばん少なくすませたときの量が「最少」です。
help-example = たとえば
    .text = 3リットルの水さしAと5リットルの水さしBで、2リットルを量ってみましょう。Bに水をくんで、BからAに注ぎます。Aに3リットル入るので、Bにはぴったり2リットル残ります。
help-pointer = マウスとタッチ
    .text = ボタンをおして遊べます。水さしをクリックしてから、別の水さしや水道、流しをクリックしても、そこまでドラッグしてもかまいません。
help-par = 最少と手助け
    .text = 「最少」は、いちばん少ない手数のことです。運ぶ水のいちばん少ない量をさすパズルもあります。最少でクリアすると星がもらえます。「戻す」は何度でも使えます。手助けを使ってもクリアはできますが、その回は記録になりません。
help-keys = キー
key-line = { $keys }：{ $does }
key-digits = その番号のボタンをおす
key-pick-up = 水さしを持つ
key-pour = …そして別の水さしに注ぐ
key-serve = …またはボウルに注ぐ
key-fill-or-empty = …または、くむか流す
key-put-down = …または下に置く
why-measurable = この水さしで作れる量
    .text = 点はどれも、1つの水さしの中に作れる量です。
    .in-steps = 点はどれも、1つの水さしの中に作れる量です。水は{ $step }きざみでしか動かないので、その間の量は作れません。
why-ask = このパズルのしくみ
    .text = この先の図を見ると答えがわかるので、手助けを使ったことになります。
why-impossible = これは解けません
why-jumps = 数直線でジャンプ
    .text = 水をくむと、前へジャンプ。水を流したり、ほかの水さしに残したりすると、後ろへジャンプします。
why-pours = 短い式にならないルート
    .text = このルートは、くんだ量と流した量の短い式では表せません。「答えを見る」でたしかめましょう。
why-ways = 2通りの行き方
    .text = 一方の水さしにくんでは、もう一方に注ぎます。もう一方がいっぱいになったら流します。どちらの水さしから始めても、目標に着きます。
    .way = { $jug }にくみ続ける
    .counted = { $jug }にくみ続ける：{ moves }
why-edge = どの手も、ふちで止まる
    .text = 地図の点は、それぞれ水の入り方を表します。1手が終わるのは、水さしがからっぽかいっぱいになったときだけ。そういう点が、地図のふちになります。
why-one-way = 一方通行の手
    .text = からっぽの水さしにくんだときは、流せば元どおりです。でも、とちゅうまで入った水さしにくんだり、その水を流したりすると、1手では戻れません。行き止まりに入ることがあるのは、この一方通行の手だけです。
why-backwards = 逆から考える
    .text = 最後の1手は何か、考えてみましょう。7入る水さしに6を残すには、ちょうど1だけ注ぎ出します。つまり、もう一方の水さしに、あと1だけ入ればよいのです。どうすればそうなるかな？

## The programs

about-game = 目もりのない水さしで、ぴったりの量の水を量ります。
about-solver =
    水さしパズルのいちばん短い答えか、解けないわけを表示します。
    終了ステータス：解けるときは0、解けないときは1、入力が正しくないときは2。
about-input = パズルのコード、パックの合言葉、または問題ファイル
about-worksheet = 解答付きのプリントを HTML ページとして出力する
about-language = 出力に使う言語：{ $tags }
no-such-language = 「{ $word }」という言語はありません。次から選んでください：{ $tags }。
about-codes =
    コード：
      3,5 to 4                     3リットルと5リットルの水さし。どちらかに4リットル
      9/12,8 to 5                  12リットルの水さしに、はじめから9入っている
      3,5 to _,4                   Bに4リットル。Aはいくらでもよい
      3,5 to 7 total               水さしを合わせて7リットル
      7,10 to 4,0 any order        それぞれの量を別々の水さしに
      4,9 serve 6,5                ボウルが2つ。注文は6と5
      8/8,5,3 to 4,4,0 no tap      注ぐだけ。ほかに tap only、drain only
      5,3 to 4 gallons least water 運んだ水をガロンで数える
console-least-water = 最少の水量：{ $amount }（{ moves }）
console-shortest = いちばん短い答え：{ moves }
console-goal = 目標：{ $goal }。
    .least-water = 目標：{ $goal }。運ぶ水はできるだけ少なく。
console-par = { $level }：最少{ $par }
console-impossible = { $level }：解けません：{ $reason }
console-not-printed = 答えを出力できませんでした：{ $fault }。
window-failed = ゲームのウィンドウを開けませんでした：{ $cause }
window-stopped = ゲームを続けられなくなりました：{ $cause }
no-opengl = OpenGL がないか、古すぎます。グラフィックスドライバーを新しくすると直るかもしれません（{ $cause }）。
page-no-webgl = WebGL がないかオフになっているので、このブラウザーではゲームを表示できません。別のブラウザーでためしてください。
page-lost = ブラウザーが画面の表示を止めました。ゲームのデータは無事です。
page-failed = ゲームを始められなかったか、とちゅうで止まりました。インターネットの接続をたしかめて、ページを読みこみ直してください。

## The built-in levels

pack-classic = 定番
level-first-drops = ひとしずく
    .note = 注ぎ終わったときに残った水は、量がぴったりわかります。
level-a-single-litre = 1リットルだけ
    .note = 4を2回くむと、7より1多くなります。どの答えも、一方の水さし何回分かから、もう一方の何回分かを引いたものです。
level-the-fountain = 公園のふん水
    .note = 映画『ダイ・ハード3』の主人公たちは、公園のふん水でこのパズルを解きます。
level-at-the-river = 川のほとり
    .note = ジョージ・ポリアは『いかにして問題をとくか』という本で、この水さしを使って、目標から逆にたどって考える方法を教えています。
level-big-sister = お姉さん
    .note = 大きさがどちらも偶数（2でわり切れる数）なので、どう動かしても奇数の量は作れません。
level-the-long-way = 遠回り
    .note = からっぽの水さしが2つなら、やり方は1つで十分。一方にくんで注ぎ、もう一方がいっぱいになったら流します。

pack-orders = 注文
level-the-first-order = はじめての注文
    .note = ボウルには入れた水がたまっていくので、どの水さしよりも多く入れられます。
level-soup-for-the-school = 給食のスープ
    .note = 14は、大きい水さし1ぱい分の9と、そこから小さい水さしに注いだ残りの5を合わせた量です。
level-two-tables = 2組のお客
    .note = 3を作るとちゅうで大きい水さしがいっぱいになるので、2つ目の注文もついでにできあがります。
level-tea-for-two = 二人でお茶
    .note = ボウルには、分けて注いでもかまいません。まず1リットル、あとでもう1リットル。
level-the-last-barrel = 最後のたる
    .note = 大きい水さしでも量れます。12から5と3を取ると、4が残ります。
level-closing-time = 店じまい
    .note = 流しがないので、一方の注文の残りは、もう一方に回します。2は1と1、7は3と4です。

pack-head-start = くみ置き
level-morning-rain = 朝の雨
    .note = はじめの水は、なくてもよかったのです。その水がなくても、12ひく8で4が作れます。
level-left-on-the-step = 戸口のわすれ物
    .note = からっぽから始めると、4の倍数しか量れません。はじめの9リットルのおかげで、1や5も作れます。
level-the-watering-can = じょうろ
    .note = 奇数の量は、あの1リットルだけ。流してしまうと、もう解けません。
level-dewdrops = 朝つゆ
    .note = 14は3の倍数より2多い数です。だから、はじめの1リットルを2つとも、同じ水さしに集める必要がありました。
level-the-old-well = 古い井戸
    .note = とちゅうまで入った水さしにくんだり、その水を流したりするのは一方通行。1手では元の量に戻せません。
level-market-day = 市場の日
    .note = 偶数の水さしで足したり引いたりできるのは、偶数の量だけ。はんぱな1リットルは、最後までついてきます。

pack-can-it-be-done = 解けるかな？
level-five-please = 5をください
    .note = 水さしの大きさがどちらも偶数なので、どう動かしても奇数の量は作れません。
level-two-drops = 2てきの水
    .note = からっぽから始めると、3の倍数しか作れません。でも、はじめの2リットルがあれば話は別です。
level-three-ways = 3等分
    .note = 注ぐのが止まるのは、水さしがからっぽかいっぱいになったときだけ。3ずつでは、どれもそうなっていません。
level-unlucky = 不運な13
    .note = どの2つの水さしでも13は量れません。3つ全部を使えば量れます。
level-half-and-half = 半分こ
    .note = 逆から考えましょう。4を2つにするには、その1手前でもう4が2つ必要です。でも、はじめにはありません。
level-last-drops = 1と1
    .note = 偶数の水さしだけでは1は作れません。奇数の水さしなら作れます。9から4を引いて、もう一度4を引きます。

pack-fair-shares = 山分け
level-two-friends = なかよし
    .note = ワインを分ける、とても古いパズルです。バシェが1612年の本にのせました。
level-a-dozen = 1ダース
    .note = 大きい水さしが、水道と流しの両方の役目をします。
level-the-oil-seller = 油売り
    .note = 地図で見ると、注ぐたびに、ふちに当たるまでまっすぐ進みます。まるでビリヤードの玉です。
level-harvest = 実り
    .note = 5と3で8になるように、7と5で12になります。だから地図には、また4つの角がそろいます。
level-the-cellar = 地下室
    .note = 小さい水さしを両方いっぱいにするには水が足りないので、地図の角が1つ欠けます。
level-late-guests = おくれた客
    .note = 20リットル全部が入る水さしはないので、小さい2つが同時にからっぽになることはありません。

pack-drought = 日照り
level-the-dry-tap = 出ない水道
    .note = 水道がないときは、引き算で量ります。7から3を引いて、もう一度3を引きます。
level-no-room = 満水
    .note = どの水さしもいっぱいなので、まずは空きを作ります。そのあと、3を2つ合わせれば6です。
level-the-camels-load = ラクダの荷物
    .note = 15のうち9を残すには、ちょうど6を流します。まず5、次に1です。
level-the-oasis = オアシス
    .note = 8と5を注ぐと、11の水さしがいっぱいになって2が残ります。その2に、もう一度5を足せば7です。
level-mirage = にげ水
    .note = 8ひく6は2。これが2回必要です。大きい水さしは、まず水道の代わりになり、次に1つ目の2をあずかってくれます。
level-the-last-well = 最後の井戸
    .note = 大きい水さしの水を全部流すのは、もったいなく見えます。でも、それで必要な空きができるのです。

pack-habits = くせ
level-monday = 月曜日
    .note = この6問は、エイブラハム・ルーチンスが1942年に発表した実験から取ったものです。
level-tuesday = 火曜日
    .note = 163から14を引き、25を2回引くと99です。
level-wednesday = 水曜日
    .note = 43から18を引き、10を2回引くと5です。どこかで見たやり方ですね？
level-thursday = 木曜日
    .note = BからAを引き、Cを2回引く。これで4回続けてうまくいきました。
level-friday = 金曜日
    .note = いつものやり方でも解けますが、AからCを引けば2手です。実験では、ほとんどの人が気づきませんでした。
level-saturday = 土曜日
    .note = 今度はいつものやり方では解けず、AからCを引くと解けます。くせのせいで楽な方法が見えなくなることを「アインシュテルング効果」といいます。

pack-not-a-drop = 水を大切に
level-waste-not = むだなし
    .note = 水がふえるのは水道でくむときだけ。だから合計は、くんだ量の足し算です。3たす3ですね。
level-topping-up = つぎ足し
    .note = 水が入っている水さしにくむと、足りなかった分だけがふえます。
level-the-spare-jug = 予備の水さし
    .note = 6を2回注ぐと、7の水さしがいっぱいになって5が残ります。その7から2を引けば、もう1つの5です。
level-round-and-round = ぐるぐる回れ
    .note = くむのは1回で十分。あとは、同じ10リットルがぐるぐる回るだけです。
level-leftovers = 残りもの
    .note = もうすぐいっぱいの水さしには、少ししか入りません。1リットル注げば、3が2になります。
level-one-more = あと1つ
    .note = 12は、いっぱいの11と、あと1です。先に1リットルを取り分けておけば、残りは水道におまかせ。

pack-light-work = らくらく
level-small-trips = 少しずつ
    .note = 11ひく7なら2手ですが、18リットルも運びます。少しずつ2回なら、運ぶのは8リットルだけです。
level-spill-a-little = ちょっと流す
    .note = 流した水も、運んだ量に入ります。流すなら、できるだけ小さい水さしにしましょう。
level-second-hand = おさがり
    .note = 同じ3リットルをもう一度使えば、2回目にくむのは、つぎ足しの1だけですみます。
level-the-shelf = 置き場所
    .note = 大きい水さしは、水の置き場所にするのがいちばん。いっぱいにくむと、一度に12リットルも運んでしまいます。
level-feather-steps = しのび足
    .note = もうすぐいっぱいの水さしに注ぐなら、運ぶ水はほんの少しです。
level-the-water-carrier = 水運びの名人
    .note = 3を2回入れると、大きい水さしの空きは1だけ。そこへいっぱいの6から注げば、5が残ります。

pack-masters = 達人
level-three-of-a-kind = 三人よれば
    .note = どの2つを選んでも、水は2か3か5きざみでしか動かないので、7は量れません。3つ全部を使えば量れます。
level-the-balsam = 香油
    .note = 3人のどろぼうが、24オンスの香油（こうゆ）を分けるパズルです。16世紀のタルタリアが伝えたことで知られています。
level-staircase = かいだん
    .note = 1手動かすと、かならずどれかがからっぽかいっぱいになります。だから、とちゅうまで入った水さしは、4つのうち多くても3つです。
level-the-milkman = 牛乳屋
    .note = サム・ロイドのパズルの牛乳屋さんは、牛乳でいっぱいの入れ物を2つ持っています。2人のお客の注文は、2クォートずつです。
level-twins = ふたご
    .note = この水さしで4を1つ量るには10手かかります。でも、あと5手ふやすだけで、4を2つ作れます。
level-three-heirs = 三兄弟
    .note = 1人分を取り分けるたびに、次を量るのに使える水さしが1つへります。
