// What each of the coach's facts claims, put to the oracle. A check gets the fact and its scene (see `sceneOf`).
import {
  bestOf,
  blockedBy,
  cutBy,
  distinct,
  finishedBy,
  forksOf,
  gradeOf,
  hasThreat,
  Impossible,
  isBest,
  keyOf,
  linesIn,
  movesThat,
  openThrough,
  origin,
  resultOf,
  same,
  sameSet,
  squaresIn,
  target,
  threatsMadeBy,
  through,
  trapsIn,
  winnersMoves,
  winsBy,
  worthOf,
} from "./naive-games.ts";
import { flip } from "./naive.ts";

const all =
  (...checks) =>
  (fact, scene) =>
    checks.every((check) => check(fact, scene));
const madeLines = (spot, move, mark?) => linesIn(threatsMadeBy(spot, move, mark));
const isFork = (spot, move) => forksOf(spot, spot.turn).includes(move);
const isWinningFork = (spot, move) =>
  isFork(spot, move) && winsBy(spot, move) && !hasThreat(spot.after(move), flip(spot.turn));
const forksWith = (spot, move, lines) => isWinningFork(spot, move) && same(lines, madeLines(spot, move));
const hasWinningFork = (spot) => spot.moves.some((move) => isWinningFork(spot, move));
const mustBlock = (spot, square) =>
  same(squaresIn(spot.threatsOf(flip(spot.turn))), [square]) && !hasThreat(spot, spot.turn);
const threatensThenForks = (spot, first, block, fork) =>
  mustBlock(spot.after(first), block) && isWinningFork(spot.after(first).after(block), fork);
const forkFollows = (spot) => spot.moves.every((reply) => hasWinningFork(spot.after(reply)));
function preparesForks(spot, move, forks) {
  const next = spot.after(move);
  return !hasThreat(next, spot.turn) && same(forks, forksOf(next, spot.turn)) && forkFollows(next);
}
const anyoneCanWin = (spot) =>
  spot.once(
    "can be won",
    () =>
      spot.ending !== "draw" &&
      (spot.ending !== null || spot.moves.some((move) => anyoneCanWin(spot.after(move)))),
  );
const mostTraps = (spot) => Math.max(...movesThat(spot, "draw").map((move) => trapsIn(spot.after(move))));
const trickiest = (spot) =>
  spot.once("trickiest", () =>
    movesThat(spot, "draw").filter((move) => trapsIn(spot.after(move)) === mostTraps(spot)),
  );
const groupOf = (squares) =>
  same(squares, [1, 3, 7, 9]) ? "corners" : same(squares, [2, 4, 6, 8]) ? "edges" : "listed";
const slidesFrom = (spot, square) => spot.moves.filter((move) => origin(move) === square).map(target);
const isSliding = (spot) => spot.moves.some(origin);
const isWorth = ({ outcome, moves }, worth) => outcome === worth.outcome && moves === worth.moves;

// Clauses that several sentences share.
const blocks = (f, s) => same(f.blocked, blockedBy(s.before, s.move));
const blocksAny = (_, s) => blockedBy(s.before, s.move).length > 0;
const threatens = (f, s) => same(f.threat, madeLines(s.before, s.move));
const wins = (_, s) => s.after.value.result === s.me;
const draws = (_, s) => s.after.value.result === "draw";
const loses = (_, s) => s.after.value.result === s.them;
const keepsDraw = (f, s) => s.before.value.result === "draw" && draws(f, s);
const couldWin = (_, s) => s.before.value.result === s.me;
const wasLost = (_, s) => s.before.value.result === s.them;
const wasForked = (f, s) => wasLost(f, s) && f.threats > 1 && f.threats === s.before.threatsOf(s.them).length;
const graded = (grade) => (_, s) => gradeOf(s.before, s.move) === grade;
const best = (_, s) => isBest(s.before, s.move);
const hasGrade = (f, s) => f.grade === gradeOf(s.before, s.move);
const namesMove = (f, s) => f.move === s.move;
const namesSquare = (f, s) => f.square === s.move;
const finishes = (f, s) => same(f.finished, finishedBy(s.before, s.move));
const missedLine = (_, s) => hasThreat(s.before, s.me) && s.after.linesOf(s.me).length === 0;
const leavesThreat = (_, s) => hasThreat(s.before, s.them) && hasThreat(s.after, s.them);
const theyFinish = (f, s) => !s.after.ending && same(f.finished, finishedBy(s.after, f.reply));
const fillsBoard = (_, s) => !s.after.board.includes("-") && s.after.ending === "draw";
const cuts = (f, s) => same(f.cut, cutBy(s.before, s.move, s.them));
const countsOpen = (f, s) => f.open === openThrough(s.after, s.move, s.me).length;
const countsTraps = (f, s) =>
  draws(f, s) && f.losing === trapsIn(s.after) && f.replies === s.after.moves.length;
