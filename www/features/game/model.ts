// "Play it": the user's own moves, by the core's rules.
import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { middleOf } from "../../canvas/camera.ts";
import { handleOf, isSmall, moveOf, walk } from "../../engine/core.ts";
import type { Output } from "../../engine/jobs.ts";
import type { Puzzle, Walk } from "../../engine/types.ts";
import { FIRST_EXAMPLES } from "../../examples/gallery.ts";
import { LADDER } from "../../examples/ladder.ts";
import type { Scene } from "../../puzzles/view.ts";
import { eachFrame, type Stop } from "../../viewer/base/host.ts";
import { type JobResult, jobResult } from "../../viewer/base/job-result.ts";
import { type MazeFile, newFile } from "../../viewer/maze/maze-file.ts";
import type { Floors } from "../../viewer/viewer.ts";
import { asSentence } from "../../words.ts";

const TAB_RECORD = "mazescope-game";
const MOVES_A_SECOND = 7;

export class Game {
  private readonly wantsHint = signal(false);
  /** How many moves the picture has walked. It trails the keys a little. */
  private readonly walked = signal(0);
  private readonly advice: JobResult<Output<"advise">>;
  private readonly faster: JobResult<Output<"fasterPick">>;
  /** The game that Search from here left, and the maze that it put on show. */
  private readonly left = signal<{ game: MazeFile; showing: string } | null>(null);
  /** The keys pressed, with the puzzle and the pick that they were pressed for. */
  private readonly pressed = signal<{ puzzle?: Puzzle; pick?: number; keys: string }>({ keys: "" });

  readonly keys: ReadonlySignal<string> = computed(() => {
    const { puzzle, pick, keys } = this.pressed.value;
    return puzzle === this.puzzle && pick === this.pick ? keys : "";
  });
  readonly played: ReadonlySignal<Walk> = computed(() => walk(this.puzzle, this.pick, this.keys.value));
  private readonly isOn: ReadonlySignal<boolean> = computed(
    () => this.parts.choices.activity.value === "play",
  );
  /** A maze that somebody has set does not tell that it never had a route. */
  readonly isLost: ReadonlySignal<boolean> = computed(() => {
    const { left, firstLost } = this.advice.value ?? {};
    return left === null && (firstLost !== undefined || !this.parts.workspace.assignment.value);
  });
  /** The key that a hint names. */
  readonly hinted: ReadonlySignal<string | undefined> = computed(
    () => (this.wantsHint.value && this.advice.value?.next) || undefined,
  );
  /** With a hint: the other pick, where its best route is faster than any of this one. */
  readonly fasterPick: ReadonlySignal<number | undefined> = computed(() =>
    this.wantsHint.value ? this.faster.value?.pick : undefined,
  );
  readonly canResume: ReadonlySignal<boolean> = computed(
    () => !this.isOn.value && this.left.value?.showing === this.parts.workspace.showing.value,
  );
  /** The first move, from 1, that lost time. It tells a part of the best route. */
  readonly firstLost: ReadonlySignal<number | undefined> = computed(() =>
    this.parts.choices.hidesAnswer.value ? undefined : this.advice.value?.firstLost,
  );
  private readonly bestWalk: ReadonlySignal<Walk | undefined> = computed(() => {
    const keys = this.parts.results.bestFor(this.pick)?.moves;
    return keys ? walk(this.puzzle, this.pick, keys) : undefined;
  });

  /** The rung after this one, or else the first of this puzzle. The last has none. */
  private readonly nextRung: ReadonlySignal<number> = computed(() => {
    const { file, kind } = this.parts.workspace;
    const rung = LADDER.findIndex(({ id }) => id === file.value.example);
    return rung < 0 ? LADDER.findIndex((each) => each.kind === kind.value) : rung + 1;
  });
  readonly hasNextPuzzle: ReadonlySignal<boolean> = computed(() => this.nextRung.value < LADDER.length);

