### Spanish, in Fluent syntax: https://projectfluent.org
###
### A file of your own needs only what it changes. A message may use the $variables that it has here.
### With $count comes $n, the same number as one that can choose a plural.
### The mathematical letters 𝑛 and 𝑘 are set in italics, and CAPITAL() raises a first letter.

## Terms

# Their names are this language's own, so that a style's English terms do not reach it.
-disk-es = disco
-disks-es = discos
-peg-es = poste
-pegs-es = postes
-nbsp = { "\u00A0" }

## The language and its numbers

# Its tag chooses the rules for plurals, and the forms of Chinese characters.
-language = es
-decimal-separator = ,
-group-separator = { -nbsp }
# Digits in the last group, and in each before it.
-group-sizes = 3 3
# The fewest digits that are grouped.
-group-from = 5
# The powers of ten that large-number names.
-named-powers = 6 9 12

## Small parts

sentence-gap = { " " }
statement = { $text }.
list-gap = { ", " }
list-last-gap = { " y " }
clause-gap = { "; " }
percent = { $number }{ -nbsp }%
letter = ({ $letter })
lettered = { $letter }{ -nbsp }{ $text }
disk-count = { $n ->
    [one] { $count } { -disk-es }
   *[other] { $count } { -disks-es }
}
peg-count = { $n ->
    [one] { $count } { -peg-es }
   *[other] { $count } { -pegs-es }
}
move-count = { $n ->
    [one] { $count } movimiento
   *[other] { $count } movimientos
}
one-disk = { -disk-es } { $disk }
some-disks = { -disks-es } { $first }–{ $last }
moves-on = { $moves } con { $pegs }
disks-title = { CAPITAL(-disks-es) }
pegs-title = { CAPITAL(-pegs-es) }
moves-title = Movimientos
level-title = Nivel

## Time

rate = { $n ->
    [one] { $count } movimiento por segundo
   *[other] { $count } movimientos por segundo
}
time-gap = { " " }
nanoseconds = { $count } ns
microseconds = { $count } µs
milliseconds = { $count } ms
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $n ->
    [one] { $count } día
   *[other] { $count } días
}
years = { $n ->
    [one] { $count } año
   *[other] { $count } años
}
many-years = { $count } de años
large-number = { $power ->
    [6] { $count } { $n ->
        [one] millón
       *[other] millones
    }
    [9] { $count } mil millones
   *[12] { $count } { $n ->
        [one] billón
       *[other] billones
    }
}

## Runs

proved = Está demostrado que esta cifra es la mínima.
best-known = Con cinco { -pegs-es } o más, la cifra es la mejor que se conoce y no está demostrado que sea la mínima.
solver-run = Llevar { $disks } de { $from } a { $to } con { $pegs } requiere { $moves }.
split-run = Al apartar primero { $parked }, llevar { $disks } de { $from } a { $to } con { $pegs } requiere { $moves }.
position-run = Con { $disks } y { $pegs }, el camino más corto del inicio a la meta requiere { $moves }.
start-board = Al inicio, { $board }.
goal-board = En la meta, { $board }.
adjacent-rule = Un { -disk-es } solo puede pasar a un { -peg-es } contiguo.
cyclic-rule = Un { -disk-es } solo puede pasar al { -peg-es } de su derecha, o del último al primero.
listed-rule = Solo se permiten estos movimientos: { $links }.
classic-name = Clásicas
adjacent-name = Adyacentes
cyclic-name = Cíclicas
listed-run = Una partida de { $moves }, con { $disks } y { $pegs }.
listed-puzzle = Una partida con { $disks } y { $pegs }.
move-line = Mover el { -disk-es } { $disk } de { $from } a { $to }
illegal-move = El paso { $step } no es válido: { $reason }.
forbidden-move = El movimiento { $step } está prohibido: { $reason }.
onto-smaller = el { -disk-es } { $disk } queda sobre el { -disk-es } { $smaller }, más pequeño, en el { -peg-es } { $peg }
empty-peg = no hay ningún { -disk-es } en el { -peg-es } { $peg }
no-such-peg = el problema no tiene { -peg-es } { $peg }
not-on-top = arriba del { -peg-es } { $peg } está el { -disk-es } { $top }, no el { $stated }
same-peg = empieza y termina en el { -peg-es } { $peg }
forbidden = las reglas no permiten mover de { $from } a { $to }
wasted-move = El movimiento { $step } sobra: tras él no faltan menos movimientos que antes.
better-move = Lo mejor ahí es mover el { -disk-es } { $disk } de { $from } a { $to }.
other-goal = La torre está entera, pero en { $peg }, y debería estar en { $goal }.
tower-for-goal = Los { -disks-es } acaban en una torre en { $peg }, que no es la meta.
other-size = Es una solución para { $solved }, pero el problema tiene { $disks }.
swapped = Cada movimiento está al revés: si se intercambian origen y destino, la lista es correcta.
wrong-label = Los { -pegs-es } son correctos en cada movimiento: solo fallan los números de los { -disks-es }.
goes-on = La meta se alcanza en el movimiento { $step }, pero la lista continúa.
stops-early = La lista termina en el movimiento { $step }, antes de que la torre esté en { $goal }.
stops-before-goal = La lista termina en el movimiento { $step }, antes de la meta.
moves-left = Desde ahí se llega en { $moves }.
too-long = La lista emplea { $moves }, y basta con { $best }.
before-move = Antes del movimiento { $step }
listed-move = Movimiento { $step }: { $route }
better-heading = Mejor: { $route }
list-end = Donde acaba la lista
peg-holds = { $peg } tiene { $numbers }
peg-empty = { $peg } está vacío
steps-shown = { $n ->
    [one] Se muestra el paso { $numbers }.
   *[other] Se muestran los pasos { $numbers }.
}
park = Apartar { $disks } a{ -nbsp }{ $peg }
move-rest = Mover { $disks } a{ -nbsp }{ $peg } sin{ -nbsp }{ $spare }
move-to = Mover { $disks } a{ -nbsp }{ $peg }
out-of-use = fuera de uso
with-detail = { $text } ({ $detail })
with-note = { $text }: { $note }

