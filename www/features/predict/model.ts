// Predict: the user picks the state that the search takes next, and gets a score.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Inspection, Puzzle, StateCells } from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { openCells, pairsWith } from "../../puzzles/pairs.ts";
import { whyNotNext } from "../../puzzles/sentences.ts";
import type { Scene } from "../../puzzles/view.ts";
import { countRight, firstTries, type Guess, USUAL_STEPS } from "../../viewer/maze/assignment.ts";
import type { Floors } from "../../viewer/viewer.ts";

const TAB_RECORD = "mazescope-predict";

const KEPT_ROUNDS = 8;

interface Round {
  puzzle: Puzzle;
  /** As text, so that two compare equal. */
  strategy: string;
  guesses: Guess[];
  /** Where the latest pick left the search. */
  step: number;
}

/** What holds only while one step of one search shows. */
interface Turn {
  search?: WatchedSearch;
  step?: number;
  verdict?: { isRight: boolean; text: string };
  /** Of a pair, the first walker's cell. */
  begun?: number;
}

export class Predicting {
  /** The newest first. */
  private readonly rounds = signal<Round[]>([]);
  private readonly latestTurn = signal<Turn>({});

  readonly isOn: ReadonlySignal<boolean> = computed(() => this.parts.choices.activity.value === "predict");
  /** An edit or another algorithm starts a new round, and going back takes up the old one. */
  private readonly round: ReadonlySignal<Round> = computed(() => {
    const { choices, searches, workspace } = this.parts;
    const puzzle = workspace.puzzle.value;
    const strategy = JSON.stringify(choices.strategies(searches.pick.value)[0]);
    const kept = this.rounds.value.find((round) => round.puzzle === puzzle && round.strategy === strategy);
    return kept ?? { puzzle, strategy, guesses: [], step: 0 };
  });
  /** Every pick of this round, or of an assignment's latest attempt. */
  private readonly guesses: ReadonlySignal<Guess[]> = computed(() => {
    const { assignment, work } = this.parts.workspace;
    return assignment.value ? (work.value.attempts.at(-1) ?? []) : this.round.value.guesses;
  });
  private readonly turn: ReadonlySignal<Turn> = computed(() => {
    const turn = this.latestTurn.value;
    return turn.search === this.search && turn.step === this.step ? turn : {};
  });
  readonly verdict: ReadonlySignal<Turn["verdict"]> = computed(() => this.turn.value.verdict);
  readonly score: ReadonlySignal<{ right: number; asked: number }> = computed(() => {
    const tries = firstTries(this.guesses.value);
    return { right: countRight(tries), asked: tries.length };
  });
  /** A step that was missed stays open until it is got right or passed over. */
  readonly isAsking: ReadonlySignal<boolean> = computed(() => {
    const { playback, workspace } = this.parts;
    const latest = this.guesses.value.at(-1);
    const isMissed = latest?.step === this.step && !latest.isRight;
    const isDue = this.score.value.asked < (workspace.assignment.value?.steps ?? USUAL_STEPS);
    return this.isOn.value && !playback.isPastSearch.value && (isDue || isMissed);
  });

  /** With two walkers, the cells to choose from: the first one's, and then its partners. */
  readonly choice: ReadonlySignal<Scene["choice"]> = computed(() => {
    if (!this.isAsking.value || this.parts.playback.isPlaying.value || !this.hasPairs) return undefined;
    const { begun } = this.turn.value;
    return { begun, cells: begun === undefined ? this.firstCells() : this.partnersOf(begun) };
  });

  /** The question, or at the end the score. */
  readonly prompt: ReadonlySignal<string> = computed(() => {
    const { narration, playback, workspace } = this.parts;
    const { view } = workspace;
    const { right, asked } = this.score.value;
    if (!this.isAsking.value) {
      const ending = `The ${playback.isPastSearch.value ? "search" : workspace.assignment.value ? "attempt" : "round"} is over.`;
      return asked > 0 ? `${ending} You got ${right} of ${asked} at the first try.` : ending;
    }
    const { begun } = this.turn.value;
    const first = narration.pickName(0);
    const second = narration.pickName(1);
    if (begun !== undefined)
      return `${first}\u00a0${view.value.nameCell(workspace.puzzle.value, begun)} with whom? Pick a marked cell for ${second}.`;
    const question = `Which ${view.value.noun} does ${this.search ? narration.strategyName(this.search.strategy) : "it"} take next?`;
    if (this.verdict.value) return this.verdict.value.isRight ? "Which is next?" : "Try again.";
    const where = this.parts.host.isEmbedded ? "" : "in the strip or ";
    return `${question} Pick it ${where}on the board${this.hasPairs ? `, ${first} first` : ""}.`;
  });

  /** A reload keeps the round. */
  constructor(private readonly parts: Floors) {
    const { life, host, autosave, playback, inspection, scenes, workspace } = parts;
    playback.restsAt.fill(() => (this.isOn.value ? this.round.value.step : undefined));
    inspection.picker.fill(() => (this.isAsking.value || workspace.assignment.value ? this : undefined));
    scenes.additions.fill(() => () => this.choice.value && { choice: this.choice.value });
    const isPractice = (): boolean => this.isOn.value && !workspace.assignment.value;
    if (isPractice()) {
      const { step, guesses = [] } = autosave.recall(TAB_RECORD);
      this.keep(guesses as Guess[], Number(step) || 0);
      playback.seek(this.round.value.step);
    }
    life.follow(() =>
      host.tab?.write(TAB_RECORD, isPractice() ? { step: this.step, guesses: this.guesses.value } : {}),
    );
  }

