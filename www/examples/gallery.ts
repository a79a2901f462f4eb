// The built-in mazes. A test checks each fact that these sentences state.
import { generate, parseText } from "../engine/core.ts";
import type { Kind, Puzzle, Recipe } from "../engine/types.ts";
import landSamples from "./binary-land-samples.txt?raw";
import { COURSE } from "./course.ts";
import { drawn, type Example } from "./example.ts";
import { LADDER } from "./ladder.ts";
import mazeSample from "./wall-maze-sample.txt?raw";

const maze = (style: string, seed: number, rows: number, columns: number): Recipe => ({
  kind: "wall-maze",
  style,
  seed: String(seed),
  count: 1,
  rows,
  columns,
});

const LAND_SAMPLES: Example = {
  id: "land-samples",
  title: "Five penguin mazes",
  teaches: "The five published cases of ZOJ 3478. The fifth needs a rescue.",
  source: landSamples,
  index: 1,
};

const LOOPS: Example = {
  id: "loops",
  title: "Loops",
  teaches: "With many ways round, DFS walks 97 moves where BFS finds 69.",
  source: maze("braid", 7, 15, 20),
  algorithms: ["bfs", "dfs"],
};

const LAKE: Example = {
  id: "lake",
  title: "Round the lake",
  teaches: "The straight way wades through mud and water, at a cost of 53. The long way round costs 22.",
  source: drawn(
    "terrain",
    "..222....##...",
    ".22222....#...",
    "..225552......",
    "..2559955.##..",
    ".S25999952..G.",
    "..25999955.22.",
    "#..5599952222.",
    "##.255555222..",
    "#...22552.2..#",
    "............##",
  ),
};

/** Rooms, doors and pillars, as a game would have them. */
const KEEP = drawn(
  "terrain diagonal",
  "..........#..............#......",
  "..........#..............#...G..",
  "...##.....#...##....##...#......",
  "...##.........##....##...#......",
  ".........................###..##",
  "..........#..............#......",
  "####..#####...##....##...#......",
  "..........#...##....##..........",
  "..........#.....................",
  "..........#######..#######......",
  "...####...#..............#..##..",
  "......#...#..............#..##..",
  "......#.......#######....#......",
  "..............#.....#....###..##",
  "..........#...#.....#...........",
  "..S.......#...###.###...........",
  "..........#..............#......",
  "..........#..............#......",
);

export const GALLERY: Record<string, Example[]> = {
  "Binary Land": [
    LAND_SAMPLES,
    {
      id: "astar-saves",
      title: "A* on pairs",
      teaches: "Dijkstra and A* both find 100\u00a0s, and A* explores under a tenth of the states.",
      source: { kind: "binary-land", style: "stage", seed: "1", count: 1, rows: 10, columns: 15 },
      algorithms: ["dijkstra", "astar"],
    },
    {
      id: "pick",
      title: "The pick matters",
      teaches: "As Gurin it takes 96\u00a0s, and as Malon 79\u00a0s. A solution must try both.",
      source: "......X\n.X.XX..\n..XOHX.\n...X...\nX...X..\n2 7\n4 2",
    },
    {
      id: "on-purpose",
      title: "A web on purpose",
      teaches: "Getting stuck pays: 42\u00a0s with the web, and 95\u00a0s once you erase it.",
      source: ".X.X....X\nX....X...\n.....X.X.\n.H.......\n.O..XXX..\n4 4\n4 8",
    },
    {
      id: "four-rescues",
      title: "Webs everywhere",
      teaches: "The best route takes four rescues.",
      source: ".OX.....X\n.O..X...H\nXX.XX.X..\nX...X....\nX.XO..X..\nXOO..O.O.\n2 1\n2 4",
    },
    {
      id: "never",
      title: "So near",
      teaches:
        "In a symmetric room the mirror keeps them apart: each reaches the heart, but never both at once.",
      source: "..H...\n......\n.X..X.\n......\n4 1\n4 6",
    },
  ],
  "Wall Maze": [
    {
      id: "maze-sample",
      title: "POJ 2935 sample",
      teaches: "The published case, whose answer is NEEESWW.",
      source: mazeSample,
    },
    LOOPS,
    {
      id: "trap",
      title: "Greedy is trapped",
      teaches: "Greedy takes the door that faces the goal, and ends with a longer route than A*.",
      source: drawn(
        "+-+-+-+-+-+-+-+-+-+-+-+",
        "|                     |",
        "+ +-+-+-+-+-+-+-+-+-+ +",
        "| |   |       |     | |",
        "+ + + + +-+-+ + +-+ + +",
        "|S  | | |   | | |    G|",
        "+ + + + + + + + + + + +",
        "| | |   |   |   |   | |",
        "+ +-+-+-+-+-+-+-+-+-+ +",
        "|                     |",
        "+-+-+-+-+-+-+-+-+-+-+-+",
      ),
      algorithms: ["greedy", "astar"],
    },
    {
      id: "no-help",
      title: "A* is no help",
      teaches: "Winding passages make distance a poor guide: A* saves under 2% of BFS's work.",
      source: maze("backtracker", 4, 15, 20),
      algorithms: ["bfs", "astar"],
    },
    {
      id: "both-ends",
      title: "From both ends",
      teaches: "Two waves that meet explore under two thirds of the cells that one does.",
      source: maze("rooms", 3, 18, 24),
      algorithms: ["bfs", "bidirectional"],
    },
    {
      id: "million",
      title: "A million cells",
      teaches: "1000 rows of 1000. Zoom in while it runs.",
      source: maze("braid", 1, 1000, 1000),
    },
  ],
  Terrain: [
    LAKE,
    {
      id: "deepening",
      title: "IDA*",
      teaches:
        "It takes 21 steps in 4 rounds, where A* takes 13. In return at most 2 cells wait, and not 13.",
      source: drawn(
        "terrain",
        "..#.2....",
        ".2....2.#",
        ".222#...2",
        "#2S#.2.G#",
        "..#2..2..",
        "...#.#...",
        ".#....22.",
      ),
      algorithms: ["idastar", "astar"],
    },
    {
      id: "keep",
      title: "A game's map",
      teaches: "With diagonals, jump point search crosses the keep in 27 steps, where A* takes 143.",
      source: KEEP,
      algorithms: ["jps"],
    },
  ],
};

export const EXAMPLES: Example[] = [...COURSE, ...Object.values(GALLERY).flat()];

/** What each puzzle opens on. */
export const FIRST_EXAMPLES: Record<Kind, Example> = {
  "binary-land": LAND_SAMPLES,
  "wall-maze": LOOPS,
  terrain: LAKE,
};

export const exampleWithId = (id: string | null): Example | undefined =>
  [...EXAMPLES, ...LADDER].find((example) => example.id === id);

/** `longestSide` shrinks a generated maze, for a thumbnail. */
export function exampleCases({ source }: Example, longestSide = Infinity): Puzzle[] {
  if (typeof source === "string") return parseText(source);
  return generate({
    ...source,
    rows: Math.min(source.rows, longestSide),
    columns: Math.min(source.columns, longestSide),
  });
}
