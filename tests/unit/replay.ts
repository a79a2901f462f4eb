// The rules once more, plainly and apart from the core, to replay its routes against.
const STEPS = { E: [0, 1], S: [1, 0], W: [0, -1], N: [-1, 0] };
const MIRRORED = { E: "W", W: "E", N: "N", S: "S" };

const beside = ({ row, column }, key) => ({ row: row + STEPS[key][0], column: column + STEPS[key][1] });
const apart = (first, second) => Math.abs(first.row - second.row) + Math.abs(first.column - second.column);

function replayLand(land, keys, controlled) {
  const ground = ({ row, column }) =>
    row < 1 || column < 1 || row > land.rows || column > land.columns
      ? "X"
      : String.fromCharCode(land.cells[(row - 1) * land.columns + column - 1]);
  const walked = (cell, key) =>
    ground(cell) === "O" || ground(beside(cell, key)) === "X" ? cell : beside(cell, key);
  let [mine, other] = controlled === "malon" ? [land.malon, land.gurin] : [land.gurin, land.malon];
  let seconds = 0;
  for (const key of keys) {
    const [isMineStuck, isOtherStuck] = [ground(mine) === "O", ground(other) === "O"];
    if (isMineStuck && isOtherStuck) return null;
    if (key === "R") {
      if (isMineStuck === isOtherStuck || apart(mine, other) !== 1) return null;
      mine = other = isMineStuck ? other : mine;
      seconds += 11;
    } else {
      [mine, other] = [walked(mine, key), walked(other, MIRRORED[key])];
      seconds += isMineStuck ? 3 : isOtherStuck ? 2 : 5;
    }
  }
  return ground(mine) === "H" && ground(other) === "H" ? seconds : null;
}

function replayMaze(maze, keys) {
  let at = maze.start;
  for (const key of keys) {
    if (maze.walls[(at.row - 1) * maze.columns + at.column - 1] & (1 << "ESWN".indexOf(key))) return null;
    at = beside(at, key);
  }
  return maze.goals.some((goal) => apart(goal, at) === 0) ? keys.length : null;
}

function replayTerrain({ rows, columns, costs, start, goals }, keys) {
  let [at, sum] = [start, 0];
  for (const key of keys) {
    at = beside(at, key);
    const cost = costs[(at.row - 1) * columns + at.column - 1];
    if (!cost || at.column < 1 || at.column > columns || at.row > rows) return null;
    sum += cost;
  }
  return goals.some((goal) => apart(goal, at) === 0) ? sum : null;
}

/** What a solution's keys cost, or null where they break a rule or do not win. */
export function replay(puzzle, { moves, controlled }) {
  if (moves === null) return null;
  if (puzzle.kind === "terrain") return replayTerrain(puzzle, moves);
  return puzzle.kind === "binary-land" ? replayLand(puzzle, moves, controlled) : replayMaze(puzzle, moves);
}