  turnOn(): void {
    const step = this.parts.playback.isPastSearch.value ? 0 : this.step;
    this.parts.choices.chooseActivity("predict");
    const isBegun = this.score.value.asked > 0;
    this.parts.playback.seek(isBegun ? this.round.value.step : step);
    if (!isBegun) this.startRound(this.step);
  }

  /** An assignment gains an attempt. In practice, an unfinished round starts over with the same questions. */
  again(): void {
    const { workspace } = this.parts;
    const asked = this.guesses.value.map(({ step }) => step);
    if (!workspace.assignment.value)
      this.startRound(Math.min(this.step, ...(this.isAsking.value ? asked : [])));
    else if (asked.length > 0) workspace.keepWork({ attempts: [...workspace.work.value.attempts, []] });
    this.note({});
  }

  pickCell(cell: number): void {
    const { narration, playback, workspace } = this.parts;
    const { begun } = this.turn.value;
    if (!this.isAsking.value) return;
    playback.pause();
    const mayBegin = this.hasPairs && this.firstCells().includes(cell);
    if (!this.hasPairs) this.pick([cell]);
    else if (begun !== undefined && (!mayBegin || this.partnersOf(begun).includes(cell)))
      this.pick([begun, cell]);
    else if (mayBegin) this.note(cell === begun ? {} : { begun: cell });
    else {
      const { noun, nameCell } = workspace.view.value;
      const text = `No waiting ${noun} has ${narration.pickName(0)} on ${nameCell(workspace.puzzle.value, cell)}.`;
      this.note({ verdict: { isRight: false, text } });
    }
  }

  /** A right pick takes the step. A wrong one stays, so that its reason can be seen on the board. */
  pick(state: StateCells): void {
    const { playback, workspace } = this.parts;
    const view = workspace.view.value;
    const { search, step } = this;
    const next = search?.next(step);
    // A large search may not have come to an assignment's first step yet.
    if (!this.isAsking.value || !search || !next || step < (playback.heldAt.value ?? 0)) return;
    const picked = search.inspect(state, step);
    if (!picked) {
      this.note({ verdict: { isRight: false, text: "Nobody can stand there." } });
      return;
    }
    const name = ({ cells }: Inspection): string => view.nameState(search.puzzle, cells);
    const standing = search.standing(state, step);
    const isRight = standing?.priority === search.standing(next.cells, step)?.priority;
    const isNext = state.join() === next.cells.join();
    // A tied state that the search passed over is still waiting, and would score at each step.
    const hasScored = this.guesses.value.some(
      (guess) =>
        guess.isRight &&
        guess.state.join() === state.join() &&
        guess.step >= (standing?.pushedAt ?? Infinity) &&
        guess.step < step,
    );
    if (isRight && hasScored && !isNext) {
      const text = `You have picked ${name(picked)} already. Another one ties with it.`;
      this.note({ verdict: { isRight: false, text } });
      return;
    }
    const praise = isNext
      ? `It takes ${name(next)}.`
      : `Yours ties, and the search breaks the tie another way: it takes ${name(next)}.`;
    const text = isRight ? praise : whyNotNext(view, search, step, picked, next);
    const guesses = [...this.guesses.value, { step, state: [...state], isRight }];
    batch(() => {
      if (workspace.assignment.value)
        workspace.keepWork({ attempts: workspace.work.value.attempts.with(-1, guesses) });
      else this.keep(guesses, step + Number(isRight));
      playback.seek(step + Number(isRight));
    });
    this.note({ verdict: { isRight, text } });
  }

  /** Once the search has ended, it starts from the beginning. */
  private startRound(step: number): void {
    const { playback } = this.parts;
    batch(() => {
      this.keep([], playback.isPastSearch.value ? 0 : step);
      playback.seek(this.round.value.step);
      this.latestTurn.value = {};
    });
    this.speak();
  }

  private keep(guesses: Guess[], step: number): void {
    const round = this.round.value;
    const others = this.rounds.value.filter((other) => other !== round);
    this.rounds.value = [{ ...round, guesses, step }, ...others].slice(0, KEPT_ROUNDS);
  }

  private get search(): WatchedSearch | undefined {
    return this.parts.searches.watched.value[0];
  }

  private get step(): number {
    return this.parts.playback.step.value;
  }

  private get hasPairs(): boolean {
    return this.parts.workspace.info.value.walkers.length > 1;
  }

  private firstCells(): number[] {
    const waiting = this.search?.tally(this.step)?.waiting;
    return openCells(this.parts.workspace.puzzle.value).filter((cell) => waiting?.[cell * 2]);
  }

  private partnersOf(cell: number): number[] {
    const puzzle = this.parts.workspace.puzzle.value;
    const waits = this.search?.summaries(pairsWith(puzzle, 0, cell), this.step)?.isWaiting;
    return openCells(puzzle).filter((_, place) => waits?.[place]);
  }

  private note(turn: Turn): void {
    this.latestTurn.value = { ...turn, search: this.search, step: this.step };
    this.speak();
  }

  private speak(): void {
    const verdict = this.verdict.value;
    const said = verdict ? `${verdict.isRight ? "Right." : "No."} ${verdict.text} ` : "";
    this.parts.messages.speak(said + this.prompt.value);
  }
}

export type WithPredicting = { predicting: Predicting };
