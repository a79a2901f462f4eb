// What a student hands in, from the assignment and the work alone.
import { walk } from "../../engine/core.ts";
import { type Assignment, countRight, firstTries, type Work } from "../../viewer/maze/assignment.ts";
import { counted, figure } from "../../words.ts";
import { type StepRow, shortName } from "../steps/rows.ts";
import type { AppViewer } from "../viewer.ts";

export interface HandIn {
  facts: string[];
  columns: string[];
  rows: StepRow[];
}

export const taskOf = ({ narration }: AppViewer, { strategy, steps }: Assignment): string =>
  strategy
    ? `Predict ${counted(steps, "step")} of ${narration.nameOf({ strategy })}.`
    : "Find the best route.";

function games({ narration }: AppViewer, { puzzle }: Assignment, { wins }: Work): HandIn {
  const rows = wins.map(({ pick, keys }, at): StepRow => {
    const cost = walk(puzzle, pick, keys).clock.at(-1) ?? 0;
    return [at + 1, narration.pickName(pick), keys, narration.amountOrNone(cost)];
  });
  const columns = ["Attempt", "Steered", "Moves", "Cost"];
  return { facts: [`Won: ${counted(wins.length, "game")}.`], columns, rows };
}

function picks(viewer: AppViewer, assignment: Assignment, { attempts }: Work): HandIn {
  const facts = [`Task: ${taskOf(viewer, assignment)} A cell is ${viewer.view.value.cellOrder}.`];
  const rows = attempts.flatMap((guesses, at) => {
    const tries = firstTries(guesses);
    const score = `${countRight(tries)} of ${tries.length} right at the first try`;
    if (tries.length > 0) facts.push(`Attempt ${at + 1}: ${score}.`);
    return tries.map(({ step, state, isRight }): StepRow => {
      const count = guesses.filter((guess) => guess.step === step).length;
      const name = shortName(viewer, assignment, state);
      return [at + 1, figure(step + 1), name, isRight ? "yes" : "no", `${count}`];
    });
  });
  return { facts, columns: ["Attempt", "Step", "First pick", "Right", "Tries"], rows };
}

export function handIn(viewer: AppViewer, assignment: Assignment, work: Work): HandIn {
  const { name, left } = work;
  const sheet = (assignment.strategy ? picks : games)(viewer, assignment, work);
  const unit = assignment.strategy ? "step" : "move";
  sheet.facts.unshift(`Assignment: ${assignment.title}`, `Name: ${name}`);
  if (left) sheet.facts.push(`Left the assignment at ${unit} ${left.step} of attempt ${left.attempt}.`);
  return sheet;
}

/** With tabs, which a mail and a spreadsheet both keep. What people typed never begins a cell, where it could be a formula. */
export function asText({ facts, columns, rows }: HandIn): string {
  const lines = facts.map((fact) => [fact.replace(/\s/g, " ")]);
  return [...lines, columns, ...rows].map((cells) => cells.join("\t")).join("\n");
}