const blockForks = (f, s) => mustBlock(s.after, f.block) && forksWith(s.after, f.block, f.fork);
const namesEveryBest = (f, s) => same(f.better, bestOf(s.before)) && f.group === groupOf(f.better);
const namesTurn = (f, s) => !s.now.ending && f.turn === s.now.turn;
const captionsMove = (f, s) => namesSquare(f, s) && f.isBlock === blocksAny(f, s);
const stopsForks = (_, s) => forksOf(s.before, s.them).length > 0 && forksOf(s.after, s.them).length === 0;
/** "Now…" says that this move is what lost the game. */
const nowIsTrue = (f, s) => !f.isNew || gradeOf(s.before, s.move) === "mistake";
const tapped = (s) => s.now.board[s.tapped - 1];

const COACH = {
  verdict: hasGrade,
  judged: all(namesMove, hasGrade),
  advice: all(namesMove, hasGrade, best, (f, s) => f.isOnly === (bestOf(s.before).length === 1)),
  did: namesMove,

  blocks,
  finishes: all(finishes, wins),
  forks: (f, s) => forksWith(s.before, s.move, f.fork) && f.count === threatsMadeBy(s.before, s.move).length,
  "threatens-then-forks": all(threatens, (f, s) => threatensThenForks(s.before, s.move, f.block, f.fork)),
  "prepares-forks": (f, s) => preparesForks(s.before, s.move, f.forks),
  "slower-win": all(graded("slower"), (f, s) => f.moves === worthOf(s.before, s.move).moves),

  "fills-board": fillsBoard,
  "no-line-left": (_, s) => !anyoneCanWin(s.after),
  "takes-fork-square": (f, s) =>
    forksOf(s.before, s.them).includes(s.move) && same(f.fork, madeLines(s.before, s.move, s.them)),
  "cuts-fork": all(stopsForks, (f, s) => {
    const needed = f.forks.flatMap((fork) => madeLines(s.before, fork, s.them));
    return (
      same(f.forks, forksOf(s.before, s.them)) &&
      same(
        f.cut,
        through(s.before, s.move).filter((line) => needed.includes(line)),
      )
    );
  }),
  "threat-stops-fork": all(
    threatens,
    (f, s) => forksOf(s.after, s.them).length > 0 && mustBlock(s.after, f.block) && !isFork(s.after, f.block),
  ),
  threatens: all(threatens, (f, s) => mustBlock(s.after, f.block) && resultOf(s.after, f.block) === "draw"),
  "safe-cut": all(keepsDraw, cuts),
  "safe-open": all(keepsDraw, countsOpen),
  "safe-cut-and-open": all(keepsDraw, cuts, countsOpen),

  "missed-win": missedLine,
  "blocks-but-missed-win": all(blocks, missedLine),
  "missed-fork": (f, s) => hasWinningFork(s.before) && !wins(f, s),
  "missed-forced-win": (f, s) => couldWin(f, s) && winnersMoves(s.before) === 3 && !wins(f, s),
  "can-hold-draw": draws,

  "leaves-threat": leavesThreat,
  "fork-too-late": all((_, s) => isFork(s.before, s.move), theyFinish),
  "cannot-block-both": all(loses, (_, s) => s.after.value.plies === 3),
  "allows-forced-win": all(loses, graded("mistake")),
  "stops-one-fork": all(blockForks, (_, s) =>
    forksOf(s.before, s.them).some((fork) => !isFork(s.after, fork)),
  ),
  "forces-fork": all(threatens, blockForks),
  "ends-sooner": graded("quicker"),
  "was-lost": wasLost,
  "was-forked": wasForked,
  "blocks-but-was-lost": all(blocks, wasLost),
  "blocks-but-was-forked": all(blocks, wasForked),

  "they-finish": all(nowIsTrue, theyFinish),
  "they-fork": all(nowIsTrue, (f, s) => forksWith(s.after, f.reply, f.fork)),
  "they-threaten-then-fork": all(nowIsTrue, (f, s) => threatensThenForks(s.after, f.reply, f.block, f.fork)),
  "they-prepare-forks": (f, s) => preparesForks(s.after, f.reply, f.forks),

  "better-finishes": (f, s) => same(f.finished, finishedBy(s.before, f.better)),
  "better-forks": (f, s) => forksWith(s.before, f.better, f.fork),
  "better-threatens-then-forks": (f, s) => threatensThenForks(s.before, f.better, f.block, f.fork),
  "better-prepares-forks": (f, s) => preparesForks(s.before, f.better, f.forks),
  "better-blocks": (_, s) => same(movesThat(s.before, "draw"), squaresIn(s.after.threatsOf(s.them))),
  "better-lasts": all(graded("quicker"), namesEveryBest),
  "better-draws": all(loses, (_, s) => s.before.value.result === "draw", namesEveryBest),

  "only-move": all(keepsDraw, (_, s) => same(bestOf(s.before), [s.move])),
  traps: countsTraps,
  "most-traps": all(
    countsTraps,
    (f, s) => trickiest(s.before).includes(s.move) && f.isOnly === (trickiest(s.before).length === 1),
  ),
  trickier(f, s) {
    const squares = trickiest(s.before);
    const named = f.group === "listed" ? Math.min(2, squares.length) : 4;
    return (
      f.losing === mostTraps(s.before) &&
      f.group === groupOf(squares) &&
      distinct(f.better).length === named &&
      f.better.every((square) => squares.includes(square))
    );
  },

  "to-move": namesTurn,
  drawn: (_, s) => s.now.ending === "draw",
  "drawn-by-repeats": (_, s) => s.now.ending === "draw" && s.now.timesSeen === 3,
  won: (f, s) => s.now.ending === f.winner && same(f.finished, s.now.linesOf(f.winner)),
  "won-by-default": (f, s) =>
    s.now.ending === f.winner && f.mark !== f.winner && same(f.finished, s.now.linesOf(f.mark)),
  repeated: (_, s) => !s.now.ending && s.now.timesSeen === 2,
  "must-slide": all(namesTurn, (_, s) => s.now.moves.every(origin)),
  "outlook-draw": (_, s) => s.now.value.result === "draw",
  "outlook-win": (f, s) => f.winner === s.now.value.result && f.moves === winnersMoves(s.now),
  "outlook-hopeless": (_, { now }) => now.moves.every((move) => now.after(move).ending === flip(now.turn)),

  "caption.wins": all(namesSquare, finishes),
  "caption.moves": captionsMove,
  "caption.threatens": all(captionsMove, threatens),
  "caption.fork": (_, s) => isFork(s.before, s.move),
  "caption.turn": namesTurn,
  "caption.go-back": all(couldWin, (f, s) => !best(f, s)),
  "caption.goes-on": (_, s) => !s.now.ending,

  "title.to-move": namesTurn,
  "title.question": namesTurn,
  "title.over": (_, s) => s.now.ending !== null,
  "title.keep-going": (_, s) => !s.now.ending && s.now.value.result === s.now.turn,
  "title.solved": all(best, (f, s) => s.after.ending !== null || !couldWin(f, s)),
  "title.right": best,
  "title.slower": graded("slower"),
  "title.wrong": (f, s) => !best(f, s) && !wins(f, s),
  "finish-the-job": (_, s) => !s.now.ending && s.now.value.result === s.now.turn,

  "title.taken": (_, s) => tapped(s) !== "-",
  "title.picked-up": all(
    namesTurn,
    (f, s) => f.square === s.tapped && slidesFrom(s.now, f.square).length > 0,
  ),
  "title.stuck": (_, s) => tapped(s) === s.now.turn && slidesFrom(s.now, s.tapped).length === 0,
  "title.choose-piece": all(namesTurn, (_, s) => isSliding(s.now)),
  "title.out-of-reach": (_, s) => !slidesFrom(s.now, s.picked).includes(s.tapped),
  "tap.no-more-marks": (_, s) => s.now.ending !== null,
  "tap.taken": (f, s) => f.square === s.tapped && f.mark === tapped(s),
  "tap.choose-empty": (_, s) => !s.now.ending && !isSliding(s.now),
  "tap.place-first": (_, s) => s.now.game.pieces > 0 && !isSliding(s.now),
  "tap.slide-it": (f, s) => same(f.reach, slidesFrom(s.now, s.tapped)),
  "tap.stuck": (_, s) => isSliding(s.now) && slidesFrom(s.now, s.tapped).length === 0,
  "tap.choose-piece": (_, s) =>
    [...s.now.board].filter((cell) => cell !== "-").length === 2 * s.now.game.pieces,
  "tap.reach": (f, s) => same(f.reach, slidesFrom(s.now, s.picked)),
};

