// What the coach’s English means.
import { either, lineFinder, listOf, spanOf } from "./parts.ts";

export const PLACES = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const GRADES = {
  mistake: "mistake",
  "slower win": "slower",
  "quicker loss": "quicker",
  "best try": "try",
  "best move": "best",
};

/** Every name that a line goes by. On 4×4, several short lines share one. */
function namesOf(line, side) {
  const { rows, columns } = spanOf(line, side);
  const part = line.length < side ? "a line in " : "";
  if (rows.length === 1)
    return [side === 3 ? `the ${["top", "middle", "bottom"][rows[0] - 1]} row` : `${part}row ${rows[0]}`];
  if (columns.length === 1)
    return [
      side === 3
        ? `the ${["left", "middle", "right"][columns[0] - 1]} column`
        : `${part}column ${columns[0]}`,
    ];
  return part
    ? ["a diagonal line"]
    : [`the diagonal from top ${line[0] === 1 ? "left" : "right"}`, "both diagonals"];
}

const linesNamedIn = lineFinder(namesOf);

function squareNamed(text, { side }) {
  const [, row, column] = /row (\d) column (\d)/i.exec(text) ?? [];
  if (row) return side === 4 ? (row - 1) * 4 + Number(column) : NaN;
  return side === 3 ? PLACES.findIndex((place) => text.toLowerCase().endsWith(place)) + 1 : NaN;
}

const NOT_CENTRE = `(?:${PLACES.toSpliced(4, 1).join("|")}|row \\d column \\d)`;
const NAME = `(?:the centre|${NOT_CENTRE})`;
const AT = `(?:in the centre|at ${NOT_CENTRE})`;
const LINE =
  "(?:the \\w+ (?:row|column)|the diagonal from top \\w+|both diagonals|a diagonal line|(?:a line in )?(?:row|column) \\d)";
const squaresNamed = (text, game) => text.split(/, | and | or /).map((name) => squareNamed(name, game));
function moveNamed(text, game) {
  const squares = text.split(" to ").map((name) => squareNamed(name, game));
  return squares.length > 1 ? squares.join("-") : squares[0];
}
const moveAfter = (place, slide) => [`${place} ${NAME}|${slide} from ${NAME} to ${NAME}`, moveNamed];

/** Each kind of phrase: its pattern, and what it means. */
const PHRASES = {
  mark: ["[XO]", (text) => text],
  name: [NAME, squareNamed],
  at: [AT, squareNamed],
  "name-or": [listOf(NAME, "or"), squaresNamed],
  "name-and": [listOf(NAME, "and"), squaresNamed],
  "at-or": [listOf(AT, "or"), squaresNamed],
  "digit-or": [listOf("\\d", "or"), (text) => text.match(/\d/g)],
  move: [`${NAME}(?: to ${NAME})?`, moveNamed],
  took: moveAfter("took", "slid"),
  take: moveAfter("take", "slide"),
  line: [LINE, linesNamedIn],
  lines: [listOf(LINE, "and"), linesNamedIn],
  count: [
    `\\d+|none|${NUMBERS.join("|")}`,
    (text) => Number(text) || Math.max(0, NUMBERS.indexOf(text.toLowerCase())),
  ],
  grade: [Object.keys(GRADES).join("|"), (text) => GRADES[text.toLowerCase()]],
  worth: [
    "draws|(?:wins|loses) (?:now|in \\d+)",
    (text) => ({
      outcome: { w: "win", l: "loss", d: "draw" }[text[0]],
      moves: Number(/\d+/.exec(text) ?? 0),
    }),
  ],
};

const counted = (name, noun) => [[`one ${noun}`, { [name]: 1 }], [`(?!one )<${name} count> ${noun}s`]];
const NOW = either("isNew", "Now ", "");
const MAY_BLOCK = [
  ["It blocks <blocked lines>, and ", { isBlock: true }],
  ["It ", { isBlock: false, blocked: [] }],
];
const CAPTION = either("isBlock", "<me> blocks <square at>", "<me> takes <square name>");
const BETTER = [
  ["Any corner", { group: "corners", better: [1, 3, 7, 9] }],
  ["Any edge", { group: "edges", better: [2, 4, 6, 8] }],
  ["<better name-or>", { group: "listed" }],
];
const TRAPS = [
  ["1 of <them>’s <replies count> replies loses", { losing: 1 }],
  ["None of <them>’s <replies count> replies loses", { losing: 0 }],
  ["(?!1 )<losing count> of <them>’s <replies count> replies lose"],
];
/** More than two squares are counted, and not named. */
const few = (name, joiner, many = "") => [
  [`<${name} name-${joiner}>`, (read) => ({ count: read[name].length })],
  [`${many}<count count> squares`, { unspoken: name }],
];
const LOST = "he game was lost before this move";

