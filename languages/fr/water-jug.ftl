# This French translation is model-made.

title = L’énigme des cruches
language-name = Français
    .english = French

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
        [one] { $count } quart de gallon
       *[other] { $count } quarts de gallon
    }
    [pints] { $count ->
        [one] { $count } pinte
       *[other] { $count } pintes
    }
    [cups] { $count ->
        [one] { $count } tasse
       *[other] { $count } tasses
    }
    [ounces] { $count ->
        [one] { $count } once
       *[other] { $count } onces
    }
}
amounts = { $unit ->
   *[litres] { $numbers } litres
    [ml] { $numbers } ml
    [gallons] { $numbers } gallons
    [quarts] { $numbers } quarts de gallon
    [pints] { $numbers } pintes
    [cups] { $numbers } tasses
    [ounces] { $numbers } onces
}
later-amount = { $count }
short-amount = { $unit ->
   *[litres] { $count } L
    [ml] { $count } ml
    [gallons] { $count } gal
    [quarts] { $count } qt
    [pints] { $count } pt
    [cups] { $count } t.
    [ounces] { $count } oz
}
unit = { $unit ->
   *[litres] Litres
    [ml] Millilitres
    [gallons] Gallons
    [quarts] Quarts
    [pints] Pintes
    [cups] Tasses
    [ounces] Onces
}
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
list = { $first }, { $next }
list-and = { $most } et { $last }
list-or = { $most } ou { $last }
range = de { $low } à { $high }
sentences = { $first } { $next }

## Moves. `label` is on a button, and `short` on a narrow one that stands under its jug.

fill = Remplir { $jug }
    .short = Remplir
empty = Vider { $jug }
    .short = Vider
pour = Verser { $from } dans { $into }
    .label = Verser { $from } → { $into }
serve = Verser { $from } dans le bol { $bowl }
    .label = Verser { $from } → bol { $bowl }
    .compact = → Bol { $bowl }