## Storyboards

start = Inicio
goal = Meta
at-goal = { $heading } (meta)
step = Paso { $step }
step-route = Paso { $step }: { $route }
leap-route = Pasos { $first }–{ $last }: { $route }
fill-in = Escribe cada movimiento y dibuja los { -disks-es } en los tableros vacíos.
leap-arrow = Una flecha hueca representa una llamada recursiva, que hace varios movimientos.
storyboard-alt = { $n ->
    [one] Una secuencia de las torres de Hanói en { $count } viñeta.
   *[other] Una secuencia de las torres de Hanói en { $count } viñetas.
}
step-alt = El movimiento { $step } lleva el { -disk-es } { $disk } de { $from } a { $to }.
first-described = Solo se describen en detalle los { $count } primeros pasos.
step-blank = El tablero del paso { $step } está en blanco.
last-board = En el paso { $step }, { $board }.
board-caption = Una posición de { $disks } en { $pegs }.
ends-caption = El inicio y la meta, con { $disks } en { $pegs }.
boards-alt =
    { $n ->
        [one] Un tablero de las torres de Hanói.
       *[other] { $count } tableros de las torres de Hanói.
    }

## Animations

step-of = Paso { $step } de { $last }
finished = Resuelto en { $moves }
animation-alt = Una animación de las torres de Hanói.
race-alt = Una animación de varios tableros de las torres de Hanói, uno junto a otro.
race = Una carrera para mover { $disks } a la misma velocidad: { $results }.
time-lapse = Se omiten pasos a intervalos regulares, como a cámara rápida.
leaps = Una torre que vuela entera representa una llamada recursiva y muestra su número de movimientos.

## Phases

split-line = { $upper } sobre { $lower }
the-largest = el mayor
so-many = { $n ->
    [one] { $formula } = { $count } { -disk-es }
   *[other] { $formula } = { $count } { -disks-es }
}
start-title = Inicio, con 𝑛 = { $count } { -disks-es }
start-any = Inicio, con 𝑛 { -disks-es }
any-disks = { $size } { -disks-es }
any-disk = el { -disk-es } { $disk }
numbered = { $count }. { $text }
any-height = Cómo llevar 𝑛 { -disks-es } de { $from } a { $to } con { $pegs }.
with-best-split = { $formula }, con el mejor 𝑘
recurse-on = recursión con { $disks }
one-move = un movimiento
# The terms of a recurrence. For a subscript, write 𝑇{ SUB($size) }.
term = 𝑇({ $size })
term-with-route = 𝑇({ $size },{ -nbsp }{ $route })
term-with-pegs = 𝑆({ $size },{ -nbsp }{ $pegs })
park-title = { $n ->
    [one] 1. Apartar el { -disk-es } de arriba a{ -nbsp }{ $peg }
   *[other] 1. Apartar los { $count } de arriba a{ -nbsp }{ $peg }
}
rest-title = 2. Mover los otros { $count } a{ -nbsp }{ $peg } sin{ -nbsp }{ $spare }
largest-title = 2. Mover el { -disk-es } mayor a{ -nbsp }{ $peg }
finish-title = { $n ->
    [one] 3. Mover el { -disk-es } apartado a{ -nbsp }{ $peg }
   *[other] 3. Mover los { $count } apartados a{ -nbsp }{ $peg }
}
detour-top-title =
    { $n ->
        [one] { $number }. Mover el { -disk-es } de arriba a{ -nbsp }{ $peg }
       *[other] { $number }. Mover los { $count } de arriba a{ -nbsp }{ $peg }
    }
