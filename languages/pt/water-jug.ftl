# This Portuguese translation is model-made.

title = O desafio das jarras
language-name = Português
    .english = Portuguese

## Numbers and lists

amount = { $unit ->
   *[litres] { $count ->
        [0] { $count } litros
        [one] { $count } litro
       *[other] { $count } litros
    }
    [ml] { $count } ml
    [gallons] { $count ->
        [0] { $count } galões
        [one] { $count } galão
       *[other] { $count } galões
    }
    [quarts] { $count ->
        [0] { $count } quartos de galão
        [one] { $count } quarto de galão
       *[other] { $count } quartos de galão
    }
    [pints] { $count ->
        [0] { $count } pints
        [one] { $count } pint
       *[other] { $count } pints
    }
    [cups] { $count ->
        [0] { $count } xícaras
        [one] { $count } xícara
       *[other] { $count } xícaras
    }
    [ounces] { $count ->
        [0] { $count } onças
        [one] { $count } onça
       *[other] { $count } onças
    }
}
amounts = { $unit ->
   *[litres] { $numbers } litros
    [ml] { $numbers } ml
    [gallons] { $numbers } galões
    [quarts] { $numbers } quartos de galão
    [pints] { $numbers } pints
    [cups] { $numbers } xícaras
    [ounces] { $numbers } onças
}
later-amount = { $count }
short-amount = { $unit ->
   *[litres] { $count } L
    [ml] { $count } ml
    [gallons] { $count } gal
    [quarts] { $count } qt
    [pints] { $count } pt
    [cups] { $count } xíc
    [ounces] { $count } oz
}
unit = { $unit ->
   *[litres] Litros
    [ml] Mililitros
    [gallons] Galões
    [quarts] Quartos
    [pints] Pints
    [cups] Xícaras
    [ounces] Onças
}
moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
list = { $first }, { $next }
list-and = { $most } e { $last }
list-or = { $most } ou { $last }
range = de { $low } a { $high }
sentences = { $first } { $next }

## Moves

fill = Encher { $jug }
    .short = Encher
empty = Esvaziar { $jug }
    .short = Esvaziar
pour = Passar de { $from } para { $into }
    .label = Passar { $from } → { $into }
serve = Passar de { $from } para a tigela { $bowl }
    .label = Passar { $from } → tigela { $bowl }
    .compact = → Tigela { $bowl }
pick-up = Pegar { $jug }
choose-a-jug = Escolha uma jarra e veja as jogadas
pour-here = Passar
tap = Torneira
drain = Ralo

## The puzzle

goal-any = { $jugs ->
    [2] { $amount } em uma das duas jarras
   *[other] { $amount } em qualquer jarra
}
goal-total = { $jugs ->
    [2] { $amount } somando as duas jarras
   *[other] { $amount } somando todas as jarras
}
goal-any-order = { $amount }, cada quantidade em uma jarra
amount-in-bowl = { $amount } na tigela { $bowl }
amount-in-jug = { $amount } em { $jug }
task-any = Meça exatamente { $amount }
task-exact = Meça { $amount }
task-total = Meça { $amount } no total
task-serve = Sirva { $amount }
where-total = { $jugs ->
    [2] somando as duas jarras
   *[other] somando todas as jarras
}
where-any-order = cada quantidade em uma jarra
where-serve = { $count ->
    [one] na tigela
   *[other] nas tigelas
}
where-any = { $jugs ->
    [2] em uma das duas jarras
   *[other] em qualquer jarra
}
where-exact = { $count ->
    [one] na jarra { $jugs }
   *[other] nas jarras { $jugs }
}
with-rules = { $supply ->
   *[both] { $goal }
    [tap] { $goal }, sem ralo
    [drain] { $goal }, com ralo, mas sem torneira
    [neither] { $goal }, sem torneira
}
with-rules-and-least-water = { with-rules }, movendo o mínimo de água
goal-label = Meta: { $goal }
goal-of-jug = Meta { $amount }
jug-label = Jarra { $jug }: { $held } de { $amount }
bowl-label = Tigela { $bowl }: { $held } de { $amount }
wants = pede { $count }
wants-more = pede mais { $count }
bowl-served = Servida
bowl-has = a tigela { $bowl } tem { $held }
jug-has = { $jug } tem { $held }
jugs-have = { $list }.
setting-out = Jarras de { $amounts }, { $water ->
    [both] as duas vazias
    [none] todas vazias
   *[some] com { $start } no início
}. { $supply ->
   *[both] Há torneira
    [tap] Há torneira, mas não há ralo
    [drain] Há ralo, mas não há torneira
    [neither] Não há torneira
}.

## Why a puzzle is impossible. Each reads on from a colon.

larger-than-any-jug = a meta de { $amount } não cabe em nenhuma jarra.
larger-than-jug = a meta de { $amount } não cabe na jarra { $jug }.
larger-than-all-jugs = a meta é de { $amount }, e em todas as jarras juntas só cabem { $room }.
too-few-jugs = a meta precisa de { $needed } jarras com espaço para { $amount }, e não há tantas.
no-water = não há água nem torneira. Em um código, escreva { $capacity }/{ $capacity } em vez de { $capacity } para encher a primeira jarra.
too-little-water = falta água. Sem torneira, nunca há mais de { $amount }, e a meta pede mais.
too-much-water = sobra água. Sem ralo, nunca há menos de { $amount }, e a meta não deixa espaço para tudo isso.
not-a-multiple = em cada jarra cabe um múltiplo de { $divisor }, então você só consegue múltiplos desse número, e { $wanted } não é um deles.
wrong-remainder = você só consegue um múltiplo de { $divisor }, mais { $remainders } da água inicial, e assim não se chega a { $wanted }.
no-jug-empty-or-full = toda jogada deixa alguma jarra vazia ou cheia, e na meta não há nenhuma assim.
all-tried = { $states ->
    [one] não há nenhuma jogada possível.
   *[other] a água só pode se distribuir de { $states } maneiras, e nenhuma delas é a meta.
}
try-instead = Com uma pequena mudança, é possível: { $code }
    .tap = Com uma torneira, é possível: { $code }
    .drain = Com um ralo, é possível: { $code }
    .both = Com torneira e ralo, é possível: { $code }

