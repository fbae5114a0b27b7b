# This Russian translation is model-made.

title = Задачи на переливание
language-name = Русский
    .english = Russian

## Numbers and lists

amount = { $unit ->
   *[litres] { $count ->
        [one] { $count } литр
        [few] { $count } литра
        [many] { $count } литров
       *[other] { $count } литра
    }
    [ml] { $count } мл
    [gallons] { $count ->
        [one] { $count } галлон
        [few] { $count } галлона
        [many] { $count } галлонов
       *[other] { $count } галлона
    }
    [quarts] { $count ->
        [one] { $count } кварта
        [few] { $count } кварты
        [many] { $count } кварт
       *[other] { $count } кварты
    }
    [pints] { $count ->
        [one] { $count } пинта
        [few] { $count } пинты
        [many] { $count } пинт
       *[other] { $count } пинты
    }
    [cups] { $count ->
        [one] { $count } стакан
        [few] { $count } стакана
        [many] { $count } стаканов
       *[other] { $count } стакана
    }
    [ounces] { $count ->
        [one] { $count } унция
        [few] { $count } унции
        [many] { $count } унций
       *[other] { $count } унции
    }
}
amounts = { $unit ->
   *[litres] { $last ->
        [one] { $numbers } литр
        [few] { $numbers } литра
        [many] { $numbers } литров
       *[other] { $numbers } литра
    }
    [ml] { $numbers } мл
    [gallons] { $last ->
        [one] { $numbers } галлон
        [few] { $numbers } галлона
        [many] { $numbers } галлонов
       *[other] { $numbers } галлона
    }
    [quarts] { $last ->
        [one] { $numbers } кварта
        [few] { $numbers } кварты
        [many] { $numbers } кварт
       *[other] { $numbers } кварты
    }
    [pints] { $last ->
        [one] { $numbers } пинта
        [few] { $numbers } пинты
        [many] { $numbers } пинт
       *[other] { $numbers } пинты
    }
    [cups] { $last ->
        [one] { $numbers } стакан
        [few] { $numbers } стакана
        [many] { $numbers } стаканов
       *[other] { $numbers } стакана
    }
    [ounces] { $last ->
        [one] { $numbers } унция
        [few] { $numbers } унции
        [many] { $numbers } унций
       *[other] { $numbers } унции
    }
}
later-amount = { $count }
short-amount = { $unit ->
   *[litres] { $count } л
    [ml] { $count } мл
    [gallons] { $count } гал.
    [quarts] { $count } кв.
    [pints] { $count } пт
    [cups] { $count } ст.
    [ounces] { $count } унц.
}
unit = { $unit ->
   *[litres] Литры
    [ml] Миллилитры
    [gallons] Галлоны
    [quarts] Кварты
    [pints] Пинты
    [cups] Стаканы
    [ounces] Унции
}
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
}
list = { $first }, { $next }
list-and = { $most } и { $last }
list-or = { $most } или { $last }
range = от { $low } до { $high }
sentences = { $first } { $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = Налить в { $jug }
    .short = Налить
empty = Вылить { $jug }
    .short = Вылить
pour = Перелить из { $from } в { $into }
    .label = Лить { $from } → { $into }
serve = Перелить из { $from } в миску { $bowl }
    .label = { $from } → миска { $bowl }
    .compact = → Миска { $bowl }
pick-up = Взять { $jug }
choose-a-jug = Выбери кувшин, чтобы увидеть ходы
pour-here = Перелить
tap = Кран
drain = Слив

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } в любом из двух кувшинов
   *[other] { $amount } в любом кувшине
}
goal-total = { $jugs ->
    [2] { $amount } в обоих кувшинах вместе
   *[other] { $amount } во всех кувшинах вместе
}
goal-any-order = { $amount } в разных кувшинах
amount-in-bowl = { $amount } в миске { $bowl }
amount-in-jug = { $amount } в { $jug }
task-any = Цель — ровно { $amount }
task-exact = Цель — { $amount }
task-total = Цель — { $amount } в сумме
task-serve = Заказ — { $amount }
where-total = { $jugs ->
    [2] в обоих кувшинах вместе
   *[other] во всех кувшинах вместе
}
where-any-order = в разных кувшинах
where-serve = { $count ->
    [one] налей в миску
    [few] разлей по мискам
    [many] разлей по мискам
   *[other] разлей по мискам
}
where-any = { $jugs ->
    [2] в любом из двух кувшинов
   *[other] в любом кувшине
}
where-exact = { $count ->
    [one] в кувшине { $jugs }
    [few] в кувшинах { $jugs }
    [many] в кувшинах { $jugs }
   *[other] в кувшинах { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, без слива
    [drain] { $goal }, со сливом, но без крана
    [neither] { $goal }, без крана
}
with-rules-and-least-water = { with-rules }; перелей как можно меньше воды
goal-label = Цель: { $goal }
goal-of-jug = Цель { $amount }
jug-label = Кувшин { $jug }: налито { $held }, объём — { $amount }
bowl-label = Миска { $bowl }: налито { $held }, заказ — { $amount }
wants = нужно { $count }
wants-more = ещё { $count }
bowl-served = Готово
bowl-has = в миске { $bowl } — { $held }
jug-has = в { $jug } — { $held }
jugs-have = Воды { $list }.
setting-out = Кувшины на { $amounts }, { $water ->
    [both] оба пустые
    [none] все пустые
   *[some] вначале { $start }
}, { $supply ->
   *[both] есть кран
    [tap] есть кран, но нет слива
    [drain] есть слив, но нет крана
    [neither] крана нет
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = цель — { $amount }, а столько не войдёт ни в один кувшин.
larger-than-jug = цель — { $amount }, а столько не войдёт в кувшин { $jug }.
larger-than-all-jugs = цель — { $amount }, а во все кувшины вместе входит только { $room }.
too-few-jugs = кувшинов, в которые входит { $amount }, слишком мало: их нужно { $needed }.
no-water = нет ни воды, ни крана. Напиши в коде { $capacity }/{ $capacity } вместо { $capacity }, и первый кувшин будет полон.
too-little-water = воды слишком мало. Её всего { $amount }, без крана больше не станет, а для цели этого не хватит.
too-much-water = воды слишком много. Её { $amount }, без слива меньше не станет, а цель не оставляет для неё места.
not-a-multiple = объём каждого кувшина делится на { $divisor }. Значит, делится и всё, что можно отмерить, а { $wanted } не делится.
wrong-remainder = всё, что можно отмерить, — это число, кратное { $divisor }, плюс { $remainders } от начальной воды. Число { $wanted } так не получить.
no-jug-empty-or-full = после каждого хода какой-нибудь кувшин пуст или полон, а в цели такого кувшина нет.
all-tried = { $states ->
    [1] нельзя сделать ни одного хода.
    [one] есть всего { $states } способ разлить воду, и ни один не подходит.
    [few] есть всего { $states } способа разлить воду, и ни один не подходит.
    [many] есть всего { $states } способов разлить воду, и ни один не подходит.
   *[other] есть всего { $states } способа разлить воду, и ни один не подходит.
}
try-instead = Если чуть изменить условие, всё получится: { $code }
    .tap = С краном всё получится: { $code }
    .drain = Со сливом всё получится: { $code }
    .both = С краном и сливом всё получится: { $code }

## The status line

introduced = Уровень { $number } из набора «{ $pack }»: { $level }.
    .day = Задача дня, { $date }.
    .endless = { $pack }. Уже решено: { $count }.
the-goal-is = Цель — { $goal }.
bearings = Кувшины вмещают { $amounts }. Ходы: { $moves }. Идеал: { $par }.
water-moved = Перелито: { $count }.
dead-end = Тупик: отсюда до цели не добраться. Нажми «Назад».
impossible-ask = У этой задачи нет решения. Нажми «Совет», чтобы узнать почему.
spotted = Верно: решения нет.
    .title = Верно: решения нет
why-not = Вот почему: { $reason }
reason-picture = На рисунке видно почему: { $reason }
there-is-a-way = Решение есть! Теперь ты это знаешь, и это считается помощью.
impossible-because = У этой задачи нет решения: { $reason }
filled = Кувшин { $jug } наполнен.
emptied = Вода из { $jug } вылита.
filled-with = Налито в { $jug }: { $amount }.
emptied-of = Вылито из { $jug }: { $amount }.
served = Перелито из { $from } в миску { $bowl }: { $amount }.
poured = Перелито из { $from } в { $into }: { $amount }.
solved = Решено за { moves }.
    .title = Решено за { moves }
won-with-help = Тебе помогли, поэтому рекорд не засчитывается.
won-first = Пока это твой рекорд.
won-better = Новый рекорд! Прежний — { $best }.
won-equal = Твой рекорд повторён.
won-worse = Твой рекорд — { $best }.
won-at-par = Это идеал: решения короче нет.
won-above-par = Есть решение на { $fewer } короче: идеал — { $par }.
won-moving = Всего перелито: { $amount }.
won-at-least-water = Это идеал: перелить меньше воды нельзя.
won-above-least-water = Можно перелить всего { $par }, разница — { $less }.
picked-up = Кувшин { $jug } у тебя в руках. Теперь выбери { $choices }.
    .tap = кран (F)
    .drain = слив (E)
    .jug = кувшин { $into }
    .bowl = миску { $bowl }
    .again = снова { $jug }, чтобы поставить его
put-down = Кувшин { $jug } на месте.
undid = Ход отменён: { $action }.
undid-restart = Прошлая попытка возвращена, ход { $number }.
went-to = Переход к ходу { $number }.
restarted = Начинаем заново.
restarted-undoable = Начинаем заново. «Назад» вернёт твои ходы.
searching = Ищем самый короткий путь…
hinted = Совет: { $action }.
goal-is-away = До цели { moves }.
solution = Вот решение.
solution-takes = Отсюда решение займёт { moves }.
solution-plays = Любая клавиша или щелчок — пауза.
solution-waits = Для каждого хода нажимай «Вперёд».
paused = Пауза. Листай решение кнопками «Вперёд» и «Назад».
routes-from-start = На карте — один из лучших путей от старта. В списке можно выбрать другой.
routes-from-here = На карте — один из лучших путей отсюда. В списке можно выбрать другой.
route-chosen = На карте: { $route }.
explained = Теперь на рисунках эта задача. Это считается помощью.
routes-hidden = Пути скрыты.
opened-levels = { $count ->
    [0] Эти уровни уже есть в списке.
    [one] Открыт { $count } уровень.
    [few] Открыто { $count } уровня.
    [many] Открыто { $count } уровней.
   *[other] Открыто { $count } уровня.
}
saved-level = Сохранено: { $name }.
moved-level = { $name } теперь под номером { $number }.
solving-pack = Решаем все задачи набора…
copied-line = Набор скопирован. Вставь его в сообщение.
copied-link = Ссылка скопирована. Вставь её в сообщение.
copied-results = Результаты скопированы. Вставь их в электронную таблицу.
ready-to-save = Выбери, куда сохранить.
saved-file = Файл { $path } сохранён.
saved-worksheet = Файл { $path } сохранён. Открой его в браузере, чтобы напечатать.
removed = Убрано: { $name }. Вернуть можно кнопкой «Назад».
brought-back = Возвращено: { $name }.
took-up-attempt = Эта задача начата в другом окне. Игра продолжается с того же места.
attempt-erased = Эти ходы стёрты в другом окне.
erased = Все рекорды, звёзды и незаконченные попытки стёрты.
loaded-progress = Загружено. Улучшено результатов: { $bests }. Новых задач: { $levels }.
language-is = Теперь игра на русском языке.
theme-is-system = Тема как в системе.
theme-is-light = Светлая тема.
theme-is-dark = Тёмная тема.
animation-is-on = Анимация включена.
animation-is-off = Анимация выключена.
zoom-is = Масштаб { $percent }%.
par-is-hidden = Идеал скрыт.
par-is-shown = Идеал показан.
map-opened = Карта и ходы открыты.
map-closed = Карта и ходы закрыты.
map-is-large = Карта увеличена.
map-is-small = Карта снова маленькая.
dialog-opened = Открыто окно «{ $title }».
choose-a-level = Выбери уровень.
copied-code = Скопирован код { $code }
copied-result = Твой результат скопирован.
result = { title } { $date }: решено
    .at-par = { title } { $date }: решено идеально ★
    .over = { title } { $date }: решено, на { $count } больше идеала
    .helped = { title } { $date }: решено с подсказкой
copied-moves = Таблица ходов скопирована.

## Refusals

jug-is-full = Кувшин { $jug } уже полон.
jug-is-empty = Кувшин { $jug } пуст.
bowl-is-full = В миске { $bowl } уже столько, сколько нужно.
too-much = В кувшине { $jug } слишком много воды для миски { $bowl }. Переливать в миску нужно всё сразу.
no-such-bowl = В этой задаче нет миски { $bowl }.
no-such-bowl-digit = Здесь цифры — это номера мисок, от 1 до { $last }.
same-jug = Нельзя перелить воду из кувшина в него же.
no-such-jug = В этой задаче нет кувшина { $jug }. Нажми { $letters }.
no-tap = В этой задаче нет крана.
no-drain = В этой задаче нет слива.
no-tap-or-drain = В этой задаче нет ни крана, ни слива: можно только переливать.
already-solved = Задача решена. Вернись назад, начни заново или перейди на следующий уровень.
solved-at-start = Эта задача решена с самого начала, играть в неё нельзя.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Дальше ходов нет.
at-the-start = Ты и так на старте.
nothing-in-hand = Сначала возьми кувшин: щёлкни по нему или нажми { $letters }.
no-digits = Здесь играют буквами. Нажми { $letters }, чтобы взять кувшин.
no-such-digit = Клавиши ходов — от 1 до { $last }.
no-map = У этой задачи нет карты.
first-level = Это первый уровень.
not-in-doubt = Ответить «Нет решения» можно только в наборах, где спрашивают, есть ли оно.
no-result = Сначала реши задачу дня.
no-file-chosen = Файл не выбран.
file-name-taken = Это имя занято. Чтобы заменить файл, выбери его в окне сохранения.
not-listed = Это уже убрано.
end-of-pack = Дальше двигать некуда.
not-copied = Браузер не разрешил копирование. Нужны твоё разрешение и страница, адрес которой начинается с https.
no-font = В этой системе нет шрифта для языка «{ $language }», поэтому игра на английском.

## Codes that cannot be read. Codes are the same in every language.

code-empty = Код пуст. Напиши кувшины, а потом цель, например 3,5 to 4.
code-too-long = Для кода задачи это слишком длинно. Наибольшее число знаков — { $limit }.
code-no-arrow = Между кувшинами и целью нужно одно слово «to» или «serve», например 3,5 to 4.
code-unknown = Слова «{ $word }» в кодах нет. После цели можно указать единицу измерения и эти слова: total, any order, no tap, tap only, drain only, least water.
code-two-units = В коде две единицы измерения: { $first } и { $second }. Запиши все объёмы в одной.
code-clash = В коде не могут стоять сразу «{ $first }» и «{ $second }».
code-may-be-thousands = Возможно, «{ $word }» — это одно число.
code-may-be-decimal = Возможно, «{ $word }» — это десятичная дробь.
code-as-separate = Если это разные числа, напиши «{ $code }».
code-as-thousands = Если это одно большое число, напиши «{ $code }».
code-as-fraction = Та же задача в целых числах — «{ $code }».
code-as-decimal = Если это дробь, то та же задача в целых числах — «{ $code }».
code-missing = Не хватает числа.
code-negative = «{ $word }» — отрицательное число, а объёмы начинаются с 0.
code-fraction = «{ $word }» — дробь, а объёмы должны быть целыми.
code-leading-zero = «{ $word }» начинается с нуля. Пиши числа, не отделяя тысячи, например 1000.
code-not-a-number = «{ $word }» — не целое число.
code-jug-count = В задаче должно быть от 2 до 4 кувшинов, а здесь { $count }.
code-no-capacity = Объём кувшина { $jug } равен 0, а должен быть не меньше 1.
code-too-many-states = Задача слишком велика: в ней больше { $millions } млн способов разлить воду. Возьми числа поменьше или убери часть кувшинов или мисок.
code-overflowing = В кувшине { $jug } вначале { $start }, а входит в него только { $capacity }.
code-goal-length = Чисел в цели — { $amounts }, а кувшинов — { $jugs }. Укажи одно число, или по одному на каждый кувшин, или добавь «any order».
code-several-totals = Сумма — это одно число, например 3,5 to 7 total.
code-more-than-jugs = Чисел в цели — { $amounts }, а кувшинов для них только { $jugs }.
code-too-many-bowls = В задаче бывает не больше 4 мисок, а здесь { $count }.
code-bowl-wants-nothing = Заказ для каждой миски должен быть не меньше 1.
code-no-goal = В цели нет объёма: укажи хотя бы одно число.
code-huge-number = Одно из чисел больше предела, равного { $limit }.
in-field = { $field }: { $error }

## Files

in-file = { $path }: { $cause }
in-pack = Этот набор нельзя раздать: { $cause }
in-line = Эту строку с набором нельзя открыть: { $cause }
line-cut-short = Строка с набором обрезана или изменена. Скопируй её целиком или попроси прислать ещё раз.
line-changed = Строка с набором изменилась по дороге. Попроси прислать её ещё раз.
line-newer = Эта строка с набором — из более новой версии игры.
line-too-large = В этой строке с набором больше допустимых { $megabytes } МБ.
on-line = строка { $line }: { $mistake }
file-unreadable = не удаётся прочитать: { $fault }.
file-unwritable = не удаётся записать: { $fault }.
file-not-text = это не текст в UTF-8. Сохрани файл ещё раз как обычный текст в кодировке UTF-8.
file-no-levels = внутри нет уровней.
file-not-progress = файл неполон или создан не кнопкой «Сохранить прогресс». Ничего не изменилось.
file-newer = это файл из более новой версии игры.
file-too-many-levels = уровней здесь { $count }, а можно не больше { $limit }.
curly-quote = Замени типографскую кавычку { $mark } и все такие же на прямую: ". Их подставляют текстовые редакторы.
open-quote = У этого текста нет закрывающей кавычки. Поставь в конце ", а кавычку внутри текста пиши как \".
open-bracket = Добавь сюда недостающую скобку { $mark }. Она закрывает скобку из строки { $line }.
stray-bracket = Убери отсюда скобку { $mark } или добавь ту, которую она должна закрывать.
no-comma = Поставь здесь пропущенную запятую.
no-quotes = Возьми текст в прямые кавычки, например name: "Разминка".
not-true-or-false = Напиши здесь true или false, маленькими буквами и без кавычек.
backslash = Каждую обратную косую черту в тексте пиши дважды: \\.
unknown-field = Замени «{ $word }» одним из этих слов: { $fields }.
missing-field = Добавь «{ $field }:» в набор или уровень, который здесь заканчивается.
repeated-field = «{ $field }:» встречается дважды. Убери повтор.
off-pattern = Это не похоже на образец [(name: "Урок", levels: [(name: "Разминка", puzzle: "3,5 to 4")])].
fault-no-folder = в этой системе нет папки для настроек
fault-busy = файлы заняты другим окном
fault-forbidden = этот браузер не даёт игре ничего хранить. Нажми в настройках «Сохранить прогресс», чтобы получить файл
fault-full = хранилище этого браузера заполнено. Нажми в настройках «Сохранить прогресс», чтобы получить файл
fault-too-large = размер больше допустимых { $megabytes } МБ
saved-damaged = Файл { $file } был повреждён. Он сохранён как { $copy }, а всё, что удалось прочитать, осталось на месте.
saved-newer = Файл { $file } — из более новой версии игры. Он останется как есть, и в него ничего не сохраняется.
saved-unreadable = Не удаётся прочитать { $file }: { $fault }. Файл останется как есть, а твои изменения подождут, пока он не откроется.
not-saved = Не удалось сохранить: { $fault }.
still-trying = Игра будет пробовать ещё.
level-files = Файлы уровней
web-pages = Веб-страницы
progress-file = Прогресс в задачах на переливание

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = Назад
redo = Вперёд
restart = Заново
hint = Совет
show-solution = Показать решение
    .short = Решение
show-routes = Показать пути
hide-routes = Скрыть пути
explain = Покажи
large-map = Карта крупнее
    .help = Увеличить карту для проектора
small-map = Карта мельче
on-to-endless = Дальше: Марафон
pause = Пауза
map = Карта и ходы
    .short = Карта
copy-moves = Копировать таблицу ходов
    .short = Копия
levels = Уровни
say = Описать положение
    .help = Назвать цель, кувшины и счётчики
next-level = Дальше
previous-level = Предыдущий уровень
impossible = Нет решения
    .help = Ответить, что решения нет, если набор об этом спрашивает
today = Задача дня
earlier-day = Днём раньше
copy-result = Копировать результат
endless-easy = Марафон, легко
    .short = Легко
endless-medium = Марафон, средне
    .short = Средне
endless-hard = Марафон, трудно
    .short = Трудно
new-puzzle = Новая задача
new-pack = Новый набор
save-progress = Сохранить прогресс
load-progress = Загрузить прогресс
surprise = Удиви меня
play-draft = Играть
open-file = Открыть файл уровней
    .short = Открыть файл
copy-code = Копировать код задачи
    .short = Копия кода
paste-code = Играть по вставленному коду
zoom-in = Увеличить
zoom-out = Уменьшить
zoom-reset = Обычный масштаб
full-screen = Во весь экран
settings = Настройки
help = Как играть
why-it-works = В чём секрет
close = Закрыть
dismiss = Скрыть
try-again = Ещё раз
with-key = { $name }, клавиша { $key }
control-key = Ctrl
help-costs = Помощь лишает звезды
    .long = Если воспользоваться помощью, эта попытка не принесёт ни звезды, ни рекорда.
cut = Вырезать
copy = Копировать
paste = Вставить
select-all = Выделить всё

## The board

board = Игровое поле
bar = Сообщения и команды
first-move = Наполни кувшин: поднеси его к крану
rule-bowls = Новое: миска забирает из кувшина всё и ничего не отдаёт.
rule-total = Новое: сложи воду во всех кувшинах.
rule-any-order = Новое: каждому объёму нужен свой кувшин, всё равно какой.
rule-tap-only = Новое: слива нет, поэтому выливать воду нельзя.
rule-drain-only = Новое: крана нет, поэтому вылитую воду не вернуть.
rule-pours-only = Новое: нет ни крана, ни слива. Можно только переливать.
rule-least-water = Новое: перелей как можно меньше воды. Ходы не считаются.
rule-may-be-impossible = Новое: не всё здесь решается. Видишь такую задачу — жми «Нет решения».
pack-finished = Набор «{ $pack }» пройден!
    .title = Набор пройден!
game-finished = Все уровни пройдены, и у тебя { $stars }! Новые задачи ждут в «Марафоне».
    .title = Все уровни пройдены!
star-count = { $earned ->
    [one] { $earned } звезда из { $count }
    [few] { $earned } звезды из { $count }
    [many] { $earned } звёзд из { $count }
   *[other] { $earned } звезды из { $count }
}
eyebrow = { $pack } { $number } · { $level }
    .day = Задача дня · { $date }
    .endless = { $pack } · решено: { $count }
counter = { $name }: { $value }
counter-moves = Ходы
counter-moved = Вода
counter-best = Рекорд
counter-par = Идеал
    .explained = Идеал — это наименьшее возможное число ходов.
    .water = Идеал — это наименьший объём воды, который придётся перелить.
counter-none = нет
counter-hidden = скрыт
counter-working = считаем
helped = Помогли
    .explained = Тебе помогли: эта попытка не станет рекордом. Нажми «Заново», чтобы начать новую.

## The picker

picker = Выбор уровня
packs = Наборы
my-puzzles = Мои задачи
own-puzzle = Задача { $number }
daily-puzzle = Задача дня
endless = Марафон
pack-progress = { $solved } из { $count }
pack-state = { $state ->
    [open] развёрнут
   *[closed] свёрнут
}
pack-row = { $pack }, решено { $solved } из { $count }, { pack-state }
    .with-stars = { $pack }, решено { $solved } из { $count }, { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
        [many] { $stars } звёзд
       *[other] { $stars } звезды
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
} · { $band }
level-row = Уровень { $number }, { $level }, { $standing }, { $code }
standing-unsolved = не решено
    .short = Не решено
standing-helped = решено с подсказкой
standing-spotted = разгадано, решения нет
standing-solved = решено, рекорд { $best }
standing-at-par = решено, рекорд { $best }, это идеал
best-is = Рекорд { $best }
edit-puzzle = Изменить: { $name }
pack-tools = Раздача, печать, копия
    .own = Правка, раздача, печать
unnamed-pack = Набор без названия
bring-back = Вернуть: { $name }

## The map and the table of moves

map-panel = Панель карты
map-title = Карта
    .tab = Показать карту
map-in-doubt = Карта. Твой путь записан в таблице ходов.
map-working = Карта строится. Твой путь записан в таблице ходов.
map-states = { $count ->
    [one] Карта: { $count } достижимое состояние. Твой путь записан в таблице ходов.
    [few] Карта: { $count } достижимых состояния. Твой путь записан в таблице ходов.
    [many] Карта: { $count } достижимых состояний. Твой путь записан в таблице ходов.
   *[other] Карта: { $count } достижимых состояния. Твой путь записан в таблице ходов.
}
map-move = На карте: { $action }. { $amounts }
axis = { $unit } в { $jug }
axis-with-rest = { $unit } в { $jug }; остальное в { $rest }
legend-you = Ты
legend-goal = Цель
legend-reachable = Можно попасть
legend-next = За один ход
    .short = Рядом
legend-one-way = В один конец
route = { $length }, первый ход: { $action }
    .hidden = Первый ход: { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves } и так далее.
routes-working = Ищем пути…
routes-none = Отсюда к цели нет пути.
move-table = Таблица ходов
table-title = Ходы
    .tab = Показать ходы
table-start = Старт
table-row = Ход { $number }, { $action }. { $amounts }
table-row-one-way = Ход { $number }, { $action }, в один конец. { $amounts }
table-one-way = в один конец
column-move = Ход
column-action = Действие
column-bowl = Миска { $bowl }
column-note = Заметка

## Dialogs

option = { $option }, { $question }
cancel = Отмена
name = Название
name-hint = Название (необязательно)
remove = Убрать
    .explained = Убирает задачу из списка. Твой рекорд останется.
remove-pack-title = Убрать этот набор?
remove-pack-question = Набор «{ $name }» исчезнет из списка. Твои рекорды останутся, а вернуть его можно, пока игра не закрыта.
discard = Не сохранять
discard-title = Закрыть без сохранения?
discard-question = Твой текст к этой задаче ещё не сохранён.
erase = Стереть
erase-progress = Стереть прогресс
erase-title = Стереть прогресс?
erase-question = Все твои рекорды, звёзды и незаконченные попытки пропадут навсегда. Твои задачи, наборы и настройки останутся.

theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
zoom = Масштаб
animation = Анимация
hide-par = Скрыть идеал
progress = Прогресс
version = Версия { $version }.
saved-in = Прогресс хранится в папке { $folder }
saved-in-browser = Прогресс хранится в этом браузере, но браузер может его стереть. Кнопка «Сохранить прогресс» запишет его в файл.
language = Язык
language-system = Авто

code = Код
    .hint = например 3,5 to 4
jugs = Кувшины
more-rules = Больше правил
fewer-rules = Меньше правил
supply = Вода
supply-both = Кран и слив
supply-tap = Только кран
supply-drain = Только слив
supply-neither = Без крана и слива
scoring = Счёт
scoring-moves = Меньше ходов
scoring-water = Меньше воды
unit-name = Единица
goal-kind = Вид цели
capacity = Объём
    .of = Объём кувшина { $jug }
start = Вначале
    .of = Вначале в кувшине { $jug }
goal = Цель
    .of = Цель для кувшина { $jug }
    .amount = Нужный объём
    .listed = Нужный объём { $number }
    .bowl = Заказ для миски { $number }
    .hint = любая
bowls-want = В миски
goal-in-total = Сумма
goal-in-any-order = В любом порядке
goal-in-bowls = Миски
goal-in-any-jug = Любой кувшин
goal-jug-by-jug = По кувшинам
at-random = Наугад
surprise-band = сложность
band-easy = Легко
band-medium = Средне
band-hard = Трудно
verdict-in-doubt = Есть ли решение? Об этом спрашивает один из уровней. Сыграй — и узнаешь.
verdict-working = Считаем…
verdict-impossible = Нет решения: { $reason }
verdict-solvable = Решение есть. Идеал — { $par }.
verdict-hidden = Решение есть. Идеал скрыт.
verdict-listed = В списке это «{ $level }».
measurable-working = Считаем, что можно отмерить этими кувшинами…
measurable = Этими кувшинами можно отмерить { $amounts }.
measurable-in-steps = Этими кувшинами можно отмерить { $amounts } с шагом { $step }.
measurable-many = Этими кувшинами можно отмерить { $count ->
    [one] { $count } объём
    [few] { $count } объёма
    [many] { $count } объёмов
   *[other] { $count } объёма
}: { $first } и другие, самый большой — { $amount }.
edit-title = Изменить задачу
save = Сохранить
story = История
    .hint = Видна рядом с целью (необязательно)
note = Заметка
    .hint = Видна после победы (необязательно)

## Packs

pack-puzzles = Задачи
hand-out = Раздать
pack-name = Название набора
pack-hides-par = Скрывать идеал до победы
pack-asks = Разрешить ответ «Нет решения»
pack-should-ask = Здесь есть задача без решения. Разреши такой ответ, иначе её не пройти.
pack-is-empty = В этом наборе пока нет задач. Сначала добавь хотя бы одну.
pack-level = Задача { $number }, { $level }, { $verdict }, { $code }
par-is = Идеал { $par }
add-puzzle = Добавить задачу
add-surprise = Добавить сюрприз
add-from-board = Добавить текущую
move-up = Выше: { $name }
move-down = Ниже: { $name }
remove-puzzle = Убрать: { $name }
hand-out-line = Копировать строкой
    .explained = Для сообщения в чате. Ученик копирует строку и вставляет её в игру (Ctrl+V).
hand-out-link = Копировать ссылку
    .explained = Для сообщения в чате. Ссылка открывает игру с этим набором.
hand-out-file = Сохранить в файл
    .explained = Файл уровней. Ученик загрузит его кнопкой «Открыть файл».
hand-out-worksheet = Рабочий лист
    .explained = Страница для печати: пустые таблицы, сетки и ответы.
hand-out-results = Копировать результаты
    .explained = Твой рекорд в каждой задаче, для электронной таблицы.
edit-a-copy = Изменить копию
    .explained = Этот набор менять нельзя, а свою копию — можно.
remove-pack = Убрать набор
    .explained = Убирает его из списка. Твои рекорды останутся.
copy-of = { $pack } (копия)
spoiler-title = Показать ответы?
spoiler-add = Ответ к этой задаче скрыт. Если добавить её, он будет виден.
spoiler-copy = В этом наборе ответы скрыты. В копии для правки они будут видны.
spoiler-worksheet = В этом наборе ответы скрыты. На рабочем листе они будут видны.
go-on = Продолжить
column-level = Уровень
result-helped = да
result-unaided = нет

## Worksheets

sheet-name = Имя
sheet-date = Дата
sheet-rules = На кувшинах нет делений. За один ход можно наполнить кувшин из крана, вылить всё из него в слив или переливать воду в другой кувшин, пока первый не опустеет или второй не наполнится. Записывай каждый ход и сколько воды после него в кувшинах.
sheet-least-water = Где нужно перелить поменьше, складывай всю воду, которую наливаешь, выливаешь и переливаешь.
sheet-in-doubt = Возможно, решаются не все задачи. Если думаешь, что решения нет, напиши почему.
sheet-pours-only = Слива тоже нет, так что можно только переливать.
sheet-more = И так далее, ещё { moves }.
answer-key = Ответы

## How to play

help-page = страница
rules-and-keys = Правила и клавиши
help-rules = Правила
    .text = На кувшинах нет делений. Можно наполнить кувшин до краёв, вылить из него всё или переливать воду в другой, пока первый не опустеет или второй не наполнится. Каждое такое действие — один ход, и остановиться на полпути нельзя. В некоторых задачах нет крана или слива, а бывает, что нет обоих.
help-bowls = Миски
    .text = В каждую миску нужно налить свой объём. Вода из кувшина уходит в миску целиком, поэтому её не должно быть больше, чем миске ещё нужно. Забрать воду из миски нельзя.
help-least-water = Меньше воды
    .text = В некоторых задачах считают не ходы, а воду. Складывается всё, что ты наливаешь, выливаешь и переливаешь. Идеал — наименьшая возможная сумма.
help-example = Пример
    .text = Как отмерить 2 литра, если кувшин A вмещает 3 литра, а кувшин B — 5? Наполни кувшин B и перелей воду в кувшин A. Туда войдёт 3 литра, и в кувшине B останется ровно 2.
help-pointer = Мышь и касания
    .text = Нажимай на кнопки. Или щёлкни по кувшину, а потом по другому кувшину, крану или сливу. Или перетащи его туда.
help-par = Идеал и помощь
    .text = Идеал — это наименьшее число ходов, а в некоторых задачах — наименьший объём воды. Достигнешь его — получишь звезду. Ходы можно отменять без штрафа. Помощью пользоваться можно, но такая попытка не станет рекордом.
help-keys = Клавиши
key-line = { $keys }: { $does }
key-digits = Ход на кнопке с этой цифрой
key-pick-up = Взять кувшин
key-pour = … и перелить воду в другой
key-serve = … или в миску
key-fill-or-empty = … или налить, или вылить
key-put-down = … или поставить на место
why-measurable = Что можно отмерить этими кувшинами
    .text = Каждая точка — объём, который можно получить в кувшине.
    .in-steps = Каждая точка — объём, который можно получить в кувшине. Вода переливается только с шагом { $step }, поэтому между точками ничего нет.
why-ask = Как устроена эта задача
    .text = Следующие рисунки выдают ответ, поэтому считаются помощью.
why-impossible = Решения нет
why-jumps = Прыжки по числовой прямой
    .text = Наполняешь кувшин — прыгаешь вперёд. Выливаешь воду или оставляешь её в запасном кувшине — прыгаешь назад.
why-pours = Путь без простой формулы
    .text = Этот путь не записать простой формулой «столько налили, столько вылили». Нажми «Показать решение», чтобы его увидеть.
why-ways = Два способа
    .text = Всё время наполняй один кувшин и переливай воду в другой. Когда другой наполнится, выливай из него всё. Начать можно с любого.
    .way = Наполнять { $jug }
    .counted = Наполнять { $jug }: { moves }
why-edge = Каждый ход кончается на краю
    .text = Каждая точка карты — один из способов разлить воду. Ход кончается, только когда какой-то кувшин пуст или полон, а такие точки и есть край карты.
why-one-way = Ходы в один конец
    .text = Если наполнить пустой кувшин, можно вылить воду и вернуться назад. А если наполнить или опустошить неполный кувшин, одним ходом уже не вернуться. Только такой ход в один конец может завести в тупик.
why-backwards = Решаем с конца
    .text = Подумай, каким будет последний ход. Чтобы в кувшине на 7 осталось 6, нужно отлить ровно 1. Значит, в другом кувшине должно быть место только для 1. Как этого добиться?

## The programs

about-game = Отмерь точный объём воды кувшинами без делений.
about-solver =
    Выводит кратчайшее решение задачи на переливание или объясняет, почему его нет.
    Код выхода: 0 — решение есть, 1 — решения нет, 2 — неверный ввод.
about-input = Код задачи, строка с набором или файл уровней
about-worksheet = Вывести рабочий лист с ответами в виде страницы HTML
about-language = Язык вывода: { $tags }
no-such-language = Языка «{ $word }» нет. Выбери один из этих: { $tags }.
about-codes =
    Коды:
      3,5 to 4                     кувшины на 3 и 5 литров; 4 литра в любом
      9/12,8 to 5                  в 12-литровом кувшине вначале 9
      3,5 to _,4                   4 литра в B, сколько угодно в A
      3,5 to 7 total               7 литров во всех кувшинах вместе
      7,10 to 4,0 any order        каждый объём в своём кувшине
      4,9 serve 6,5                две миски, в которые нужно 6 и 5
      8/8,5,3 to 4,4,0 no tap      только переливать; ещё: tap only, drain only
      5,3 to 4 gallons least water считать перелитую воду, в галлонах
console-least-water = Меньше всего воды: { $amount } за { moves }
console-shortest = Кратчайшее решение: { moves }
console-goal = Цель: { $goal }.
    .least-water = Цель: { $goal }; перелей как можно меньше воды.
console-par = { $level }: идеал — { $par }
console-impossible = { $level }: Нет решения: { $reason }
console-not-printed = Не удалось вывести ответ: { $fault }.
window-failed = Игра не смогла открыть окно: { $cause }
window-stopped = Игре пришлось остановиться: { $cause }
no-opengl = OpenGL отсутствует или устарел. Может помочь новый драйвер видеокарты ({ $cause }).
page-no-webgl = Этот браузер не может показать игру: WebGL отсутствует или выключен. Попробуй другой браузер.
page-lost = Браузер отключил изображение. Твоя игра не пропала.
page-failed = Игра не запустилась или остановилась. Проверь подключение и обнови страницу.

## The built-in levels

pack-classic = Классика
level-first-drops = Первые капли
    .note = Когда переливание окончено, ты точно знаешь, сколько воды осталось.
level-a-single-litre = Всего один литр
    .note = Два раза по 4 — это на один больше, чем 7. Так устроен любой ответ: несколько раз один кувшин минус несколько раз другой.
level-the-fountain = Фонтан
    .note = Герои фильма «Крепкий орешек 3: Возмездие» решают эту задачу у фонтана в парке.
level-at-the-river = У реки
    .note = На примере этих кувшинов Дьёрдь Пойа в книге «Как решать задачу» учит рассуждать с конца, от цели.
level-big-sister = Старшая сестра
    .note = Оба объёма чётные, поэтому ни один ход не даст нечётного числа.
level-the-long-way = Долгий путь
    .note = Для двух пустых кувшинов хватит одного приёма: наполняй первый, переливай во второй, а когда тот полон — выливай.

pack-orders = Заказы
level-the-first-order = Первый заказ
    .note = Миска хранит всё, что в неё налили, поэтому воды в ней может быть больше, чем в любом кувшине.
level-soup-for-the-school = Суп для школы
    .note = 14 — это полный кувшин на 9 и ещё 5, которые останутся, если наполнить из него маленький.
level-two-tables = Два столика
    .note = Пока ты отмеряешь 3, большой кувшин наполняется, и второй заказ готов сам собой.
level-tea-for-two = Чай на двоих
    .note = Миску можно наполнять по частям: литр сейчас и ещё литр потом.
level-the-last-barrel = Последняя бочка
    .note = Большой кувшин тоже мерка. Отними от 12 сначала 5, потом 3, и останется 4.
level-closing-time = Закрываемся!
    .note = Без слива остаток от одного заказа должен пойти в другой: 2 — это 1 и 1, а 7 — это 3 и 4.

pack-head-start = Фора
level-morning-rain = Утренний дождь
    .note = Начальная вода была не нужна: 12 минус 8 — это 4 и без неё.
level-left-on-the-step = На крылечке
    .note = Если начать с пустых кувшинов, выйдут только числа, кратные 4. А 9 литров дают ещё 1 и 5.
level-the-watering-can = Лейка
    .note = Этот литр — единственный нечётный объём. Выльешь его, и задачу уже не решить.
level-dewdrops = Росинки
    .note = 14 при делении на 3 даёт остаток 2, поэтому оба начальных литра должны были оказаться вместе.
level-the-old-well = Старый колодец
    .note = Наполнить или опустошить неполный кувшин — это ход в один конец: одним ходом прежний объём не вернуть.
level-market-day = Базарный день
    .note = Чётные кувшины добавляют и убавляют только чётные объёмы, так что нечётный литр останется с тобой до конца.

pack-can-it-be-done = А получится?
level-five-please = Пять, пожалуйста
    .note = Объёмы обоих кувшинов чётные, поэтому ни один ход не даст нечётного числа.
level-two-drops = Две капли
    .note = Если начать с пустых кувшинов, выйдут только числа, кратные 3. Два начальных литра всё меняют.
level-three-ways = Три доли
    .note = Переливание кончается, только когда какой-то кувшин пуст или полон. Если в каждом по 3, такого кувшина нет.
level-unlucky = Чёртова дюжина
    .note = Никакими двумя из этих кувшинов 13 не отмерить. А всеми тремя — можно.
level-half-and-half = Пополам
    .note = Решай с конца. Две четвёрки получатся, только если ходом раньше их уже было две. А вначале нет ни одной.
level-last-drops = Один и один
    .note = Одними чётными кувшинами 1 не получить. А с нечётным можно: 9 минус 4 и ещё раз минус 4.

pack-fair-shares = Поровну
level-two-friends = Два друга
    .note = Это очень старая задача о дележе вина. Баше включил её в свою книгу 1612 года.
level-a-dozen = Дюжина
    .note = Большой кувшин служит и краном, и сливом.
level-the-oil-seller = Продавец масла
    .note = На карте каждое переливание идёт по прямой до самого края, как бильярдный шар.
level-harvest = Урожай
    .note = 7 и 5 дают 12, так же как 5 и 3 дают 8, поэтому у карты снова все четыре угла.
level-the-cellar = Погреб
    .note = Воды не хватает, чтобы наполнить оба маленьких кувшина, и поэтому у карты срезан угол.
level-late-guests = Поздние гости
    .note = Ни один кувшин не вместит все 20 литров, поэтому два маленьких никогда не пустуют одновременно.

pack-drought = Засуха
level-the-dry-tap = Сухой кран
    .note = Без крана отмеряют вычитанием: 7 минус 3 и ещё раз минус 3.
level-no-room = Нет места
    .note = Все кувшины полны, так что сначала освободи место. А потом две тройки дадут 6.
level-the-camels-load = Караван
    .note = Чтобы из 15 осталось 9, вылей ровно 6: сначала 5, потом 1.
level-the-oasis = Оазис
    .note = 8 и 5 наполняют большой кувшин, и остаётся 2. Эта двойка и ещё 5 дают 7.
level-mirage = Мираж
    .note = 8 минус 6 — это 2, и таких двоек нужно две. Большой кувшин сначала служит краном, а потом хранит первую двойку.
level-the-last-well = Последний родник
    .note = Выливать весь большой кувшин жалко, но так освобождается нужное место.

pack-habits = Привычки
level-monday = Понедельник
    .note = Эти шесть задач взяты из эксперимента, который Абрахам Лачинс описал в 1942 году.
level-tuesday = Вторник
    .note = 163 минус 14 и дважды минус 25 — это 99.
level-wednesday = Среда
    .note = 43 минус 18 и дважды минус 10 — это 5. Ничего не напоминает?
level-thursday = Четверг
    .note = Приём «B минус A и дважды минус C» сработал уже четыре раза подряд.
level-friday = Пятница
    .note = Приём всё ещё работает, но A минус C — это всего два хода. Большинство участников эксперимента этого не заметили.
level-saturday = Суббота
    .note = Здесь приём подводит, а A минус C работает. Когда привычка мешает увидеть простой путь, это называют эффектом установки.

pack-not-a-drop = Ни капли мимо
level-waste-not = Береги воду
    .note = Воду добавляет только кран, поэтому в сумме выйдет столько, сколько из него налито: 3 и 3.
level-topping-up = Долей до краёв
    .note = Если кувшин не пуст, кран добавит только то, чего не хватало.
level-the-spare-jug = Запасной кувшин
    .note = Две шестёрки наполняют семёрку, и остаётся 5. А полная семёрка минус 2 — это вторая пятёрка.
level-round-and-round = Карусель
    .note = Налить из крана нужно всего раз. Дальше те же 10 литров просто ходят по кругу.
level-leftovers = Остатки сладки
    .note = В почти полный кувшин войдёт совсем немного: отлей один литр, и 3 превратится в 2.
level-one-more = И ещё один
    .note = 12 — это полные 11 и ещё один. Сначала отложи этот литр, а остальное сделает кран.

pack-light-work = Налегке
level-small-trips = Понемножку
    .note = 11 минус 7 — это два хода, но целых 18 литров. А два маленьких захода — всего 8.
level-spill-a-little = Чуть-чуть не жалко
    .note = Вылитая вода тоже считается, поэтому выливай самый маленький кувшин, какой можешь.
level-second-hand = Вторая жизнь
    .note = Пусти те же 3 литра в дело ещё раз, и во второй раз из крана придётся долить всего 1.
level-the-shelf = Полка
    .note = Большой кувшин лучше всего служит полкой. Наполнить его — значит потратить сразу 12 литров.
level-feather-steps = На цыпочках
    .note = Перелить воду в почти полный кувшин почти ничего не стоит.
level-the-water-carrier = Водонос
    .note = После двух троек в большом кувшине остаётся место только для 1. Долей его из полной шестёрки, и останется 5.

pack-masters = Мастера
level-three-of-a-kind = Тройка
    .note = Любые два из этих кувшинов отмеряют воду с шагом 2, 3 или 5, поэтому никакой парой 7 не получить. А всеми тремя — можно.
level-the-balsam = Бальзам
    .note = Три вора делят 24 унции бальзама. Эту задачу записал Тарталья ещё в XVI веке.
level-staircase = Лесенка
    .note = После каждого хода какой-нибудь кувшин пуст или полон, поэтому заполнены лишь частично могут быть не больше трёх из четырёх.
level-the-milkman = Молочник
    .note = У молочника из задачи Сэма Лойда два полных бидона и две покупательницы, и каждой нужно по две кварты.
level-twins = Близнецы
    .note = Чтобы отмерить 4 этими кувшинами, нужно десять ходов. А чтобы получить 4 дважды — всего на пять больше.
level-three-heirs = Три наследника
    .note = Каждая отложенная доля занимает кувшин, и отмерять следующую приходится уже без него.
