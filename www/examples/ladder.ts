// Puzzles to play one after the other: three of each, each longer than the last. A test checks that.
import type { Kind } from "../engine/types.ts";
import { drawn, type Example } from "./example.ts";

const RUNGS: [Kind, string, string][] = [
  ["binary-land", "Out of step", drawn("..H..", ".X...", ".....", "3 1", "3 3")],
  ["binary-land", "A helping wing", drawn("...H...", ".X...X.", ".O.X...", "3 2", "3 6")],
  [
    "binary-land",
    "Two halls",
    drawn("...H....O", ".XXXX.XX.", "..O.X....", ".X..X.XXX", "....X....", "5 4", "5 9"),
  ],
  [
    "wall-maze",
    "Round the corner",
    drawn(
      "+-+-+-+-+-+",
      "|S    |   |",
      "+ +-+ + + +",
      "|   |   | |",
      "+-+ +-+-+ +",
      "|     |G  |",
      "+-+-+-+-+-+",
    ),
  ],
  [
    "wall-maze",
    "The far door",
    drawn(
      "+-+-+-+-+-+-+-+",
      "|             |",
      "+ +-+-+ +-+-+ +",
      "| |   | |   | |",
      "+ + + +-+ + + +",
      "|S  |   |G| | |",
      "+ +-+-+-+-+ + +",
      "|     |       |",
      "+-+-+-+-+-+-+-+",
    ),
  ],
  [
    "wall-maze",
    "The snail",
    drawn(
      "+-+-+-+-+-+-+-+-+",
      "|S      |       |",
      "+ +-+-+ + +-+-+ +",
      "| |       |   | |",
      "+ + +-+-+-+ + + +",
      "| | |       | | |",
      "+ + + +-+-+ + + +",
      "|   | |G    | | |",
      "+ +-+ +-+-+-+ + +",
      "|   |   |       |",
      "+-+-+-+-+-+-+-+-+",
    ),
  ],
  ["terrain", "Wet feet", drawn("terrain", ".22..", "S.9.G", "..5..")],
  ["terrain", "The ford", drawn("terrain", "S.299...", ".2595.#.", "..252.2.", ".#995#.G")],
  [
    "terrain",
    "The long marsh",
    drawn("terrain", "S2.55..9..", ".5.#2.59.#", ".9..2#.5..", "..#9.5.#2.", "5...2...5G"),
  ],
];

export const LADDER: (Example & { kind: Kind })[] = RUNGS.map(([kind, title, source], place) => ({
  id: `ladder-${place + 1}`,
  kind,
  title: `Puzzle ${place + 1} of ${RUNGS.length}: ${title}`,
  teaches: "",
  source,
}));