  /** How the player is doing. */
  readonly news: ReadonlySignal<string> = computed(() => {
    const { describeMove, gameWords } = this.parts.workspace.view.value;
    const count = this.keys.value.length;
    if (this.played.value.isWon) return this.verdict();
    if (this.isLost.value) return this.loss();
    if (this.wantsHint.value) return this.hint();
    return count > 0 ? describeMove(this.puzzle, this.played.value, count - 1) : gameWords.intro(this.pick);
  });

  constructor(private readonly parts: Floors) {
    const { life, host, messages, workspace, autosave, choices, board, scenes } = parts;
    this.advice = jobResult(parts, "advise", () =>
      this.isOn.value
        ? { input: [this.puzzle, this.pick, this.keys.value], isQuick: isSmall(this.puzzle) }
        : null,
    );
    this.faster = jobResult(parts, "fasterPick", () =>
      this.wantsHint.value && workspace.info.value.picks.length > 0
        ? { input: [this.puzzle, this.pick], isQuick: isSmall(this.puzzle) }
        : null,
    );
    const { keys, pick } = autosave.recall(TAB_RECORD);
    if (typeof keys === "string" && (pick === 0 || pick === 1))
      this.pressed.value = { puzzle: this.puzzle, pick, keys: walk(this.puzzle, pick, keys).keys };
    scenes.replacement.fill(() => (this.isOn.value ? this.scene() : undefined));
    life.follow(() => {
      const { puzzle, pick, keys } = this.pressed.value;
      host.tab?.write(TAB_RECORD, puzzle === this.puzzle ? { pick, keys } : {});
    });
    life.follow(() => {
      void [this.puzzle, this.pick, this.isOn.value];
      this.wantsHint.value = false;
      if (this.isOn.value) this.left.value = null;
    });
    life.follow(() => this.glide());
    life.follow(() => {
      if (this.isOn.value) messages.speak(this.news.value);
    });
    // A drag is a move, so a zoomed view follows the player by itself.
    life.follow(() => {
      if (!this.isOn.value) return;
      const { cells, isWon } = this.played.value;
      const cell = cells.at(this.pick - workspace.info.value.walkers.length) ?? 0;
      untracked(() => {
        board.keepInView(middleOf(this.puzzle, cell));
        if (isWon) choices.reveal();
      });
    });
  }

  /** The maze that the page opens on is too hard for a first game, so the easiest of its puzzle takes its place. */
  async begin(): Promise<void> {
    const { choices, opening, workspace } = this.parts;
    const { origin, index } = workspace.file.value;
    const isFirst = origin === "built-in" && index === (FIRST_EXAMPLES[workspace.kind.value].index ?? 0);
    if (isFirst && !this.isOn.value) await opening.openExample(LADDER[this.nextRung.value]);
    choices.chooseActivity("play");
  }

  canPress(key: string): boolean {
    const keys = this.keys.value;
    return !this.played.value.isWon && walk(this.puzzle, this.pick, keys + key).keys.length > keys.length;
  }

  press(key: string): void {
    const { messages, workspace } = this.parts;
    const refusal = workspace.view.value.gameWords.refusals?.[key];
    if (this.played.value.isWon) return;
    if (this.canPress(key)) this.setKeys(this.keys.value + key);
    else if (refusal) messages.tell(refusal);
    if (workspace.assignment.value && this.played.value.isWon)
      workspace.keepWork({
        wins: [...workspace.work.value.wins, { pick: this.pick, keys: this.keys.value }],
      });
  }

  takeBack(): void {
    this.setKeys(this.keys.value.slice(0, -1));
  }

  startOver(): void {
    this.setKeys("");
  }

  async nextPuzzle(): Promise<void> {
    if (this.hasNextPuzzle.value) await this.parts.opening.openExample(LADDER[this.nextRung.value]);
  }

  askForHint(): void {
    this.wantsHint.value = true;
  }

  /** Starts again, steering the faster one. */
  switchPick(): void {
    if (this.fasterPick.value !== undefined) this.parts.choices.choosePick(this.fasterPick.value);
  }