detour-largest-title = { $number }. Mover el mayor a{ -nbsp }{ $peg }
in-all = { $count }{ -nbsp }en{ -nbsp }total
worse-split = Con 𝑘 = { $k }, el total es de { $moves }; con un reparto óptimo, de { $best }.
phases-alt = Cuatro tableros de las torres de Hanói: el inicio y el final de cada una de las tres fases.
detour-alt = Seis tableros de las torres de Hanói: el inicio y el final de cada una de las cinco fases.
branches-alt = Un tablero de las torres de Hanói con el problema entero, unido a un tablero por cada una de sus { $count } partes.

## Call trees

tree-caption = El árbol de llamadas de la recursión.
tree-leaves = Las hojas, de izquierda a derecha, son los movimientos.
tree-folded = Una llamada con borde discontinuo se resume en su número de movimientos.
tree-symbolic = Las llamadas siguen hasta los casos base, de { $disks } cada uno.
call-count = { $n ->
    [one] { $count } llamada
   *[other] { $count } llamadas
}
level-count = { $n ->
    [one] { $count } nivel
   *[other] { $count } niveles
}
tree-alt = Un árbol de { $calls } en { $levels }.
tree-blank = El árbol de llamadas para { $disks }, { $route }. Completa sus llamadas y sus movimientos.
tree-sums = Junto a cada nivel figuran sus llamadas y los movimientos que ellas mismas hacen; en total, { $calls }.
tree-sums-alt = De arriba abajo, las llamadas de cada nivel son { $counts }.
calls-title = Llamadas
move-number = Número del movimiento
trace-caption = Una traza de la recursión, que hace { $calls }.
folded-call = { $call } … { $moves }

## State graphs

graph-caption = Los { $states } estados de { $disks } con { $pegs } y los { $edges } movimientos que los unen, con un camino resaltado.
graph-caption-bare = Los { $states } estados de { $disks } con { $pegs } y los { $edges } movimientos que los unen.
graph-key = Cada estado indica el { -peg-es } de cada { -disk-es }, del { -disk-es } { $largest } al 1.
graph-rings-key = Los anillos indican el { -peg-es } de cada { -disk-es }: el { $largest } por fuera y el 1 por dentro.
graph-outer-rings-key = Los anillos indican el { -peg-es } de los { -disks-es } mayores, con el { $largest } por fuera.
graph-solution = Solución { $route }: { $moves }
graph-list = Recorrido seguido: { $moves }
graph-forbidden = Los movimientos con línea discontinua están prohibidos.
graph-one-way = Un movimiento con flecha solo va en ese sentido.
graph-any-triangle = El grafo tiene la forma del triángulo de Sierpiński.
graph-triangle = El grafo tiene la forma del triángulo de Sierpiński, y una solución mínima recorre uno de sus lados.
graph-copies = El grafo consta de { $count } copias enlazadas del grafo con un { -disk-es } menos.

## Pascal’s triangle

pascal-key = Con { $pegs }, lo marcado dice cuántos { -disks-es } añaden 1, 2, 4… movimientos.
pascal-disks = { $sum } = { $disks }
part-of = ({ $part } de { $whole })
pascal-caption = Los tramos de diferencias iguales forman el triángulo de Pascal. Al sumar por la diagonal resaltada se obtiene el total de { $moves } para { $disks } con { $pegs }.
pascal-alt = Las primeras { $count } filas del triángulo de Pascal, con la diagonal de { $pegs } resaltada.
tiles-key = Cada ficha es un { -disk-es }, con los movimientos que añade con { $pegs }.
tiles-caption = Las fichas suman { $moves }, para { $disks } con { $pegs }.
tiles-dashed = Las fichas de borde discontinuo son los { -disks-es } siguientes.

