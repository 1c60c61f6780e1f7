// What the coach’s Spanish means. A wording whose gender or number does not agree is not understood.
import { either, lineFinder, listOf, spanOf } from "./parts.ts";

const PLACES = [
  "arriba a la izquierda",
  "arriba en el medio",
  "arriba a la derecha",
  "en medio a la izquierda",
  "centro",
  "en medio a la derecha",
  "abajo a la izquierda",
  "abajo en el medio",
  "abajo a la derecha",
];
const NUMBERS = ["dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"];

function namesOf(line, side) {
  const { rows, columns } = spanOf(line, side);
  const part = line.length < side ? "una línea de " : "";
  const numbered = (noun, [number], names) => [
    side === 3 ? `${noun} ${names[number - 1]}` : `${part}${noun} ${number}`,
  ];
  if (rows.length === 1) return numbered("la fila", rows, ["de arriba", "del medio", "de abajo"]);
  if (columns.length === 1) return numbered("la columna", columns, ["izquierda", "del medio", "derecha"]);
  return part
    ? ["una línea diagonal"]
    : [`la diagonal que ${line[0] === 1 ? "baja" : "sube"}`, "las dos diagonales"];
}

function squareNamed(text, { side }) {
  const [, row, column] = /fila (\d) columna (\d)/.exec(text) ?? [];
  if (row) return side === 4 ? (row - 1) * 4 + Number(column) : NaN;
  return side === 3 ? PLACES.findIndex((place) => text.toLowerCase().endsWith(place)) + 1 : NaN;
}
const squaresNamed = (text, game) => text.split(/, | [yo] /).map((name) => squareNamed(name, game));
function moveNamed(text, game) {
  const squares = text.split(" hasta ").map((name) => squareNamed(name, game));
  return squares.length > 1 ? squares.join("-") : squares[0];
}

const AROUND = PLACES.toSpliced(4, 1).join("|");
const NUMBERED = "la fila \\d columna \\d";
const AT = `(?:en el centro|en ${NUMBERED}|${AROUND})`;
const END = `(?:el centro|${NUMBERED}|${AROUND})`;
const NAME = `la casilla (?:del centro|de (?:${NUMBERED}|${AROUND}))`;
const SLIDE = `desde ${END} hasta ${END}`;
const LINE =
  "(?:la fila (?:de arriba|del medio|de abajo)|la columna (?:izquierda|del medio|derecha)|la diagonal que \\w+|las dos diagonales|una línea diagonal|(?:una línea de )?la (?:fila|columna) \\d)";
const linesNamedIn = lineFinder(namesOf);

const PHRASES = {
  mark: ["[XO]", (text) => text],
  name: [NAME, squareNamed],
  at: [AT, squareNamed],
  "at-or": [listOf(AT, "o"), squaresNamed],
  "at-and": [listOf(AT, "y"), squaresNamed],
  "end-or": [listOf(END, "o"), squaresNamed],
  "digit-or": [listOf("\\d", "[ou]"), (text) => text.match(/\d/g)],
  move: [`${AT}|${SLIDE}`, moveNamed],
  took: [`jugó ${AT}|movió ${SLIDE}`, moveNamed],
  take: [`jugar ${AT}|mover ${SLIDE}`, moveNamed],
  line: [LINE, linesNamedIn],
  lines: [listOf(LINE, "y"), linesNamedIn],
  digits: ["\\d+", Number],
  many: [
    `[2-9]|\\d\\d+|${NUMBERS.join("|")}`,
    (text) => Number(text) || NUMBERS.indexOf(text.toLowerCase()) + 2,
  ],
  worth: [
    "empata|(?:gana|pierde) (?:ya|en \\d+)",
    (text) => ({
      outcome: { g: "win", p: "loss", e: "draw" }[text[0]],
      moves: Number(/\d+/.exec(text) ?? 0),
    }),
  ],
};