  searchFromHere(): void {
    const { workspace, messages, choices, playback } = this.parts;
    if (this.played.value.isWon) return;
    const keys = this.keys.value;
    const pick = this.pick;
    const game = workspace.file.value;
    batch(() => {
      if (keys) {
        const here = handleOf(this.puzzle).after(pick, keys);
        workspace.open(newFile(`${game.name}, from move ${keys.length}`, [here]));
        choices.choosePick(pick);
      }
      choices.chooseActivity("watch");
    });
    playback.restart();
    this.left.value = { game, showing: workspace.showing.value };
    if (keys) messages.tell("The search starts where you stood.");
  }

  /** Goes back from Search from here. */
  resume(): void {
    const left = this.left.value;
    if (!left) return;
    batch(() => {
      this.parts.workspace.open(left.game);
      this.parts.choices.chooseActivity("play");
    });
  }

  private get puzzle(): Puzzle {
    return this.parts.workspace.puzzle.value;
  }

  private get pick(): number {
    return this.parts.searches.pick.value;
  }

  private setKeys(keys: string): void {
    batch(() => {
      this.pressed.value = { puzzle: this.puzzle, pick: this.pick, keys };
      this.wantsHint.value = false;
    });
  }

  private scene(): Scene {
    const best = this.bestWalk.value;
    return {
      puzzle: this.puzzle,
      route: { walk: this.played.value, at: this.walked.value, pick: this.pick },
      beside: best && { walk: best, isWrong: false },
      lostMove: this.firstLost.value,
    };
  }

  private hint(): string {
    const failure = this.advice.failure.value ?? this.faster.failure.value;
    if (failure) return asSentence(failure);
    if (!this.advice.value) return "Thinking…";
    const next = moveOf(this.puzzle, this.hinted.value);
    if (!next) return "There is no hint for this maze.";
    const hint = `Hint: ${next.across || next.down ? `go ${next.name}` : next.name}.`;
    const faster = this.fasterPick.value;
    if (faster === undefined) return hint;
    return `${hint} But the best time needs you to steer ${this.parts.narration.pickName(faster)} from the start.`;
  }

  private verdict(): string {
    const { workspace, results, narration } = this.parts;
    const spent = this.played.value.clock[this.keys.value.length];
    const best = results.best.value;
    const made = `You made it: ${narration.amountOrNone(spent)}`;
    if (typeof best !== "number") return `${made}.`;
    if (spent === best) return `${made}, the best there is!`;
    const lost = this.firstLost.value;
    const where = lost
      ? `Move ${lost} (${this.keys.value[lost - 1]}) was the first to lose time.`
      : `No move lost time, but ${narration.pickName(1 - this.pick)} is the faster pick.`;
    const over = workspace.view.value.amount(spent - best);
    return `${made}, which is ${over} more than the best. ${this.advice.value ? where : ""}`;
  }

  private loss(): string {
    const { view, info } = this.parts.workspace;
    const { goalName, gameWords } = view.value;
    if (this.advice.value?.firstLost === undefined)
      return `There is no route: ${goalName} cannot be reached.`;
    const canMove = info.value.moves.some(({ key }) => this.canPress(key));
    const why = !canMove && gameWords.deadEnd ? `${gameWords.deadEnd}, so` : "From here";
    const lost = this.firstLost.value;
    return `${why} ${goalName} can no longer be reached. ${lost ? `Move ${lost} was the first to lose time. ` : ""}Take a move back, or restart.`;
  }

  private glide(): Stop | undefined {
    const { host } = this.parts;
    const target = this.keys.value.length;
    const from = Math.max(this.walked.peek(), target - 1);
    this.walked.value = from > target || host.prefersReducedMotion() ? target : from;
    if (this.walked.peek() === target) return undefined;
    const stop = eachFrame(host, (seconds) => {
      this.walked.value = Math.min(target, this.walked.value + seconds * MOVES_A_SECOND);
      if (this.walked.value === target) stop();
    });
    return stop;
  }
}

export type WithGame = { game: Game };