const forcesBlock = (_, s) => s.after.moves.some((block) => mustBlock(s.after, block));
const saysBlock = (f, s) => f.isBlock === blocksAny(f, s);

/** The learner's voice. "You" is whoever made the scene's move. */
const YOU = {
  verdict: hasGrade,
  win: all(finishes, wins),
  fork: all(saysBlock, (_, s) => isWinningFork(s.before, s.move) && s.after.threatsOf(s.me).length === 2),
  "fork-next": (_, s) =>
    s.after.moves.some((block) => mustBlock(s.after, block) && hasWinningFork(s.after.after(block))),
  "fork-ready": all(wins, (_, s) => forkFollows(s.after)),
  "slower-win": graded("slower"),
  "last-square": all(fillsBoard, saysBlock),
  "no-line-left": (_, s) => !anyoneCanWin(s.after),
  block: blocks,
  "stop-fork": (_, s) => forksOf(s.before, s.them).includes(s.move),
  "spoil-fork": stopsForks,
  "stop-fork-by-threat": (_, s) =>
    forksOf(s.before, s.them).length > 0 &&
    s.after.moves.some((block) => mustBlock(s.after, block) && !isFork(s.after, block)),
  threat: forcesBlock,
  "in-the-way": all(keepsDraw, (_, s) => cutBy(s.before, s.move, s.them).length > 0),
  "open-lines": (f, s) => f.open === through(s.before, s.move).length,
  safe: keepsDraw,
  "missed-win": missedLine,
  "missed-fork": (f, s) => hasWinningFork(s.before) && !wins(f, s),
  "missed-forced-win": all(couldWin, graded("mistake")),
  "could-finish": all(missedLine, (f, s) =>
    s.before.threatsOf(s.me).some(({ lines }) => same(f.finished, lines)),
  ),
  "could-take": (f, s) =>
    couldWin(f, s) && !best(f, s) && isBest(s.before, f.better) && f.isFork === isFork(s.before, f.better),
  "left-open": all(leavesThreat, (f, s) => same(f.finished, linesIn(s.after.threatsOf(s.them)))),
  "fork-too-late": (_, s) => isFork(s.before, s.move) && hasThreat(s.after, s.them),
  "let-fork": (f, s) => !best(f, s) && hasWinningFork(s.after),
  "force-fork": (_, s) =>
    s.after.moves.some((block) => mustBlock(s.after, block) && isWinningFork(s.after, block)),
  "let-win": all(loses, graded("mistake")),
  "were-forked": all(wasLost, (_, s) => s.before.threatsOf(s.them).length > 1),
  "were-lost": all(wasLost, saysBlock),
  beaten: (f, s) => s.now.ending === f.winner,
  try: all(namesMove, best),
};