## The status line

introduced = Nível { $number } de “{ $pack }”: { $level }.
    .day = O desafio do dia { $date }.
    .endless = { $pack }. Resolvidos até agora: { $count }.
the-goal-is = A meta é ter { $goal }.
bearings = As jarras são de { $amounts }. Jogadas: { $moves }. Ideal: { $par }.
water-moved = Água movida: { $count }.
dead-end = Beco sem saída: daqui não se chega à meta, então use Desfazer.
impossible-ask = Este desafio é impossível, e a Dica explica o motivo.
spotted = Acertou: é impossível.
    .title = Acertou: impossível
why-not = Veja o motivo: { $reason }
reason-picture = Um desenho mostra o motivo: { $reason }
there-is-a-way = Tem solução, sim! Saber disso conta como ajuda.
impossible-because = Este desafio é impossível: { $reason }
filled = Você encheu { $jug }.
emptied = Você esvaziou { $jug }.
filled-with = Você encheu { $jug } com { $amount }.
emptied-of = Você esvaziou { $jug } e jogou fora { $amount }.
served = Você passou { $amount } de { $from } para a tigela { $bowl }.
poured = Você passou { $amount } de { $from } para { $into }.
solved = Resolvido em { moves }.
    .title = Resolvido em { moves }
won-with-help = Você teve ajuda, então não vale como recorde.
won-first = É o seu recorde até agora.
won-better = Novo recorde! O anterior era { $best }.
won-equal = Você igualou o seu recorde.
won-worse = O seu recorde é { $best }.
won-at-par = Resultado ideal: ninguém consegue com menos.
won-above-par = Dá para fazer em { $par }, ou seja, { $fewer } a menos.
won-moving = Você moveu { $amount }.
won-at-least-water = Resultado ideal: não há como mover menos água.
won-above-least-water = Dá para fazer com { $par }, ou seja, { $less } a menos.
picked-up = Você pegou { $jug }. Agora escolha { $choices }.
    .tap = a torneira (F)
    .drain = o ralo (E)
    .jug = a jarra { $into }
    .bowl = a tigela { $bowl }
    .again = { $jug } de novo para soltá-la
put-down = Você soltou { $jug }.
undid = Jogada desfeita: { $action }.
undid-restart = A sua última tentativa está de volta, na jogada { $number }.
went-to = Você está na jogada { $number }.
restarted = De volta ao início.
restarted-undoable = De volta ao início. Desfazer recupera as suas jogadas.
searching = Procurando a rota mais curta…
hinted = Dica: { $action }.
goal-is-away = Você está a { moves } da meta.
solution = Esta é a solução.
solution-takes = Daqui, a solução leva { moves }.
solution-plays = Pause com qualquer tecla ou com um clique.
solution-waits = Use Refazer para ver cada jogada.
paused = Em pausa. Percorra a solução com Refazer e Desfazer.
routes-from-start = O mapa mostra uma das melhores rotas desde o início. Escolha outra na lista.
routes-from-here = O mapa mostra uma das melhores rotas a partir daqui. Escolha outra na lista.
route-chosen = No mapa: { $route }.
explained = Agora os desenhos mostram este desafio. Isso conta como ajuda.
routes-hidden = As rotas estão ocultas.
opened-levels = { $count ->
    [0] Estes níveis já estão na lista.
    [one] { $count } nível aberto.
   *[other] { $count } níveis abertos.
}
saved-level = Você salvou { $name }.
moved-level = { $name } agora é o número { $number }.
solving-pack = Resolvendo todos os desafios da série…
copied-line = Série copiada. Cole-a em uma mensagem.
copied-link = Link copiado. Cole-o em uma mensagem.
copied-results = Resultados copiados. Cole-os em uma planilha.
ready-to-save = Escolha onde salvar.
saved-file = Você salvou { $path }.
saved-worksheet = Você salvou { $path }. Abra em um navegador para imprimir.
removed = Você removeu { $name }. Desfazer traz de volta.
brought-back = Você recuperou { $name }.
took-up-attempt = Você jogou este desafio em outra janela, e o jogo continua de onde parou.
attempt-erased = Outra janela apagou estas jogadas.
erased = Todos os recordes, estrelas e tentativas em andamento foram apagados.
loaded-progress = Progresso carregado. Resultados melhores: { $bests }. Desafios novos: { $levels }.
language-is = Agora o jogo está em português.
theme-is-system = O tema acompanha o sistema.
theme-is-light = Tema claro.
theme-is-dark = Tema escuro.
animation-is-on = Animação ligada.
animation-is-off = Animação desligada.
zoom-is = Zoom de { $percent }%.
par-is-hidden = O ideal está oculto.
par-is-shown = O ideal está visível.
map-opened = Mapa e jogadas abertos.
map-closed = Mapa e jogadas fechados.
map-is-large = O mapa está grande.
map-is-small = O mapa está pequeno de novo.
dialog-opened = Você abriu “{ $title }”.
choose-a-level = Escolha um nível.
copied-code = Você copiou o código { $code }
copied-result = Resultado copiado.
result = { title } { $date }: resolvido
    .at-par = { title } { $date }: resolvido, resultado ideal ★
    .over = { title } { $date }: resolvido, { $count } acima do ideal
    .helped = { title } { $date }: resolvido com ajuda
copied-moves = Tabela de jogadas copiada.

## Refusals

