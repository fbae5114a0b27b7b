# This Spanish translation is model-made.

title = El reto de las jarras
language-name = Español
    .english = Spanish

## Numbers and lists

amount = { $unit ->
   *[litres] { $count ->
        [one] { $count } litro
       *[other] { $count } litros
    }
    [ml] { $count } ml
    [gallons] { $count ->
        [one] { $count } galón
       *[other] { $count } galones
    }
    [quarts] { $count ->
        [one] { $count } cuarto de galón
       *[other] { $count } cuartos de galón
    }
    [pints] { $count ->
        [one] { $count } pinta
       *[other] { $count } pintas
    }
    [cups] { $count ->
        [one] { $count } taza
       *[other] { $count } tazas
    }
    [ounces] { $count ->
        [one] { $count } onza
       *[other] { $count } onzas
    }
}
amounts = { $unit ->
   *[litres] { $numbers } litros
    [ml] { $numbers } ml
    [gallons] { $numbers } galones
    [quarts] { $numbers } cuartos de galón
    [pints] { $numbers } pintas
    [cups] { $numbers } tazas
    [ounces] { $numbers } onzas
}
later-amount = { $count }
short-amount = { $unit ->
   *[litres] { $count } L
    [ml] { $count } ml
    [gallons] { $count } gal
    [quarts] { $count } qt
    [pints] { $count } pt
    [cups] { $count } tz
    [ounces] { $count } oz
}
unit = { $unit ->
   *[litres] Litros
    [ml] Mililitros
    [gallons] Galones
    [quarts] Cuartos
    [pints] Pintas
    [cups] Tazas
    [ounces] Onzas
}
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
list = { $first }, { $next }
list-and = { $most } y { $last }
list-or = { $most } o { $last }
range = de { $low } a { $high }
sentences = { $first } { $next }

## Moves

fill = Llenar { $jug }
    .short = Llenar
empty = Vaciar { $jug }
    .short = Vaciar
pour = Verter { $from } en { $into }
    .label = Verter { $from } → { $into }
serve = Verter { $from } en el tazón { $bowl }
    .label = Verter { $from } → tazón { $bowl }
    .compact = → Tazón { $bowl }