pick-up = Prendre { $jug }
choose-a-jug = Choisis une cruche pour voir ses coups
pour-here = Verser
tap = Robinet
drain = Évier

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } dans l’une des deux cruches
   *[other] { $amount } dans l’une des cruches
}
goal-total = { $jugs ->
    [2] { $amount } dans les deux cruches réunies
   *[other] { $amount } dans toutes les cruches réunies
}
goal-any-order = { $amount }, une cruche par quantité
amount-in-bowl = { $amount } dans le bol { $bowl }
amount-in-jug = { $amount } dans { $jug }
task-any = Mesure exactement { $amount }
task-exact = Mesure { $amount }
task-total = Mesure { $amount } en tout
task-serve = Sers { $amount }
where-total = { $jugs ->
    [2] dans les deux cruches réunies
   *[other] dans toutes les cruches réunies
}
where-any-order = une cruche par quantité
where-serve = { $count ->
    [one] dans le bol
   *[other] dans les bols
}
where-any = { $jugs ->
    [2] dans l’une des deux cruches
   *[other] dans l’une des cruches
}
where-exact = { $count ->
    [one] dans la cruche { $jugs }
   *[other] dans les cruches { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, sans évier
    [drain] { $goal }, avec évier mais sans robinet
    [neither] { $goal }, sans robinet
}
with-rules-and-least-water = { with-rules }, en déplaçant le moins d’eau possible
goal-label = But : { $goal }
goal-of-jug = But { $amount }
jug-label = Cruche { $jug } : { $held } sur { $amount }
bowl-label = Bol { $bowl } : { $held } sur { $amount }
wants = attend { $count }
wants-more = encore { $count }
bowl-served = Servi
bowl-has = le bol { $bowl } contient { $held }
jug-has = { $jug } contient { $held }
jugs-have = { $list }.
setting-out = Des cruches de { $amounts }, { $water ->
    [both] vides toutes les deux
    [none] toutes vides
   *[some] contenant au départ { $start }
}, { $supply ->
   *[both] avec un robinet
    [tap] avec un robinet mais sans évier
    [drain] avec un évier mais sans robinet
    [neither] sans robinet
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = aucune cruche n’est assez grande pour contenir { $amount }.
larger-than-jug = la cruche { $jug } est trop petite pour contenir { $amount }.
larger-than-all-jugs = il faut { $amount }, et toutes les cruches réunies ne peuvent en contenir que { $room }.
too-few-jugs = il faut { $needed } cruches pouvant contenir { $amount }, et il n’y en a pas autant.
no-water = il n’y a ni eau ni robinet. Dans un code, écris { $capacity }/{ $capacity } au lieu de { $capacity } pour remplir la première cruche.
too-little-water = il n’y a pas assez d’eau. Sans robinet, tu n’auras jamais plus de { $amount }, et il en faut davantage.
too-much-water = il y a trop d’eau. Sans évier, tu n’auras jamais moins de { $amount }, et le but ne laisse pas de place pour tout.
not-a-multiple = la taille de chaque cruche est un multiple de { $divisor }, donc tu n’obtiendras que des multiples de ce nombre, et { $wanted } n’en est pas un.
wrong-remainder = toute quantité que tu peux obtenir est un multiple de { $divisor }, plus { $remainders } venant de l’eau de départ, et ce n’est pas le cas de { $wanted }.
no-jug-empty-or-full = chaque coup laisse au moins une cruche vide ou pleine, et dans le but, aucune ne l’est.
all-tried = { $states ->
    [one] aucun coup n’est possible.
   *[other] l’eau ne peut se répartir que de { $states } façons, et aucune n’est la bonne.
}
try-instead = Avec un petit changement, c’est possible : { $code }
    .tap = Avec un robinet, c’est possible : { $code }
    .drain = Avec un évier, c’est possible : { $code }
    .both = Avec un robinet et un évier, c’est possible : { $code }

## The status line

introduced = Niveau { $number } de la série « { $pack } » : { $level }.
    .day = L’énigme du jour, { $date }.
    .endless = { $pack }. Énigmes résolues : { $count }.
the-goal-is = Il faut obtenir { $goal }.
bearings = Les cruches font { $amounts }. Coups : { $moves }. Idéal : { $par }.
water-moved = Eau déplacée : { $count }.
dead-end = Impasse : d’ici, le but est hors d’atteinte. Appuie sur Annuler.
impossible-ask = Cette énigme est impossible. Appuie sur Indice pour savoir pourquoi.
spotted = Bien vu : impossible.
    .title = Bien vu : impossible
why-not = Voici pourquoi : { $reason }
reason-picture = Un dessin montre pourquoi : { $reason }
there-is-a-way = Il y a une solution ! Le savoir compte comme une aide.
impossible-because = Cette énigme est impossible : { $reason }
filled = Tu as rempli { $jug }.
emptied = Tu as vidé { $jug }.
filled-with = Tu as rempli { $jug } avec { $amount }.
emptied-of = Tu as vidé { $jug } et jeté { $amount }.
served = Tu as versé { $amount } de { $from } dans le bol { $bowl }.
poured = Tu as versé { $amount } de { $from } dans { $into }.
solved = Réussi en { moves }.
    .title = Réussi en { moves }
won-with-help = Tu as eu de l’aide, donc cet essai ne compte pas pour ton record.
won-first = C’est ton record pour l’instant.
won-better = Nouveau record ! L’ancien était de { $best }.
won-equal = Tu égales ton record.
won-worse = Ton record est de { $best }.
won-at-par = Score idéal : personne ne peut faire plus court.
won-above-par = On peut y arriver en { $par }, soit { $fewer } de moins.
won-moving = Tu as déplacé { $amount }.
won-at-least-water = Score idéal : impossible de déplacer moins d’eau.
won-above-least-water = On peut y arriver avec { $par }, soit { $less } de moins.
picked-up = Tu as pris { $jug }. Choisis maintenant { $choices }.
    .tap = le robinet (F)
    .drain = l’évier (E)
    .jug = la cruche { $into }
    .bowl = le bol { $bowl }
    .again = à nouveau { $jug } pour la reposer
put-down = Tu as reposé { $jug }.
undid = Coup annulé : { $action }.
undid-restart = Revoici ton dernier essai, au coup { $number }.
went-to = Te voilà au coup { $number }.
restarted = Retour au départ.
restarted-undoable = Retour au départ. Annuler te rend tes coups.
searching = Recherche du plus court chemin…
hinted = Indice : { $action }.
goal-is-away = Le but est à { moves } d’ici.
solution = Voici la solution.
solution-takes = D’ici, la solution demande { moves }.
solution-plays = Une touche ou un clic la met en pause.
solution-waits = Appuie sur Rétablir pour chaque coup.
paused = En pause. Rétablir et Annuler parcourent la solution pas à pas.
routes-from-start = La carte montre un des meilleurs chemins depuis le départ. Choisis-en un autre dans la liste.
routes-from-here = La carte montre un des meilleurs chemins à partir d’ici. Choisis-en un autre dans la liste.
route-chosen = Sur la carte : { $route }.
explained = Les dessins montrent maintenant cette énigme. Cela compte comme une aide.
routes-hidden = Les chemins sont masqués.
opened-levels = { $count ->
    [0] Ces niveaux sont déjà dans la liste.
    [one] { $count } niveau ouvert.
   *[other] { $count } niveaux ouverts.
}
saved-level = Tu as enregistré { $name }.
moved-level = { $name } porte maintenant le numéro { $number }.
solving-pack = Résolution de toutes les énigmes de la série…
copied-line = Série copiée. Colle-la dans un message.
copied-link = Lien copié. Colle-le dans un message.
copied-results = Résultats copiés. Colle-les dans un tableur.
ready-to-save = Choisis où l’enregistrer.
saved-file = Fichier enregistré : { $path }.
saved-worksheet = Fichier enregistré : { $path }. Ouvre-le dans un navigateur pour l’imprimer.
removed = Tu as retiré { $name }. Annuler permet de revenir en arrière.
brought-back = Tu as récupéré { $name }.
took-up-attempt = Tu y as joué dans une autre fenêtre, et la partie reprend où tu en étais.
attempt-erased = Une autre fenêtre a effacé ces coups.
erased = Tous les records, les étoiles et les essais en cours sont effacés.
loaded-progress = C’est chargé. Résultats améliorés : { $bests }. Nouvelles énigmes : { $levels }.
language-is = Le jeu est maintenant en français.
theme-is-system = Le thème suit celui du système.
theme-is-light = Thème clair.
theme-is-dark = Thème sombre.
animation-is-on = L’animation est activée.
animation-is-off = L’animation est désactivée.
zoom-is = Zoom à { $percent } %.
par-is-hidden = L’idéal est masqué.
par-is-shown = L’idéal est affiché.
map-opened = Carte et coups ouverts.
map-closed = Carte et coups fermés.
map-is-large = La carte est agrandie.
map-is-small = La carte est de nouveau petite.
dialog-opened = Fenêtre « { $title } » ouverte.
choose-a-level = Choisis un niveau.
copied-code = Code copié : { $code }
copied-result = Ton résultat est copié.
result = { title } { $date } : résolue
    .at-par = { title } { $date } : résolue, score idéal ★
    .over = { title } { $date } : résolue, { $count } de plus que l’idéal
    .helped = { title } { $date } : résolue avec de l’aide
copied-moves = Tableau des coups copié.

## Refusals

jug-is-full = La cruche { $jug } est déjà pleine.
jug-is-empty = La cruche { $jug } est vide.
bowl-is-full = Le bol { $bowl } a tout ce qu’il lui faut.
too-much = La cruche { $jug } contient trop d’eau pour le bol { $bowl }. Il faut toujours tout y verser.
no-such-bowl = Cette énigme n’a pas de bol { $bowl }.
no-such-bowl-digit = Ici, les chiffres désignent les bols, de 1 à { $last }.
same-jug = On ne peut pas verser une cruche dans elle-même.
no-such-jug = Cette énigme n’a pas de cruche { $jug }. Appuie sur { $letters }.
no-tap = Cette énigme n’a pas de robinet.
no-drain = Cette énigme n’a pas d’évier.
no-tap-or-drain = Cette énigme n’a ni robinet ni évier : tu peux seulement verser.
already-solved = Cette énigme est résolue. Annule, rejoue ou passe au niveau suivant.
solved-at-start = Cette énigme est résolue dès le départ : on ne peut pas y jouer.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
at-the-start = Tu es déjà au départ.
nothing-in-hand = Prends d’abord une cruche : clique dessus, ou appuie sur { $letters }.
no-digits = Ici, on joue avec les lettres. Appuie sur { $letters } pour prendre une cruche.
no-such-digit = Les touches d’action vont de 1 à { $last }.
no-map = Cette énigme n’a pas de carte.
first-level = C’est le premier niveau.
not-in-doubt = Tu ne peux répondre Impossible que dans les séries qui demandent si c’est possible.
no-result = Résous d’abord une énigme du jour.
no-file-chosen = Aucun fichier n’a été choisi.
file-name-taken = Ce nom est déjà pris. Pour remplacer le fichier, choisis-le dans la boîte de dialogue.
not-listed = Cet élément a déjà été retiré.
end-of-pack = Impossible d’aller plus loin.
not-copied = Le navigateur a refusé la copie. Il lui faut une page dont l’adresse commence par https, et ta permission.
no-font = Ce système n’a pas de police pour cette langue ({ $language }), donc le jeu est en anglais.

## Codes that cannot be read. Codes are the same in every language.

code-empty = Le code est vide. Écris les cruches puis le but, comme dans 3,5 to 4.
code-too-long = C’est trop long pour un code d’énigme, qui a au plus { $limit } caractères.
code-no-arrow = Il faut un seul « to » ou « serve » entre les cruches et le but, comme dans 3,5 to 4.
code-unknown = « { $word } » n’est pas un mot du code. Après le but, tu peux mettre une unité, et ces mots : total, any order, no tap, tap only, drain only, least water.
code-two-units = Le code a deux unités, { $first } et { $second }. Donne toutes les quantités dans la même.
code-clash = Un code ne peut pas contenir à la fois « { $first } » et « { $second } ».
code-may-be-thousands = « { $word } » est peut-être un seul nombre.
code-may-be-decimal = « { $word } » est peut-être un nombre à virgule.
code-as-separate = Pour des nombres séparés, écris « { $code } ».
code-as-thousands = Pour un seul grand nombre, écris « { $code } ».
code-as-fraction = En nombres entiers, la même énigme s’écrit « { $code } ».
code-as-decimal = Si c’est un nombre à virgule, la même énigme en nombres entiers s’écrit « { $code } ».
code-missing = Il manque un nombre.
code-negative = « { $word } » est négatif, et les quantités commencent à 0.
code-fraction = « { $word } » est une fraction, et les quantités sont des nombres entiers.
code-leading-zero = « { $word } » commence par un zéro. Écris les nombres sans séparer les milliers, comme 1000.
code-not-a-number = « { $word } » n’est pas un nombre entier.
code-jug-count = Une énigme a de 2 à 4 cruches, et celle-ci en a { $count }.
code-no-capacity = La cruche { $jug } a une taille de 0, et une cruche doit pouvoir contenir au moins 1.
code-too-many-states = Cette énigme est trop grande : l’eau pourrait s’y répartir de plus de { $millions } millions de façons. Prends des nombres plus petits, ou moins de cruches ou de bols.
code-overflowing = La cruche { $jug } commence avec { $start }, mais ne peut contenir que { $capacity }.
code-goal-length = Le but donne { $amounts } quantités pour { $jugs } cruches : donnes-en une seule, ou une par cruche, ou ajoute « any order ».
code-several-totals = Un total est une seule quantité, comme dans 3,5 to 7 total.
code-more-than-jugs = Le but donne { $amounts } quantités, et il n’y a que { $jugs } cruches pour les contenir.
code-too-many-bowls = Une énigme a au plus 4 bols, et celle-ci en a { $count }.
code-bowl-wants-nothing = Chaque bol doit attendre une quantité d’au moins 1.
code-no-goal = Le but n’a pas de quantité : donne-lui au moins un nombre.
code-huge-number = Un nombre dépasse la limite de { $limit }.
in-field = { $field } : { $error }

## Files

in-file = { $path } : { $cause }
in-pack = Impossible de distribuer cette série : { $cause }
in-line = Impossible d’ouvrir cette ligne de série : { $cause }
line-cut-short = Cette ligne de série a été coupée ou modifiée. Copie-la en entier, ou redemande-la.
line-changed = Cette ligne de série a été modifiée en route. Redemande-la.
line-newer = Cette ligne de série vient d’une version plus récente du jeu.
line-too-large = Cette ligne de série dépasse la limite de { $megabytes } Mo.
on-line = ligne { $line } : { $mistake }
file-unreadable = lecture impossible : { $fault }.
file-unwritable = écriture impossible : { $fault }.
file-not-text = ce n’est pas du texte UTF-8. Enregistre-le de nouveau en texte brut, avec l’encodage UTF-8.
file-no-levels = il n’y a aucun niveau dedans.
file-not-progress = ce n’est pas un fichier complet créé par « Enregistrer les progrès ». Rien n’a changé.
file-newer = ce fichier vient d’une version plus récente du jeu.
file-too-many-levels = il y a { $count } niveaux, et la limite est de { $limit }.
curly-quote = Remplace le guillemet typographique { $mark } par un guillemet droit, ", et fais de même pour les autres. Ce sont les traitements de texte qui les mettent.
open-quote = Ici, un texte n’a pas de guillemet fermant. Ajoute " à la fin, et écris \" pour un guillemet à l’intérieur d’un texte.
open-bracket = Ajoute ici le signe { $mark } qui manque. Il ferme celui qui s’ouvre à la ligne { $line }.
stray-bracket = Enlève ce signe { $mark }, ou ajoute celui qu’il doit fermer.
no-comma = Ajoute la virgule qui manque ici.
no-quotes = Mets le texte entre guillemets droits, comme dans name: "Échauffement".
not-true-or-false = Écris ici true ou false, en minuscules et sans guillemets.
backslash = Dans un texte, double chaque barre oblique inverse, comme ceci : \\.
unknown-field = Remplace « { $word } » par l’un de ces mots : { $fields }.
missing-field = Ajoute « { $field }: » à la série ou au niveau qui se termine ici.
repeated-field = « { $field }: » apparaît deux fois. Enlèves-en un.
off-pattern = Cela ne suit pas le modèle [(name: "Leçon", levels: [(name: "Échauffement", puzzle: "3,5 to 4")])].
fault-no-folder = ce système n’a pas de dossier de configuration
fault-busy = une autre fenêtre utilise les fichiers
fault-forbidden = ce navigateur ne laisse rien garder au jeu. Dans les Réglages, « Enregistrer les progrès » te donne un fichier à conserver
fault-full = le stockage de ce navigateur est plein. Dans les Réglages, « Enregistrer les progrès » te donne un fichier à conserver
fault-too-large = sa taille dépasse la limite de { $megabytes } Mo
saved-damaged = Le fichier { $file } était abîmé. Il est conservé sous le nom { $copy }, et tout ce qui a pu y être lu est toujours là.
saved-newer = Le fichier { $file } vient d’une version plus récente du jeu. Il reste intact, et rien n’y est enregistré.
saved-unreadable = Impossible de lire { $file } : { $fault }. Le fichier reste intact, et tes changements attendent qu’il soit lisible.
not-saved = L’enregistrement a échoué : { $fault }.
still-trying = Le jeu continue d’essayer.
level-files = Fichiers de niveaux
web-pages = Pages web
progress-file = Progrès de l’énigme des cruches

## Commands. `help` is the line on the help page and `short` the label on a button, where they differ from the name.

undo = Annuler
redo = Rétablir
restart = Rejouer
hint = Indice
show-solution = Voir la solution
    .short = Solution
show-routes = Voir les chemins
hide-routes = Masquer les chemins
explain = Montre-moi
large-map = Grande carte
    .help = Agrandir la carte, pour un projecteur
small-map = Petite carte
on-to-endless = La suite : Sans fin
pause = Pause
map = Carte et coups
    .short = Carte
copy-moves = Copier le tableau des coups
    .short = Copier
levels = Niveaux
say = Faire le point
    .help = Annoncer le but, les cruches et les compteurs
next-level = Niveau suivant
previous-level = Niveau précédent
impossible = Impossible
    .help = Répondre que c’est impossible, si la série pose la question
today = Énigme du jour
earlier-day = La veille
copy-result = Copier ton résultat
endless-easy = Sans fin, facile
    .short = Facile
endless-medium = Sans fin, moyen
    .short = Moyen
endless-hard = Sans fin, difficile
    .short = Difficile
new-puzzle = Créer une énigme
new-pack = Créer une série
save-progress = Enregistrer les progrès
load-progress = Charger les progrès
surprise = Surprise !
play-draft = Jouer
open-file = Ouvrir un fichier de niveaux
    .short = Ouvrir
copy-code = Copier le code de cette énigme
    .short = Copier le code
paste-code = Jouer le code collé
zoom-in = Agrandir
zoom-out = Réduire
zoom-reset = Zoom normal
full-screen = Plein écran
settings = Réglages
help = Comment jouer
why-it-works = Pourquoi ça marche
close = Fermer
dismiss = Ignorer
try-again = Réessayer
with-key = { $name }, touche { $key }
control-key = Ctrl
help-costs = Pas d’étoile avec de l’aide
    .long = Si tu te fais aider, cet essai ne te donnera ni étoile ni record.
cut = Couper
copy = Copier
paste = Coller
select-all = Tout sélectionner

## The board

board = Plateau
bar = Messages et commandes
first-move = Porte une cruche au robinet pour la remplir
rule-bowls = Nouveau : un bol prend toute l’eau d’une cruche, et ne rend rien.
rule-total = Nouveau : additionne l’eau de toutes les cruches.
rule-any-order = Nouveau : une cruche par quantité, peu importe laquelle.
rule-tap-only = Nouveau : pas d’évier, donc tu ne peux pas jeter d’eau.
rule-drain-only = Nouveau : pas de robinet, donc l’eau jetée est perdue.
rule-pours-only = Nouveau : ni robinet ni évier. Tu peux seulement verser.
rule-least-water = Nouveau : déplace le moins d’eau possible. Les coups sont gratuits.
rule-may-be-impossible = Nouveau : certaines énigmes sont impossibles. Tu en vois une ? Appuie sur Impossible.
pack-finished = Tu as terminé la série « { $pack } » !
    .title = Série terminée !
game-finished = Tu as réussi tous les niveaux, avec { $stars } ! Continue avec le mode Sans fin.
    .title = Tout est réussi !
star-count = { $earned ->
    [one] { $earned } étoile sur { $count }
   *[other] { $earned } étoiles sur { $count }
}
eyebrow = { $pack } { $number } · { $level }
    .day = Énigme du jour · { $date }
    .endless = { $pack } · { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
counter = { $name } : { $value }
counter-moves = Coups
counter-moved = Eau
counter-best = Record
counter-par = Idéal
    .explained = L’idéal, c’est le plus petit nombre de coups possible.
    .water = L’idéal, c’est le moins d’eau qu’on puisse déplacer.
counter-none = aucun
counter-hidden = masqué
counter-working = calcul
helped = Avec aide
    .explained = Avec aide : cet essai ne peut pas être ton record. Rejouer lance un nouvel essai.

## The picker

picker = Choix du niveau
packs = Séries
my-puzzles = Mes énigmes
own-puzzle = Énigme { $number }
daily-puzzle = Énigme du jour
endless = Sans fin
pack-progress = { $solved } sur { $count }
pack-state = { $state ->
    [open] ouverte
   *[closed] fermée
}
pack-row = { $pack }, niveaux réussis : { $solved } sur { $count }, { pack-state }
    .with-stars = { $pack }, niveaux réussis : { $solved } sur { $count }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
} · { $band }
level-row = Niveau { $number }, { $level }, { $standing }, { $code }
standing-unsolved = à résoudre
    .short = À résoudre
standing-helped = réussi avec de l’aide
standing-spotted = réussi, c’est impossible
standing-solved = réussi, record { $best }
standing-at-par = réussi, record { $best }, score idéal
best-is = Record { $best }
edit-puzzle = Modifier { $name }
pack-tools = Partager, imprimer, copier
    .own = Modifier, partager, imprimer
unnamed-pack = Série sans nom
bring-back = Récupérer { $name }

## The map and the table of moves

map-panel = Panneau de la carte
map-title = Carte
    .tab = Voir la carte
map-in-doubt = Carte. Le tableau des coups décrit ton chemin.
map-working = Carte : calcul en cours. Le tableau des coups décrit ton chemin.
map-states = { $count ->
    [one] Carte : { $count } position accessible. Le tableau des coups décrit ton chemin.
   *[other] Carte : { $count } positions accessibles. Le tableau des coups décrit ton chemin.
}
map-move = Sur la carte : { $action }, et alors { $amounts }
axis = { $unit } dans { $jug }
axis-with-rest = { $unit } dans { $jug } ; le reste est dans { $rest }
legend-you = Toi
legend-goal = But
legend-reachable = Accessible
legend-next = À un coup
    .short = 1 coup
legend-one-way = Sens unique
route = { $length }, en commençant par { $action }
    .hidden = En commençant par { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves }, et ainsi de suite.
routes-working = Recherche des chemins…
routes-none = D’ici, aucun chemin ne mène au but.
move-table = Tableau des coups
table-title = Coups
    .tab = Voir les coups
table-start = Départ
table-row = Coup { $number }, { $action }. { $amounts }
table-row-one-way = Coup { $number }, { $action }, à sens unique. { $amounts }
table-one-way = sens unique
column-move = Coup
column-action = Action
column-bowl = Bol { $bowl }
column-note = Note

## Dialogs

option = { $option }, { $question }
cancel = Annuler
name = Nom
name-hint = Nom (facultatif)
remove = Retirer
    .explained = Retire l’énigme de la liste. Ton record est conservé.
remove-pack-title = Retirer cette série ?
remove-pack-question = La série « { $name } » quitte la liste. Tes records sont conservés, et tu peux la récupérer tant que le jeu reste ouvert.
discard = Ne pas enregistrer
discard-title = Fermer sans enregistrer ?
discard-question = Ce que tu as écrit pour cette énigme n’est pas encore enregistré.
erase = Effacer
erase-progress = Effacer les progrès
erase-title = Effacer les progrès ?
erase-question = Tous tes records, tes étoiles et tes essais en cours seront effacés pour de bon. Tes énigmes, tes séries et tes réglages sont conservés.

theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
zoom = Zoom
animation = Animation
hide-par = Masquer l’idéal
progress = Progrès
version = Version { $version }.
saved-in = Tes progrès sont enregistrés dans { $folder }
saved-in-browser = Tes progrès sont gardés dans ce navigateur, qui peut les effacer. « Enregistrer les progrès » les met à l’abri dans un fichier.
language = Langue
language-system = Automatique

code = Code
    .hint = par exemple 3,5 to 4
jugs = Cruches
more-rules = Plus de règles
fewer-rules = Moins de règles
supply = Eau
supply-both = Robinet et évier
supply-tap = Robinet seul
supply-drain = Évier seul
supply-neither = Aucun des deux
scoring = Score
scoring-moves = Moins de coups
scoring-water = Moins d’eau
unit-name = Unité
goal-kind = Type de but
capacity = Taille
    .of = Contenance de la cruche { $jug }
start = Au départ
    .of = Eau de départ de la cruche { $jug }
goal = But
    .of = But de la cruche { $jug }
    .amount = Quantité à obtenir
    .listed = Quantité à obtenir { $number }
    .bowl = Le bol { $number } attend
    .hint = libre
bowls-want = Dans les bols
goal-in-total = Un total
goal-in-any-order = Ordre libre
goal-in-bowls = Des bols
goal-in-any-jug = Cruche au choix
goal-jug-by-jug = Par cruche
at-random = Au hasard
surprise-band = difficulté
band-easy = Facile
band-medium = Moyen
band-hard = Difficile
verdict-in-doubt = Est-ce possible ? Un niveau pose justement la question : joue-le pour le savoir.
verdict-working = Calcul en cours…
verdict-impossible = Impossible : { $reason }
verdict-solvable = C’est possible. L’idéal est de { $par }.
verdict-hidden = C’est possible. L’idéal est masqué.
verdict-listed = Elle figure dans la liste : { $level }.
measurable-working = Calcul de ce que ces cruches peuvent mesurer…
measurable = Ces cruches peuvent mesurer { $amounts }.
measurable-in-steps = Ces cruches peuvent mesurer { $amounts }, de { $step } en { $step }.
measurable-many = Ces cruches peuvent mesurer { $count } quantités : { $first } et d’autres, jusqu’à { $amount }.
edit-title = Modifier l’énigme
save = Enregistrer
story = Histoire
    .hint = Affichée avec le but (facultatif)
note = Note
    .hint = Affichée après la victoire (facultatif)

## Packs

pack-puzzles = Énigmes
hand-out = Distribuer
pack-name = Nom de la série
pack-hides-par = Masquer l’idéal avant la victoire
pack-asks = Autoriser la réponse « Impossible »
pack-should-ask = Une énigme est impossible. Active cette option, sinon personne ne pourra la réussir.
pack-is-empty = Cette série n’a pas encore d’énigme. Ajoutes-en une d’abord.
pack-level = Énigme { $number }, { $level }, { $verdict }, { $code }
par-is = Idéal { $par }
add-puzzle = Ajouter une énigme
add-surprise = Ajouter une surprise
add-from-board = Ajouter celle en cours
move-up = Monter { $name }
move-down = Descendre { $name }
remove-puzzle = Retirer { $name }
hand-out-line = Copier en une ligne
    .explained = Pour un message. L’élève copie la ligne et la colle dans le jeu (Ctrl+V).
hand-out-link = Copier un lien
    .explained = Pour un message. Le lien ouvre le jeu avec cette série.
hand-out-file = Créer un fichier
    .explained = Un fichier de niveaux, que l’élève charge avec le bouton Ouvrir.
hand-out-worksheet = Fiche d’exercices
    .explained = Une page à imprimer, avec des tableaux et des grilles vides, et un corrigé.
hand-out-results = Copier les résultats
    .explained = Ton record pour chaque énigme, pour un tableur.
edit-a-copy = Modifier une copie
    .explained = Tu ne peux pas modifier cette série, mais tu peux modifier ta propre copie.
remove-pack = Retirer cette série
    .explained = La retire de la liste. Tes records sont conservés.
copy-of = { $pack } (copie)
spoiler-title = Montrer les réponses ?
spoiler-add = La réponse est cachée. Tu la verras si tu ajoutes cette énigme.
spoiler-copy = Cette série cache ses réponses. Tu les verras si tu modifies une copie.
spoiler-worksheet = Cette série cache ses réponses. Le corrigé de la fiche les montrera.
go-on = Continuer
column-level = Niveau
result-helped = oui
result-unaided = non

## Worksheets

sheet-name = Nom
sheet-date = Date
sheet-rules = Les cruches ne sont pas graduées. En un coup, tu remplis une cruche au robinet, tu la vides dans l’évier, ou tu la verses dans une autre jusqu’à ce qu’elle soit vide ou que l’autre soit pleine. Note chaque coup, puis ce que contiennent les cruches.
sheet-least-water = Pour compter l’eau, additionne ce que tu déplaces chaque fois que tu remplis, vides ou verses.
sheet-in-doubt = Certaines énigmes n’ont peut-être pas de solution. Si tu penses que l’une d’elles est impossible, explique pourquoi.
sheet-pours-only = Il n’y a pas d’évier non plus : tu peux seulement verser.
sheet-more = { $count ->
    [one] Et ainsi de suite, pendant encore { $count } coup.
   *[other] Et ainsi de suite, pendant encore { $count } coups.
}
answer-key = Corrigé

## How to play

help-page = page
rules-and-keys = Règles et touches
help-rules = Les règles
    .text = Les cruches ne sont pas graduées. Tu peux remplir une cruche à ras bord, la vider, ou la verser dans une autre jusqu’à ce qu’elle soit vide ou que l’autre soit pleine. Chaque action compte pour un coup, et on ne s’arrête jamais en route. Certaines énigmes n’ont pas de robinet, pas d’évier, ou aucun des deux.
help-bowls = Les bols
    .text = Chaque bol attend une quantité. On y verse toute l’eau d’une cruche, qui ne doit donc pas contenir plus que ce qui manque au bol. Rien ne ressort d’un bol.
help-least-water = Le moins d’eau
    .text = Certaines énigmes comptent l’eau, et non les coups. Chaque fois que tu remplis, vides ou verses, l’eau déplacée s’ajoute. L’idéal est le plus petit total possible.
help-example = Un exemple
    .text = Pour mesurer 2 litres avec une cruche A de 3 litres et une cruche B de 5 litres : remplis B, puis verse B dans A. A prend 3 litres, et il en reste exactement 2 dans B.
help-pointer = Souris et écran tactile
    .text = Utilise les boutons. Ou clique sur une cruche, puis sur une autre, sur le robinet ou sur l’évier. Ou fais-la glisser jusque-là.
help-par = L’idéal et l’aide
    .text = L’idéal, c’est le moins de coups possible ou, dans certaines énigmes, le moins d’eau. Atteins-le pour gagner une étoile. Annuler ne coûte rien. Avec de l’aide, tu peux quand même résoudre une énigme, mais cet essai ne sera pas ton record.
help-keys = Touches
key-line = { $keys } : { $does }
key-digits = L’action du bouton correspondant
key-pick-up = Prendre une cruche
key-pour = … puis la verser dans une autre
key-serve = … ou dans un bol
key-fill-or-empty = … ou la remplir, ou la vider
key-put-down = … ou la reposer
why-measurable = Ce que ces cruches peuvent mesurer
    .text = Chaque point est une quantité que tu peux obtenir dans une cruche.
    .in-steps = Chaque point est une quantité que tu peux obtenir dans une cruche. L’eau ne se déplace que de { $step } en { $step } : il n’y a donc rien entre deux points.
why-ask = Le secret de cette énigme
    .text = Les dessins suivants dévoilent la réponse : les regarder compte comme une aide.
why-impossible = C’est impossible
why-jumps = Des sauts sur une droite graduée
    .text = Chaque remplissage est un saut en avant. L’eau que tu jettes, ou que tu laisses dans une autre cruche, est un saut en arrière.
why-pours = Un chemin sans calcul simple
    .text = Ce chemin ne se résume pas à un petit calcul de cruches remplies et vidées. « Voir la solution » le joue pour toi.
why-ways = Dans un sens ou dans l’autre
    .text = Remplis toujours la même cruche et verse-la dans l’autre. Vide l’autre quand elle est pleine. Ça marche avec chacune des deux.
    .way = Toujours remplir { $jug }
    .counted = Toujours remplir { $jug } : { moves }
why-edge = Chaque coup finit au bord
    .text = Chaque point de la carte est une façon de répartir l’eau. Un coup ne s’arrête que lorsqu’une cruche est vide ou pleine, et ces points forment le bord de la carte.
why-one-way = Les coups à sens unique
    .text = Si tu remplis une cruche vide, il suffit de la vider pour revenir en arrière. Si tu remplis ou vides une cruche entamée, tu ne peux pas revenir en un seul coup. Seul un coup à sens unique peut mener à une impasse.
why-backwards = Partir de la fin
    .text = Demande-toi quel sera le dernier coup. Pour laisser 6 dans une cruche de 7, il faut en verser exactement 1. Il ne doit donc rester de la place que pour 1 dans l’autre cruche. Comment y arriver ?

## The programs

about-game = Mesure une quantité d’eau exacte avec des cruches non graduées.
about-solver =
    Affiche la plus courte solution d’une énigme de cruches, ou pourquoi il n’y en a pas.
    Code de sortie : 0 si elle a une solution, 1 si elle est impossible, 2 si l’entrée est invalide.
about-input = Un code d’énigme, une ligne de série ou un fichier de niveaux
about-worksheet = Produire une fiche d’exercices avec corrigé, sous forme de page HTML
about-language = La langue d’affichage : { $tags }
no-such-language = La langue « { $word } » n’est pas proposée. Choisis parmi celles-ci : { $tags }.
about-codes =
    Codes :
      3,5 to 4                     cruches de 3 et 5 litres ; 4 litres dans l’une
      9/12,8 to 5                  la cruche de 12 litres en contient 9 au départ
      3,5 to _,4                   4 litres dans B, peu importe dans A
      3,5 to 7 total               7 litres dans les cruches réunies
      7,10 to 4,0 any order        une cruche par quantité
      4,9 serve 6,5                deux bols, qui attendent 6 et 5
      8/8,5,3 to 4,4,0 no tap      verser seulement ; aussi : tap only, drain only
      5,3 to 4 gallons least water compter l’eau déplacée, en gallons
console-least-water = Le moins d’eau : { $amount } en { moves }
console-shortest = Solution la plus courte : { moves }
console-goal = But : { $goal }.
    .least-water = But : { $goal }, en déplaçant le moins d’eau possible.
console-par = { $level } : idéal { $par }
console-impossible = { $level } : Impossible : { $reason }
console-not-printed = Impossible d’afficher la réponse : { $fault }.
window-failed = Le jeu n’a pas pu ouvrir sa fenêtre : { $cause }
window-stopped = Le jeu a dû s’arrêter : { $cause }
no-opengl = OpenGL est absent ou trop ancien. Un pilote graphique plus récent peut aider ({ $cause }).
page-no-webgl = Ce navigateur ne peut pas afficher le jeu, car WebGL est absent ou désactivé. Essaie un autre navigateur.
page-lost = Le navigateur a coupé l’image. Ta partie n’est pas perdue.
page-failed = Le jeu n’a pas pu démarrer, ou a dû s’arrêter. Vérifie ta connexion et recharge la page.

## The built-in levels

pack-classic = Classiques
level-first-drops = Premières gouttes
    .note = Quand tu as fini de verser, tu sais exactement combien d’eau il reste.
level-a-single-litre = Un seul litre
    .note = Deux fois 4, c’est 1 de plus que 7. Chaque solution, c’est tant de fois une cruche, moins tant de fois l’autre.
level-the-fountain = La fontaine
    .note = Les héros du film « Une journée en enfer » résolvent cette énigme à la fontaine d’un parc.
level-at-the-river = À la rivière
    .note = Dans « Comment poser et résoudre un problème », George Pólya se sert de ces cruches pour montrer comment raisonner en partant de la fin.
level-big-sister = Grande sœur
    .note = Les deux tailles sont paires, donc aucun coup ne donnera jamais une quantité impaire.
level-the-long-way = Le grand détour
    .note = Avec deux cruches vides, une seule recette suffit : remplis l’une, verse-la dans l’autre, et vide l’autre quand elle est pleine.

pack-orders = Commandes
level-the-first-order = Premier client
    .note = Un bol garde ce qu’il reçoit : il peut donc contenir plus que n’importe quelle cruche.
level-soup-for-the-school = Soupe à la cantine
    .note = 14, c’est la cruche de 9 pleine, plus les 5 qui y restent quand elle a rempli la petite.
level-two-tables = Deux tables
    .note = En préparant le 3, tu remplis la grande cruche au passage : la seconde commande est déjà prête.
level-tea-for-two = Thé pour deux
    .note = On peut servir un bol en plusieurs fois : un litre maintenant, un autre plus tard.
level-the-last-barrel = Le dernier tonneau
    .note = La grande cruche mesure aussi. Enlève 5 et 3 de 12, et il reste 4.
level-closing-time = On ferme !
    .note = Sans évier, le reste d’une commande doit aller à l’autre : 2, c’est 1 et 1, et 7, c’est 3 et 4.

pack-head-start = Un peu d’avance
level-morning-rain = Pluie du matin
    .note = Tu n’avais pas besoin de l’eau de départ : même sans elle, 12 moins 8 font 4.
level-left-on-the-step = Sur le perron
    .note = Sans eau au départ, ces cruches ne mesurent que des multiples de 4. Les 9 litres permettent aussi d’obtenir 1 et 5.
level-the-watering-can = L’arrosoir
    .note = Ce litre est la seule quantité impaire. Si tu le jettes, c’est perdu.
level-dewdrops = La rosée
    .note = 14, c’est un multiple de 3, plus 2 : il fallait donc réunir les deux litres de départ.
level-the-old-well = Le vieux puits
    .note = Remplir ou vider une cruche entamée est un coup à sens unique : impossible de retrouver sa quantité en un seul coup.
level-market-day = Jour de marché
    .note = Des cruches paires n’ajoutent et n’enlèvent que des quantités paires : le litre impair te suit donc jusqu’au bout.

pack-can-it-be-done = Possible ou pas ?
level-five-please = Cinq, s’il te plaît
    .note = Les deux cruches sont paires, donc aucun coup ne donnera jamais une quantité impaire.
level-two-drops = Deux gouttes
    .note = Sans eau au départ, ces cruches ne donnent que des multiples de 3. Les deux litres déjà là changent tout.
level-three-ways = Trois parts
    .note = On n’arrête de verser que lorsqu’une cruche est vide ou pleine. Avec 3 dans chacune, aucune ne l’est.
level-unlucky = Vendredi 13
    .note = Deux de ces cruches ne suffisent jamais pour mesurer 13. À trois, elles y arrivent.
level-half-and-half = Moitié-moitié
    .note = Pars de la fin. Pour obtenir deux 4, il en faut déjà deux au coup d’avant, et tu ne les as pas au départ.
level-last-drops = Un et un
    .note = Seules, les cruches paires ne peuvent pas donner 1. La cruche impaire, si : 9 moins 4, et encore moins 4.

pack-fair-shares = Parts égales
level-two-friends = Deux amis
    .note = Une très vieille énigme de partage de vin, que Bachet a mise dans son livre de 1612.
level-a-dozen = Une douzaine
    .note = La grande cruche sert à la fois de robinet et d’évier.
level-the-oil-seller = Le marchand d’huile
    .note = Sur la carte, chaque versement file tout droit jusqu’à un bord, comme une boule de billard.
level-harvest = La récolte
    .note = 7 et 5 font 12, comme 5 et 3 font 8 : la carte retrouve donc ses quatre coins.
level-the-cellar = La cave
    .note = Il n’y a pas assez d’eau pour remplir les deux petites cruches, ce qui coupe un coin de la carte.
level-late-guests = Les retardataires
    .note = Aucune cruche ne peut contenir les 20 litres, donc les deux petites ne sont jamais vides en même temps.

pack-drought = Sécheresse
level-the-dry-tap = Robinet à sec
    .note = Sans robinet, on mesure en enlevant : 7 moins 3, et encore moins 3.
level-no-room = Plus de place
    .note = Toutes les cruches sont pleines : il faut d’abord faire de la place. Ensuite, deux fois 3 font 6.
level-the-camels-load = La caravane
    .note = Pour garder 9 sur 15, jette exactement 6 : d’abord 5, puis 1.
level-the-oasis = L’oasis
    .note = 8 et 5 remplissent la cruche de 11, et il reste 2. Ce 2 et un autre 5 font 7.
level-mirage = Mirage
    .note = 8 moins 6 font 2, et il te faut deux fois ce 2. La grande cruche sert d’abord de robinet, puis elle garde le premier 2.
level-the-last-well = Le dernier puits
    .note = Vider toute la grande cruche ressemble à du gaspillage, mais cela libère la place qu’il te faut.

pack-habits = Habitudes
level-monday = Lundi
    .note = Ces six énigmes viennent d’une expérience publiée par Abraham Luchins en 1942.
level-tuesday = Mardi
    .note = 163 moins 14, moins deux fois 25, cela fait 99.
level-wednesday = Mercredi
    .note = 43 moins 18, moins deux fois 10, cela fait 5. Ça te rappelle quelque chose ?
level-thursday = Jeudi
    .note = B moins A, moins deux fois C : cela fait quatre fois de suite que ça marche.
level-friday = Vendredi
    .note = La recette marche encore, mais A moins C ne demande que deux coups. La plupart des participants à l’expérience ne l’ont pas vu.
level-saturday = Samedi
    .note = Ici, la recette échoue, et A moins C marche. Quand une habitude cache la solution facile, on parle d’effet Einstellung.

pack-not-a-drop = Pas une goutte
level-waste-not = Zéro gaspi
    .note = Seul le robinet ajoute de l’eau : le total est donc la somme de tes remplissages, 3 et 3.
level-topping-up = Faire le plein
    .note = Remplir une cruche qui n’est pas vide n’ajoute que ce qui manquait.
level-the-spare-jug = Cruche de secours
    .note = Avec deux fois 6, tu remplis la cruche de 7 et il reste 5. Ensuite, ce 7 moins 2 donne l’autre 5.
level-round-and-round = Le manège
    .note = Un seul remplissage suffit. Ensuite, les mêmes 10 litres ne font que tourner.
level-leftovers = Les restes
    .note = Une cruche presque pleine ne prend pas grand-chose : un litre de moins, et 3 devient 2.
level-one-more = Un de plus
    .note = 12, c’est la cruche de 11 pleine, plus 1. Mets d’abord ce litre de côté, et le robinet fera le reste.

pack-light-work = Sans effort
level-small-trips = Petits trajets
    .note = 11 moins 7 se fait en deux coups, mais déplace 18 litres. Deux petits trajets n’en déplacent que 8.
level-spill-a-little = Juste un filet
    .note = Vider coûte aussi, alors vide la plus petite cruche possible.
level-second-hand = La récup
    .note = Réutilise les mêmes 3 litres, et le second remplissage n’en ajoute que 1.
level-the-shelf = L’étagère
    .note = La grande cruche est surtout utile comme étagère. La remplir coûterait 12 litres d’un coup.
level-feather-steps = À pas de loup
    .note = Verser dans une cruche presque pleine ne coûte presque rien.
level-the-water-carrier = Le porteur d’eau
    .note = Avec deux fois 3, il ne manque que 1 dans la grande cruche. Complète-la avec celle de 6 pleine, et il te reste 5.

pack-masters = Champions
level-three-of-a-kind = Le trio
    .note = Prises deux par deux, ces cruches déplacent l’eau par 2, par 3 ou par 5 : aucune paire ne peut donc mesurer 7. À trois, elles y arrivent.
level-the-balsam = Le baume
    .note = Trois voleurs se partagent 24 onces de baume dans cette énigme, que l’on trouve chez Tartaglia au XVIe siècle.
level-staircase = L’escalier
    .note = Chaque coup laisse au moins une cruche vide ou pleine : au plus trois des quatre peuvent donc être remplies en partie.
level-the-milkman = Le laitier
    .note = Le laitier de Sam Loyd a deux bidons pleins, et deux clientes qui veulent chacune deux quarts de gallon.
level-twins = Les jumeaux
    .note = Avec ces cruches, mesurer 4 une fois demande dix coups. Pour l’avoir deux fois, il n’en faut que cinq de plus.
level-three-heirs = Trois héritiers
    .note = Chaque part mise de côté te laisse une cruche de moins pour mesurer la suivante.
