// As much of a shell as the docs' examples use, so that they are checked where there is no `sh`.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { COMMAND_FOLDER } from "./command.ts";

const BUILT_IN = {
  echo: (words) => `${words.join(" ")}\n`,
  printf: ([text]) => text.replaceAll("\\n", "\n"),
  tail: ([, count], input) =>
    input
      .split(/(?<=\n)/)
      .slice(-count)
      .join(""),
};

/** What a terminal shows for a line of pipes, single quotes, `> FILE` and `2> /dev/null`. */
export function shownBy(line, cwd) {
  const env = { ...process.env, PATH: COMMAND_FOLDER + delimiter + process.env.PATH };
  // Both streams go to one file, which keeps their order.
  const screenFile = join(cwd, ".screen");
  const screen = openSync(screenFile, "w");
  const stages = line.split(" | ");
  let input = "";
  for (const [index, stage] of stages.entries()) {
    const [, call, file, isQuiet] = stage.match(/^(.*?)(?: > (\S+))?( 2> \/dev\/null)?$/);
    const [program, ...words] = [...call.matchAll(/'(.*?)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
    const isShown = index === stages.length - 1 && !file;
    if (program in BUILT_IN) {
      input = BUILT_IN[program](words, input);
      if (isShown) writeFileSync(screen, input);
    } else {
      const stdio = ["pipe", isShown ? screen : "pipe", isQuiet ? "ignore" : screen];
      const { stdout, error } = spawnSync(program, words, { cwd, env, input, stdio, encoding: "utf8" });
      if (error) throw error;
      input = stdout;
    }
    if (file) writeFileSync(join(cwd, file), input);
  }
  closeSync(screen);
  return readFileSync(screenFile, "utf8");
}
