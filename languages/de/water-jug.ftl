# This German translation is model-made.

title = Wasserkrug-Rätsel
language-name = Deutsch
    .english = German

## Numbers and lists

amount = { $unit ->
   *[litres] { $count } Liter
    [ml] { $count } ml
    [gallons] { $count ->
        [one] { $count } Gallone
       *[other] { $count } Gallonen
    }
    [quarts] { $count } Quart
    [pints] { $count } Pint
    [cups] { $count ->
        [one] { $count } Tasse
       *[other] { $count } Tassen
    }
    [ounces] { $count ->
        [one] { $count } Unze
       *[other] { $count } Unzen
    }
}
amounts = { $unit ->
   *[litres] { $numbers } Liter
    [ml] { $numbers } ml
    [gallons] { $numbers } Gallonen
    [quarts] { $numbers } Quart
    [pints] { $numbers } Pint
    [cups] { $numbers } Tassen
    [ounces] { $numbers } Unzen
}
later-amount = { $count }
short-amount = { $unit ->
   *[litres] { $count } L
    [ml] { $count } ml
    [gallons] { $count } gal
    [quarts] { $count } qt
    [pints] { $count } pt
    [cups] { $count } Ta.
    [ounces] { $count } oz
}
unit = { $unit ->
   *[litres] Liter
    [ml] Milliliter
    [gallons] Gallonen
    [quarts] Quart
    [pints] Pint
    [cups] Tassen
    [ounces] Unzen
}
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
list = { $first }, { $next }
list-and = { $most } und { $last }
list-or = { $most } oder { $last }
range = { $low } bis { $high }
sentences = { $first } { $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = { $jug } füllen
    .short = Füllen
empty = { $jug } leeren
    .short = Leeren
pour = { $from } in { $into } gießen
    .label = { $from } → { $into } gießen
serve = { $from } in Schale { $bowl } gießen
    .label = { $from } → Schale { $bowl }
    .compact = → Schale { $bowl }
pick-up = { $jug } nehmen
choose-a-jug = Wähle einen Krug, um seine Züge zu sehen
pour-here = Gießen
tap = Hahn
drain = Abfluss

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } in einem der beiden Krüge
   *[other] { $amount } in einem der Krüge
}
goal-total = { $jugs ->
    [2] { $amount } in beiden Krügen zusammen
   *[other] { $amount } in allen Krügen zusammen
}
goal-any-order = { $amount }, jeweils in einem eigenen Krug
amount-in-bowl = { $amount } in Schale { $bowl }
amount-in-jug = { $amount } in { $jug }
task-any = Miss genau { $amount } ab
task-exact = Miss { $amount } ab
task-total = Miss insgesamt { $amount } ab
task-serve = Serviere { $amount }
where-total = { $jugs ->
    [2] in beiden Krügen zusammen
   *[other] in allen Krügen zusammen
}
where-any-order = jeweils in einem eigenen Krug
where-serve = { $count ->
    [one] in der Schale
   *[other] in den Schalen
}
where-any = { $jugs ->
    [2] in einem der beiden Krüge
   *[other] in einem der Krüge
}
where-exact = { $count ->
    [one] in Krug { $jugs }
   *[other] in den Krügen { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, ohne Abfluss
    [drain] { $goal }, mit Abfluss, aber ohne Hahn
    [neither] { $goal }, ohne Hahn
}
with-rules-and-least-water = { with-rules }, mit möglichst wenig bewegtem Wasser
goal-label = Ziel: { $goal }
goal-of-jug = Ziel { $amount }
jug-label = Krug { $jug }: enthält { $held }, fasst { $amount }
bowl-label = Schale { $bowl }: enthält { $held }, braucht insgesamt { $amount }
wants = Ziel { $count }
wants-more = noch { $count }
bowl-served = Serviert
bowl-has = Schale { $bowl } enthält { $held }
jug-has = { $jug } enthält { $held }
jugs-have = { $list }.
setting-out = Krüge für { $amounts }, { $water ->
    [both] beide leer
    [none] alle leer
   *[some] am Anfang { $start }
}, { $supply ->
   *[both] mit Hahn
    [tap] mit Hahn, aber ohne Abfluss
    [drain] mit Abfluss, aber ohne Hahn
    [neither] ohne Hahn
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = Kein Krug ist groß genug für { $amount }.
larger-than-jug = Krug { $jug } ist zu klein für { $amount }.
larger-than-all-jugs = Das Ziel verlangt { $amount }, aber alle Krüge zusammen fassen nur { $room }.
too-few-jugs = Das Ziel verlangt { $needed } Krüge, die { $amount } fassen, und so viele gibt es nicht.
no-water = Es gibt kein Wasser und keinen Hahn. Schreib im Code { $capacity }/{ $capacity } statt { $capacity }, dann ist der erste Krug voll.
too-little-water = Es gibt zu wenig Wasser. Ohne Hahn hast du nie mehr als { $amount }, und das Ziel verlangt mehr.
too-much-water = Es gibt zu viel Wasser. Ohne Abfluss hast du nie weniger als { $amount }, und im Ziel ist dafür nicht genug Platz.
not-a-multiple = Jeder Krug fasst ein Vielfaches von { $divisor }. Also kannst du auch nur Vielfache von { $divisor } abmessen, und { $wanted } gehört nicht dazu.
wrong-remainder = Jede Menge, die du abmessen kannst, ist ein Vielfaches von { $divisor }, plus { $remainders } vom Startwasser. Für { $wanted } gilt das nicht.
no-jug-empty-or-full = Nach jedem Zug ist ein Krug leer oder voll, aber im Ziel gibt es keinen solchen Krug.
all-tried = { $states ->
    [one] Es ist kein Zug möglich.
   *[other] Das Wasser lässt sich nur auf { $states } Arten verteilen, und keine davon ist das Ziel.
}
try-instead = Mit einer kleinen Änderung geht es: { $code }
    .tap = Mit einem Hahn geht es: { $code }
    .drain = Mit einem Abfluss geht es: { $code }
    .both = Mit Hahn und Abfluss geht es: { $code }

## The status line

introduced = Level { $number } aus „{ $pack }“: { $level }.
    .day = Das Tagesrätsel vom { $date }.
    .endless = { $pack }. Bisher gelöst: { $count }.
the-goal-is = Dein Ziel: { $goal }.
bearings = Die Krüge fassen { $amounts }. Züge: { $moves }. Par: { $par }.
water-moved = Bewegt: { $count }.
dead-end = Sackgasse: Von hier kommst du nicht mehr ans Ziel. Drücke „Zurück“.
impossible-ask = Dieses Rätsel ist unlösbar. „Tipp“ verrät dir, warum.
spotted = Richtig: unlösbar.
    .title = Richtig: unlösbar
why-not = Der Grund: { $reason }
reason-picture = Ein Bild zeigt, warum: { $reason }
there-is-a-way = Es geht doch! Dass du das jetzt weißt, zählt als Hilfe.
impossible-because = Dieses Rätsel ist unlösbar: { $reason }
filled = { $jug } gefüllt.
emptied = { $jug } geleert.
filled-with = { $amount } in { $jug } gefüllt.
emptied-of = { $amount } aus { $jug } weggeschüttet.
served = { $amount } aus { $from } in Schale { $bowl } gegossen.
poured = { $amount } aus { $from } in { $into } gegossen.
solved = { $count ->
        [one] In { $count } Zug gelöst.
       *[other] In { $count } Zügen gelöst.
    }
    .title = { $count ->
        [one] In { $count } Zug gelöst
       *[other] In { $count } Zügen gelöst
    }
won-with-help = Du hattest Hilfe, darum zählt das nicht als Rekord.
won-first = Das ist bisher dein Rekord.
won-better = Neuer Rekord! Der alte lag bei { $best }.
won-equal = Genauso gut wie dein Rekord.
won-worse = Dein Rekord liegt bei { $best }.
won-at-par = Genau Par: Kürzer schafft es niemand.
won-above-par = Es geht auch mit { $par }, das spart { $fewer }.
won-moving = Du hast { $amount } bewegt.
won-at-least-water = Genau Par: Mit weniger Wasser geht es nicht.
won-above-least-water = Es geht auch mit { $par }, das spart { $less }.
picked-up = Du hältst { $jug }. Wähle jetzt { $choices }.
    .tap = den Hahn (F)
    .drain = den Abfluss (E)
    .jug = Krug { $into }
    .bowl = Schale { $bowl }
    .again = noch einmal { $jug } zum Abstellen
put-down = { $jug } abgestellt.
undid = Zurückgenommen: { $action }.
undid-restart = Dein letzter Versuch ist wieder da, bei Zug { $number }.
went-to = Zu Zug { $number } gesprungen.
restarted = Neu gestartet.
restarted-undoable = Neu gestartet. „Zurück“ holt deine Züge wieder.
searching = Der kürzeste Weg wird gesucht …
hinted = Tipp: { $action }.
goal-is-away = Noch { moves } bis zum Ziel.
solution = Hier ist die Lösung.
solution-takes = Von hier aus braucht die Lösung { moves }.
solution-plays = Eine Taste oder ein Klick hält sie an.
solution-waits = Drücke für jeden Zug „Vor“.
paused = Angehalten. Mit „Vor“ und „Zurück“ gehst du die Lösung durch.
routes-from-start = Die Karte zeigt einen der besten Wege vom Start aus. In der Liste kannst du einen anderen wählen.
routes-from-here = Die Karte zeigt einen der besten Wege von hier aus. In der Liste kannst du einen anderen wählen.
route-chosen = Auf der Karte: { $route }.
explained = Die Bilder zeigen jetzt dieses Rätsel. Das zählt als Hilfe.
routes-hidden = Die Wege sind verborgen.
opened-levels = { $count ->
    [0] Diese Level stehen schon in der Liste.
    [one] { $count } Level geöffnet.
   *[other] { $count } Level geöffnet.
}
saved-level = { $name } gespeichert.
moved-level = { $name } ist jetzt Nummer { $number }.
solving-pack = Alle Rätsel des Pakets werden gelöst …
copied-line = Paket kopiert. Füge es in eine Nachricht ein.
copied-link = Link kopiert. Füge ihn in eine Nachricht ein.
copied-results = Ergebnisse kopiert. Füge sie in ein Tabellenprogramm ein.
ready-to-save = Wähle einen Speicherort.
saved-file = { $path } gespeichert.
saved-worksheet = { $path } gespeichert. Öffne die Datei zum Drucken in einem Browser.
removed = { $name } entfernt. „Zurück“ macht das rückgängig.
brought-back = { $name } ist wieder da.
took-up-attempt = Du hast das in einem anderen Fenster gespielt. Es geht an derselben Stelle weiter.
attempt-erased = Ein anderes Fenster hat diese Züge gelöscht.
erased = Alle Rekorde, Sterne und angefangenen Versuche sind gelöscht.
loaded-progress = Geladen. Bessere Ergebnisse: { $bests }. Neue Rätsel: { $levels }.
language-is = Das Spiel ist jetzt auf Deutsch.
theme-is-system = Das Design richtet sich nach dem System.
theme-is-light = Helles Design.
theme-is-dark = Dunkles Design.
animation-is-on = Die Animation ist an.
animation-is-off = Die Animation ist aus.
zoom-is = Zoom: { $percent } %.
par-is-hidden = Par ist verborgen.
par-is-shown = Par wird angezeigt.
map-opened = Karte und Züge geöffnet.
map-closed = Karte und Züge geschlossen.
map-is-large = Die Karte ist groß.
map-is-small = Die Karte ist wieder klein.
dialog-opened = „{ $title }“ geöffnet.
choose-a-level = Wähle ein Level.
copied-code = Code kopiert: { $code }
copied-result = Dein Ergebnis ist kopiert.
result = { title } { $date }: gelöst
    .at-par = { title } { $date }: mit Par gelöst ★
    .over = { title } { $date }: gelöst, { $count } über Par
    .helped = { title } { $date }: mit Hilfe gelöst
copied-moves = Zugtabelle kopiert.

## Refusals

jug-is-full = Krug { $jug } ist schon voll.
jug-is-empty = Krug { $jug } ist leer.
bowl-is-full = Schale { $bowl } hat alles, was sie braucht.
too-much = In Krug { $jug } ist zu viel für Schale { $bowl }. Du musst immer alles hineingießen.
no-such-bowl = In diesem Rätsel gibt es keine Schale { $bowl }.
no-such-bowl-digit = Hier stehen die Ziffern für die Schalen, von 1 bis { $last }.
same-jug = Einen Krug kann man nicht in sich selbst gießen.
no-such-jug = In diesem Rätsel gibt es keinen Krug { $jug }. Drücke { $letters }.
no-tap = In diesem Rätsel gibt es keinen Hahn.
no-drain = In diesem Rätsel gibt es keinen Abfluss.
no-tap-or-drain = In diesem Rätsel gibt es weder Hahn noch Abfluss. Du kannst nur umgießen.
already-solved = Dieses Rätsel ist gelöst. Geh zurück, starte neu oder spiel das nächste Level.
solved-at-start = Dieses Rätsel ist schon am Anfang gelöst, darum kann man es nicht spielen.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Weiter vor geht es nicht.
at-the-start = Du bist schon am Start.
nothing-in-hand = Nimm zuerst einen Krug: Klicke ihn an oder drücke { $letters }.
no-digits = Hier spielst du mit Buchstaben. Drücke { $letters }, um einen Krug zu nehmen.
no-such-digit = Die Tasten für die Züge sind 1 bis { $last }.
no-map = Zu diesem Rätsel gibt es keine Karte.
first-level = Das ist das erste Level.
not-in-doubt = „Unlösbar“ kannst du nur in Paketen antworten, die fragen, ob es geht.
no-result = Löse zuerst ein Tagesrätsel.
no-file-chosen = Es wurde keine Datei gewählt.
file-name-taken = Diesen Namen gibt es schon. Um die Datei zu ersetzen, wähle sie im Dialog aus.
not-listed = Das wurde schon entfernt.
end-of-pack = Weiter geht es nicht.
not-copied = Der Browser hat das Kopieren nicht erlaubt. Er braucht dafür deine Erlaubnis und eine Seite, deren Adresse mit https beginnt.
no-font = Dieses System hat keine Schrift für { $language }, darum ist das Spiel auf Englisch.

## Codes that cannot be read. Codes are the same in every language.

code-empty = Der Code ist leer. Schreib erst die Krüge und dann das Ziel, zum Beispiel 3,5 to 4.
code-too-long = Das ist zu lang für einen Rätselcode. Er hat höchstens { $limit } Zeichen.
code-no-arrow = Zwischen den Krügen und dem Ziel muss genau ein „to“ oder „serve“ stehen, wie in 3,5 to 4.
code-unknown = Das Wort „{ $word }“ gibt es in Codes nicht. Nach dem Ziel sind eine Einheit und diese Wörter erlaubt: total, any order, no tap, tap only, drain only, least water.
code-two-units = Der Code hat zwei Einheiten, { $first } und { $second }. Gib alle Mengen in derselben an.
code-clash = Ein Code kann nicht zugleich „{ $first }“ und „{ $second }“ enthalten.
code-may-be-thousands = „{ $word }“ ist vielleicht eine einzige Zahl.
code-may-be-decimal = „{ $word }“ ist vielleicht eine Kommazahl.
code-as-separate = Für einzelne Zahlen schreib „{ $code }“.
code-as-thousands = Für eine große Zahl schreib „{ $code }“.
code-as-fraction = Mit ganzen Zahlen lautet dasselbe Rätsel „{ $code }“.
code-as-decimal = Ist eine Kommazahl gemeint, lautet dasselbe Rätsel mit ganzen Zahlen „{ $code }“.
code-missing = Es fehlt eine Zahl.
code-negative = „{ $word }“ ist negativ, aber Mengen beginnen bei 0.
code-fraction = „{ $word }“ ist ein Bruch, aber Mengen sind ganze Zahlen.
code-leading-zero = „{ $word }“ beginnt mit einer Null. Schreib Zahlen ohne Tausendertrennzeichen, zum Beispiel 1000.
code-not-a-number = „{ $word }“ ist keine ganze Zahl.
code-jug-count = Ein Rätsel braucht 2 bis 4 Krüge, und dieses hat { $count }.
code-no-capacity = Krug { $jug } hat die Größe 0, aber ein Krug muss mindestens 1 fassen.
code-too-many-states = Dieses Rätsel ist zu groß: Das Wasser ließe sich auf mehr als { $millions } Millionen Arten verteilen. Nimm kleinere Zahlen oder weniger Krüge oder Schalen.
code-overflowing = Krug { $jug } startet mit { $start }, fasst aber nur { $capacity }.
code-goal-length = Das Ziel nennt { $amounts } Mengen für { $jugs } Krüge. Gib eine Menge an oder eine für jeden Krug, oder ergänze „any order“.
code-several-totals = Eine Summe ist eine einzige Menge, wie in 3,5 to 7 total.
code-more-than-jugs = Das Ziel nennt { $amounts } Mengen, aber es gibt nur { $jugs } Krüge dafür.
code-too-many-bowls = Ein Rätsel hat höchstens 4 Schalen, und dieses hat { $count }.
code-bowl-wants-nothing = Die Menge für jede Schale muss mindestens 1 sein.
code-no-goal = Das Ziel hat keine Menge. Gib mindestens eine Zahl an.
code-huge-number = Eine Zahl liegt über der Grenze von { $limit }.
in-field = { $field }: { $error }

## Files

in-file = { $path }: { $cause }
in-pack = Dieses Paket lässt sich nicht austeilen: { $cause }
in-line = Diese Paketzeile lässt sich nicht öffnen: { $cause }
line-cut-short = Diese Paketzeile wurde abgeschnitten oder verändert. Kopiere sie ganz oder lass sie dir noch einmal schicken.
line-changed = Diese Paketzeile wurde unterwegs verändert. Lass sie dir noch einmal schicken.
line-newer = Diese Paketzeile stammt aus einer neueren Version des Spiels.
line-too-large = Diese Paketzeile enthält mehr als die erlaubten { $megabytes } MB.
on-line = Zeile { $line }: { $mistake }
file-unreadable = Lesen nicht möglich: { $fault }.
file-unwritable = Schreiben nicht möglich: { $fault }.
file-not-text = Das ist kein UTF-8-Text. Speichere die Datei noch einmal als reinen Text mit der Codierung UTF-8.
file-no-levels = Darin sind keine Level.
file-not-progress = Das ist keine vollständige Datei aus „Spielstand sichern“. Es wurde nichts geändert.
file-newer = Die Datei stammt aus einer neueren Version des Spiels.
file-too-many-levels = { $count } Level sind mehr als die erlaubten { $limit }.
curly-quote = Ersetze das typografische Anführungszeichen { $mark } und alle ähnlichen durch ein gerades: ". Schreibprogramme setzen sie von selbst ein.
open-quote = Hier fehlt einem Text das schließende Anführungszeichen. Setze " an sein Ende. Mitten im Text schreibst du es als \".
open-bracket = Ergänze hier die fehlende Klammer { $mark }. Sie schließt die Klammer aus Zeile { $line }.
stray-bracket = Entferne hier die Klammer { $mark } oder ergänze die passende öffnende Klammer.
no-comma = Ergänze hier das fehlende Komma.
no-quotes = Setze den Text in gerade Anführungszeichen, wie in name: "Aufwärmen".
not-true-or-false = Schreib hier true oder false, klein und ohne Anführungszeichen.
backslash = Schreib jeden Backslash in einem Text doppelt, also \\.
unknown-field = Ersetze „{ $word }“ durch eines dieser Wörter: { $fields }.
missing-field = Ergänze „{ $field }:“ in dem Paket oder Level, das hier endet.
repeated-field = „{ $field }:“ steht doppelt da. Entferne eines davon.
off-pattern = Das passt nicht zum Muster [(name: "Lektion", levels: [(name: "Aufwärmen", puzzle: "3,5 to 4")])].
fault-no-folder = Dieses System hat keinen Ordner für Einstellungen
fault-busy = Ein anderes Fenster benutzt gerade die Dateien
fault-forbidden = Dieser Browser lässt das Spiel nichts speichern. Mit „Spielstand sichern“ in den Einstellungen bekommst du eine Datei zum Aufheben
fault-full = Der Speicher dieses Browsers ist voll. Mit „Spielstand sichern“ in den Einstellungen bekommst du eine Datei zum Aufheben
fault-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB
saved-damaged = { $file } war beschädigt. Die Datei bleibt als { $copy } erhalten, und alles Lesbare daraus ist noch da.
saved-newer = { $file } stammt aus einer neueren Version des Spiels. Die Datei bleibt unverändert, und es wird nichts darin gespeichert.
saved-unreadable = { $file } lässt sich nicht lesen: { $fault }. Die Datei bleibt unverändert, und deine Änderungen warten, bis es wieder geht.
not-saved = Das Speichern hat nicht geklappt: { $fault }.
still-trying = Das Spiel versucht es weiter.
level-files = Leveldateien
web-pages = Webseiten
progress-file = Wasserkrug-Spielstand

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = Zurück
redo = Vor
restart = Neustart
hint = Tipp
show-solution = Lösung zeigen
    .short = Lösung
show-routes = Wege zeigen
hide-routes = Wege verbergen
explain = Zeig es mir
large-map = Große Karte
    .help = Die Karte vergrößern, für den Beamer
small-map = Kleine Karte
on-to-endless = Weiter mit Endlos
pause = Pause
map = Karte und Züge
    .short = Karte
copy-moves = Zugtabelle kopieren
    .short = Kopieren
levels = Level
say = Stand ansagen
    .help = Ziel, Krüge und Zähler ansagen
next-level = Nächstes Level
previous-level = Voriges Level
impossible = Unlösbar
    .help = Antworten, dass es nicht geht, wenn das Paket danach fragt
today = Tagesrätsel
earlier-day = Der Tag davor
copy-result = Ergebnis kopieren
endless-easy = Endlos, leicht
    .short = Leicht
endless-medium = Endlos, mittel
    .short = Mittel
endless-hard = Endlos, schwer
    .short = Schwer
new-puzzle = Neues Rätsel
new-pack = Neues Paket
save-progress = Spielstand sichern
load-progress = Spielstand laden
surprise = Überraschung
play-draft = Spielen
open-file = Leveldatei öffnen
    .short = Datei öffnen
copy-code = Code dieses Rätsels kopieren
    .short = Code kopieren
paste-code = Eingefügten Code spielen
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-reset = Normale Größe
full-screen = Vollbild
settings = Einstellungen
help = Anleitung
why-it-works = Warum es klappt
close = Schließen
dismiss = Ausblenden
try-again = Noch mal
with-key = { $name }, Taste { $key }
control-key = Strg
help-costs = Mit Hilfe kein Stern
    .long = Wenn du dir helfen lässt, bringt dieser Versuch keinen Stern und keinen Rekord.
cut = Ausschneiden
copy = Kopieren
paste = Einfügen
select-all = Alles auswählen

## The board

board = Spielfeld
bar = Status und Befehle
first-move = Bring einen Krug zum Füllen an den Hahn
rule-bowls = Neu: Eine Schale nimmt alles aus dem Krug und gibt nichts zurück.
rule-total = Neu: Zähle das Wasser in allen Krügen zusammen.
rule-any-order = Neu: Jede Menge braucht einen eigenen Krug, egal welchen.
rule-tap-only = Neu: Es gibt keinen Abfluss. Du kannst nichts wegschütten.
rule-drain-only = Neu: Es gibt keinen Hahn. Was du wegschüttest, ist weg.
rule-pours-only = Neu: Es gibt weder Hahn noch Abfluss. Du kannst nur umgießen.
rule-least-water = Neu: Bewege möglichst wenig Wasser. Züge kosten nichts.
rule-may-be-impossible = Neu: Nicht alles ist lösbar. Glaubst du, es geht nicht, drücke „Unlösbar“.
pack-finished = Du hast das Paket „{ $pack }“ geschafft!
    .title = Paket geschafft!
game-finished = Du hast alle Level gelöst und { $stars } geholt! Bei „Endlos“ gibt es mehr.
    .title = Alle Level gelöst!
star-count = { $count ->
    [one] { $earned } von { $count } Stern
   *[other] { $earned } von { $count } Sternen
}
eyebrow = { $pack } { $number } · { $level }
    .day = Tagesrätsel · { $date }
    .endless = { $pack } · { $count } gelöst
counter = { $name }: { $value }
counter-moves = Züge
counter-moved = Bewegt
counter-best = Rekord
counter-par = Par
    .explained = Par ist die kleinstmögliche Zahl an Zügen.
    .water = Par ist die kleinste Wassermenge, die man bewegen muss.
counter-none = fehlt
counter-hidden = verborgen
counter-working = rechnet
helped = Mit Hilfe
    .explained = Mit Hilfe: Dieser Versuch kann kein Rekord werden. „Neustart“ beginnt einen neuen.

## The picker

picker = Levelauswahl
packs = Pakete
my-puzzles = Meine Rätsel
own-puzzle = Rätsel { $number }
daily-puzzle = Tagesrätsel
endless = Endlos
pack-progress = { $solved } von { $count }
pack-state = { $state ->
    [open] aufgeklappt
   *[closed] zugeklappt
}
pack-row = { $pack }, { $solved } von { $count } gelöst, { pack-state }
    .with-stars = { $pack }, { $solved } von { $count } gelöst, { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
} · { $band }
level-row = Level { $number }, { $level }, { $standing }, { $code }
standing-unsolved = ungelöst
    .short = Ungelöst
standing-helped = mit Hilfe gelöst
standing-spotted = geschafft, es ist unlösbar
standing-solved = gelöst, Rekord { $best }
standing-at-par = gelöst, Rekord { $best }, genau Par
best-is = Rekord { $best }
edit-puzzle = { $name } bearbeiten
pack-tools = Teilen, drucken, kopieren
    .own = Ändern, teilen, drucken
unnamed-pack = Paket ohne Namen
bring-back = { $name } zurückholen

## The map and the table of moves

map-panel = Kartenbereich
map-title = Karte
    .tab = Karte zeigen
map-in-doubt = Karte. Dein Weg steht in der Zugtabelle.
map-working = Karte: wird berechnet. Dein Weg steht in der Zugtabelle.
map-states = { $count ->
    [one] Karte: { $count } erreichbarer Zustand. Dein Weg steht in der Zugtabelle.
   *[other] Karte: { $count } erreichbare Zustände. Dein Weg steht in der Zugtabelle.
}
map-move = Auf der Karte: { $action }. Danach: { $amounts }
axis = { $unit } in { $jug }
axis-with-rest = { $unit } in { $jug }; der Rest ist in { $rest }
legend-you = Du
legend-goal = Ziel
legend-reachable = Erreichbar
legend-next = Nächster Zug
    .short = 1 Zug
legend-one-way = Einbahn
route = { $length }, zuerst { $action }
    .hidden = Zuerst { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves } und so weiter.
routes-working = Die Wege werden gesucht …
routes-none = Von hier führt kein Weg zum Ziel.
move-table = Zugtabelle
table-title = Züge
    .tab = Züge zeigen
table-start = Start
table-row = Zug { $number }, { $action }. { $amounts }
table-row-one-way = Zug { $number }, { $action }, Einbahnzug. { $amounts }
table-one-way = Einbahn
column-move = Zug
column-action = Aktion
column-bowl = Schale { $bowl }
column-note = Notiz

## Dialogs

option = { $option }, { $question }
cancel = Abbrechen
name = Name
name-hint = Name (optional)
remove = Entfernen
    .explained = Nimmt das Rätsel aus der Liste. Dein Rekord bleibt.
remove-pack-title = Dieses Paket entfernen?
remove-pack-question = „{ $name }“ verschwindet aus der Liste. Deine Rekorde bleiben, und du kannst das Paket zurückholen, bis du das Spiel schließt.
discard = Verwerfen
discard-title = Ohne Speichern schließen?
discard-question = Was du zu diesem Rätsel geschrieben hast, ist noch nicht gespeichert.
erase = Löschen
erase-progress = Spielstand löschen
erase-title = Spielstand löschen?
erase-question = Das löscht alle deine Rekorde, Sterne und angefangenen Versuche für immer. Deine Rätsel, Pakete und Einstellungen bleiben.

theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
zoom = Zoom
animation = Animation
hide-par = Par verbergen
progress = Spielstand
version = Version { $version }.
saved-in = Der Spielstand liegt in { $folder }
saved-in-browser = Der Spielstand liegt in diesem Browser, der ihn aber löschen kann. „Spielstand sichern“ speichert ihn in einer Datei.
language = Sprache
language-system = Automatisch

code = Code
    .hint = z. B. 3,5 to 4
jugs = Krüge
more-rules = Mehr Regeln
fewer-rules = Weniger Regeln
supply = Wasser
supply-both = Hahn und Abfluss
supply-tap = Nur Hahn
supply-drain = Nur Abfluss
supply-neither = Nur umgießen
scoring = Wertung
scoring-moves = Wenig Züge
scoring-water = Wenig Wasser
unit-name = Einheit
goal-kind = Zielart
capacity = Größe
    .of = Größe von Krug { $jug }
start = Am Anfang
    .of = Startmenge von Krug { $jug }
goal = Ziel
    .of = Ziel von Krug { $jug }
    .amount = Zielmenge
    .listed = Zielmenge { $number }
    .bowl = Schale { $number } braucht
    .hint = egal
bowls-want = In Schalen
goal-in-total = Summe
goal-in-any-order = Frei verteilt
goal-in-bowls = Schalen
goal-in-any-jug = In einem Krug
goal-jug-by-jug = Krug für Krug
at-random = Zufällig
surprise-band = Schwierigkeit
band-easy = Leicht
band-medium = Mittel
band-hard = Schwer
verdict-in-doubt = Geht das? Genau darum geht es in einem der Level. Spiel es, dann weißt du es.
verdict-working = Wird berechnet …
verdict-impossible = Unlösbar: { $reason }
verdict-solvable = Lösbar. Par: { $par }.
verdict-hidden = Lösbar. Par ist verborgen.
verdict-listed = In der Liste heißt es „{ $level }“.
measurable-working = Es wird berechnet, was diese Krüge abmessen können …
measurable = Mit diesen Krügen kannst du { $amounts } abmessen.
measurable-in-steps = Mit diesen Krügen kannst du { $amounts } abmessen, in Schritten von { $step }.
measurable-many = Mit diesen Krügen kannst du { $count } Mengen abmessen: { $first } und weitere, höchstens { $amount }.
edit-title = Rätsel bearbeiten
save = Speichern
story = Geschichte
    .hint = Steht beim Ziel (optional)
note = Notiz
    .hint = Erscheint nach dem Lösen (optional)

## Packs

pack-puzzles = Rätsel
hand-out = Austeilen
pack-name = Name des Pakets
pack-hides-par = Par erst nach dem Lösen zeigen
pack-asks = Antwort „Unlösbar“ erlauben
pack-should-ask = Ein Rätsel ist unlösbar. Erlaube diese Antwort, sonst kann es niemand schaffen.
pack-is-empty = Dieses Paket hat noch keine Rätsel. Füge zuerst eins hinzu.
pack-level = Rätsel { $number }, { $level }, { $verdict }, { $code }
par-is = Par { $par }
add-puzzle = Rätsel dazu
add-surprise = Überraschung dazu
add-from-board = Aktuelles Rätsel dazu
move-up = { $name } nach oben
move-down = { $name } nach unten
remove-puzzle = { $name } entfernen
hand-out-line = Als Zeile kopieren
    .explained = Für eine Chatnachricht. Die Kinder kopieren die Zeile und fügen sie ins Spiel ein (Strg+V).
hand-out-link = Link kopieren
    .explained = Für eine Chatnachricht. Der Link öffnet das Spiel mit diesem Paket.
hand-out-file = Als Datei speichern
    .explained = Eine Leveldatei, die die Kinder mit „Datei öffnen“ laden.
hand-out-worksheet = Arbeitsblatt
    .explained = Eine Seite zum Drucken, mit leeren Tabellen und Gittern und den Lösungen.
hand-out-results = Ergebnisse kopieren
    .explained = Dein Rekord in jedem Rätsel, für ein Tabellenprogramm.
edit-a-copy = Kopie bearbeiten
    .explained = Dieses Paket lässt sich nicht ändern, deine eigene Kopie aber schon.
remove-pack = Paket entfernen
    .explained = Nimmt es aus der Liste. Deine Rekorde bleiben.
copy-of = { $pack } (Kopie)
spoiler-title = Lösungen zeigen?
spoiler-add = Die Lösung dieses Rätsels ist verborgen. Wenn du es hinzufügst, siehst du sie.
spoiler-copy = Dieses Paket hält seine Lösungen geheim. Wenn du eine Kopie bearbeitest, siehst du sie.
spoiler-worksheet = Dieses Paket hält seine Lösungen geheim. Auf dem Arbeitsblatt sind sie zu sehen.
go-on = Weiter
column-level = Level
result-helped = ja
result-unaided = nein

## Worksheets

sheet-name = Name
sheet-date = Datum
sheet-rules = Die Krüge haben keine Messstriche. Bei jedem Zug füllst du einen Krug am Hahn, leerst ihn in den Abfluss oder gießt ihn in einen anderen, bis er leer oder der andere voll ist. Schreib jeden Zug auf und dazu, wie viel danach in den Krügen ist.
sheet-least-water = Geht es um möglichst wenig Wasser, zähle zusammen, was du bei jedem Füllen, Leeren und Gießen bewegst.
sheet-in-doubt = Vielleicht sind nicht alle Rätsel lösbar. Wenn du eins für unlösbar hältst, schreib auf, warum.
sheet-pours-only = Es gibt auch keinen Abfluss. Du kannst also nur umgießen.
sheet-more = { $count ->
    [one] Und so weiter, noch { $count } Zug.
   *[other] Und so weiter, noch { $count } Züge.
}
answer-key = Lösungen

## How to play

help-page = Seite
rules-and-keys = Regeln und Tasten
help-rules = Die Regeln
    .text = Die Krüge haben keine Messstriche. Du kannst einen Krug bis zum Rand füllen, ihn leeren oder ihn in einen anderen gießen, bis er leer oder der andere voll ist. Das ist jeweils ein Zug, und mittendrin aufhören gilt nicht. In manchen Rätseln fehlt der Hahn, der Abfluss oder beides.
help-bowls = Schalen
    .text = Jede Schale braucht eine bestimmte Menge. Ein Krug wird immer ganz hineingegossen, also darf er nicht mehr enthalten, als der Schale noch fehlt. Aus einer Schale kommt nichts wieder heraus.
help-least-water = Wenig Wasser
    .text = Manche Rätsel zählen das Wasser statt der Züge. Bei jedem Füllen, Leeren und Gießen kommt die bewegte Menge dazu. Par ist die kleinstmögliche Summe.
help-example = Ein Beispiel
    .text = Krug A fasst 3 Liter, Krug B fasst 5. So misst du 2 Liter ab: Fülle B und gieße B dann in A. In A passen 3 Liter, also bleiben genau 2 in B.
help-pointer = Maus und Finger
    .text = Benutze die Knöpfe. Oder klicke auf einen Krug und dann auf einen anderen, den Hahn oder den Abfluss. Oder zieh ihn dorthin.
help-par = Par und Hilfe
    .text = Par heißt: so wenige Züge wie möglich, in manchen Rätseln so wenig Wasser wie möglich. Schaffst du das, bekommst du einen Stern. „Zurück“ kostet nichts. Auch mit Hilfe kannst du ein Rätsel lösen, aber der Versuch zählt dann nicht als Rekord.
help-keys = Tasten
key-line = { $keys }: { $does }
key-digits = Der Zug auf diesem Knopf
key-pick-up = Einen Krug nehmen
key-pour = … und in einen anderen gießen
key-serve = … oder in eine Schale
key-fill-or-empty = … oder füllen oder leeren
key-put-down = … oder abstellen
why-measurable = Was diese Krüge abmessen können
    .text = Jeder Punkt ist eine Menge, die du in einen Krug bekommen kannst.
    .in-steps = Jeder Punkt ist eine Menge, die du in einen Krug bekommen kannst. Das Wasser bewegt sich nur in Schritten von { $step }, darum liegt nichts dazwischen.
why-ask = So funktioniert dieses Rätsel
    .text = Die nächsten Bilder verraten die Lösung. Sie anzusehen zählt darum als Hilfe.
why-impossible = Es geht nicht
why-jumps = Sprünge auf dem Zahlenstrahl
    .text = Jedes Füllen ist ein Sprung nach vorn. Wasser, das du wegschüttest oder in einem anderen Krug lässt, ist ein Sprung zurück.
why-pours = Ein Weg ohne kurze Rechnung
    .text = Dieser Weg lässt sich nicht als kurze Rechnung aus Füllen und Leeren schreiben. „Lösung zeigen“ spielt ihn dir vor.
why-ways = So herum oder andersherum
    .text = Fülle immer denselben Krug und gieße ihn um. Leere den anderen, wenn er voll ist. Mit jedem der beiden kommst du ans Ziel.
    .way = Immer { $jug } füllen
    .counted = Immer { $jug } füllen: { moves }
why-edge = Jeder Zug endet am Rand
    .text = Jeder Punkt der Karte ist eine Art, das Wasser zu verteilen. Ein Zug endet erst, wenn ein Krug leer oder voll ist, und diese Punkte bilden den Rand der Karte.
why-one-way = Einbahnzüge
    .text = Füllst du einen leeren Krug, kommst du durch Leeren wieder zurück. Füllst oder leerst du einen teilweise vollen Krug, bringt dich kein einzelner Zug zurück. Nur so ein Einbahnzug kann in eine Sackgasse führen.
why-backwards = Rückwärts denken
    .text = Überlege, was der letzte Zug sein muss. Damit 6 in einem 7er-Krug bleiben, musst du genau 1 abgießen. Im anderen Krug darf also nur noch Platz für 1 sein. Wie schaffst du das?

## The programs

about-game = Miss mit Krügen ohne Messstriche eine genaue Menge Wasser ab.
about-solver =
    Gibt die kürzeste Lösung eines Wasserkrug-Rätsels aus, oder warum es keine gibt.
    Exit-Status: 0 wenn lösbar, 1 wenn unlösbar, 2 bei ungültiger Eingabe.
about-input = Ein Rätselcode, eine Paketzeile oder eine Leveldatei
about-worksheet = Ein Arbeitsblatt mit Lösungen als HTML-Seite ausgeben
about-language = Die Sprache der Ausgabe: { $tags }
no-such-language = Die Sprache „{ $word }“ gibt es nicht. Wähle eine von diesen: { $tags }.
about-codes =
    Codes:
      3,5 to 4                     Krüge für 3 und 5 Liter; 4 Liter in einem davon
      9/12,8 to 5                  der 12-Liter-Krug startet mit 9
      3,5 to _,4                   4 Liter in B, A ist egal
      3,5 to 7 total               7 Liter in den Krügen zusammen
      7,10 to 4,0 any order        jede Menge in einem eigenen Krug
      4,9 serve 6,5                zwei Schalen, die 6 und 5 brauchen
      8/8,5,3 to 4,4,0 no tap      nur umgießen; auch: tap only, drain only
      5,3 to 4 gallons least water das bewegte Wasser zählen, in Gallonen
console-least-water = Kleinste Wassermenge: { $amount }, { moves }
console-shortest = Kürzeste Lösung: { moves }
console-goal = Ziel: { $goal }.
    .least-water = Ziel: { $goal }, mit möglichst wenig bewegtem Wasser.
console-par = { $level }: Par { $par }
console-impossible = { $level }: Unlösbar: { $reason }
console-not-printed = Die Antwort ließ sich nicht ausgeben: { $fault }.
window-failed = Das Spiel konnte sein Fenster nicht öffnen: { $cause }
window-stopped = Das Spiel musste beendet werden: { $cause }
no-opengl = OpenGL fehlt oder ist zu alt. Vielleicht hilft ein neuerer Grafiktreiber ({ $cause }).
page-no-webgl = Dieser Browser kann das Spiel nicht anzeigen, weil WebGL fehlt oder ausgeschaltet ist. Probier einen anderen Browser.
page-lost = Der Browser hat das Bild abgeschaltet. Dein Spiel ist nicht verloren.
page-failed = Das Spiel konnte nicht starten oder musste beendet werden. Prüfe deine Verbindung und lade die Seite neu.

## The built-in levels

pack-classic = Klassiker
level-first-drops = Erste Tropfen
    .note = Nach dem Gießen weißt du ganz genau, wie viel Wasser übrig ist.
level-a-single-litre = Nur ein Liter
    .note = Zweimal 4 ist eins mehr als 7. So geht jede Lösung: ein paarmal der eine Krug minus ein paarmal der andere.
level-the-fountain = Am Springbrunnen
    .note = Die Helden des Films „Stirb langsam: Jetzt erst recht“ lösen dieses Rätsel an einem Brunnen im Park.
level-at-the-river = Am Fluss
    .note = George Pólya zeigt in „Schule des Denkens“ mit diesen Krügen, wie man vom Ziel aus rückwärts denkt.
level-big-sister = Große Schwester
    .note = Beide Größen sind gerade, also kann kein Zug je eine ungerade Menge ergeben.
level-the-long-way = Der lange Weg
    .note = Bei zwei leeren Krügen reicht ein einziges Rezept: den einen füllen, umgießen und den anderen leeren, wenn er voll ist.

pack-orders = Bestellungen
level-the-first-order = Der erste Gast
    .note = Eine Schale behält, was sie bekommt. Darum passt mehr hinein als in den größten Krug.
level-soup-for-the-school = Suppe für die Schule
    .note = 14 ist ein voller 9er-Krug und dazu die 5, die übrig bleiben, wenn du aus ihm den kleinen Krug füllst.
level-two-tables = Zwei Tische
    .note = Auf dem Weg zur 3 wird der große Krug voll. So ist die zweite Bestellung ganz nebenbei fertig.
level-tea-for-two = Tee für zwei
    .note = Eine Schale kannst du nach und nach füllen: jetzt einen Liter und später noch einen.
level-the-last-barrel = Das letzte Fass
    .note = Auch der große Krug misst mit. Nimm 5 und 3 von 12 weg, und es bleiben 4.
level-closing-time = Feierabend
    .note = Ohne Abfluss muss der Rest der einen Bestellung in die andere: 2 ist 1 und 1, und 7 ist 3 und 4.

pack-head-start = Vorsprung
level-morning-rain = Morgenregen
    .note = Das Startwasser war gar nicht nötig: 12 minus 8 ist auch so 4.
level-left-on-the-step = Vor der Haustür
    .note = Starten diese Krüge leer, messen sie nur Vielfache von 4 ab. Mit den 9 Litern gehen auch 1 und 5.
level-the-watering-can = Die Gießkanne
    .note = Dieser eine Liter ist die einzige ungerade Menge. Schüttest du ihn weg, ist das Rätsel verloren.
level-dewdrops = Tautropfen
    .note = 14 ist 2 mehr als ein Vielfaches von 3. Darum mussten beide Liter vom Anfang zusammenkommen.
level-the-old-well = Der alte Brunnen
    .note = Einen teilweise vollen Krug zu füllen oder zu leeren ist ein Einbahnzug: Kein einzelner Zug bringt seine Menge zurück.
level-market-day = Markttag
    .note = Bei geraden Kruggrößen kommen nur gerade Mengen dazu oder weg. Der ungerade Liter begleitet dich also bis zum Schluss.

pack-can-it-be-done = Geht das?
level-five-please = Fünf, bitte
    .note = Beide Krüge haben eine gerade Größe, also kann kein Zug je eine ungerade Menge ergeben.
level-two-drops = Zwei Tropfen
    .note = Starten diese Krüge leer, ergeben sie nur Vielfache von 3. Die zwei Liter vom Anfang ändern das.
level-three-ways = Durch drei
    .note = Das Gießen endet erst, wenn ein Krug leer oder voll ist. Mit 3 in jedem ist das keiner.
level-unlucky = Die Pechzahl
    .note = Mit nur zwei dieser Krüge kannst du 13 nie abmessen. Mit allen dreien schon.
level-half-and-half = Halbe-halbe
    .note = Denk rückwärts. Zwei Vieren bekommst du nur, wenn du einen Zug vorher schon zwei hast. Am Anfang hast du keine.
level-last-drops = Eins und eins
    .note = Die Krüge mit gerader Größe schaffen allein keine 1. Mit dem ungeraden geht es: 9 minus 4 und noch einmal minus 4.

pack-fair-shares = Gerecht geteilt
level-two-friends = Zwei Freunde
    .note = Ein uraltes Rätsel, in dem Wein geteilt wird. Bachet nahm es 1612 in sein Buch auf.
level-a-dozen = Ein Dutzend
    .note = Der große Krug ist Hahn und Abfluss zugleich.
level-the-oil-seller = Der Ölhändler
    .note = Auf der Karte läuft jedes Umgießen geradeaus bis zum Rand, wie eine Billardkugel.
level-harvest = Erntezeit
    .note = 7 und 5 ergeben 12, so wie 5 und 3 zusammen 8 ergeben. Darum hat die Karte wieder alle vier Ecken.
level-the-cellar = Im Keller
    .note = Das Wasser reicht nicht, um beide kleinen Krüge zu füllen. Darum fehlt der Karte eine Ecke.
level-late-guests = Späte Gäste
    .note = Kein Krug fasst alle 20 Liter, also sind die beiden kleinen nie gleichzeitig leer.

pack-drought = Dürre
level-the-dry-tap = Kein Nachschub
    .note = Ohne Hahn misst du durch Wegnehmen: 7 minus 3 und noch einmal minus 3.
level-no-room = Kein Platz
    .note = Alle Krüge sind voll, also musst du zuerst Platz schaffen. Dann ergibt zweimal 3 die 6.
level-the-camels-load = Die Karawane
    .note = Um 9 von 15 zu behalten, schüttest du genau 6 weg: erst 5, dann 1.
level-the-oasis = Die Oase
    .note = 8 und 5 füllen den 11er-Krug, und 2 bleiben übrig. Diese 2 und noch eine 5 ergeben 7.
level-mirage = Fata Morgana
    .note = 8 minus 6 ist 2, und das brauchst du zweimal. Der große Krug ist erst dein Hahn und bewahrt dann die erste 2 auf.
level-the-last-well = Die letzte Quelle
    .note = Den ganzen großen Krug wegzuschütten sieht nach Verschwendung aus, schafft aber den Platz, den du brauchst.

pack-habits = Gewohnheiten
level-monday = Montag
    .note = Diese sechs Rätsel stammen aus einem Experiment, das Abraham Luchins 1942 veröffentlicht hat.
level-tuesday = Dienstag
    .note = 163 minus 14 minus zweimal 25 ist 99.
level-wednesday = Mittwoch
    .note = 43 minus 18 minus zweimal 10 ist 5. Kommt dir das bekannt vor?
level-thursday = Donnerstag
    .note = B minus A minus zweimal C hat jetzt viermal hintereinander geklappt.
level-friday = Freitag
    .note = Das Rezept klappt immer noch, aber A minus C braucht nur zwei Züge. Die meisten Leute im Experiment haben das übersehen.
level-saturday = Samstag
    .note = Hier versagt das Rezept, und A minus C klappt. Verdeckt eine Gewohnheit den leichten Weg, heißt das Einstellungseffekt.

pack-not-a-drop = Kein Tropfen
level-waste-not = Nichts vergeuden
    .note = Nur der Hahn bringt neues Wasser. Die Summe ist also das, was du eingefüllt hast: 3 und 3.
level-topping-up = Nachfüllen
    .note = Füllst du einen Krug, der nicht leer ist, kommt nur dazu, was gefehlt hat.
level-the-spare-jug = Der Ersatzkrug
    .note = Zweimal 6 füllt den 7er-Krug, und 5 bleiben übrig. Der volle 7er minus 2 ist dann die zweite 5.
level-round-and-round = Karussell
    .note = Einmal füllen reicht. Danach wandern dieselben 10 Liter nur noch im Kreis.
level-leftovers = Reste
    .note = In einen fast vollen Krug passt nur noch wenig: Ein Liter weniger macht aus der 3 eine 2.
level-one-more = Einer mehr
    .note = 12 ist ein voller 11er-Krug und ein Liter dazu. Stell zuerst den einen Liter beiseite, den Rest macht der Hahn.

pack-light-work = Leichte Last
level-small-trips = Kleine Fuhren
    .note = 11 minus 7 braucht zwei Züge, bewegt aber 18 Liter. Zwei kleine Fuhren bewegen nur 8.
level-spill-a-little = Nur ein Schluck
    .note = Auch Leeren kostet etwas. Schütte also einen möglichst kleinen Krug aus.
level-second-hand = Aus zweiter Hand
    .note = Benutze dieselben 3 Liter noch einmal, dann musst du beim zweiten Füllen nur 1 nachfüllen.
level-the-shelf = Das Regal
    .note = Den großen Krug nutzt du am besten als Ablage. Ihn zu füllen würde auf einen Schlag 12 Liter kosten.
level-feather-steps = Federleicht
    .note = In einen fast vollen Krug zu gießen kostet fast nichts.
level-the-water-carrier = Der Wasserträger
    .note = Nach zweimal 3 passt in den großen Krug nur noch 1. Füll ihn aus dem vollen 6er-Krug auf, und 5 bleiben übrig.

pack-masters = Meisterklasse
level-three-of-a-kind = Das Trio
    .note = Je zwei dieser Krüge bewegen Wasser in Schritten von 2, 3 oder 5, darum kann kein Paar 7 abmessen. Alle drei zusammen schon.
level-the-balsam = Der Balsam
    .note = Drei Diebe teilen sich 24 Unzen Balsam. Das Rätsel kennt man von Tartaglia aus dem 16. Jahrhundert.
level-staircase = Die Treppe
    .note = Nach jedem Zug ist ein Krug leer oder voll. Höchstens drei der vier können also teilweise voll sein.
level-the-milkman = Der Milchmann
    .note = Sam Loyds Milchmann hat zwei volle Kannen und zwei Kundinnen, die je zwei Quart wollen.
level-twins = Zwillinge
    .note = Einmal 4 abzumessen dauert mit diesen Krügen zehn Züge. Für zweimal 4 brauchst du nur fünf mehr.
level-three-heirs = Drei Erben
    .note = Mit jedem Anteil, den du beiseitestellst, hast du einen Krug weniger, um den nächsten abzumessen.