const everyMoveIsBest = (_, s) => same(bestOf(s.before), s.before.moves);
const pointsToMove = (f, s) => through(s.before, s.move).map(keyOf).includes(keyOf(f.look));

/** The scene's move is the one that the hints lead to. */
const HINTS = {
  title: (f, s) => f.step === s.step && f.last === 3,
  "lost-block": all(wasLost, blocksAny),
  lost: wasLost,
  win: (_, s) => s.after.ending === s.me,
  "block-and-fork": all(blocksAny, (_, s) => isWinningFork(s.before, s.move)),
  fork: (_, s) => isWinningFork(s.before, s.move),
  "threat-then-fork": (_, s) =>
    s.after.moves.some((block) => mustBlock(s.after, block) && hasWinningFork(s.after.after(block))),
  "prepare-forks": (_, s) => preparesForks(s.before, s.move, forksOf(s.after, s.me)),
  "stop-fork": stopsForks,
  "stop-fork-by-threat": (_, s) =>
    forksOf(s.before, s.them).length > 0 &&
    s.after.moves.some((block) => mustBlock(s.after, block) && !isFork(s.after, block)),
  block: blocksAny,
  "all-safe": all(keepsDraw, everyMoveIsBest),
  quiet: (_, s) =>
    !hasThreat(s.before, s.me) &&
    !hasThreat(s.before, s.them) &&
    trapsIn(s.before) > 0 &&
    cutBy(s.before, s.move, s.them).length + openThrough(s.before, s.move, s.me).length > 0,
  "any-line": all(pointsToMove, everyMoveIsBest),
  "look-along": all(pointsToMove, best),
  take: all(namesSquare, best),
  "holds-longest": graded("try"),
};