pick-up = Levantar { $jug }
choose-a-jug = Elige una jarra y mira sus jugadas
pour-here = Verter
tap = Grifo
drain = Desagüe

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } en una de las dos jarras
   *[other] { $amount } en cualquier jarra
}
goal-total = { $jugs ->
    [2] { $amount } entre las dos jarras
   *[other] { $amount } entre todas las jarras
}
goal-any-order = { $amount }, cada cantidad en una jarra
amount-in-bowl = { $amount } en el tazón { $bowl }
amount-in-jug = { $amount } en { $jug }
task-any = Mide justo { $amount }
task-exact = Mide { $amount }
task-total = Mide { $amount } en total
task-serve = Sirve { $amount }
where-total = { $jugs ->
    [2] entre las dos jarras
   *[other] entre todas las jarras
}
where-any-order = cada cantidad en una jarra
where-serve = { $count ->
    [one] en el tazón
   *[other] en los tazones
}
where-any = { $jugs ->
    [2] en una de las dos jarras
   *[other] en cualquier jarra
}
where-exact = { $count ->
    [one] en la jarra { $jugs }
   *[other] en las jarras { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, sin desagüe
    [drain] { $goal }, con desagüe pero sin grifo
    [neither] { $goal }, sin grifo
}
with-rules-and-least-water = { with-rules }, moviendo el mínimo de agua
goal-label = Meta: { $goal }
goal-of-jug = Meta { $amount }
jug-label = Jarra { $jug }: { $held } de { $amount }
bowl-label = Tazón { $bowl }: { $held } de { $amount }
wants = pide { $count }
wants-more = pide { $count } más
bowl-served = Servido
bowl-has = el tazón { $bowl } tiene { $held }
jug-has = { $jug } tiene { $held }
jugs-have = { $list }.
setting-out = Jarras de { $amounts }, { $water ->
    [both] las dos vacías
    [none] todas vacías
   *[some] con { $start } al empezar
}. { $supply ->
   *[both] Hay grifo
    [tap] Hay grifo, pero no desagüe
    [drain] Hay desagüe, pero no grifo
    [neither] No hay grifo
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = la meta de { $amount } no cabe en ninguna jarra.
larger-than-jug = la meta de { $amount } no cabe en la jarra { $jug }.
larger-than-all-jugs = la meta es de { $amount }, y entre todas las jarras solo caben { $room }.
too-few-jugs = la meta necesita { $needed } jarras con espacio para { $amount }, y no hay tantas.
no-water = no hay agua ni grifo. En un código, escribe { $capacity }/{ $capacity } en vez de { $capacity } para llenar la primera jarra.
too-little-water = falta agua. Sin grifo nunca hay más de { $amount }, y la meta pide más.
too-much-water = sobra agua. Sin desagüe nunca hay menos de { $amount }, y la meta no deja espacio para tanto.
not-a-multiple = en cada jarra cabe un múltiplo de { $divisor }, así que solo puedes conseguir múltiplos de ese número, y { $wanted } no lo es.
wrong-remainder = solo puedes conseguir un múltiplo de { $divisor }, más { $remainders } del agua inicial, y así no se llega a { $wanted }.
no-jug-empty-or-full = cada jugada deja alguna jarra vacía o llena, y en la meta no hay ninguna así.
all-tried = { $states ->
    [one] no se puede hacer ninguna jugada.
   *[other] el agua solo puede repartirse de { $states } maneras, y ninguna es la meta.
}
try-instead = Con un pequeño cambio sí se puede: { $code }
    .tap = Con un grifo sí se puede: { $code }
    .drain = Con un desagüe sí se puede: { $code }
    .both = Con grifo y desagüe sí se puede: { $code }

## The status line

introduced = Nivel { $number } de “{ $pack }”: { $level }.
    .day = El reto del día { $date }.
    .endless = { $pack }. Resueltos hasta ahora: { $count }.
the-goal-is = La meta es tener { $goal }.
bearings = Las jarras son de { $amounts }. Jugadas: { $moves }. Ideal: { $par }.
water-moved = Agua movida: { $count }.
dead-end = Sin salida: desde aquí no se llega a la meta, así que pulsa Deshacer.
impossible-ask = Este reto es imposible. Pulsa Pista para saber por qué.
spotted = Correcto: es imposible.
    .title = Correcto: imposible
why-not = Esta es la razón: { $reason }
reason-picture = Un dibujo muestra por qué: { $reason }
there-is-a-way = ¡Sí se puede! Saberlo cuenta como ayuda.
impossible-because = Este reto es imposible: { $reason }
filled = Llenaste { $jug }.
emptied = Vaciaste { $jug }.
filled-with = Llenaste { $jug } con { $amount }.
emptied-of = Vaciaste { $jug } y tiraste { $amount }.
served = Vertiste { $amount } de { $from } en el tazón { $bowl }.
poured = Vertiste { $amount } de { $from } en { $into }.
solved = Resuelto en { moves }.
    .title = Resuelto en { moves }
won-with-help = Tuviste ayuda, así que no cuenta como récord.
won-first = Es tu récord por ahora.
won-better = ¡Nuevo récord! El anterior era { $best }.
won-equal = Igualaste tu récord.
won-worse = Tu récord es { $best }.
won-at-par = Justo el ideal: nadie puede hacerlo en menos.
won-above-par = Se puede hacer en { $par }, o sea, { $fewer } menos.
won-moving = Moviste { $amount }.
won-at-least-water = Justo el ideal: no se puede mover menos agua.
won-above-least-water = Se puede hacer con { $par }, o sea, { $less } menos.
picked-up = Levantaste { $jug }. Ahora elige { $choices }.
    .tap = el grifo (F)
    .drain = el desagüe (E)
    .jug = la jarra { $into }
    .bowl = el tazón { $bowl }
    .again = { $jug } otra vez para soltarla
put-down = Soltaste { $jug }.
undid = Jugada deshecha: { $action }.
undid-restart = Recuperaste tu último intento, en la jugada { $number }.
went-to = Estás en la jugada { $number }.
restarted = Empiezas de nuevo.
restarted-undoable = Empiezas de nuevo. Deshacer recupera tus jugadas.
searching = Buscando la ruta más corta…
hinted = Pista: { $action }.
goal-is-away = Estás a { moves } de la meta.
solution = Esta es la solución.
solution-takes = Desde aquí se resuelve en { moves }.
solution-plays = Pausa con cualquier tecla o con un clic.
solution-waits = Pulsa Rehacer para ver cada jugada.
paused = En pausa. Recorre la solución con Rehacer y Deshacer.
routes-from-start = El mapa muestra una de las mejores rutas desde el inicio. Elige otra en la lista.
routes-from-here = El mapa muestra una de las mejores rutas desde aquí. Elige otra en la lista.
route-chosen = En el mapa: { $route }.
explained = Ahora los dibujos muestran este reto. Eso cuenta como ayuda.
routes-hidden = Las rutas están ocultas.
opened-levels = { $count ->
    [0] Estos niveles ya están en la lista.
    [one] Se abrió { $count } nivel.
   *[other] Se abrieron { $count } niveles.
}
saved-level = Guardaste { $name }.
moved-level = { $name } es ahora el número { $number }.
solving-pack = Resolviendo todos los retos de la serie…
copied-line = Serie copiada. Pégala en un mensaje.
copied-link = Enlace copiado. Pégalo en un mensaje.
copied-results = Resultados copiados. Pégalos en una hoja de cálculo.
ready-to-save = Elige dónde guardar el archivo.
saved-file = Guardaste { $path }.
saved-worksheet = Guardaste { $path }. Ábrelo en un navegador para imprimirlo.
removed = Quitaste { $name }. Si te arrepientes, pulsa Deshacer.
brought-back = Recuperaste { $name }.
took-up-attempt = Jugaste este reto en otra ventana, y la partida sigue desde ahí.
attempt-erased = Otra ventana borró estas jugadas.
erased = Se borraron todos los récords, las estrellas y los intentos sin terminar.
loaded-progress = Progreso cargado. Resultados mejorados: { $bests }. Retos nuevos: { $levels }.
language-is = Ahora el juego está en español.
theme-is-system = El tema sigue al del sistema.
theme-is-light = Tema claro.
theme-is-dark = Tema oscuro.
animation-is-on = Animación activada.
animation-is-off = Animación desactivada.
zoom-is = Zoom al { $percent }%.
par-is-hidden = El ideal está oculto.
par-is-shown = El ideal está a la vista.
map-opened = Abriste el mapa y las jugadas.
map-closed = Cerraste el mapa y las jugadas.
map-is-large = El mapa se ve en grande.
map-is-small = El mapa vuelve a ser pequeño.
dialog-opened = Abriste “{ $title }”.
choose-a-level = Elige un nivel.
copied-code = Copiaste el código { $code }
copied-result = Copiaste tu resultado.
result = { title } { $date }: resuelto
    .at-par = { title } { $date }: resuelto, resultado ideal ★
    .over = { title } { $date }: resuelto, a { $count } del ideal
    .helped = { title } { $date }: resuelto con ayuda
copied-moves = Copiaste la tabla de jugadas.

## Refusals

jug-is-full = La jarra { $jug } ya está llena.
jug-is-empty = La jarra { $jug } está vacía.
bowl-is-full = El tazón { $bowl } ya tiene todo lo que pide.
too-much = La jarra { $jug } tiene demasiado para el tazón { $bowl }. Hay que verter toda el agua de la jarra.
no-such-bowl = En este reto no hay tazón { $bowl }.
no-such-bowl-digit = Aquí los números son los tazones, del 1 al { $last }.
same-jug = No se puede verter una jarra en sí misma.
no-such-jug = En este reto no hay jarra { $jug }. Pulsa { $letters }.
no-tap = En este reto no hay grifo.
no-drain = En este reto no hay desagüe.
no-tap-or-drain = En este reto no hay grifo ni desagüe, así que solo puedes verter.
already-solved = Este reto ya está resuelto. Deshaz, reinicia o pasa al siguiente nivel.
solved-at-start = Este reto ya empieza resuelto, así que no se puede jugar.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
at-the-start = Ya estás en el inicio.
nothing-in-hand = Primero levanta una jarra: haz clic en ella o pulsa { $letters }.
no-digits = Este tablero se juega con letras. Pulsa { $letters } para levantar una jarra.
no-such-digit = Las teclas de acción van del 1 al { $last }.
no-map = Este reto no tiene mapa.
first-level = Este es el primer nivel.
not-in-doubt = Solo puedes responder Imposible en las series que preguntan si se puede.
no-result = Primero resuelve un reto del día.
no-file-chosen = No se eligió ningún archivo.
file-name-taken = Ese nombre ya existe. Para reemplazar el archivo, elígelo en el cuadro de diálogo.
not-listed = Ya no está en la lista.
end-of-pack = No se puede mover más.
not-copied = El navegador no permitió copiar. Necesita tu permiso y una página cuya dirección empiece con https.
no-font = Este sistema no tiene ningún tipo de letra para { $language }, así que el juego está en inglés.

## Codes that cannot be read. Codes are the same in every language.

code-empty = El código está vacío. Escribe las jarras y luego la meta, como en 3,5 to 4.
code-too-long = Es demasiado largo: el código de un reto tiene como máximo { $limit } caracteres.
code-no-arrow = Un código lleva un solo “to” o “serve” entre las jarras y la meta, como en 3,5 to 4.
code-unknown = “{ $word }” no es una palabra del código. Después de la meta puede ir una unidad, y también: total, any order, no tap, tap only, drain only, least water.
code-two-units = El código tiene dos unidades, { $first } y { $second }. Escribe todas las cantidades en la misma.
code-clash = Un código no puede llevar “{ $first }” y “{ $second }” a la vez.
code-may-be-thousands = Puede que “{ $word }” sea un solo número.
code-may-be-decimal = Puede que “{ $word }” lleve una coma decimal.
code-as-separate = Si son números separados, escribe “{ $code }”.
code-as-thousands = Si es un solo número grande, escribe “{ $code }”.
code-as-fraction = Con números enteros, el mismo reto es “{ $code }”.
code-as-decimal = Si es un decimal, el mismo reto con números enteros es “{ $code }”.
code-missing = Falta un número.
code-negative = “{ $word }” es negativo, y las cantidades empiezan en 0.
code-fraction = “{ $word }” es una fracción, y las cantidades son números enteros.
code-leading-zero = “{ $word }” empieza con un cero. Escribe los números sin separador de miles, como en 1000.
code-not-a-number = “{ $word }” no es un número entero.
code-jug-count = Un reto necesita de 2 a 4 jarras, y este tiene { $count }.
code-no-capacity = La jarra { $jug } tiene capacidad 0, y en una jarra debe caber al menos 1.
code-too-many-states = Este reto es demasiado grande: el agua podría repartirse de más de { $millions ->
    [one] { $millions } millón
   *[other] { $millions } millones
} de maneras. Usa números más pequeños, o menos jarras o tazones.
code-overflowing = La jarra { $jug } empieza con { $start }, pero su capacidad es solo { $capacity }.
code-goal-length = La meta tiene { $amounts } cantidades para { $jugs } jarras: escribe una sola, o una por jarra, o añade “any order”.
code-several-totals = Un total es una sola cantidad, como en 3,5 to 7 total.
code-more-than-jugs = La meta tiene { $amounts } cantidades, y solo hay { $jugs } jarras donde ponerlas.
code-too-many-bowls = Un reto tiene como máximo 4 tazones, y este tiene { $count }.
code-bowl-wants-nothing = Cada tazón debe pedir al menos 1.
code-no-goal = La meta no tiene ninguna cantidad: escribe al menos un número.
code-huge-number = Un número supera el límite de { $limit }.
in-field = { $field }: { $error }

## Files

in-file = { $path }: { $cause }
in-pack = Esta serie no se puede repartir: { $cause }
in-line = Esta línea de serie no se puede abrir: { $cause }
line-cut-short = Esta línea de serie está cortada o cambiada. Cópiala entera o pídela otra vez.
line-changed = Esta línea de serie cambió por el camino. Pídela otra vez.
line-newer = Esta línea de serie viene de una versión más nueva del juego.
line-too-large = El contenido de esta línea de serie supera el límite de { $megabytes } MB.
on-line = línea { $line }: { $mistake }
file-unreadable = no se puede leer: { $fault }.
file-unwritable = no se puede escribir: { $fault }.
file-not-text = no es texto UTF-8. Guárdalo de nuevo como texto sin formato, con codificación UTF-8.
file-no-levels = no contiene ningún nivel.
file-not-progress = no es un archivo completo de Guardar progreso. No se cambió nada.
file-newer = viene de una versión más nueva del juego.
file-too-many-levels = { $count } niveles superan el límite de { $limit }.
curly-quote = Cambia la comilla curva { $mark } por una recta, ", y haz lo mismo con las demás. Las ponen los procesadores de texto.
open-quote = Aquí hay un texto sin comilla de cierre. Añade " al final, y escribe \" para poner una comilla dentro de un texto.
open-bracket = Añade aquí el { $mark } que falta. Cierra el que se abre en la línea { $line }.
stray-bracket = Quita este { $mark }, o añade el signo de apertura que le falta.
no-comma = Añade la coma que falta aquí.
no-quotes = Pon el texto entre comillas rectas, como en name: "Para empezar".
not-true-or-false = Escribe aquí true o false, en minúsculas y sin comillas.
backslash = Dentro de un texto, escribe cada barra invertida dos veces: \\.
unknown-field = Cambia “{ $word }” por uno de estos campos: { $fields }.
missing-field = Añade “{ $field }:” a la serie o al nivel que termina aquí.
repeated-field = “{ $field }:” aparece dos veces. Quita uno.
off-pattern = Esto no sigue el modelo [(name: "Clase", levels: [(name: "Para empezar", puzzle: "3,5 to 4")])].
fault-no-folder = este sistema no tiene carpeta de configuración
fault-busy = otra ventana está usando los archivos
fault-forbidden = este navegador no deja que el juego guarde nada. Con Guardar progreso, en Ajustes, puedes conservarlo en un archivo
fault-full = el almacenamiento de este navegador está lleno. Con Guardar progreso, en Ajustes, puedes conservarlo en un archivo
fault-too-large = supera el límite de { $megabytes } MB
saved-damaged = { $file } estaba dañado. Se conserva como { $copy }, y todo lo que se pudo leer sigue aquí.
saved-newer = { $file } viene de una versión más nueva del juego. Se deja como está, y no se guarda nada en él.
saved-unreadable = { $file } no se puede leer: { $fault }. Se deja como está, y tus cambios esperan hasta que se pueda.
not-saved = No se pudo guardar: { $fault }.
still-trying = El juego sigue intentándolo.
level-files = Archivos de niveles
web-pages = Páginas web
progress-file = Progreso del reto de las jarras

## Commands

undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
show-solution = Ver solución
    .short = Solución
show-routes = Ver rutas
hide-routes = Ocultar rutas
explain = Quiero verlo
large-map = Mapa grande
    .help = Agrandar el mapa, para un proyector
small-map = Mapa pequeño
on-to-endless = Siguiente: Sin fin
pause = Pausa
map = Mapa y jugadas
    .short = Mapa
copy-moves = Copiar la tabla de jugadas
    .short = Copiar
levels = Niveles
say = Decir cómo va el juego
    .help = Decir la meta, las jarras y los contadores
next-level = Siguiente
previous-level = Nivel anterior
impossible = Imposible
    .help = Responder que no se puede, si la serie lo pregunta
today = Reto de hoy
earlier-day = El día anterior
copy-result = Copiar resultado
endless-easy = Sin fin, fácil
    .short = Fácil
endless-medium = Sin fin, medio
    .short = Medio
endless-hard = Sin fin, difícil
    .short = Difícil
new-puzzle = Nuevo reto
new-pack = Nueva serie
save-progress = Guardar progreso
load-progress = Cargar progreso
surprise = Sorpréndeme
play-draft = Jugar
open-file = Abrir archivo de niveles
    .short = Abrir
copy-code = Copiar el código del reto
    .short = Copiar código
paste-code = Jugar el código pegado
zoom-in = Acercar
zoom-out = Alejar
zoom-reset = Zoom normal
full-screen = Pantalla completa
settings = Ajustes
help = Cómo jugar
why-it-works = Por qué funciona
close = Cerrar
dismiss = Descartar
try-again = Otra vez
with-key = { $name }, tecla { $key }
control-key = Ctrl
help-costs = Con ayuda no hay estrella
    .long = Si pides ayuda, este intento no puede ganar una estrella ni ser tu récord.
cut = Cortar
copy = Copiar
paste = Pegar
select-all = Seleccionar todo

## The board

board = Tablero
bar = Estado y comandos
first-move = Lleva una jarra al grifo y llénala
rule-bowls = Nuevo: un tazón recibe toda el agua de la jarra y no devuelve nada.
rule-total = Nuevo: suma el agua de todas las jarras.
rule-any-order = Nuevo: cada cantidad va en una jarra distinta, no importa cuál.
rule-tap-only = Nuevo: no hay desagüe, así que no puedes tirar agua.
rule-drain-only = Nuevo: no hay grifo, así que el agua que tiras no vuelve.
rule-pours-only = Nuevo: no hay grifo ni desagüe. Solo puedes verter.
rule-least-water = Nuevo: mueve el mínimo de agua. Las jugadas no cuentan.
rule-may-be-impossible = Nuevo: algunos no tienen solución. Si crees que es el caso, pulsa Imposible.
pack-finished = ¡Completaste la serie “{ $pack }”!
    .title = ¡Serie completa!
game-finished = ¡Resolviste todos los niveles, con { $stars }! Hay más en Sin fin.
    .title = ¡Todo resuelto!
star-count = { $count ->
    [one] { $earned } de { $count } estrella
   *[other] { $earned } de { $count } estrellas
}
eyebrow = { $pack } { $number } · { $level }
    .day = Reto del día · { $date }
    .endless = { $pack } · { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
counter = { $name }: { $value }
counter-moves = Jugadas
counter-moved = Agua
counter-best = Récord
counter-par = Ideal
    .explained = El ideal es el menor número posible de jugadas.
    .water = El ideal es el mínimo de agua que hay que mover.
counter-none = no hay
counter-hidden = oculto
counter-working = calculando
helped = Con ayuda
    .explained = Con ayuda: este intento no puede ser tu récord. Reiniciar empieza otro.

## The picker

picker = Selector de niveles
packs = Series
my-puzzles = Mis retos
own-puzzle = Reto { $number }
daily-puzzle = Reto del día
endless = Sin fin
pack-progress = { $solved } de { $count }
pack-state = { $state ->
    [open] abierta
   *[closed] cerrada
}
pack-row = { $pack }, resueltos: { $solved } de { $count }, { pack-state }
    .with-stars = { $pack }, resueltos: { $solved } de { $count }, { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
} · { $band }
level-row = Nivel { $number }, { $level }, { $standing }, { $code }
standing-unsolved = sin resolver
    .short = Pendiente
standing-helped = resuelto con ayuda
standing-spotted = resuelto, es imposible
standing-solved = resuelto, récord { $best }
standing-at-par = resuelto, récord { $best }, igual al ideal
best-is = Récord { $best }
edit-puzzle = Editar { $name }
pack-tools = Repartir, imprimir, copiar
    .own = Editar, repartir, imprimir
unnamed-pack = Serie sin nombre
bring-back = Recuperar { $name }

## The map and the table of moves

map-panel = Panel del mapa
map-title = Mapa
    .tab = Ver el mapa
map-in-doubt = Mapa. Tu ruta está en la tabla de jugadas.
map-working = Mapa: calculando. Tu ruta está en la tabla de jugadas.
map-states = { $count ->
    [one] Mapa: { $count } posición alcanzable. Tu ruta está en la tabla de jugadas.
   *[other] Mapa: { $count } posiciones alcanzables. Tu ruta está en la tabla de jugadas.
}
map-move = En el mapa: { $action }, y entonces { $amounts }
axis = { $unit } en { $jug }
axis-with-rest = { $unit } en { $jug }; el resto, en { $rest }
legend-you = Tú
legend-goal = Meta
legend-reachable = Puedes llegar
legend-next = A una jugada
    .short = Cerca
legend-one-way = Solo ida
route = { $length }, primero { $action }
    .hidden = Primero { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves }, etcétera.
routes-working = Buscando las rutas…
routes-none = Desde aquí ninguna ruta llega a la meta.
move-table = Tabla de jugadas
table-title = Jugadas
    .tab = Ver las jugadas
table-start = Inicio
table-row = Jugada { $number }, { $action }. { $amounts }
table-row-one-way = Jugada { $number }, { $action }, solo ida. { $amounts }
table-one-way = solo ida
column-move = Jugada
column-action = Acción
column-bowl = Tazón { $bowl }
column-note = Nota

## Dialogs

option = { $option }, { $question }
cancel = Cancelar
name = Nombre
name-hint = Nombre (opcional)
remove = Quitar
    .explained = Lo quita de la lista. Tu récord se conserva.
remove-pack-title = ¿Quitar esta serie?
remove-pack-question = La serie “{ $name }” sale de la lista. Tus récords se conservan, y puedes recuperarla mientras no cierres el juego.
discard = Descartar
discard-title = ¿Cerrar sin guardar?
discard-question = Lo que escribiste para este reto aún no está guardado.
erase = Borrar
erase-progress = Borrar progreso
erase-title = ¿Borrar el progreso?
erase-question = Se borrarán todos tus récords, estrellas e intentos sin terminar, y no se puede deshacer. Tus retos, series y ajustes se conservan.

theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
zoom = Zoom
animation = Animación
hide-par = Ocultar ideal
progress = Progreso
version = Versión { $version }.
saved-in = El progreso se guarda en { $folder }
saved-in-browser = El progreso se guarda en este navegador, que podría borrarlo. Guardar progreso lo conserva en un archivo.
language = Idioma
language-system = Automático

code = Código
    .hint = por ejemplo, 3,5 to 4
jugs = Jarras
more-rules = Más reglas
fewer-rules = Menos reglas
supply = Agua
supply-both = Grifo y desagüe
supply-tap = Solo grifo
supply-drain = Solo desagüe
supply-neither = Solo verter
scoring = Se busca
scoring-moves = Menos jugadas
scoring-water = Menos agua
unit-name = Unidad
goal-kind = Tipo de meta
capacity = Capacidad
    .of = Capacidad de la jarra { $jug }
start = Empieza con
    .of = Agua inicial de la jarra { $jug }
goal = Meta
    .of = Meta de la jarra { $jug }
    .amount = Cantidad de la meta
    .listed = Cantidad { $number } de la meta
    .bowl = El tazón { $number } pide
    .hint = libre
bowls-want = Tazones de
goal-in-total = Un total
goal-in-any-order = Sin orden
goal-in-bowls = Tazones
goal-in-any-jug = En una jarra
goal-jug-by-jug = Jarra a jarra
at-random = Al azar
surprise-band = dificultad
band-easy = Fácil
band-medium = Medio
band-hard = Difícil
verdict-in-doubt = ¿Se puede? Hay un nivel que pregunta justo eso: juégalo y lo sabrás.
verdict-working = Calculando…
verdict-impossible = Imposible: { $reason }
verdict-solvable = Tiene solución. Ideal: { $par }.
verdict-hidden = Tiene solución. El ideal está oculto.
verdict-listed = Está en la lista como “{ $level }”.
measurable-working = Calculando qué pueden medir estas jarras…
measurable = Estas jarras pueden medir { $amounts }.
measurable-in-steps = Estas jarras pueden medir { $amounts }, de { $step } en { $step }.
measurable-many = Estas jarras pueden medir { $count } cantidades: { $first } y otras, hasta { $amount }.
edit-title = Editar reto
save = Guardar
story = Historia
    .hint = Se ve con la meta (opcional)
note = Nota
    .hint = Se ve al ganar (opcional)

## Packs

pack-puzzles = Retos
hand-out = Repartir
pack-name = Nombre de la serie
pack-hides-par = Ocultar el ideal hasta resolver el reto
pack-asks = Permitir responder “Imposible”
pack-should-ask = Hay un reto imposible. Activa esta opción o nadie podrá superarlo.
pack-is-empty = Esta serie aún no tiene retos. Añade uno primero.
pack-level = Reto { $number }, { $level }, { $verdict }, { $code }
par-is = Ideal { $par }
add-puzzle = Añadir reto
add-surprise = Añadir sorpresa
add-from-board = Añadir el reto actual
move-up = Subir { $name }
move-down = Bajar { $name }
remove-puzzle = Quitar { $name }
hand-out-line = Copiar como línea
    .explained = Para un chat. Cada estudiante copia la línea y la pega en el juego (Ctrl+V).
hand-out-link = Copiar enlace
    .explained = Para un chat. El enlace abre el juego con esta serie.
hand-out-file = Guardar archivo
    .explained = Un archivo de niveles, que cada estudiante carga con Abrir.
hand-out-worksheet = Ficha
    .explained = Una página para imprimir, con tablas y cuadrículas en blanco, y las soluciones.
hand-out-results = Copiar resultados
    .explained = Tu récord en cada reto, para una hoja de cálculo.
edit-a-copy = Editar una copia
    .explained = Esta serie no se puede cambiar, pero tu propia copia sí.
remove-pack = Quitar esta serie
    .explained = La quita de la lista. Tus récords se conservan.
copy-of = { $pack } (copia)
spoiler-title = ¿Ver las respuestas?
spoiler-add = La respuesta de este reto está oculta. Si lo añades, la verás.
spoiler-copy = Esta serie oculta sus respuestas. Si editas una copia, las verás.
spoiler-worksheet = Esta serie oculta sus respuestas. Las verás en las soluciones de la ficha.
go-on = Seguir
column-level = Nivel
result-helped = sí
result-unaided = no

## Worksheets

sheet-name = Nombre
sheet-date = Fecha
sheet-rules = Las jarras no tienen marcas. En cada jugada llenas una jarra en el grifo, la vacías en el desagüe o la viertes en otra hasta que la primera se vacíe o la segunda se llene. Anota cada jugada y cuánto queda en cada jarra.
sheet-least-water = Si se pide el mínimo de agua, suma la que mueves cada vez que llenas, vacías o viertes.
sheet-in-doubt = Puede que no todos tengan solución. Si crees que alguno no la tiene, escribe por qué.
sheet-pours-only = Tampoco hay desagüe, así que solo puedes verter.
sheet-more = { $count ->
    [one] Y así, { $count } jugada más.
   *[other] Y así, { $count } jugadas más.
}
answer-key = Soluciones

## How to play

help-page = página
rules-and-keys = Reglas y teclas
help-rules = Las reglas
    .text = Las jarras no tienen marcas. Puedes llenar una jarra hasta el borde, vaciarla o verterla en otra hasta que la primera se vacíe o la segunda se llene. Cada una de estas acciones es una jugada, y no vale parar a medias. En algunos retos falta el grifo, el desagüe o los dos.
help-bowls = Tazones
    .text = Cada tazón pide una cantidad. La jarra se vierte entera en el tazón, así que no puede tener más de lo que a este le falta. Lo que entra en un tazón ya no sale.
help-least-water = Menos agua
    .text = En algunos retos cuenta el agua, no las jugadas. Cada vez que llenas, vacías o viertes, se suma el agua que mueves, y el ideal es la menor suma posible.
help-example = Un ejemplo
    .text = Para medir 2 litros con una jarra A de 3 litros y una jarra B de 5: llena B y luego vierte B en A. En A caben 3 litros, así que en B quedan justo 2.
help-pointer = Con clics o con el dedo
    .text = Usa los botones. O haz clic en una jarra y luego en otra, en el grifo o en el desagüe. O arrástrala hasta allí.
help-par = El ideal y la ayuda
    .text = El ideal es el menor número posible de jugadas o, en algunos retos, el mínimo de agua. Iguálalo y ganarás una estrella. Deshacer no cuesta nada. Con ayuda también puedes resolver un reto, pero ese intento no puede ser tu récord.
help-keys = Teclas
key-line = { $keys }: { $does }
key-digits = La acción de ese botón
key-pick-up = Levantar una jarra
key-pour = … y verterla en otra
key-serve = … o en un tazón
key-fill-or-empty = … o llenarla, o vaciarla
key-put-down = … o soltarla
why-measurable = Qué pueden medir estas jarras
    .text = Cada punto es una cantidad que puedes conseguir en una jarra.
    .in-steps = Cada punto es una cantidad que puedes conseguir en una jarra. El agua solo se mueve de { $step } en { $step }, así que no hay nada en medio.
why-ask = Cómo funciona este reto
    .text = Los siguientes dibujos revelan la respuesta, así que mirarlos cuenta como ayuda.
why-impossible = No se puede
why-jumps = Saltos en la recta numérica
    .text = Cada vez que llenas, saltas hacia delante. El agua que vacías, o que dejas en una jarra aparte, es un salto hacia atrás.
why-pours = Una ruta sin cuenta sencilla
    .text = Esta ruta no se resume en una cuenta sencilla de llenar y vaciar. Pulsa Ver solución para recorrerla.
why-ways = Dos maneras de llegar
    .text = Llena siempre la misma jarra y viértela en la otra. Vacía la otra cuando se llene. Funciona con cualquiera de las dos.
    .way = Llenar siempre { $jug }
    .counted = Llenar siempre { $jug }: { moves }
why-edge = Toda jugada termina en el borde
    .text = Cada punto del mapa es una manera de repartir el agua. Una jugada solo termina cuando una jarra queda vacía o llena, y esos puntos forman el borde del mapa.
why-one-way = Jugadas de solo ida
    .text = Si llenas una jarra vacía, basta con vaciarla para volver atrás. Si llenas o vacías una jarra que está a medias, no puedes volver con una sola jugada. Solo una jugada así, de solo ida, puede dejarte sin salida.
why-backwards = Pensar al revés
    .text = Pregúntate cuál tiene que ser la última jugada. Para dejar 6 en una jarra de 7, hay que verter justo 1. Así que a la otra jarra debe faltarle solo 1. ¿Cómo podrías lograrlo?

## The programs

about-game = Mide una cantidad exacta de agua con jarras sin marcas.
about-solver =
    Muestra la solución más corta de un reto de jarras, o por qué no tiene.
    Código de salida: 0 si tiene solución, 1 si es imposible, 2 si la entrada no es válida.
about-input = Un código de reto, una línea de serie o un archivo de niveles
about-worksheet = Genera una ficha con soluciones, como página HTML
about-language = El idioma de la salida: { $tags }
no-such-language = El idioma “{ $word }” no está disponible. Elige uno de estos: { $tags }.
about-codes =
    Códigos:
      3,5 to 4                     jarras de 3 y 5 litros; 4 en cualquiera
      9/12,8 to 5                  la jarra de 12 litros empieza con 9
      3,5 to _,4                   4 litros en B, lo que sea en A
      3,5 to 7 total               7 litros entre las jarras
      7,10 to 4,0 any order        cada cantidad en una jarra
      4,9 serve 6,5                dos tazones, que piden 6 y 5
      8/8,5,3 to 4,4,0 no tap      solo verter; también: tap only, drain only
      5,3 to 4 gallons least water cuenta el agua movida, en galones
console-least-water = Mínimo de agua: { $amount } en { moves }
console-shortest = Solución más corta: { moves }
console-goal = Meta: { $goal }.
    .least-water = Meta: { $goal }, moviendo el mínimo de agua.
console-par = { $level }: ideal { $par }
console-impossible = { $level }: Imposible: { $reason }
console-not-printed = No se pudo mostrar la respuesta: { $fault }.
window-failed = El juego no pudo abrir su ventana: { $cause }
window-stopped = El juego tuvo que detenerse: { $cause }
no-opengl = Falta OpenGL o es demasiado antiguo; puede servir un controlador gráfico más nuevo ({ $cause }).
page-no-webgl = Este navegador no puede dibujar el juego porque falta WebGL o está desactivado. Prueba con otro navegador.
page-lost = El navegador dejó de mostrar la imagen. Tu partida está a salvo.
page-failed = El juego no pudo iniciarse o tuvo que detenerse. Revisa tu conexión y vuelve a cargar la página.

## The built-in levels

pack-classic = Clásicos
level-first-drops = Primeras gotas
    .note = Cuando terminas de verter, sabes exactamente cuánta agua queda.
level-a-single-litre = Un solo litro
    .note = Dos veces 4 es uno más que 7. Toda solución es tantas veces una jarra menos tantas veces la otra.
level-the-fountain = La fuente
    .note = Los héroes de la película Duro de matar 3 (Jungla de cristal 3) resuelven este reto en la fuente de un parque.
level-at-the-river = En el río
    .note = George Pólya usa estas jarras en “Cómo plantear y resolver problemas” para enseñar a pensar al revés, desde la meta.
level-big-sister = Hermana mayor
    .note = Las dos capacidades son pares, así que ninguna jugada puede dar una cantidad impar.
level-the-long-way = El largo camino
    .note = Con dos jarras vacías basta una receta: llena una, viértela en la otra y vacía la otra cuando se llene.

pack-orders = Pedidos
level-the-first-order = Primer pedido
    .note = Un tazón guarda lo que recibe, así que puede juntar más que cualquier jarra.
level-soup-for-the-school = Sopa para la escuela
    .note = 14 es la jarra de 9 llena, más los 5 que quedan en ella al llenar la pequeña.
level-two-tables = Dos mesas
    .note = Al medir el 3 se llena de paso la jarra grande, así que el segundo pedido sale gratis.
level-tea-for-two = Té para dos
    .note = Un tazón se puede servir por partes: un litro ahora y otro después.
level-the-last-barrel = El último barril
    .note = La jarra grande también mide. Si a 12 le quitas 5 y 3, quedan 4.
level-closing-time = Hora de cerrar
    .note = Sin desagüe, lo que sobra de un pedido tiene que ir al otro: 2 es 1 más 1, y 7 es 3 más 4.

pack-head-start = Con ventaja
level-morning-rain = Llovió temprano
    .note = El agua inicial no hacía falta: sin ella, 12 menos 8 ya da 4.
level-left-on-the-step = Junto a la puerta
    .note = Si empiezan vacías, estas jarras solo miden múltiplos de 4. Con los 9 litros también salen el 1 y el 5.
level-the-watering-can = La regadera
    .note = Ese litro es la única cantidad impar que hay. Si lo tiras, el reto está perdido.
level-dewdrops = Rocío
    .note = 14 se pasa en 2 de un múltiplo de 3, así que los dos litros iniciales tenían que terminar juntos.
level-the-old-well = El viejo pozo
    .note = Llenar o vaciar una jarra que está a medias es un viaje de solo ida: esa cantidad no se recupera con una sola jugada.
level-market-day = Día de feria
    .note = Las jarras pares solo suman y restan cantidades pares, así que el litro impar te acompaña hasta el final.

pack-can-it-be-done = ¿Se puede?
level-five-please = Cinco, por favor
    .note = Las dos jarras son pares, así que ninguna jugada puede dar una cantidad impar.
level-two-drops = Dos gotas
    .note = Si empiezan vacías, estas jarras solo dan múltiplos de 3. Con los dos litros iniciales, la cosa cambia.
level-three-ways = Tres partes
    .note = Solo paras de verter cuando una jarra queda vacía o llena. Con 3 en cada una, ninguna lo está.
level-unlucky = Mala suerte
    .note = Con solo dos de estas jarras no se puede medir 13. Con las tres, sí.
level-half-and-half = Mitad y mitad
    .note = Piensa al revés. Para conseguir dos cuatros, ya necesitas dos en la jugada anterior, y al empezar no los tienes.
level-last-drops = Uno y uno
    .note = Las jarras pares no pueden dar 1 por sí solas. La impar sí: 9 menos 4, y otra vez menos 4.

pack-fair-shares = Reparto justo
level-two-friends = Dos amigos
    .note = Un problema muy antiguo sobre cómo repartir vino, que Bachet incluyó en su libro de 1612.
level-a-dozen = Una docena
    .note = La jarra grande hace de grifo y de desagüe a la vez.
level-the-oil-seller = El aceitero
    .note = En el mapa, cada vez que viertes vas en línea recta hasta chocar con un borde, como una bola de billar.
level-harvest = Cosecha
    .note = 7 y 5 suman 12, igual que 5 y 3 suman 8, así que el mapa vuelve a tener sus cuatro esquinas.
level-the-cellar = La bodega
    .note = El agua no alcanza para llenar las dos jarras pequeñas, y por eso al mapa le falta una esquina.
level-late-guests = Más invitados
    .note = Los 20 litros no caben en ninguna jarra, así que las dos pequeñas nunca están vacías a la vez.

pack-drought = Sequía
level-the-dry-tap = El grifo seco
    .note = Sin grifo, se mide restando: 7 menos 3, y otra vez menos 3.
level-no-room = No cabe más
    .note = Todas las jarras están llenas, así que lo primero es hacer espacio. Luego, 3 y 3 son 6.
level-the-camels-load = A lomos del camello
    .note = Para quedarte con 9 de 15, tira justo 6: primero 5 y luego 1.
level-the-oasis = El oasis
    .note = 8 y 5 llenan la jarra de 11 y sobran 2. Ese 2 y otro 5 suman 7.
level-mirage = Espejismo
    .note = 8 menos 6 es 2, y lo necesitas dos veces. La jarra grande primero hace de grifo y luego guarda el primer 2.
level-the-last-well = El último pozo
    .note = Tirar toda el agua de la jarra grande parece un desperdicio, pero te da el espacio que necesitas.

pack-habits = Hábitos
level-monday = Lunes
    .note = Estos seis retos vienen de un experimento que Abraham Luchins publicó en 1942.
level-tuesday = Martes
    .note = 163 menos 14, menos dos veces 25, da 99.
level-wednesday = Miércoles
    .note = 43 menos 18, menos dos veces 10, da 5. ¿Te suena?
level-thursday = Jueves
    .note = B menos A, menos dos veces C: ya funcionó cuatro veces seguidas.
level-friday = Viernes
    .note = La receta sigue sirviendo, pero A menos C son solo dos jugadas. En el experimento, la mayoría no lo vio.
level-saturday = Sábado
    .note = Aquí la receta falla y A menos C funciona. Un hábito que no deja ver el camino fácil se llama Einstellung.

pack-not-a-drop = Ni una gota
level-waste-not = Nada se tira
    .note = Solo el grifo añade agua, así que el total es la suma de lo que llenas: 3 y 3.
level-topping-up = Hasta arriba
    .note = Al llenar una jarra que no está vacía, solo añades lo que faltaba.
level-the-spare-jug = La jarra extra
    .note = Con dos veces 6 llenas la jarra de 7 y sobran 5. Luego, esos 7 menos 2 dan el otro 5.
level-round-and-round = Vueltas y vueltas
    .note = Basta con llenar una vez. Después, los mismos 10 litros solo dan vueltas.
level-leftovers = Las sobras
    .note = En una jarra casi llena cabe muy poco: un litro convierte un 3 en un 2.
level-one-more = Uno más
    .note = 12 es la jarra de 11 llena y un litro más. Aparta primero ese litro, y el grifo hace el resto.

pack-light-work = Poco peso
level-small-trips = Viajecitos
    .note = 11 menos 7 son dos jugadas, pero mueve 18 litros. Dos viajes con poca agua mueven solo 8.
level-spill-a-little = Tira poquito
    .note = Vaciar también cuesta, así que vacía la jarra más pequeña que puedas.
level-second-hand = Segunda mano
    .note = Usa otra vez los mismos 3 litros, y al volver a llenar solo añadirás 1.
level-the-shelf = El estante
    .note = La jarra grande sirve mejor como estante. Llenarla costaría 12 litros de golpe.
level-feather-steps = Peso pluma
    .note = Verter en una jarra casi llena no cuesta casi nada.
level-the-water-carrier = El aguador
    .note = Con dos veces 3, en la jarra grande solo cabe 1 más. Complétala con la de 6 llena y te quedan 5.

pack-masters = Maestros
level-three-of-a-kind = El trío
    .note = Con dos de estas jarras, el agua se mueve de 2 en 2, de 3 en 3 o de 5 en 5, así que ninguna pareja mide 7. Las tres juntas, sí.
level-the-balsam = El bálsamo
    .note = Tres ladrones se reparten 24 onzas de bálsamo en este problema, que conocemos por Tartaglia, del siglo XVI.
level-staircase = La escalera
    .note = Cada jugada deja alguna jarra vacía o llena, así que como mucho tres de las cuatro pueden estar a medias.
level-the-milkman = El lechero
    .note = El lechero de Sam Loyd tiene dos bidones llenos y dos clientes que piden dos cuartos de galón cada uno.
level-twins = Gemelos
    .note = Con estas jarras, medir 4 una vez cuesta diez jugadas. Tenerlo dos veces cuesta solo cinco más.
level-three-heirs = Tres herederos
    .note = Cada parte que separas te deja una jarra menos para medir la siguiente.