## Fractals

level = Nivel { $level }
level-growing = Nivel { $before } → { $level }
edge-count = { $n ->
    [one] { $count } lado
   *[other] { $count } lados
}
triangle-count = { $n ->
    [one] { $count } triángulo
   *[other] { $count } triángulos
}
length = longitud { $ratio }
perimeter = perímetro { $ratio }
area = área { $ratio }
fractal-name = { $fractal ->
    [curve] La curva de Koch
    [anti] El anticopo de nieve de Koch
    [sierpinski] El triángulo de Sierpiński
   *[snowflake] El copo de nieve de Koch
}
fractal-rule = { $fractal ->
    [curve] Cada nivel sustituye el tercio central de cada lado por dos lados de un triángulo.
    [anti] Cada nivel recorta un triángulo hacia dentro en el tercio central de cada lado.
    [sierpinski] Cada nivel quita la cuarta parte central de cada triángulo.
   *[snowflake] Cada nivel añade un triángulo hacia fuera en el tercio central de cada lado.
}
fractal-new = { $fractal ->
    [anti] Se resaltan los triángulos que quita cada nivel.
    [sierpinski] Se resaltan los triángulos que quita cada nivel.
   *[other] Se resaltan los triángulos nuevos de cada nivel.
}
fractal-relative = { $fractal ->
    [curve] La longitud es un múltiplo de la del primer segmento.
   *[other] El perímetro y el área son múltiplos de los del primer triángulo.
}
fractal-caption = { $n ->
    [one] { $name } en el nivel { $numbers }.
   *[other] { $name } en los niveles { $numbers }.
}
fractal-copies = Cada nivel consta de { $copies } copias del anterior, a 1/{ $shrink } de su tamaño.
fractal-side-copies = Cada uno de los tres lados consta de { $copies } copias de un lado del nivel anterior, a 1/{ $shrink } de su tamaño.
fractal-alt = { $name }, con todos sus niveles a la misma escala.
fractal-growing-alt = { $name }, en una animación que pasa de un nivel al siguiente.
magnified = × { $times }
zoom-caption = { $name } vuelve a mostrar la misma forma con cada ampliación por { $shrink }.
zoom-alt = Cada lente redonda muestra una pequeña parte de la imagen anterior.
endless-caption = { $name } en una ampliación sin fin: se ve igual con cada aumento por { $shrink }.
endless-alt = Una animación en bucle.

## Charts

line-chart = Un gráfico de líneas.
two-charts = Dos gráficos de líneas.
composed-alt = { $n ->
    [one] Una figura de { $count } parte.
   *[other] Una figura de { $count } partes.
}
moves-log = Movimientos (escala logarítmica)
moves-log-timed = Movimientos (escala logarítmica); tiempos a { $rate }
moves-timed = Movimientos; tiempos a { $rate }
growth-caption = Movimientos según el número de { -disks-es }, de { $first } a { $last }, en escala logarítmica.
growth-linear-caption = Movimientos según el número de { -disks-es }, de { $first } a { $last }.
growth-explodes = La línea de tres { -pegs-es } va pegada al eje y luego se dispara, porque cada { -disk-es } duplica la cuenta.
growth-end = Para { $disks }: { $results }.
between-pegs = La torre va de { $from } a { $to }, con { $pegs }.
growth-times = A { $rate }, se tarda { $results }.
time-on = { $time } con { $pegs }
growth-straight = La línea de tres { -pegs-es } es casi recta, porque cada { -disk-es } duplica el total.
growth-bends = Con más de tres { -pegs-es }, la curva se aplana a medida que sube.
split-axis = { CAPITAL(-disks-es) } apartados primero, 𝑘
splits-caption = Total de movimientos según el número 𝑘 de { -disks-es } que se apartan primero.
splits-least = { $disks } con { $pegs }: el mínimo es de { $moves }, en 𝑘 = { $k }
splits-best-known = { $disks } con { $pegs }: lo mejor que se conoce es { $moves }, en 𝑘 = { $k }
splits-alt = Con { $pegs }, el total es { $first_total } en 𝑘 = { $first } y { $last_total } en 𝑘 = { $last }.
differences-axis = Movimientos que añade un { -disk-es } más (escala logarítmica)
differences-caption = Los movimientos que añade cada { -disk-es }, del { $first } al { $last }: una escalera de potencias de dos.
differences-alt = Con { $pegs }, los primeros escalones miden { $widths }, y el { -disk-es } { $disk } añade { $added }.
perimeter-axis = Perímetro (primer triángulo = 1)
perimeter-log-axis = Perímetro (escala log.; inicial = 1)
length-axis = Longitud (primer segmento = 1)
length-log-axis = Longitud (escala log.; primero = 1)
area-axis = Área (primer triángulo = 1)
area-limit = límite { $ratio }
koch-chart-caption = { $name } tiene un perímetro que crece sin límite y un área que tiende a { $limit } de la del primer triángulo. En el nivel { $level } valen { $perimeter } y { $area }.
curve-chart-caption = { $name } tiene una longitud que crece sin límite. En el nivel { $level } es { $length } veces la del primer segmento.