jug-is-full = A jarra { $jug } já está cheia.
jug-is-empty = A jarra { $jug } está vazia.
bowl-is-full = A tigela { $bowl } já tem tudo o que pede.
too-much = A jarra { $jug } tem água demais para a tigela { $bowl }. É preciso passar toda a água da jarra.
no-such-bowl = Este desafio não tem tigela { $bowl }.
no-such-bowl-digit = Aqui os números são as tigelas, de 1 a { $last }.
same-jug = Não dá para passar água de uma jarra para ela mesma.
no-such-jug = Este desafio não tem jarra { $jug }. Pressione { $letters }.
no-tap = Este desafio não tem torneira.
no-drain = Este desafio não tem ralo.
no-tap-or-drain = Este desafio não tem torneira nem ralo: só vale passar água entre as jarras.
already-solved = Este desafio já está resolvido. Desfaça, reinicie ou vá para o próximo nível.
solved-at-start = Este desafio já começa resolvido, então não dá para jogar.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
at-the-start = Você já está no início.
nothing-in-hand = Primeiro pegue uma jarra: clique nela ou pressione { $letters }.
no-digits = Neste tabuleiro se joga com letras. Pressione { $letters } para pegar uma jarra.
no-such-digit = As teclas de ação vão de 1 a { $last }.
no-map = Este desafio não tem mapa.
first-level = Este é o primeiro nível.
not-in-doubt = Só dá para responder Impossível nas séries que perguntam se há solução.
no-result = Primeiro resolva um desafio do dia.
no-file-chosen = Nenhum arquivo foi escolhido.
file-name-taken = Esse nome já existe. Para substituir o arquivo, escolha-o na caixa de diálogo.
not-listed = Já não está na lista.
end-of-pack = Não dá para mover mais.
not-copied = O navegador não permitiu copiar. Ele precisa da sua permissão e de uma página cujo endereço comece com https.
no-font = Este sistema não tem fonte para { $language }, por isso o jogo está em inglês.

## Codes that cannot be read. Codes are the same in every language.

code-empty = O código está vazio. Escreva as jarras e depois a meta, como em 3,5 to 4.
code-too-long = É longo demais: o código de um desafio tem no máximo { $limit } caracteres.
code-no-arrow = Um código leva um único “to” ou “serve” entre as jarras e a meta, como em 3,5 to 4.
code-unknown = “{ $word }” não é uma palavra do código. Depois da meta pode vir uma unidade, e também: total, any order, no tap, tap only, drain only, least water.
code-two-units = O código tem duas unidades, { $first } e { $second }. Escreva todas as quantidades em uma só.
code-clash = Um código não pode ter “{ $first }” e “{ $second }” ao mesmo tempo.
code-may-be-thousands = Talvez “{ $word }” seja um número só.
code-may-be-decimal = Talvez “{ $word }” tenha uma vírgula decimal.
code-as-separate = Se são números separados, escreva “{ $code }”.
code-as-thousands = Se é um único número grande, escreva “{ $code }”.
code-as-fraction = Com números inteiros, o mesmo desafio é “{ $code }”.
code-as-decimal = Se é um decimal, o mesmo desafio com números inteiros é “{ $code }”.
code-missing = Falta um número.
code-negative = “{ $word }” é negativo, e as quantidades começam em 0.
code-fraction = “{ $word }” é uma fração, e as quantidades são números inteiros.
code-leading-zero = “{ $word }” tem um zero à esquerda. Escreva os números sem separador de milhares, como em 1000.
code-not-a-number = “{ $word }” não é um número inteiro.
code-jug-count = Um desafio precisa de 2 a 4 jarras, e este tem { $count }.
code-no-capacity = A jarra { $jug } tem capacidade 0, e em uma jarra deve caber pelo menos 1.
code-too-many-states = Este desafio é grande demais: a água poderia se distribuir de mais de { $millions ->
    [one] { $millions } milhão
   *[other] { $millions } milhões
} de maneiras. Use números menores, ou menos jarras ou tigelas.
code-overflowing = A jarra { $jug } começa com { $start }, mas a capacidade dela é só { $capacity }.
code-goal-length = A meta tem { $amounts } quantidades para { $jugs } jarras: escreva uma só, ou uma por jarra, ou acrescente “any order”.
code-several-totals = Um total é uma quantidade só, como em 3,5 to 7 total.
code-more-than-jugs = A meta tem { $amounts } quantidades, e só há { $jugs } jarras para elas.
code-too-many-bowls = Um desafio tem no máximo 4 tigelas, e este tem { $count }.
code-bowl-wants-nothing = Cada tigela deve pedir pelo menos 1.
code-no-goal = A meta não tem nenhuma quantidade: escreva pelo menos um número.
code-huge-number = Um número passa do limite de { $limit }.
in-field = { $field }: { $error }

## Files