const WARNINGS = {
  mistake: all(namesSquare, graded("mistake")),
  "can-finish": missedLine,
  "about-to-finish": leavesThreat,
  "allows-fork": (_, s) => hasWinningFork(s.after),
  "forces-fork": (_, s) =>
    s.after.moves.some((block) => mustBlock(s.after, block) && isWinningFork(s.after, block)),
  "allows-win": all(loses, graded("mistake")),
  "lets-win-go": all(couldWin, graded("mistake")),
};

function fares(f, s, squares) {
  const hands = s.hands.filter((square) => isWorth(f.value, worthOf(s.before, square)));
  return f.count === hands.length && same(squares, distinct(hands));
}

const HANDS = {
  "for-squares": (f, s) => fares(f, s, f.squares),
  "for-numbers": (f, s) => fares(f, s, f.numbers),
};

const mayBlock = (f, s) => f.isBlock === blocksAny(f, s) && sameSet(f.blocked, blockedBy(s.before, s.move));
const threatsLeft = (s) => squaresIn(s.after.threatsOf(s.me));
const leavesLines = (f, s) => same(f.threat, linesIn(s.after.threatsOf(s.me)));
const leavesOneThreat = all(mayBlock, leavesLines, (_, s) => threatsLeft(s).length === 1);
const canBlock = (_, s) => s.after.moves.some((reply) => threatsLeft(s).includes(target(reply)));
const winsAtOnce = (spot) => !spot.ending && hasThreat(spot, spot.turn);
const hasNoDefence = (spot) => !spot.ending && spot.moves.every((reply) => winsAtOnce(spot.after(reply)));
const noDefence = (_, s) => hasNoDefence(s.after);
const winsInMoves = all(wins, (f, s) => f.moves === winnersMoves(s.after));
const soundForks = (spot, mark) =>
  distinct(
    forksOf(spot, mark)
      .filter((fork) => !hasThreat(spot.after(fork, mark), flip(mark)))
      .map(target),
  );
const lists = (squares, count, truth) => same(squares, truth) && count === truth.length;
const hasNoSafeSquare = (spot) => spot.moves.every((move) => finishedBy(spot, move).length > 0);
const costsNothing = (f, s) => threatsMadeBy(s.before, s.move).length === 0 && !blocksAny(f, s);
const namesBest = (f, s) => isBest(s.before, f.better);
const mirrorHolds = (spot) =>
  spot.moves.every((move) => {
    const next = spot.after(move);
    if (next.ending) return next.ending !== spot.turn;
    return finishedBy(next, 10 - move).length === 0 && mirrorHolds(next.after(10 - move));
  });