## Tables

saved-title = Ahorro con { $pegs }
splits-title = Mejor 𝑘
tuple-title = Un reparto óptimo
added-title = Diferencia
power-title = Potencia de dos
place-title = Lugar en el tramo
length-title = Longitud
time-title = Tiempo
universes-title = Edades del universo
edges-title = Lados
perimeter-title = Perímetro
area-title = Área
decimal-title = { $measure } aprox.
decimal-brief-title = Aprox.
counts-table = Movimientos para { $disks } con { $pegs }.
counts-saved = El ahorro se calcula respecto a tres { -pegs-es }.
towers-table = Movimientos para { $disks }.
splits-table = Cada número óptimo 𝑘 de { -disks-es } que apartar primero, y las pilas cuando se mueve el { -disk-es } mayor, para { $disks } con { $pegs }.
differences-table = Los movimientos que añade cada { -disk-es } y su tramo de diferencias iguales, para { $disks } con { $pegs }.
times-table = El tiempo para { $disks } con { $pegs }, a { $rate }.
koch-table = { $n ->
    [one] { $name }: lados, perímetro y área en el nivel { $numbers }.
   *[other] { $name }: lados, perímetro y área en los niveles { $numbers }.
}
curve-table = { $n ->
    [one] { $name }: lados y longitud en el nivel { $numbers }.
   *[other] { $name }: lados y longitud en los niveles { $numbers }.
}

## Explaining a count

explain-count = { $disks } con { $pegs }: { $moves }
explain-sum = Suma por tramos ({ -disks-es } × movimientos de cada uno): { $sum }
explain-splits = Mejores valores: 𝑘 = { $k }; un reparto óptimo es { $tuple }
explain-time = Tiempo a { $rate }: { $time }
explain-universes = { " " }(la edad del universo multiplicada por { $ages })

## The proof sheet

proof-title = Pruebas de las figuras
proof-intro = Para generar una sola figura, ejecuta su orden en la carpeta que contiene { $manifest }.
proof-alt = Texto alternativo
proof-size = Tamaño
proof-files = Archivos
proof-command = Orden
proof-copy = Copiar
proof-copy-caption = Copiar el pie de { $name }
proof-copy-command = Copiar la orden de { $name }
proof-copy-alt = Copiar el texto alternativo de { $name }
proof-index = Todas las figuras
proof-some-frames = Se muestran { $shown } de { $frames }. Abrir cualquiera por su número
proof-copied = Copiado
proof-frames = { $n ->
    [one] { $count } fotograma
   *[other] { $count } fotogramas
}

## The playable page

play-caption = Una página para ver las torres de Hanói y jugar con { $disks } y { $pegs }.
page-title = Torres de Hanói
page-watch-tab = Ver
page-play-tab = Jugar
page-play = Reproducir
page-pause = Pausa
page-back = Paso atrás
page-forward = Paso adelante
page-position = Posición
page-speed = Velocidad
page-undo = Deshacer
page-reset = Reiniciar
page-was-reset = De vuelta al inicio. «Deshacer» recupera tu partida.
page-copy = Copiar mis movimientos
page-copied = Tus movimientos se han copiado y se muestran abajo.
page-copy-by-hand = Selecciona el texto de abajo y cópialo.
page-my-moves = Mis movimientos
page-help = Lleva la torre a { $goal }. Arrastra un { -disk-es }, toca dos { -pegs-es } o usa el teclado: los números, o las flechas e Intro.
page-help-position = Deja el tablero como la meta. Arrastra un { -disk-es }, toca dos { -pegs-es } o usa el teclado: los números, o las flechas e Intro.
page-score = Tus movimientos: { $made } · Mínimo posible: { $best }
page-score-best-known = Tus movimientos: { $made } · Mejor resultado conocido: { $best }
page-lifted = Has levantado el { -disk-es } { $disk } de { $peg }. Elige un { -peg-es } para dejarlo.
page-put-back = El { -disk-es } { $disk } ha vuelto a { $peg }.
page-refused = No está permitido: { $reason }.
page-won = ¡Resuelto en { $moves }, el mínimo posible!
page-won-best-known = ¡Resuelto en { $moves }, igual que el mejor resultado conocido!
page-won-slowly = Resuelto en { $moves }. Se puede hacer en { $best }.
page-calculator = ¿Cuántos movimientos?
page-range = { $field }: escribe un número entero de { $least } a { $most }.
page-digits = Completo, con sus { $digits } cifras:
page-too-few-pegs = Con dos { -pegs-es } solo se puede mover un { -disk-es }, y con uno, ninguno.