const graded = (words) => Object.entries(words).map(([grade, each]) => [each, { grade }]);
const GRADE = graded({
  mistake: "error",
  slower: "victoria más lenta",
  quicker: "derrota más rápida",
  try: "mejor intento",
  best: "mejor jugada",
});
const counted = (name, noun, before = "") => [
  [`${before}una ${noun}`, { [name]: 1 }],
  [`${before}<${name} many> ${noun.replace(/ |$/g, "s$&")}`],
];
const NOW = either("isNew", "Ahora la ", "La ");
const MAY_BLOCK = [
  ["Bloquea <blocked lines>, y ", { isBlock: true }],
  ["", { isBlock: false, blocked: [] }],
];
const CAPTION = either("isBlock", "La <me> bloquea <square at>", "La <me> juega <square at>");
const BETTER = [
  ["Jugar en cualquier esquina", { group: "corners", better: [1, 3, 7, 9] }],
  ["Jugar en cualquiera de los cuatro lados", { group: "edges", better: [2, 4, 6, 8] }],
  ["Jugar <better at-or>", { group: "listed" }],
];
const TRAPS = [
  "De las <replies many> respuestas de la <them>, ",
  [["ninguna pierde", { losing: 0 }], ["1 pierde", { losing: 1 }], ["<losing many> pierden"]],
];
const WOULD_LOSE = [["perdería (?:1|una)", { losing: 1 }], ["perderían <losing many>"]];
const few = (name, joiner, many) => [
  [`<${name} at-${joiner}>`, (read) => ({ count: read[name].length })],
  [many, { unspoken: name }],
];
const ANY_FORK = few("forks", "or", "en cualquiera de <count many> casillas");
const LOST = "la partida ya estaba perdida";
const KEEPS = "Así se mantiene el empate.";
const FORK_FOLLOWS = (mark) => `Juegue donde juegue la <${mark}>, la doble amenaza llegará.`;
const MUST_BLOCK = "la <them> tiene que bloquear <block at>";

