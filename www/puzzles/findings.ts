// A diagnosis of a program's route or log, in the puzzle's words.
import { infoOf, moveOf } from "../engine/core.ts";
import type { Diagnosis, Puzzle, Walk } from "../engine/types.ts";
import { counted } from "../words.ts";
import { type PuzzleView, totalOf } from "./view.ts";

export const isWrongLine = ({ finding }: Diagnosis): boolean =>
  ["notTheStart", "unreachable", "tooLow", "tooHigh", "skipped"].includes(finding);

const START_SLIPS: Partial<Record<NonNullable<Diagnosis["slip"]>, string>> = {
  swapped: "Your program seems to swap its row and column.",
  shifted: "Your program seems to be off by one: the input counts from 1.",
};

/** The finding, and then what explains it. `printed` is the program's answer, and `best` the right cost. */
export function describeFinding(
  view: PuzzleView,
  puzzle: Puzzle,
  { finding, pick, keys, line, fromLine, cells, cost, slip, lostMove, walk }: Diagnosis & { walk: Walk },
  printed: string | null,
  best: number | null | undefined,
): string[] {
  const { walkers, picks, moves, answersWithRoute } = infoOf(puzzle);
  const count = walk.keys.length;
  const total = (amount: number): string => totalOf(view, amount);
  const spent = total(walk.clock[count]);
  const end = view.nameState(puzzle, [...walk.cells.subarray(-walkers.length)]);
  const state = cells.length > 0 ? view.nameState(puzzle, cells) : "a place off the board";
  const steering = picks.length > 0 ? `, steering ${walkers[pick].name}` : "";
  const forbidden = keys[count];
  const { refusals, deadEnd } = view.gameWords;
  const refusal = moveOf(puzzle, forbidden)
    ? (refusals?.[forbidden] ?? `${deadEnd ?? "A wall or the border is in the way"}.`)
    : `The keys are ${moves.map(({ key }) => key).join(", ")}.`;
  const lastMove = (): string =>
    `From line ${fromLine}${steering}, key ${view.describeMove(puzzle, walk, count - 1).replace(/^(\w: )?/, `${keys.at(-1)}: `)}`;

  switch (finding) {
    case "unjudged":
      return ["Your log plays under your own rules.", "Nothing is judged, and nothing is inferred."];
    case "unreadable":
      return [
        `This is neither a route nor a log. A route has only letters, and a log has ${walkers.length * 2 + 1} numbers a line.`,
      ];
    case "notTheStart":
      return [
        `Line ${line} is not this case's start at cost 0, which is where a search begins.`,
        `The start is ${view.nameState(puzzle, [...walk.cells])}. ${(slip && START_SLIPS[slip]) ?? "Run your program on this case alone."}`,
      ];
    case "route": {
      if (forbidden) return [`Move ${count + 1} (${forbidden}) is forbidden at ${end}${steering}.`, refusal];
      const where = walk.isWon ? `reaches ${view.goalName}` : `ends at ${end}, short of ${view.goalName},`;
      const isMiscounted = !answersWithRoute && printed !== null && printed !== String(walk.clock[count]);
      const length = answersWithRoute ? "" : ` of ${counted(count, "move")}`;
      return [
        `This route${length} is legal${steering}. It ${where} after ${spent}.`,
        isMiscounted ? `Your program printed ${printed}.` : "",
        walk.isWon && best && best < walk.clock[count] ? `The best route takes ${total(best)}.` : "",
        lostMove ? `Move ${lostMove} (${keys[lostMove - 1]}) is the first that lost time.` : "",
      ];
    }
    case "unreachable":
      return [
        `Line ${line} has ${state} after ${total(cost)}, but no move from an earlier line gives that.`,
        slip === "wraps"
          ? `Your program probably moved ${keys.at(-1)} from line ${fromLine}, and wrapped round the edge of the board.`
          : forbidden
            ? `Your program probably moved ${forbidden} from line ${fromLine}, which is forbidden. ${refusal}`
            : keys && `The nearest move leads to ${end} instead. ${lastMove()}`,
      ];
    case "tooLow":
    case "tooHigh":
      return [
        `Line ${line} has ${state} after ${total(cost)}, which is too ${finding === "tooLow" ? "low" : "high"}.`,
        `The cheapest way from the other lines takes ${spent}. ${count > 0 ? lastMove() : ""}`,
      ];
    case "skipped":
      return [`The log never takes ${state}, which a best route passes after ${spent}.`, lastMove()];
    case "worsePick":
      return [
        `No line goes wrong${steering}, but that pick ${walk.isWon ? `takes ${spent}` : "has no route"}.`,
        "The other pick does better, and the log has no search for it.",
      ];
    case "notTheBest":
      return [
        `No line breaks the rules${steering}, but the log ${line > 0 ? `comes to ${view.goalName} after ${spent}` : `ends short of ${view.goalName}`}.`,
        best ? `The best route takes ${total(best)}.` : "",
      ];
    case "right":
      if (!walk.isWon)
        return [
          "No line goes wrong, and there is no route.",
          printed === null ? "" : "Look at what is printed then.",
        ];
      return line > 0
        ? [
            `No line goes wrong: line ${line} is at ${view.goalName} after ${spent}, which is the best.`,
            printed === null
              ? ""
              : "Look at how the answer is put together and printed, and at what is kept between cases.",
          ]
        : [
            `No line goes wrong, but none is at ${view.goalName}. One more move gets there after ${spent}, which is the best.`,
            count > 0 && printed !== null
              ? `${lastMove()} Look at that move, and at how the answer is printed.`
              : "",
          ];
  }
}
