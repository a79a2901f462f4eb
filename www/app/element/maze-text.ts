// The maze that an author wrote between the tags.
import { type Fault, readText } from "../../engine/reading.ts";
import { type MazeFile, newFile } from "../../viewer/maze/maze-file.ts";

/** Without the blank lines around it, and without the indentation that its lines share. */
function unindented(text: string): string {
  // What follows the tag on its own line has no indentation to share.
  const [besideTag, ...below] = text.trimEnd().split(/\r?\n/);
  const indent = below.reduce(
    (least, line) => (/\S/.test(line) ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return [besideTag, ...below.map((line) => line.slice(indent))].join("\n").replace(/^\s*\n/, "");
}

/** A `<pre>` inside keeps formatters and Markdown away from the maze. */
export const mazeText = (element: Element): string =>
  unindented((element.querySelector("pre") ?? element).textContent ?? "");

export function readMaze(text: string): MazeFile | Fault {
  if (!text) return { message: "There is no maze between the <maze-scope> tags." };
  const reading = readText(text);
  if (!("fault" in reading)) return newFile("Maze", reading.puzzles, { warnings: reading.warnings });
  const { fault } = reading;
  if (!fault.isDoubt) return fault;
  return { ...fault, message: `${fault.message} Write # for a wall, S for the start and G for a goal.` };
}