const SENTENCES = {
  coach: {
    verdict: [GRADE],
    judged: ["La <me> <move took>: ", GRADE],
    advice: [
      [
        ["La mejor jugada", { isOnly: true, grade: "best" }],
        ["El mejor intento", { isOnly: true, grade: "try" }],
        ["Una de las mejores jugadas", { isOnly: false, grade: "best" }],
        ["Uno de los mejores intentos", { isOnly: false, grade: "try" }],
      ],
      " de la <me> es <move move>",
    ],
    did: "La <me> <move took>.",
    blocks: "Eso bloquea <blocked lines>.",
    finishes: "Eso completa <finished lines>. Gana la <me>.",
    forks: "<count many> amenazas a la vez, <fork lines>: la <them> solo puede parar una.",
    "threatens-then-forks": `Eso amenaza <threat lines>. ${MUST_BLOCK}, y entonces la <me> hace doble amenaza <fork at>.`,
    "prepares-forks": `Aún no hay amenaza, pero la <me> prepara una doble <forks at-or>. ${FORK_FOLLOWS("them")}`,
    "slower-win": ["Así también se gana, en ", counted("moves", "jugada"), ", pero hay un camino más corto."],
    "fills-board": "El tablero está lleno y nadie tiene línea: es un empate.",
    "no-line-left": "Ya nadie puede completar una línea, se juegue como se juegue. Será un empate.",
    "takes-fork-square": "Eso ocupa la casilla donde la <them> podía hacer doble amenaza, con <fork lines>.",
    "cuts-fork": "Eso corta <cut lines>, así que la <them> ya no puede hacer doble amenaza <forks at-or>.",
    "threat-stops-fork": `Eso amenaza <threat lines>, así que la <them> no tiene tiempo para su doble amenaza. ${MUST_BLOCK}, y ese bloqueo no es una doble amenaza.`,
    threatens: "Eso amenaza <threat lines>. La <them> aún puede empatar si bloquea <block at>.",
    "safe-cut": `${KEEPS} La <them> ya no puede usar <cut lines>.`,
    "safe-open": [`${KEEPS} La marca está en `, counted("open", "línea"), " sin ninguna <them>."],
    "safe-cut-and-open": [
      `${KEEPS} La <them> ya no puede usar <cut lines>, y la marca está en `,
      counted("open", "línea"),
      " sin ninguna <them>.",
    ],
    "missed-win": "La <me> podía ganar en el acto.",
    "blocks-but-missed-win": "Eso bloquea <blocked lines>, pero la <me> podía ganar en el acto.",
    "missed-fork": "La <me> tenía una doble amenaza y la dejó pasar.",
    "missed-forced-win": "La <me> podía forzar la victoria en tres jugadas.",
    "can-hold-draw": "Ahora la <them> puede empatar.",
    "leaves-threat": "Eso deja abierta la amenaza de la <them>.",
    "fork-too-late":
      "Es una doble amenaza, pero llega tarde: la <them> juega <reply at> y gana con <finished lines>.",
    "cannot-block-both": "La <me> no puede bloquear las dos.",
    "allows-forced-win": "Eso deja que la <them> fuerce la victoria.",
    "stops-one-fork": `Eso evita una doble amenaza, pero ${MUST_BLOCK}, y ese bloqueo hace otra, con <fork lines>.`,
    "forces-fork": `Eso amenaza <threat lines>, pero ${MUST_BLOCK}, y ese bloqueo es una doble amenaza, con <fork lines>.`,
    "ends-sooner": `${LOST}, pero así termina antes.`,
    "was-lost": `${LOST}.`,
    "was-forked": `${LOST}: la <them> tenía <threats many> amenazas.`,
    "blocks-but-was-lost": `Eso bloquea <blocked lines>, pero ${LOST}.`,
    "blocks-but-was-forked": `Eso bloquea <blocked lines>, pero ${LOST}: la <them> tenía <threats many> amenazas.`,
    "they-finish": [NOW, "<them> juega <reply at> y gana con <finished lines>."],
    "they-fork": [NOW, "<them> puede hacer doble amenaza <reply at>, con <fork lines>."],
    "they-threaten-then-fork": [
      NOW,
      "<them> juega <reply at> y amenaza, la <me> tiene que bloquear <block at>, y entonces la <them> hace doble amenaza <fork at>.",
    ],
    "they-prepare-forks": `La <them> puede jugar <reply at> y preparar una doble amenaza <forks at-or>. ${FORK_FOLLOWS("me")}`,
    "better-finishes": "Jugar <better at> completaba <finished lines>.",
    "better-forks": "Jugar <better at> ganaba con una doble amenaza: <fork lines>.",
    "better-threatens-then-forks":
      "Jugar <better at> ganaba: obliga a bloquear <block at>, y entonces la <me> hace doble amenaza <fork at>.",
    "better-prepares-forks": "Jugar <better at> ganaba: prepara una doble amenaza <forks at-or>.",
    "better-blocks": "Bloquear ahí mantenía el empate.",
    "better-lasts": [BETTER, " alargaba la partida."],
    "better-draws": [BETTER, " mantenía el empate."],
    "only-move": "Todas las demás jugadas pierden.",
    traps: [...TRAPS, "."],
    "most-traps": [
      ...TRAPS,
      either("isOnly", ": es la jugada que pone", ": ninguna otra pone"),
      " más trampas.",
    ],
    trickier: [BETTER, " pone más trampas: ", WOULD_LOSE, "."],
    "to-move": "Turno de la <turn>.",
    drawn: "Es un empate.",
    "drawn-by-repeats": "La misma posición salió tres veces: es un empate.",
    won: "La <winner> ganó con <finished lines>.",
    "won-by-default": "La <mark> completó <finished lines>, así que ganó la <winner>.",
    repeated: "Esta posición ya salió dos veces, y a la tercera es empate.",
    "must-slide": "La <turn> tiene que mover una ficha.",
    "outlook-draw": "Si nadie falla, hay empate.",
    "outlook-win": ["Si nadie falla, gana la <winner> en ", counted("moves", "jugada"), "."],
    "outlook-hopeless": "Todas las jugadas pierden en el acto.",
    "finish-the-job": "Te toca: ¡a ganar!",
  },
  "coach.you": {
    verdict: [
      graded({ mistake: "¡Uy!", slower: "Casi", quicker: "Cuidado", try: "Buen intento", best: "¡Bien!" }),
    ],
    win: "Completaste <finished lines>. ¡Ganaste!",
    fork: [
      either(
        "isBlock",
        "¡Bloqueaste, y tienes dos formas de ganar!",
        "¡Doble amenaza! Tienes dos formas de ganar.",
      ),
    ],
    "fork-next": "La <them> debe bloquear. ¡Después, tu doble amenaza!",
    "fork-ready": "La <them> no podrá evitar tu doble amenaza.",
    "slower-win": "Puedes ganar más rápido.",
    "last-square": [
      either("isBlock", "Bloqueaste la última línea.", "Llenaste el tablero."),
      " Es un empate.",
    ],
    "no-line-left": "Estás a salvo: ya nadie puede ganar.",
    block: "Bloqueaste <blocked lines>.",
    "stop-fork": "Ocupaste la casilla donde la <them> hacía doble amenaza.",
    "spoil-fork": "Cortaste la doble amenaza de la <them>.",
    "stop-fork-by-threat": "La <them> debe bloquearte, y no hará doble amenaza.",
    threat: "Tienes dos en línea. La <them> debe bloquear.",
    "in-the-way": "Frenaste a la <them>. Estás a salvo.",
    "open-lines": ["Tu marca está en ", counted("open", "línea"), "."],
    safe: "Ahí estás a salvo.",
    "missed-win": "Podías ganar con otra casilla.",
    "missed-fork": "Podías hacer una doble amenaza.",
    "missed-forced-win": "Tenías una victoria segura.",
    "could-finish": "Podías ganar con <finished lines>.",
    "could-take": ["Tenías una ", either("isFork", "doble amenaza", "jugada ganadora"), " <better at>."],
    "left-open": "No bloqueaste <finished lines>.",
    "fork-too-late": "Tu doble amenaza llega tarde: la <them> gana antes.",
    "let-fork": "Le dejaste a la <them> una doble amenaza.",
    "force-fork": "La <them> te bloquea, y así hace doble amenaza.",
    "let-win": "Le dejaste a la <them> una victoria segura.",
    "were-forked": "No podías bloquear todas las líneas de la <them>.",
    "were-lost": [
      either("isBlock", "Bloqueaste, pero la <them> aún puede ganar.", "Ya no podías parar a la <them>."),
    ],
    beaten: "Gana la <winner>.",
    try: "Podrías <move take>.",
  },
  "coach.caption": {
    wins: "La <me> juega <square at> y gana con <finished lines>.",
    moves: [CAPTION, "."],
    threatens: [CAPTION, " y amenaza <threat lines>."],
    fork: "Es una doble amenaza.",
    turn: "Le toca a la <turn>.",
    "go-back": "Volvamos una jugada atrás. Esto podía hacer la <me>.",
    "goes-on": "Y así sigue la partida.",
  },
  "coach.title": {
    "to-move": "Le toca a la <turn>",
    question: "¿Dónde debe jugar la <turn>\\?",
    over: "Se acabó la partida",
    "keep-going": "Sigue",
    solved: "¡Eso es!",
    right: "Buena jugada",
    slower: "Casi",
    wrong: "Esa no",
    taken: "Esa casilla está ocupada",
    "picked-up": "La <turn> levantó su ficha <square at>",
    stuck: "Esa ficha no se puede mover",
    "choose-piece": "Elige una <turn> para moverla",
    "out-of-reach": "Ahí no llega",
  },
  "coach.tap": {
    "no-more-marks": "Ya no se pueden poner más marcas.",
    taken: "<square at> ya hay una <mark>.",
    "choose-empty": "Elige una casilla libre.",
    "place-first": "Pon todas tus fichas antes de mover una.",
    "slide-it": "Muévela hasta <reach end-or>, o elígela otra vez para soltarla.",
    stuck: "No tiene ninguna casilla libre al lado. Elige otra ficha.",
    "choose-piece": "Ya están todas las fichas. Elige una tuya, y luego adónde va.",
    reach: "Una ficha se mueve un paso por una línea. Esta puede ir hasta <reach end-or>.",
  },
  hints: {
    title: "Pista <step digits> de <last digits>",
    "lost-block": "Estás en apuros. Bloquea: la <them> puede fallar.",
    lost: "Estás en apuros. Ciérrale el paso a la <them>.",
    win: "Ya puedes ganar. Busca dos <me> y un hueco.",
    "block-and-fork": "Bloquea a la <them>, y mira qué más consigues.",
    fork: "Puedes conseguir dos formas de ganar.",
    "threat-then-fork": "Obliga a la <them> a bloquear. Después, haz doble amenaza.",
    "prepare-forks": "Puedes preparar más dobles amenazas de las que la <them> puede parar.",
    "stop-fork": "La <them> busca una doble amenaza. ¿Puedes cortarla\\?",
    "stop-fork-by-threat": "La <them> busca una doble amenaza. ¿Puedes obligarla a bloquear\\?",
    block: "Debes bloquear. Busca dos <them> y un hueco.",
    "all-safe": "Aquí no puedes equivocarte.",
    quiet: "Cuidado: con algunas casillas te gana la <them>.",
    "any-line": "Sirve cualquier casilla, pero me gusta <look line>.",
    "look-along": "Mira <look line>.",
    take: "Juega <square at>.",
    "holds-longest": "Ninguna jugada resiste más.",
  },
  "play.warning": {
    mistake: "Jugar <square at> sería un error.",
    "can-finish": "Puedes completar una línea ahora mismo.",
    "about-to-finish": "Dejarías que la <them> complete una línea.",
    "allows-fork": "Le darías a la <them> dos formas de ganar.",
    "forces-fork": "La <them> bloquearía con una doble amenaza.",
    "allows-win": "Le dejarías a la <them> una victoria segura.",
    "lets-win-go": "Tienes una victoria segura, pero no ahí.",
  },
  "present.hands": {
    "for-squares": "<count digits> votos? <squares at-or>: <value worth>.",
    "for-numbers": "<count digits> votos en las casillas <numbers digit-or>: <value worth>.",
  },
  reasons: {
    finishes: "Eso completa <finished lines>.",
    "fills-board": "Eso llena el tablero sin ninguna línea: empate.",
    "third-time": "Es la misma posición por tercera vez: empate.",
    "wins-in": ["La <me> gana en ", counted("moves", "jugada"), " más, haga lo que haga la <them>."],
    forks: [
      MAY_BLOCK,
      "deja amenazas ",
      few("threats", "and", "en <count many> casillas"),
      ". La <them> no puede ",
      either("isMany", "pararlas todas.", "parar las dos."),
    ],
    unstoppable: [MAY_BLOCK, "amenaza <threat lines>. La <them> no puede llegar a <square name>."],
    forces: [MAY_BLOCK, "amenaza <threat lines>, así que la <them> tiene que bloquear."],
    squeezes: [
      MAY_BLOCK,
      "deja a la <them> sin jugadas seguras: todas permiten que la <me> complete una línea.",
    ],
    "prepares-fork": [MAY_BLOCK, "prepara una doble amenaza ", ANY_FORK, "."],
    blocks: "Bloquea <blocked lines>.",
    quiet: [
      "Aún no amenaza nada",
      [["", { open: 0 }], ...counted("open", "línea abierta", ", pero está en ")],
      ".",
    ],
    "safe-slide": "La <them> no tiene cómo forzar una línea.",
    "no-line-left": "Todas las líneas tienen ya las dos marcas, así que nadie puede ganar.",
    spoils: "Le cierra el paso a la <them> en <cut lines>.",
    safe: [
      [["No está en ninguna línea abierta", { open: 0 }], ...counted("open", "línea abierta", "Está en ")],
      ", y la <them> no puede forzar la victoria.",
    ],
    threatens: "Amenaza <threat lines>, pero la <them> aún puede empatar.",
    "stops-fork": ["Evita la doble amenaza de la <them> ", ANY_FORK, "."],
    traps: [TRAPS[0], WOULD_LOSE, "."],
    "missed-win": "La <me> podía completar <finished lines>.",
    unblocks: "Al quedar libre <square name>, la <them> entra y completa <finished lines>.",
    "allows-line": "Ahora la <them> puede <reply take> y completar <finished lines>.",
    "allows-fork": "Ahora la <them> puede <reply take> y hacer <count many> amenazas a la vez.",
    "allows-threat": "Ahora la <them> puede <reply take>, con una amenaza que la <me> no puede parar.",
    "allows-forced-win": [
      "Ahora la <them> puede <reply take> y forzar la victoria en ",
      counted("moves", "jugada"),
      ".",
    ],
    "own-line": "Eso completa <finished lines>, así que pierde la <me>.",
    "none-was-safe": "No quedaba ninguna casilla segura.",
    "no-safe-square": "Todas las casillas que quedan le darían una línea a la <them>.",
    "mirror-plan": "Con el centro, la <me> puede responder a cada jugada en la casilla opuesta.",
    mirrors: "Copia a la <them> al otro lado del centro.",
    "never-first": "Así la <me> nunca hace línea antes que la <them>.",
    "new-danger": [
      "Ahora la <me> corre peligro ",
      few("dangers", "and", "en <count many> casillas más"),
      ".",
    ],
    "fills-danger": "Ocupa una casilla que era peligrosa para la <them>.",
    "no-new-danger": "No crea ningún peligro nuevo para la <me>, y gasta una casilla segura de la <them>.",
    "they-run-out": [
      "La <them> se queda antes sin casillas seguras, y la <me> gana en ",
      counted("moves", "jugada"),
      " más.",
    ],
    "runs-out": [
      either("seemedSafe", "Pero", "Ahora"),
      " la <them> puede jugar <reply at>, y la <me> se queda antes sin casillas seguras.",
    ],
    "both-safe": "Los dos bandos aún pueden evitar hacer línea.",
    "all-equal": [
      either("isDraw", "Si nadie falla, toda jugada empata.", "Ninguna jugada es mejor que otra."),
    ],
    "most-traps": [
      "Más trampas: ",
      [
        ["en las esquinas", { group: "corners", better: [1, 3, 7, 9], isOnly: false }],
        ["en los lados", { group: "edges", better: [2, 4, 6, 8], isOnly: false }],
        ["<better at-or>", { group: "listed", isOnly: true }],
        ["p. ej., <better at-or>", { group: "listed", isOnly: false }],
      ],
      [[" [(]pierde 1 respuesta[)].", { losing: 1 }], [" [(]pierden <losing many> respuestas[)]."]],
    ],
    "all-lose": "Todas las jugadas pierden, y ninguna resiste más.",
    slips: "Así se escapa una victoria.",
    better: "Era mejor jugar <better move>, que <value worth>.",
    "better-sooner": "Era mejor jugar <better move>, que gana antes.",
    "better-longer": "Era mejor jugar <better move>, que resiste más.",
  },
};

export const es = { namesOf, PHRASES, SENTENCES };