in-file = { $path }: { $cause }
in-pack = Não é possível distribuir esta série: { $cause }
in-line = Não é possível abrir esta linha de série: { $cause }
line-cut-short = Esta linha de série foi cortada ou alterada. Copie-a inteira ou peça-a de novo.
line-changed = Esta linha de série foi alterada no caminho. Peça-a de novo.
line-newer = Esta linha de série vem de uma versão mais nova do jogo.
line-too-large = O conteúdo desta linha de série passa do limite de { $megabytes } MB.
on-line = linha { $line }: { $mistake }
file-unreadable = não é possível ler: { $fault }.
file-unwritable = não é possível gravar: { $fault }.
file-not-text = não é texto UTF-8. Salve de novo como texto simples, com a codificação UTF-8.
file-no-levels = não contém nenhum nível.
file-not-progress = não é um arquivo completo de Salvar progresso. Nada foi alterado.
file-newer = vem de uma versão mais nova do jogo.
file-too-many-levels = { $count } níveis passam do limite de { $limit }.
curly-quote = Troque as aspas curvas { $mark } por aspas retas, ", aqui e onde mais aparecerem. Os processadores de texto costumam colocá-las.
open-quote = Um texto aqui não tem as aspas finais. Acrescente " no fim, e escreva \" para usar aspas dentro de um texto.
open-bracket = Acrescente aqui o { $mark } que falta. Ele fecha o que foi aberto na linha { $line }.
stray-bracket = Remova este { $mark }, ou acrescente o sinal de abertura que falta.
no-comma = Acrescente a vírgula que falta aqui.
no-quotes = Ponha o texto entre aspas retas, como em name: "Aquecimento".
not-true-or-false = Escreva aqui true ou false, em minúsculas e sem aspas.
backslash = Dentro de um texto, escreva cada barra invertida duas vezes: \\.
unknown-field = Troque “{ $word }” por um destes campos: { $fields }.
missing-field = Acrescente “{ $field }:” à série ou ao nível que termina aqui.
repeated-field = “{ $field }:” aparece duas vezes. Remova um.
off-pattern = Isto não segue o modelo [(name: "Aula", levels: [(name: "Aquecimento", puzzle: "3,5 to 4")])].
fault-no-folder = este sistema não tem pasta de configuração
fault-busy = outra janela está usando os arquivos
fault-forbidden = este navegador não deixa o jogo guardar nada. Salvar progresso, em Ajustes, cria um arquivo para você guardar
fault-full = o armazenamento deste navegador está cheio. Salvar progresso, em Ajustes, cria um arquivo para você guardar
fault-too-large = passa do limite de { $megabytes } MB
saved-damaged = { $file } estava danificado. Ele foi guardado como { $copy }, e tudo o que foi possível ler continua aqui.
saved-newer = { $file } vem de uma versão mais nova do jogo. Ele fica como está, e nada é salvo nele.
saved-unreadable = Não é possível ler { $file }: { $fault }. Ele fica como está, e as suas alterações esperam até que seja possível.
not-saved = Não foi possível salvar: { $fault }.
still-trying = O jogo continua tentando.
level-files = Arquivos de níveis
web-pages = Páginas da web
progress-file = Progresso do desafio das jarras

## Commands

undo = Desfazer
redo = Refazer
restart = Reiniciar
hint = Dica
show-solution = Ver solução
    .short = Solução
show-routes = Ver rotas
hide-routes = Ocultar rotas
explain = Quero ver
large-map = Mapa grande
    .help = Ampliar o mapa, para um projetor
small-map = Mapa pequeno
on-to-endless = Próximo: Sem fim
pause = Pausa
map = Mapa e jogadas
    .short = Mapa
copy-moves = Copiar a tabela de jogadas
    .short = Copiar
levels = Níveis
say = Dizer como está o jogo
    .help = Dizer a meta, as jarras e os contadores
next-level = Próximo nível
previous-level = Nível anterior
impossible = Impossível
    .help = Responder que não tem solução, se a série perguntar
today = Desafio de hoje
earlier-day = O dia anterior
copy-result = Copiar resultado
endless-easy = Sem fim, fácil
    .short = Fácil
endless-medium = Sem fim, médio
    .short = Médio
endless-hard = Sem fim, difícil
    .short = Difícil
new-puzzle = Novo desafio
new-pack = Nova série
save-progress = Salvar progresso
load-progress = Abrir progresso
surprise = Surpresa
play-draft = Jogar
open-file = Abrir arquivo de níveis
    .short = Abrir
copy-code = Copiar o código do desafio
    .short = Copiar código
paste-code = Jogar o código colado
zoom-in = Ampliar
zoom-out = Reduzir
zoom-reset = Zoom normal
full-screen = Tela cheia
settings = Ajustes
help = Como jogar
why-it-works = Por que funciona
close = Fechar
dismiss = Dispensar
try-again = De novo
with-key = { $name }, tecla { $key }
control-key = Ctrl
help-costs = Com ajuda, não há estrela
    .long = Se você pedir ajuda, esta tentativa não ganha estrela nem vale como recorde.
cut = Recortar
copy = Copiar
paste = Colar
select-all = Selecionar tudo

## The board

board = Tabuleiro
bar = Estado e comandos
first-move = Leve uma jarra à torneira e encha-a
rule-bowls = Novo: a tigela recebe toda a água da jarra e não devolve nada.
rule-total = Novo: some a água de todas as jarras.
rule-any-order = Novo: uma jarra para cada quantidade, não importa qual.
rule-tap-only = Novo: não há ralo, então não dá para jogar água fora.
rule-drain-only = Novo: não há torneira, então a água jogada fora não volta.
rule-pours-only = Novo: não há torneira nem ralo. Só vale passar água.
rule-least-water = Novo: mova o mínimo de água. As jogadas não contam.
rule-may-be-impossible = Novo: alguns não têm solução. Se achar que é o caso, escolha Impossível.
pack-finished = Você completou a série “{ $pack }”!
    .title = Série completa!
game-finished = Você resolveu todos os níveis, com { $stars }! Há mais em Sem fim.
    .title = Tudo resolvido!
star-count = { $count ->
    [0] { $earned } de { $count } estrelas
    [one] { $earned } de { $count } estrela
   *[other] { $earned } de { $count } estrelas
}
eyebrow = { $pack } { $number } · { $level }
    .day = Desafio do dia · { $date }
    .endless = { $pack } · { $count ->
        [0] { $count } resolvidos
        [one] { $count } resolvido
       *[other] { $count } resolvidos
    }
counter = { $name }: { $value }
counter-moves = Jogadas
counter-moved = Água
counter-best = Recorde
counter-par = Ideal
    .explained = O ideal é o menor número possível de jogadas.
    .water = O ideal é o mínimo de água que é preciso mover.
counter-none = não há
counter-hidden = oculto
counter-working = calculando
helped = Com ajuda
    .explained = Com ajuda: esta tentativa não vale como recorde. Reiniciar começa outra.

## The picker

