// The lessons, one idea each. A test checks each fact that they state.
import { drawn, type Example } from "./example.ts";

const BOG = drawn(
  "terrain",
  "...............",
  "...............",
  "......252......",
  ".....25552.....",
  ".S....555....G.",
  ".....25552.....",
  "......252......",
  "...............",
  "...............",
);

const FIELD = drawn(
  "terrain",
  "..............",
  ".S............",
  "......#.......",
  "......#.......",
  "......#.......",
  "..........##..",
  "..............",
  "............G.",
  "..............",
);

const FORKS = drawn(
  "+-+-+-+-+-+-+",
  "|S          |",
  "+ +-+-+ +-+ +",
  "| |     |   |",
  "+ + +-+-+ +-+",
  "|   |G      |",
  "+ +-+ +-+-+ +",
  "|     |     |",
  "+-+-+-+-+-+-+",
);

/** Every lesson has a key step. */
const LESSONS: (Omit<Example, "keyStep"> & Required<Example>["keyStep"])[] = [
  {
    id: "bfs-shortest",
    title: "BFS works",
    teaches:
      "Every move costs 1, so the first route that BFS finds is a shortest: 6 moves, where DFS walks 10.",
    step: 8,
    point: "Every cell up to 3 moves away has been taken, and all that wait are 4 away. BFS works in layers.",
    source: FORKS,
    algorithms: ["bfs"],
  },
  {
    id: "dfs-stack",
    title: "DFS dives, with a stack",
    teaches:
      "Swap the queue for a stack, and the search follows one passage to its end. Its route has 10 moves, where 6 would do.",
    step: 13,
    point:
      "A dead end. On top of the stack lies the cell pushed at step 9, so DFS backs up to the latest fork.",
    source: FORKS,
    algorithms: ["dfs"],
  },
  {
    id: "mud",
    title: "Mud makes BFS fail",
    teaches:
      "BFS counts moves and not cost. Its 10 moves through the mud cost 22, and 14 moves round it cost 14.",
    step: 13,
    point:
      "BFS finds a way to row 1, column 6 that costs 7 and not 19. It has seen that cell, so it ignores the way.",
    source: drawn("terrain", "#.....#####", "#.###.#####", "S.555.....G"),
    algorithms: ["bfs", "dijkstra"],
  },
  {
    id: "dijkstra",
    title: "Uniform-cost search (Dijkstra)",
    teaches:
      "Always take the cheapest waiting cell. Then no cheaper way to it can turn up, and the route is the best: 10.",
    step: 27,
    point:
      "This cell is 8 moves away and costs 8. The water beside the start is 1 move away, costs 9, and still waits.",
    source: drawn("terrain", ".........", "..22222..", ".S99952G.", "..25552..", "........."),
    algorithms: ["dijkstra"],
  },
  {
    id: "astar",
    title: "A* saves work",
    teaches:
      "A* adds a heuristic, a guess at what is left, and so looks towards the goal. Both find a route that costs 18.",
    step: 43,
    point: "A* is done after 43 steps. Dijkstra has spread in every direction, and needs 132.",
    source: BOG,
    algorithms: ["astar", "dijkstra"],
  },
  {
    id: "weight",
    title: "Too much weight",
    teaches: "With the heuristic times 4, A* takes 13 steps and not 43, but its route costs 24 and not 18.",
    step: 6,
    point: "The mud costs 5, but being one cell nearer now counts for 4. So the weighted search wades in.",
    source: BOG,
    algorithms: ["astar", "astar"],
    options: { weight: 4 },
  },
  {
    id: "pairs",
    title: "A state can be a pair",
    teaches:
      "One key moves both penguins, so a state is a pair of cells. The same search then finds the best route: 25\u00a0s.",
    step: 3,
    point:
      "The edge kept Gurin on the start cell while Malon moved. One cell is the same, but the pair is new.",
    source: drawn("..H..", ".X...", ".....", "3 1", "3 4"),
    algorithms: ["dijkstra"],
  },
  {
    id: "ties",
    title: "Ties matter",
    teaches:
      "Every cell between S and G has g + h = 17. With the oldest first A* takes 84 of them, and with the deepest first 18.",
    step: 18,
    point:
      "Deepest first is done after 18 steps. Oldest first spreads as BFS does, through cells that all tie.",
    source: FIELD.replaceAll("#", "."),
    algorithms: ["astar", "astar"],
    options: { ties: "oldest" },
  },
  {
    id: "estimates",
    title: "A better heuristic does less work",
    teaches:
      "Both heuristics are admissible: never too high. The straight line is lower, so it takes 77 steps where Manhattan takes 18.",
    step: 18,
    point:
      "At the start the straight line says 12, and Manhattan says 17, which is the true cost. The closer one is done.",
    source: FIELD,
    algorithms: ["astar", "astar"],
    options: { estimate: "straight" },
  },
  {
    id: "reopening",
    title: "Never too high is not enough",
    teaches:
      "This heuristic is admissible but not consistent. A* still finds the best route, 8, but must take 2 cells twice.",
    step: 10,
    point:
      "A high h held this cell back. Its neighbour was explored at 5 meanwhile, and is now reopened at 3.",
    source: drawn("terrain", "....#..", "S...5#G", "..#...."),
    algorithms: ["astar"],
    options: { estimate: "patchy" },
  },
  {
    id: "too-high",
    title: "Manhattan is too high with diagonals",
    teaches:
      "A diagonal costs 14.1, but Manhattan counts it as 20. With it A* finds a route of 134.1, where the octile heuristic finds 110.7.",
    step: 1,
    point: "At the start Manhattan says 140, though the whole route costs only 110.7. It is not admissible.",
    source: drawn(
      "terrain diagonal",
      "..##........",
      ".S..........",
      "...#........",
      "...#........",
      "...#........",
      "...#........",
      "..........G.",
      "............",
    ),
    algorithms: ["astar", "astar"],
    options: { estimate: "manhattan" },
  },
  {
    id: "jumping",
    title: "Jumping saves work",
    teaches:
      "Both find 144.9. Jump point search takes 7 steps where A* takes 44, since it only looks at the cells in between.",
    step: 1,
    point: "Rays pass over open floor. They stop only beside a corner, where a new way opens.",
    source: drawn(
      "terrain diagonal",
      "..............",
      "......#.......",
      "......#.....G.",
      "......#.......",
      "......#.......",
      ".S....#.......",
      "......####....",
      "..............",
      "..............",
    ),
    algorithms: ["jps", "astar"],
  },
];

export const COURSE: Example[] = LESSONS.map(({ step, point, ...lesson }, place) => ({
  ...lesson,
  keyStep: { step, point },

  title: `${place + 1}. ${lesson.title}`,
}));