## Panels beside a board

code-caption = El listado resalta la línea que se está ejecutando.
code-alt = Está resaltada la línea { $line }: { $code }.
stack-heading = Pila de llamadas
stack-line = línea { $line }
stack-one = { -disk-es } { $disk } a { $peg }
stack-some = { $first }–{ $last } a { $peg }
stack-nothing = ningún { -disk-es }
stack-more =
    { $n ->
        [one] { $count } llamada más
       *[other] { $count } llamadas más
    }
stack-caption = La pila de llamadas crece hacia arriba, y cada llamada muestra qué partes están hechas, en curso y pendientes.
stack-alt = De abajo arriba, la pila contiene { $calls }.
tree-panel-caption = En el árbol, las llamadas terminadas van rellenas; las abiertas, en negrita, y las pendientes, con borde discontinuo.
tree-panel-folded = Las llamadas que no están abiertas se muestran plegadas.
tree-panel-alt = El árbol tiene { $calls }; abiertas, { $open }.
graph-panel-caption = El camino avanza por el grafo de estados.
graph-panel-alt = En el grafo, el camino ha llegado a { $state }.
binary-heading = El paso, en binario
ternary-heading = El paso, en ternario
binary-caption = En el número del movimiento en binario, la cifra que pasa a 1 es la del { -disk-es } que se mueve.
ternary-caption = En el número del movimiento en ternario, la cifra que aumenta es la del { -disk-es } que se mueve.
digits-alt = Las cifras son { $digits }.

## Registros de llamadas

log-returns = La primera llamada devuelve { $value }.
log-raises = La primera llamada lanza { $value }.
log-size = La recursión hace { $calls }, en { $levels }.
log-open = El registro termina con { $calls } sin cerrar.
log-overflow = Desbordamiento de pila: el registro termina con { $calls } sin cerrar.
log-fault = Lo hace { $call }.
log-tree-caption = El árbol de llamadas de { $call }.
log-tree-blank = Completa sus llamadas y lo que devuelven.
log-tree-folded = Un número tras el signo + cuenta las llamadas plegadas.
log-tree-short = Las llamadas inferiores muestran solo sus argumentos.
log-tree-raises = Una flecha hacia arriba señala una excepción.
log-tree-sums = Junto a cada nivel está su número de llamadas.
log-tree-alt = { $call } llama a { $calls }.
log-trace-caption = Una traza de { $call }.
log-animation-caption = La ejecución de { $call }, paso a paso.
log-animation-alt = Una animación de una función recursiva.
log-stack-caption = La pila de llamadas crece hacia arriba, y cada llamada muestra los valores que ha recibido.
log-step = Paso { $step }
repeats-colored = Las llamadas iguales llevan el mismo fondo.
repeats = { $n ->
    [one] De { $calls }, { $count } repite una anterior.
   *[other] De { $calls }, { $count } repiten una anterior.
}
no-repeats = Ninguna llamada repite una anterior.
stack-of = La pila de llamadas de { $call }.
stack-empty = La pila está vacía.
stack-has = recibió { $values }
stack-returns = devuelve { $value }
stack-returns-nothing = termina
stack-raises = lanza { $value }
stack-illegal = paso no válido
output-heading = Salida
output-caption = La salida crece a medida que el programa la imprime.
output-alt = La última línea de la salida es: { $text }

## Diapositivas

event-call = Se llama a { $call }.
event-end = { $call } { $ending }.
event-line = Se ejecuta la línea { $line }.
event-print = El programa imprime: { $text }
full-screen = Pantalla completa