picker = Seletor de níveis
packs = Séries
my-puzzles = Meus desafios
own-puzzle = Desafio { $number }
daily-puzzle = Desafio do dia
endless = Sem fim
pack-progress = { $solved } de { $count }
pack-state = { $state ->
    [open] aberta
   *[closed] fechada
}
pack-row = { $pack }, resolvidos: { $solved } de { $count }, { pack-state }
    .with-stars = { $pack }, resolvidos: { $solved } de { $count }, { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }, { pack-state }
today-row = { today }, { $day }, { $standing }
day-and-band = { $weekday ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
} · { $band }
level-row = Nível { $number }, { $level }, { $standing }, { $code }
standing-unsolved = não resolvido
    .short = A resolver
standing-helped = resolvido com ajuda
standing-spotted = resolvido, é impossível
standing-solved = resolvido, recorde { $best }
standing-at-par = resolvido, recorde { $best }, igual ao ideal
best-is = Recorde { $best }
edit-puzzle = Editar { $name }
pack-tools = Enviar, imprimir, copiar
    .own = Editar, enviar, imprimir
unnamed-pack = Série sem nome
bring-back = Recuperar { $name }

## The map and the table of moves

map-panel = Painel do mapa
map-title = Mapa
    .tab = Ver o mapa
map-in-doubt = Mapa. A sua rota está na tabela de jogadas.
map-working = Mapa: calculando. A sua rota está na tabela de jogadas.
map-states = { $count ->
    [0] Mapa: { $count } posições alcançáveis. A sua rota está na tabela de jogadas.
    [one] Mapa: { $count } posição alcançável. A sua rota está na tabela de jogadas.
   *[other] Mapa: { $count } posições alcançáveis. A sua rota está na tabela de jogadas.
}
map-move = No mapa: { $action }, e então { $amounts }
axis = { $unit } em { $jug }
axis-with-rest = { $unit } em { $jug }; o resto, em { $rest }
legend-you = Você
legend-goal = Meta
legend-reachable = Dá para chegar
legend-next = A uma jogada
    .short = Perto
legend-one-way = Só de ida
route = { $length }, primeiro { $action }
    .hidden = Primeiro { $action }
route-in-full = { $route }. { $moves }.
route-in-part = { $route }. { $moves }, e assim por diante.
routes-working = Procurando as rotas…
routes-none = Daqui, nenhuma rota chega à meta.
move-table = Tabela de jogadas
table-title = Jogadas
    .tab = Ver as jogadas
table-start = Início
table-row = Jogada { $number }, { $action }. { $amounts }
table-row-one-way = Jogada { $number }, { $action }, só de ida. { $amounts }
table-one-way = só de ida
column-move = Jogada
column-action = Ação
column-bowl = Tigela { $bowl }
column-note = Nota

## Dialogs

option = { $option }, { $question }
cancel = Cancelar
name = Nome
name-hint = Nome (opcional)
remove = Remover
    .explained = Tira o desafio da lista. O seu recorde fica.
remove-pack-title = Remover esta série?
remove-pack-question = A série “{ $name }” sai da lista. Os seus recordes ficam, e você pode recuperá-la enquanto não fechar o jogo.
discard = Descartar
discard-title = Fechar sem salvar?
discard-question = O que você escreveu para este desafio ainda não foi salvo.
erase = Apagar
erase-progress = Apagar progresso
erase-title = Apagar o progresso?
erase-question = Isto apaga todos os seus recordes, estrelas e tentativas em andamento, e não pode ser desfeito. Os seus desafios, séries e ajustes ficam.

theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
zoom = Zoom
animation = Animação
hide-par = Ocultar ideal
progress = Progresso
version = Versão { $version }.
saved-in = O progresso é salvo em { $folder }
saved-in-browser = O progresso fica neste navegador, que pode apagá-lo. Use Salvar progresso para guardá-lo em um arquivo.
language = Idioma
language-system = Automático

code = Código
    .hint = por exemplo, 3,5 to 4
jugs = Jarras
more-rules = Mais regras
fewer-rules = Menos regras
supply = Água
supply-both = Torneira e ralo
supply-tap = Só torneira
supply-drain = Só ralo
supply-neither = Só passar
scoring = Vale
scoring-moves = Menos jogadas
scoring-water = Menos água
unit-name = Unidade
goal-kind = Tipo de meta
capacity = Tamanho
    .of = Capacidade da jarra { $jug }
start = Começa com
    .of = Água inicial da jarra { $jug }
goal = Meta
    .of = Meta da jarra { $jug }
    .amount = Quantidade da meta
    .listed = Quantidade { $number } da meta
    .bowl = A tigela { $number } pede
    .hint = livre
bowls-want = Tigelas de
goal-in-total = Um total
goal-in-any-order = Sem ordem
goal-in-bowls = Tigelas
goal-in-any-jug = Em uma jarra
goal-jug-by-jug = Jarra a jarra
at-random = Ao acaso
surprise-band = dificuldade
band-easy = Fácil
band-medium = Médio
band-hard = Difícil
verdict-in-doubt = Tem solução? Um dos níveis pergunta isso mesmo: jogue para descobrir.
verdict-working = Calculando…
verdict-impossible = Impossível: { $reason }
verdict-solvable = Tem solução. Ideal: { $par }.
verdict-hidden = Tem solução. O ideal está oculto.
verdict-listed = Está na lista como “{ $level }”.
measurable-working = Calculando o que estas jarras podem medir…
measurable = Estas jarras podem medir { $amounts }.
measurable-in-steps = Estas jarras podem medir { $amounts }, de { $step } em { $step }.
measurable-many = Estas jarras podem medir { $count } quantidades: { $first } e outras, até { $amount }.
edit-title = Editar desafio
save = Salvar
story = História
    .hint = Aparece com a meta (opcional)
note = Nota
    .hint = Aparece ao vencer (opcional)

## Packs