/** The other games. In misère, what the oracle calls a threat is a danger. */
const REASONS = {
  finishes: all(finishes, wins),
  "fills-board": fillsBoard,
  "third-time": (_, s) => s.after.ending === "draw" && s.after.timesSeen === 3,
  "wins-in": winsInMoves,

  forks: all(
    mayBlock,
    noDefence,
    (f, s) => lists(f.threats, f.count, threatsLeft(s)) && f.count > 1 && f.isMany === f.count > 2,
  ),
  unstoppable: all(leavesOneThreat, noDefence, (f, s) => same([f.square], threatsLeft(s)) && !canBlock(f, s)),
  forces: all(leavesOneThreat, wins, canBlock, (_, s) => !hasThreat(s.after, s.them)),
  squeezes: all(mayBlock, noDefence, (_, s) => !hasThreat(s.after, s.me)),
  "prepares-fork": all(mayBlock, wins, (f, s) => lists(f.forks, f.count, soundForks(s.after, s.me))),
  blocks,
  quiet: all(wins, countsOpen, (_, s) => !hasThreat(s.after, s.me)),

  "safe-slide": all(draws, (_, s) => origin(s.move) !== null),
  "no-line-left": (_, { after }) =>
    after.game.lines.every((line) => after.count(line, "X") > 0 && after.count(line, "O") > 0),
  spoils: cuts,
  safe: all(draws, countsOpen),
  threatens: all(draws, leavesLines),
  "stops-fork": all(stopsForks, (f, s) => lists(f.forks, f.count, soundForks(s.before, s.them))),
  traps: countsTraps,

  "missed-win": all(missedLine, (f, s) =>
    s.before.threatsOf(s.me).some(({ lines }) => same(f.finished, lines)),
  ),
  unblocks: (f, s) =>
    f.square === origin(s.move) &&
    s.after.threatsOf(s.them).some(({ square, lines }) => square === f.square && same(f.finished, lines)),
  "allows-line": theyFinish,
  "allows-fork": (f, s) =>
    isFork(s.after, f.reply) &&
    hasNoDefence(s.after.after(f.reply)) &&
    f.count === squaresIn(threatsMadeBy(s.after, f.reply)).length,
  "allows-threat": (f, s) =>
    threatsMadeBy(s.after, f.reply).length > 0 && hasNoDefence(s.after.after(f.reply)),
  "allows-forced-win": (f, s) => isWorth({ outcome: "win", moves: f.moves }, worthOf(s.after, f.reply)),

  "own-line": all(finishes, (_, s) => s.after.ending === s.them),
  "none-was-safe": (_, s) => hasNoSafeSquare(s.before),
  "no-safe-square": (_, s) => !s.after.ending && hasNoSafeSquare(s.after),
  "mirror-plan": (_, s) => s.move === 5 && mirrorHolds(s.after),
  mirrors: (_, s) => s.before.board[9 - s.move] === s.them || (s.move === 5 && mirrorHolds(s.after)),
  "never-first": (_, s) => mirrorHolds(s.after),
  "new-danger": (f, s) => lists(f.dangers, f.count, squaresIn(threatsMadeBy(s.before, s.move))),
  "fills-danger": blocksAny,
  "no-new-danger": costsNothing,
  "they-run-out": winsInMoves,
  "runs-out": (f, s) => winsBy(s.after, f.reply) && f.seemedSafe === costsNothing(f, s),
  "both-safe": draws,

  "all-equal": (f, { now }) =>
    now.moves.length > 1 && same(bestOf(now), now.moves) && f.isDraw === (now.value.result === "draw"),
  "most-traps"(f, { now }) {
    const squares = trickiest(now);
    return (
      f.losing === mostTraps(now) &&
      f.group === groupOf(squares) &&
      f.isOnly === (squares.length === 1) &&
      distinct(f.better).length === (f.group === "listed" ? 1 : 4) &&
      f.better.every((square) => squares.includes(square))
    );
  },
  "all-lose": graded("try"),
  slips: all(couldWin, graded("mistake")),
  better: all(graded("mistake"), namesBest, (f, s) => isWorth(f.value, worthOf(s.before, f.better))),
  "better-sooner": all(graded("slower"), namesBest),
  "better-longer": all(graded("quicker"), namesBest),
};

const CLAIMS = new Map(
  Object.entries({
    coach: COACH,
    "coach.you": YOU,
    hints: HINTS,
    "play.warning": WARNINGS,
    "present.hands": HANDS,
    reasons: REASONS,
  }).flatMap(([prefix, claims]) => Object.entries(claims).map(([key, check]) => [`${prefix}.${key}`, check])),
);

/** Labels and invitations, which say nothing about a position. */
export const NO_CLAIM =
  /^(coach\.(welcome|working|title\.(watch|hint)|why|close|read-aloud|show-me|stop|undo|clear|solver-.*|try-again)|play\.warning\.(title|switch|think|anyway))$/;

/** Arguments that mean the same in every fact. The checks above take who is who from the scene. */
const FIXED = { me: (s) => s.me, them: (s) => s.them, side: (s) => s.before.game.side };

/** Why a fact cannot be trusted, or null if every argument has been checked and is true. */
export function faultIn(fact, scene) {
  const check = CLAIMS.get(fact.tag) ?? (NO_CLAIM.test(fact.tag) && (() => true));
  if (!check) return "unknown tag";
  const read = ["tag"];
  const watched = new Proxy(fact, { get: (_, name) => read.push(name) && fact[name] });
  try {
    if (!check(watched, scene)) return "false";
  } catch (error) {
    if (error instanceof Impossible) return "false";
    throw error;
  }
  for (const name in fact) {
    if (name in FIXED && fact[name] !== FIXED[name](scene)) return "false";
    if (!(name in FIXED) && !read.includes(name)) return `unchecked ${name}`;
  }
  return null;
}