const SENTENCES = {
  coach: {
    verdict: "<grade grade>",
    judged: "<me> <move took>: <grade grade>",
    advice: [either("isOnly", "The", "A"), " <grade grade> for <me> is <move move>"],
    did: "<me> <move took>.",
    blocks: "That blocks <blocked lines>.",
    finishes: "That finishes <finished lines>. <me> wins.",
    forks: "<count count> threats at once, <fork lines>: <them> can stop only one.",
    "threatens-then-forks":
      "This threatens <threat lines>. <them> must block <block at>, and then <me> forks <fork at>.",
    "prepares-forks":
      "No threat yet, but <me> is ready to fork <forks at-or>. Whatever <them> plays, a fork follows.",
    "slower-win": ["That wins too, in ", counted("moves", "move"), ", but there is a quicker way."],
    "fills-board": "The board is full and nobody has a line, so it is a draw.",
    "no-line-left": "Nobody can finish a line now, whatever is played. It will be a draw.",
    "takes-fork-square": "That takes the square where <them> could have forked, with <fork lines>.",
    "cuts-fork": "That cuts <cut lines>, so <them> can no longer fork <forks at-or>.",
    "threat-stops-fork":
      "That threatens <threat lines>, so <them> has no time to fork. <them> must block <block at>, and that block is no fork.",
    threatens: "That threatens <threat lines>. <them> can still draw by blocking <block at>.",
    "safe-cut": "That keeps the draw. It shuts <them> out of <cut lines>.",
    "safe-open": ["That keeps the draw. It sits on ", counted("open", "line"), " with no <them> in the way."],
    "safe-cut-and-open": [
      "That keeps the draw. It shuts <them> out of <cut lines>, and sits on ",
      counted("open", "line"),
      " with no <them> in the way.",
    ],
    "missed-win": "<me> could have won straight away.",
    "blocks-but-missed-win": "That blocks <blocked lines>, but <me> could have won straight away.",
    "missed-fork": "<me> had a fork and let it go.",
    "missed-forced-win": "<me> could have forced a win in three moves.",
    "can-hold-draw": "Now <them> can hold a draw.",
    "leaves-threat": "That leaves <them>’s threat open.",
    "fork-too-late":
      "That is a fork, but it comes too late: <them> takes <reply name> and wins with <finished lines>.",
    "cannot-block-both": "<me> cannot block both.",
    "allows-forced-win": "That lets <them> force a win.",
    "stops-one-fork":
      "This stops one fork, but <them> must block <block at>, and that block makes another, with <fork lines>.",
    "forces-fork":
      "That threatens <threat lines>, but <them> must block <block at>, and that block is a fork, with <fork lines>.",
    "ends-sooner": `T${LOST}, but this ends it sooner.`,
    "was-lost": `T${LOST}.`,
    "was-forked": `T${LOST}: <them> had <threats count> threats.`,
    "blocks-but-was-lost": `That blocks <blocked lines>, but t${LOST}.`,
    "blocks-but-was-forked": `That blocks <blocked lines>, but t${LOST}: <them> had <threats count> threats.`,
    "they-finish": [NOW, "<them> takes <reply name> and wins with <finished lines>."],
    "they-fork": [NOW, "<them> can fork <reply at>, with <fork lines>."],
    "they-threaten-then-fork": [
      NOW,
      "<them> makes a threat by taking <reply name>, <me> must block <block at>, and then <them> forks <fork at>.",
    ],
    "they-prepare-forks":
      "<them> can take <reply name>, ready to fork <forks at-or>. Whatever <me> plays, a fork follows.",
    "better-finishes": "<better name> would have finished <finished lines>.",
    "better-forks": "<better name> would have been a winning fork, with <fork lines>.",
    "better-threatens-then-forks":
      "<better name> would have won: it forces a block <block at>, and then <me> forks <fork at>.",
    "better-prepares-forks": "<better name> would have won: it gets ready to fork <forks at-or>.",
    "better-blocks": "Blocking there would have kept the draw.",
    "better-lasts": [BETTER, " would have lasted longer."],
    "better-draws": [BETTER, " would have kept the draw."],
    "only-move": "Every other move loses.",
    traps: [TRAPS, "."],
    "most-traps": [TRAPS, either("isOnly", ": this sets the most traps.", ": no move sets more traps.")],
    trickier: [BETTER, " sets the most traps: <losing count> would lose."],
    "to-move": "<turn> to move.",
    drawn: "It is a draw.",
    "drawn-by-repeats": "The same position has come up three times, so it is a draw.",
    won: "<winner> has won with <finished lines>.",
    "won-by-default": "<mark> made <finished lines>, so <winner> has won.",
    repeated: "This position has come up twice, and a third time is a draw.",
    "must-slide": "<turn> must slide a piece.",
    "outlook-draw": "With best play it is a draw.",
    "outlook-win": ["With best play <winner> wins in ", counted("moves", "move"), "."],
    "outlook-hopeless": "Every move loses at once.",
    "finish-the-job": "Your move: finish the job.",
  },
  "coach.you": {
    verdict: [
      Object.entries({
        mistake: "Oops",
        slower: "Nearly",
        quicker: "Careful",
        try: "Good try",
        best: "Good move",
      }).map(([grade, words]) => [words, { grade }]),
    ],
    win: "You made <finished lines>. You win!",
    fork: [
      either("isBlock", "You blocked, and you have two ways to win!", "A fork! You have two ways to win."),
    ],
    "fork-next": "<them> must block. Then you can fork!",
    "fork-ready": "Whatever <them> does, you can fork next.",
    "slower-win": "You can win faster than that.",
    "last-square": [
      either("isBlock", "You blocked the last line.", "You filled the board."),
      " It is a draw.",
    ],
    "no-line-left": "You are safe: nobody can win now.",
    block: "You blocked <blocked lines>.",
    "stop-fork": "You took the square where <them> could fork.",
    "spoil-fork": "You got in the way of <them>’s fork.",
    "stop-fork-by-threat": "You made <them> block, so <them> cannot fork.",
    threat: "You have two in a line. <them> must block.",
    "in-the-way": "You got in <them>’s way. You are safe.",
    "open-lines": "Your mark is on <open count> lines.",
    safe: "You are safe there.",
    "missed-win": "You could have won right away.",
    "missed-fork": "You could have made a fork.",
    "missed-forced-win": "You had a sure way to win.",
    "could-finish": "You could have won with <finished lines>.",
    "could-take": ["You had a ", either("isFork", "fork", "winning move"), " <better at>."],
    "left-open": "You left <finished lines> open.",
    "fork-too-late": "Your fork is too late: <them> wins first.",
    "let-fork": "You let <them> make two ways to win.",
    "force-fork": "You made <them> block, and that block is a fork.",
    "let-win": "You left <them> a sure way to win.",
    "were-forked": "You could not block all of <them>’s lines.",
    "were-lost": [
      either("isBlock", "You blocked, but <them> can still win.", "<them> could win, whatever you did."),
    ],
    beaten: "<winner> wins.",
    try: "You could <move take>.",
  },
  "coach.caption": {
    wins: "<me> takes <square name> and wins with <finished lines>.",
    moves: [CAPTION, "."],
    threatens: [CAPTION, " and threatens <threat lines>."],
    fork: "That is a fork.",
    turn: "It is <turn>’s turn.",
    "go-back": "Go back one move. Here is what <me> could have done.",
    "goes-on": "And so it goes on.",
  },
  "coach.title": {
    "to-move": "<turn> to move",
    question: "Where should <turn> play\\?",
    over: "The game is over",
    "keep-going": "Keep going",
    solved: "That’s it",
    right: "Good move",
    slower: "Nearly",
    wrong: "Not that one",
    taken: "That square is taken",
    "picked-up": "<turn> picked up <square name>",
    stuck: "That piece cannot move",
    "choose-piece": "Choose an <turn> to slide",
    "out-of-reach": "That is out of reach",
  },
  "coach.tap": {
    "no-more-marks": "No more marks can be added.",
    taken: "<square name> already has an <mark>.",
    "choose-empty": "Choose an empty square.",
    "place-first": "Place all your pieces before you slide one.",
    "slide-it": "Slide it to <reach name-or>, or choose it again to put it down.",
    stuck: "No square next to it is empty. Choose another piece.",
    "choose-piece": "All the pieces are down. Choose one of yours, then where it goes.",
    reach: "A piece slides one step along a line. This one can go to <reach name-or>.",
  },
  hints: {
    title: "Hint <step count> of <last count>",
    "lost-block": "You are in trouble. Block, and <them> may slip.",
    lost: "You are in trouble. Get in <them>’s way.",
    win: "You can win now. Find two <me>s and a gap.",
    "block-and-fork": "Block <them>, and see what else you get.",
    fork: "You can make two ways to win.",
    "threat-then-fork": "Make <them> block. Then you can fork.",
    "prepare-forks": "You can get more forks ready than <them> can stop.",
    "stop-fork": "<them> wants to fork. Can you get in the way\\?",
    "stop-fork-by-threat": "<them> wants to fork. Can you make <them> block instead\\?",
    block: "You must block. Find two <them>s and a gap.",
    "all-safe": "You cannot go wrong here.",
    quiet: "Careful: some squares let <them> beat you.",
    "any-line": "Any square will do, but I like <look line>.",
    "look-along": "Look along <look line>.",
    take: "Take <square name>.",
    "holds-longest": "No move holds out for longer.",
  },
  "play.warning": {
    mistake: "<square name> would be a mistake.",
    "can-finish": "You can finish a line right now.",
    "about-to-finish": "You would let <them> finish a line.",
    "allows-fork": "You would give <them> two ways to win.",
    "forces-fork": "You would make <them> block, and that block is a fork.",
    "allows-win": "You would leave <them> a sure way to win.",
    "lets-win-go": "You have a sure win, but not there.",
  },
  "present.hands": {
    "for-squares": "<count count> hands? for <squares name-or>: <value worth>.",
    "for-numbers": "<count count> hands for squares <numbers digit-or>: <value worth>.",
  },
  reasons: {
    finishes: "That finishes <finished lines>.",
    "fills-board": "That fills the board with no line: a draw.",
    "third-time": "That is the same position for the third time: a draw.",
    "wins-in": ["<me> wins in ", counted("moves", "more move"), ", whatever <them> does."],
    forks: [
      MAY_BLOCK,
      "leaves threats on ",
      few("threats", "and"),
      ". <them> cannot stop ",
      either("isMany", "them all.", "both."),
    ],
    unstoppable: [MAY_BLOCK, "threatens <threat lines>. <them> cannot get to <square name>."],
    forces: [MAY_BLOCK, "threatens <threat lines>, so <them> must block."],
    squeezes: [MAY_BLOCK, "leaves <them> no safe move: each one lets <me> finish a line."],
    "prepares-fork": [MAY_BLOCK, "prepares a fork on ", few("forks", "or", "any of "), "."],
    blocks: "It blocks <blocked lines>.",
    quiet: [
      "It threatens nothing yet",
      [[".", { open: 0 }], [", but it stands on <open count> open lines?."]],
    ],
    "safe-slide": "It gives <them> no way to force a line.",
    "no-line-left": "Every line now holds both marks, so nobody can win.",
    spoils: "It gets in <them>’s way on <cut lines>.",
    safe: ["It stands on ", counted("open", "open line"), ", and <them> cannot force a win."],
    threatens: "It threatens <threat lines>, but <them> can still hold the draw.",
    "stops-fork": ["It stops <them>’s fork on ", few("forks", "or", "any of "), "."],
    traps: "<losing count> of <them>’s <replies count> replies would lose.",
    "missed-win": "<me> could have finished <finished lines>.",
    unblocks: "Leaving <square name> lets <them> slide in and finish <finished lines>.",
    "allows-line": "<them> can now <reply take> and finish <finished lines>.",
    "allows-fork": "<them> can now <reply take>, making <count count> threats at once.",
    "allows-threat": "<them> can now <reply take>, with a threat that <me> has no answer to.",
    "allows-forced-win": ["<them> can now <reply take> and force a win in ", counted("moves", "move"), "."],
    "own-line": "That makes <finished lines>, so <me> loses.",
    "none-was-safe": "There was no safe square left.",
    "no-safe-square": "Every square that is left would give <them> a line.",
    "mirror-plan": "From the centre, <me> can answer each move with the opposite square.",
    mirrors: "It mirrors <them> across the centre.",
    "never-first": "That way <me> never makes a line before <them> does.",
    "new-danger": ["It makes ", few("dangers", "and"), " unsafe for <me>."],
    "fills-danger": "It fills a square that <them> could not safely take.",
    "no-new-danger": "It makes no new danger for <me>, and uses up one of <them>’s safe squares.",
    "they-run-out": [
      "<them> runs out of safe squares first, and <me> wins in ",
      counted("moves", "more move"),
      ".",
    ],
    "runs-out": [
      either("seemedSafe", "But", "Now"),
      " <them> can take <reply name>, and <me> runs out of safe squares first.",
    ],
    "both-safe": "Both sides can still keep out of lines.",
    "all-equal": [either("isDraw", "With best play, every move draws.", "No move is better than another.")],
    "most-traps": [
      [
        ["Any corner", { group: "corners", better: [1, 3, 7, 9], isOnly: false }],
        ["Any edge", { group: "edges", better: [2, 4, 6, 8], isOnly: false }],
        ["<better name-or>", { group: "listed", isOnly: true }],
        ["<better name-or>, for one,", { group: "listed", isOnly: false }],
      ],
      " sets the most traps: ",
      [["1 reply loses.", { losing: 1 }], ["(?!1 )<losing count> replies lose."]],
    ],
    "all-lose": "Every move loses, and none lasts longer.",
    slips: "That lets a win slip.",
    better: "Better was <better move>, which <value worth>.",
    "better-sooner": "Better was <better move>, which wins sooner.",
    "better-longer": "Better was <better move>, which lasts longer.",
  },
};

export const en = { namesOf, PHRASES, SENTENCES };