pack-puzzles = Desafios
hand-out = Distribuir
pack-name = Nome da série
pack-hides-par = Ocultar o ideal até resolver o desafio
pack-asks = Permitir a resposta “Impossível”
pack-should-ask = Há um desafio impossível. Ative esta opção, ou ninguém poderá concluí-lo.
pack-is-empty = Esta série ainda não tem desafios. Comece incluindo um.
pack-level = Desafio { $number }, { $level }, { $verdict }, { $code }
par-is = Ideal { $par }
add-puzzle = Incluir desafio
add-surprise = Incluir surpresa
add-from-board = Incluir o atual
move-up = Subir { $name }
move-down = Descer { $name }
remove-puzzle = Remover { $name }
hand-out-line = Copiar como linha
    .explained = Para uma mensagem. O aluno copia a linha e a cola no jogo (Ctrl+V).
hand-out-link = Copiar link
    .explained = Para uma mensagem. O link abre o jogo com esta série.
hand-out-file = Salvar arquivo
    .explained = Um arquivo de níveis, que o aluno carrega com Abrir.
hand-out-worksheet = Ficha
    .explained = Uma página para imprimir, com tabelas e quadriculados em branco, e as respostas.
hand-out-results = Copiar resultados
    .explained = O seu recorde em cada desafio, para uma planilha.
edit-a-copy = Editar uma cópia
    .explained = Esta série não pode ser alterada, mas a sua cópia pode.
remove-pack = Remover a série
    .explained = Tira a série da lista. Os seus recordes ficam.
copy-of = { $pack } (cópia)
spoiler-title = Ver as respostas?
spoiler-add = A resposta deste desafio está oculta. Se você o incluir, ela vai aparecer.
spoiler-copy = Esta série esconde as respostas. Se você editar uma cópia, elas vão aparecer.
spoiler-worksheet = Esta série esconde as respostas. Elas vão aparecer no fim da ficha.
go-on = Continuar
column-level = Nível
result-helped = sim
result-unaided = não

## Worksheets

sheet-name = Nome
sheet-date = Data
sheet-rules = As jarras não têm marcas. Em cada jogada, você enche uma jarra na torneira, esvazia uma jarra no ralo ou passa a água de uma para outra, até a primeira ficar vazia ou a segunda ficar cheia. Anote cada jogada e quanto fica em cada jarra.
sheet-least-water = Quando se pede o mínimo de água, some tudo o que você move ao encher, esvaziar e passar.
sheet-in-doubt = Talvez nem todos tenham solução. Se você achar que algum não tem, escreva o motivo.
sheet-pours-only = Também não há ralo, então só vale passar água.
sheet-more = { $count ->
    [one] E assim por diante, por mais { $count } jogada.
   *[other] E assim por diante, por mais { $count } jogadas.
}
answer-key = Respostas

## How to play

help-page = página
rules-and-keys = Regras e teclas
help-rules = As regras
    .text = As jarras não têm marcas. Você pode encher uma jarra até a borda, esvaziá-la ou passar a água dela para outra, até a primeira ficar vazia ou a segunda ficar cheia. Cada uma dessas ações é uma jogada, e não vale parar no meio. Em alguns desafios falta a torneira, o ralo ou os dois.
help-bowls = Tigelas
    .text = Cada tigela pede uma quantidade. Toda a água da jarra vai para a tigela, por isso a jarra não pode ter mais do que ainda falta. O que entra na tigela não sai mais.
help-least-water = Menos água
    .text = Em alguns desafios, o que conta é a água, e não as jogadas. Ao encher, esvaziar ou passar, soma-se a água movida, e o ideal é a menor soma possível.
help-example = Um exemplo
    .text = Para medir 2 litros com uma jarra A de 3 litros e uma jarra B de 5: encha B e depois passe de B para A. Em A cabem 3 litros, então sobram exatamente 2 em B.
help-pointer = Mouse e toque
    .text = Use os botões. Ou clique em uma jarra e depois em outra, na torneira ou no ralo. Ou arraste a jarra até lá.
help-par = O ideal e a ajuda
    .text = O ideal é o menor número possível de jogadas ou, em alguns desafios, o mínimo de água. Alcance-o para ganhar uma estrela. Desfazer não custa nada. Com ajuda você também pode resolver um desafio, mas essa tentativa não vale como recorde.
help-keys = Teclas
key-line = { $keys }: { $does }
key-digits = A ação desse botão
key-pick-up = Pegar uma jarra
key-pour = … e passar a água para outra
key-serve = … ou para uma tigela
key-fill-or-empty = … ou enchê-la, ou esvaziá-la
key-put-down = … ou soltá-la
why-measurable = O que estas jarras podem medir
    .text = Cada ponto é uma quantidade que você consegue ter em uma jarra.
    .in-steps = Cada ponto é uma quantidade que você consegue ter em uma jarra. A água só se move de { $step } em { $step }, por isso não há nada entre eles.
why-ask = Como este desafio funciona
    .text = Os próximos desenhos revelam a resposta, por isso vê-los conta como ajuda.
why-impossible = Não tem solução
why-jumps = Saltos na reta numérica
    .text = Encher é um salto para a frente. A água que você joga fora, ou deixa em uma jarra à parte, é um salto para trás.
why-pours = Uma rota sem conta simples
    .text = Esta rota não se resume a uma conta simples de encher e esvaziar. Use Ver solução para acompanhá-la.
why-ways = Duas maneiras de chegar
    .text = Encha sempre a mesma jarra e passe a água para a outra. Esvazie a outra quando ficar cheia. Funciona com qualquer uma das duas.
    .way = Encher sempre { $jug }
    .counted = Encher sempre { $jug }: { moves }
why-edge = Toda jogada termina na borda
    .text = Cada ponto do mapa é uma maneira de distribuir a água. Uma jogada só termina quando uma jarra fica vazia ou cheia, e esses pontos formam a borda do mapa.
