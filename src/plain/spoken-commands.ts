import { Battle } from '../domain/battle';
import { failure, type Result, success } from '../domain/result';
import type { Ship } from '../domain/ship';
import { opponentOf } from '../domain/shot';
import { includesSquare, type Square } from '../domain/square';
import { isClosedToShots, type Knowledge, type TargetView } from '../domain/target-view';
import { shipCounts, shipText, shootingText, volleyLines } from '../formats/game-text';
import { rowLabel, rowNumberOfLabel, squareName } from '../formats/square-text';
import { capitalised, counted, joinWithAnd } from '../formats/words';
import type { Player } from '../session/player';
import { factsForPlainMode, toolStatusLines } from './battle-report';
import type { LineIo, WordCommand } from './dialogue';

// Commands that describe the game in sentences, because a screen reader would read a board out as
// 100 symbols.

/** The word for each state of a square, in the order in which states are listed. */
const SQUARE_STATE_WORDS = {
  ship: 'ship',
  hit: 'hit',
  sunk: 'sunk',
  miss: 'miss',
  sighted: 'ship sighted',
  clear: 'proven empty',
  swept: 'swept',
  land: 'land',
};

/** One side's board: what is known of it, and the ships that the player is allowed to see. */
interface DescribedBoard {
  readonly title: string;
  readonly known: TargetView;
  readonly ships: readonly Ship[];
}

export function screenReaderCommands(player: Player, io: LineIo): Record<string, WordCommand> {
  const line = (kind: 'row' | 'column', example: string): WordCommand => ({
    help: `tell what is known along it, as in ${kind} ${example}`,
    takesArgument: true,
    run: (text): void => {
      const squares = lineNamed(kind, text, player.game.view);
      if (!squares.ok) return io.note(squares.problem);
      const name = `${capitalised(kind)} ${text.toUpperCase()}`;
      io.say(...boardsToDescribe(player).map((board) => lineText(name, squares.value, board)));
    },
  });
  return {
    status: { help: 'tell how the game stands', run: (): void => io.say(...status(player)) },
    fleet: { help: 'tell the state of each ship', run: (): void => io.say(...fleets(player)) },
    last: { help: 'tell the latest shots again', run: (): void => io.say(...latestShots(player)) },
    row: line('row', 'E'),
    column: line('column', '5'),
  };
}

/**
 * The board that the player fires at comes first. Two players at one keyboard are not told where
 * any ship afloat lies.
 */
function boardsToDescribe({ game, side, fleet, facts: { players } }: Player): DescribedBoard[] {
  const title = players.you ? 'enemy waters' : players.fleetTitle(opponentOf(side));
  const target = { title, known: game.viewOf(side), ships: [] };
  if (!fleet) return [target];
  const known = game.viewOf(opponentOf(side));
  if (players.you) return [target, { title: 'your fleet', known, ships: fleet.ships }];
  return [target, { title: players.fleetTitle(side), known, ships: [] }];
}

function status(player: Player): string[] {
  const { game, side, facts } = player;
  const known = game.viewOf(side);
  const open = joinWithAnd(known.openHits.map(squareName));
  const sighted = joinWithAnd(known.sighted.map(squareName));
  const afloat = boardsToDescribe(player)
    .filter(({ known: { ships } }) => ships.length > 0)
    .map(({ title, known: { afloat, ships } }) => {
      return `${capitalised(title)}: ${afloat.length} of ${counted(ships.length, 'ship')} afloat.`;
    });
  const fired = known.shots.length > 0 ? shootingText(known) : 'no shots yet';
  return [
    `${facts.players.name(side)}: ${fired}.`,
    ...afloat,
    ...(open ? [`Hit and not sunk: ${open}.`] : []),
    ...(sighted ? [`Sighted and not hit: ${sighted}.`] : []),
    ...(game instanceof Battle ? toolStatusLines(game, side) : []),
  ];
}

function fleets(player: Player): string[] {
  return boardsToDescribe(player)
    .toReversed()
    .flatMap(({ title, known, ships }) => {
      if (ships.length > 0) return ships.map((ship) => shipStateText(ship, known));
      if (known.ships.length === 0) return 'A hunt names no ships.';
      const sunk = known.sunk.length > 0 ? ` Sunk: ${joinWithAnd(known.sunk.map(shipText))}.` : '';
      return `${capitalised(title)}: ${joinWithAnd(shipCounts(known.afloat))} afloat.${sunk}`;
    });
}

function shipStateText(ship: Ship, { knowledge }: TargetView): string {
  const hits = ship.squares.filter((square) => isClosedToShots(knowledge.at(square)));
  const damage = hits.length > 0 ? `hit at ${joinWithAnd(hits.map(squareName))}` : 'unharmed';
  return `Your ${shipText(ship)} is ${hits.length === ship.length ? 'sunk' : damage}.`;
}

/** Describes the player's last move, and every move since. */
function latestShots({ game, side, facts }: Player): string[] {
  const own = game.volleys.findLastIndex((volley) => volley.side === side);
  const lines = game.volleys
    .slice(Math.max(0, own))
    .flatMap((volley) => volleyLines(factsForPlainMode(facts).players, volley));
  return lines.length > 0
    ? lines.map((line) => `Last: ${line.replace(/ fires? at /, ' at ').replace(/\.$/, '')}.`)
    : ['No shot has been fired.'];
}

function lineNamed(kind: 'row' | 'column', text: string, { size }: TargetView): Result<Square[]> {
  const isLetters = kind === 'row' && /^[a-z]+$/i.test(text);
  const index = (isLetters ? rowNumberOfLabel(text.toUpperCase()) : Number(text)) - 1;
  const squares = size.squares().filter((square) => square[kind] === index);
  const range = kind === 'row' ? `A to ${rowLabel(size.rows - 1)}` : `1 to ${size.columns}`;
  return squares.length > 0 ? success(squares) : failure(`Name a ${kind} from ${range}.`);
}

function lineText(name: string, squares: readonly Square[], board: DescribedBoard): string {
  const { title, known, ships } = board;
  const stateOf = (square: Square): Knowledge | 'ship' => {
    const knowledge = known.knowledge.at(square);
    const isShip = ships.some((ship) => includesSquare(ship.squares, square));
    return isShip && knowledge === 'unknown' ? 'ship' : knowledge;
  };
  const parts = Object.entries(SQUARE_STATE_WORDS).flatMap(([state, word]) => {
    const names = squares.filter((square) => stateOf(square) === state).map(squareName);
    return names.length > 0 ? `${word} at ${joinWithAnd(names)}` : [];
  });
  const rest = ships.length > 0 ? 'open water' : 'unknown';
  if (parts.length === 0) return `${name} of ${title} is all ${rest}.`;
  const hasRest = squares.some((square) => stateOf(square) === 'unknown');
  return `${name} of ${title}: ${parts.join('; ')}.${hasRest ? ` The rest is ${rest}.` : ''}`;
}
