// A whole Battleship bot. Copy it, make it cleverer, and measure it:
//
//   battleship duel "bot:node bot.js" classic
//
// stdout is for answers only. To see what your bot thinks, use console.error.
const readline = require('node:readline');

let rows, columns, lengths, mayTouch;
let untried; // the squares that we have not fired at, as [row, column] from 0
let hits; // the squares that we have hit since a ship last sank

const random = (count) => Math.floor(Math.random() * count);
const letters = (row) =>
  (row < 26 ? '' : letters(Math.floor(row / 26) - 1)) + String.fromCharCode(65 + (row % 26));
const nameOf = ([row, column]) => letters(row) + (column + 1);
const allSquares = () =>
  Array.from({ length: rows * columns }, (_, at) => [Math.floor(at / columns), at % columns]);

function newGame(size, touch, _turns, ships) {
  [rows, columns] = size.split('x').map(Number);
  lengths = ships.split(',').map(Number);
  mayTouch = touch === 'touch';
  untried = allSquares();
  hits = [];
}

// Drops the ships anywhere, and starts again when one does not fit.
function place() {
  const gap = mayTouch ? 1 : 2;
  const isClear = ([row, column], ships) =>
    row < rows &&
    column < columns &&
    ships.flat().every(([r, c]) => Math.abs(r - row) >= gap || Math.abs(c - column) >= gap);
  let ships = [];
  while (ships.length < lengths.length) {
    const [row, column, down] = [random(rows), random(columns), random(2)];
    const ship = Array.from({ length: lengths[ships.length] }, (_, along) =>
      down ? [row + along, column] : [row, column + along],
    );
    ships = ship.every((square) => isClear(square, ships)) ? [...ships, ship] : [];
  }
  return ships.map((ship) => `${nameOf(ship[0])}-${nameOf(ship.at(-1))}`).join(' ');
}

// Fires beside a hit if it can, and otherwise anywhere. This is the place to start improving.
function aim() {
  const beside = untried.filter(([row, column]) =>
    hits.some(([r, c]) => Math.abs(r - row) + Math.abs(c - column) === 1),
  );
  const choices = beside.length > 0 ? beside : untried;
  return nameOf(crossOff(choices[random(choices.length)]));
}

function crossOff(square) {
  untried = untried.filter((other) => String(other) !== String(square));
  return square;
}

// A resumed game tells the results of earlier shots, so those squares are crossed off here too.
function learn(name, result) {
  const square = crossOff(allSquares().find((square) => nameOf(square) === name));
  if (result === 'hit') hits.push(square);
  if (result === 'sunk') hits = [];
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const [word, ...rest] = line.split(' ');
  if (word === 'battleship') console.log('ready Example');
  if (word === 'game') newGame(...rest);
  if (word === 'place') console.log(place());
  if (word === 'fire') console.log(Array.from({ length: Number(rest[0]) }, aim).join(' '));
  if (word === 'result') learn(...rest);
  if (word === 'quit') process.exit();
});