why-one-way = Jogadas só de ida
    .text = Se você enche uma jarra vazia, basta esvaziá-la para voltar atrás. Se enche ou esvazia uma jarra cheia só em parte, não há como voltar com uma única jogada. Apenas uma jogada assim, só de ida, pode levar a um beco sem saída.
why-backwards = De trás para a frente
    .text = Pense em qual deve ser a última jogada. Para deixar 6 em uma jarra de 7, é preciso tirar exatamente 1. Então a outra jarra deve ter espaço só para 1. Como conseguir isso?

## The programs

about-game = Meça uma quantidade exata de água com jarras sem marcas.
about-solver =
    Mostra a solução mais curta de um desafio de jarras, ou por que ele é impossível.
    Código de saída: 0 se tem solução, 1 se é impossível, 2 se a entrada é inválida.
about-input = Um código de desafio, uma linha de série ou um arquivo de níveis
about-worksheet = Gera uma ficha com respostas, como página HTML
about-language = O idioma da saída: { $tags }
no-such-language = O idioma “{ $word }” não está disponível. Escolha um destes: { $tags }.
about-codes =
    Códigos:
      3,5 to 4                     jarras de 3 e 5 litros; 4 em qualquer uma
      9/12,8 to 5                  a jarra de 12 litros começa com 9
      3,5 to _,4                   4 litros em B, qualquer quantidade em A
      3,5 to 7 total               7 litros somando as jarras
      7,10 to 4,0 any order        cada quantidade em uma jarra
      4,9 serve 6,5                duas tigelas, que pedem 6 e 5
      8/8,5,3 to 4,4,0 no tap      só passar; também: tap only, drain only
      5,3 to 4 gallons least water conta a água movida, em galões
console-least-water = Mínimo de água: { $amount } em { moves }
console-shortest = Solução mais curta: { moves }
console-goal = Meta: { $goal }.
    .least-water = Meta: { $goal }, movendo o mínimo de água.
console-par = { $level }: ideal { $par }
console-impossible = { $level }: Impossível: { $reason }
console-not-printed = Não foi possível mostrar a resposta: { $fault }.
window-failed = O jogo não conseguiu abrir a janela: { $cause }
window-stopped = O jogo teve que parar: { $cause }
no-opengl = O OpenGL está ausente ou é muito antigo; um driver de vídeo mais novo pode resolver ({ $cause }).
page-no-webgl = Este navegador não consegue desenhar o jogo, porque o WebGL está ausente ou desligado. Tente outro navegador.
page-lost = O navegador deixou de mostrar a imagem. O seu jogo não foi perdido.
page-failed = O jogo não conseguiu iniciar ou teve que parar. Verifique a sua conexão e recarregue a página.

## The built-in levels

pack-classic = Clássicos
level-first-drops = Primeiras gotas
    .note = Quando você termina de passar a água, sabe exatamente quanto sobrou.
level-a-single-litre = Um litro só
    .note = Duas vezes 4 dá um a mais que 7. Toda solução é tantas vezes uma jarra menos tantas vezes a outra.
level-the-fountain = O chafariz
    .note = Os heróis do filme “Duro de Matar 3: A Vingança” resolvem este desafio no chafariz de um parque.
level-at-the-river = À beira do rio
    .note = George Pólya usa estas jarras em “A Arte de Resolver Problemas” para ensinar a pensar de trás para a frente, a partir da meta.
level-big-sister = Irmã maior
    .note = Os dois tamanhos são pares, então nenhuma jogada pode dar uma quantidade ímpar.
level-the-long-way = Longo caminho
    .note = Com duas jarras vazias, basta uma receita: encha uma, passe a água para a outra e esvazie a outra quando ficar cheia.

pack-orders = Pedidos
level-the-first-order = Primeiro pedido
    .note = A tigela guarda o que recebe, por isso pode juntar mais do que qualquer jarra.
level-soup-for-the-school = Sopa para a escola
    .note = 14 é a jarra de 9 cheia, mais os 5 que sobram nela ao encher a pequena.
level-two-tables = Duas mesas
    .note = Ao medir o 3, a jarra grande já fica cheia, e o segundo pedido sai de graça.
level-tea-for-two = Chá para dois
    .note = Uma tigela pode ser servida aos poucos: um litro agora e outro depois.
level-the-last-barrel = O último barril
    .note = A jarra grande também mede. Tire 5 e 3 de 12, e sobram 4.
level-closing-time = Hora de fechar
    .note = Sem ralo, o que sobra de um pedido tem que ir para o outro: 2 é 1 mais 1, e 7 é 3 mais 4.

pack-head-start = Vantagem
level-morning-rain = Chuva da manhã
    .note = A água inicial nem era necessária: sem ela, 12 menos 8 já dá 4.
level-left-on-the-step = Deixada na porta
    .note = Começando vazias, estas jarras só medem múltiplos de 4. Com os 9 litros, dá para medir também 1 e 5.
level-the-watering-can = O regador
    .note = Esse litro é a única quantidade ímpar que há. Se ele for pelo ralo, o desafio está perdido.
level-dewdrops = Orvalho
    .note = 14 é 2 a mais que um múltiplo de 3, por isso os dois litros iniciais tinham que acabar juntos.
level-the-old-well = O velho poço
    .note = Encher ou esvaziar uma jarra cheia só em parte é uma viagem só de ida: uma única jogada não traz a quantidade de volta.
level-market-day = Dia de feira
    .note = Jarras pares só somam e tiram quantidades pares, por isso o litro ímpar vai com você até o fim.

pack-can-it-be-done = Tem solução?
level-five-please = Cinco, por favor
    .note = As duas jarras são pares, então nenhuma jogada pode dar uma quantidade ímpar.
level-two-drops = Duas gotas
    .note = Começando vazias, estas jarras só dão múltiplos de 3. Com os dois litros iniciais, a história é outra.
level-three-ways = Três partes
    .note = A água só para de passar quando uma jarra fica vazia ou cheia. Com 3 em cada, nenhuma está assim.
level-unlucky = Número do azar
    .note = Com apenas duas destas jarras, não dá para medir 13. Com as três, dá.
level-half-and-half = Meio a meio
    .note = Pense de trás para a frente. Para ter dois quatros, você já precisa de dois na jogada anterior, e no início não há nenhum.
level-last-drops = Um e um
    .note = Sozinhas, as jarras pares não conseguem dar 1. A ímpar consegue: 9 menos 4, e menos 4 de novo.

pack-fair-shares = Divisão justa
level-two-friends = Dois amigos
    .note = Um problema muito antigo sobre repartir vinho, que Bachet incluiu no seu livro de 1612.
level-a-dozen = Uma dúzia
    .note = A jarra grande faz o papel da torneira e do ralo.
level-the-oil-seller = Venda de azeite
    .note = No mapa, cada jogada segue em linha reta até bater na borda, como uma bola de bilhar.
level-harvest = Colheita
    .note = 7 e 5 somam 12, assim como 5 e 3 somam 8, por isso o mapa tem de novo os quatro cantos.
level-the-cellar = A adega
    .note = A água não basta para encher as duas jarras pequenas, e por isso o mapa perde um canto.
level-late-guests = Mais visitas
    .note = Os 20 litros não cabem em nenhuma jarra, por isso as duas pequenas nunca ficam vazias ao mesmo tempo.

pack-drought = Seca
level-the-dry-tap = Torneira seca
    .note = Sem torneira, você mede tirando: 7 menos 3, e menos 3 de novo.
level-no-room = Sem espaço
    .note = Todas as jarras estão cheias, então o primeiro passo é abrir espaço. Depois, 3 mais 3 são 6.
level-the-camels-load = A carga do camelo
    .note = Para ficar com 9 de 15, jogue fora exatamente 6: primeiro 5, depois 1.
level-the-oasis = O oásis
    .note = 8 e 5 enchem a jarra de 11 e sobram 2. Esse 2 e mais um 5 dão 7.
level-mirage = Miragem
    .note = 8 menos 6 é 2, e você precisa disso duas vezes. A jarra grande primeiro serve de torneira e depois guarda o primeiro 2.
level-the-last-well = O último poço
    .note = Jogar fora toda a água da jarra grande parece desperdício, mas abre o espaço de que você precisa.

pack-habits = Hábitos
level-monday = Segunda
    .note = Estes seis desafios vêm de um experimento que Abraham Luchins publicou em 1942.
level-tuesday = Terça
    .note = 163 menos 14, menos duas vezes 25, dá 99.
level-wednesday = Quarta
    .note = 43 menos 18, menos duas vezes 10, dá 5. Já viu isso antes?
level-thursday = Quinta
    .note = B menos A, menos duas vezes C: já funcionou quatro vezes seguidas.
level-friday = Sexta
    .note = A receita ainda funciona, mas A menos C leva só duas jogadas. No experimento, a maioria não percebeu.
level-saturday = Sábado
    .note = Aqui a receita falha, e A menos C funciona. Um hábito que esconde o caminho fácil tem nome: Einstellung.

pack-not-a-drop = Nem uma gota
level-waste-not = Nada se perde
    .note = Só a torneira acrescenta água, então o total é a soma do que você encheu: 3 e 3.
level-topping-up = Até a borda
    .note = Encher uma jarra que não está vazia acrescenta só o que faltava.
level-the-spare-jug = A jarra extra
    .note = Com duas vezes 6, você enche a jarra de 7 e sobram 5. Depois, esses 7 menos 2 dão o outro 5.
level-round-and-round = Ciranda
    .note = Basta encher uma vez. Depois, os mesmos 10 litros só dão voltas.
level-leftovers = Sobras
    .note = Em uma jarra quase cheia cabe pouco: um litro transforma um 3 em um 2.
level-one-more = Mais um
    .note = 12 é a jarra de 11 cheia e mais um litro. Separe primeiro esse litro, e a torneira faz o resto.

pack-light-work = Carga leve
level-small-trips = Aos pouquinhos
    .note = 11 menos 7 leva duas jogadas, mas move 18 litros. Duas viagens com pouca água movem só 8.
level-spill-a-little = Só um pingo
    .note = Esvaziar também custa, então esvazie a menor jarra que puder.
level-second-hand = Segunda mão
    .note = Use de novo os mesmos 3 litros, e na segunda vez que encher só vai faltar 1.
level-the-shelf = A prateleira
    .note = A jarra grande serve melhor como prateleira. Enchê-la custaria 12 litros de uma vez.
level-feather-steps = Peso-pena
    .note = Passar água para uma jarra quase cheia não custa quase nada.
level-the-water-carrier = O aguadeiro
    .note = Com duas vezes 3, só cabe mais 1 na jarra grande. Complete-a com a de 6 cheia, e sobram 5.

pack-masters = Mestres
level-three-of-a-kind = O trio
    .note = Com duas destas jarras, a água se move de 2 em 2, de 3 em 3 ou de 5 em 5, por isso nenhuma dupla mede 7. As três juntas, sim.
level-the-balsam = O bálsamo
    .note = Três ladrões repartem 24 onças de bálsamo neste problema, que conhecemos por Tartaglia, do século XVI.
level-staircase = Escadinha
    .note = Toda jogada deixa alguma jarra vazia ou cheia, por isso no máximo três das quatro podem estar cheias só em parte.
level-the-milkman = O leiteiro
    .note = O leiteiro de Sam Loyd tem dois latões cheios e dois clientes, que pedem dois quartos de galão cada um.
level-twins = Gêmeos
    .note = Com estas jarras, medir 4 uma vez leva dez jogadas. Ter 4 duas vezes leva só mais cinco.
level-three-heirs = Três herdeiros
    .note = Cada parte que você separa deixa uma jarra a menos para medir a seguinte.
