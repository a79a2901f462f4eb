// What the user is doing, and with which strategies. A choice holds for its file; an example brings its own, and
// other files follow the latest.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { algorithmView } from "../../algorithms/index.ts";
import { algorithmInfo, handleOf, strategyFor } from "../../engine/core.ts";
import type { Algorithm, Info, Kind, Options, Puzzle, Searcher, Watchable } from "../../engine/types.ts";
import { exampleWithId } from "../../examples/gallery.ts";
import { Slot } from "../base/slot.ts";
import type { MazeFloor } from "../maze/floor.ts";

const TAB_RECORD = "mazescope-choices";

export type Activity = "watch" | "compare" | "play" | "predict";

/** What the second side of a comparison runs: an algorithm, or the same one with the other pick. */
export type Rival = Searcher | "other-pick";

/** The choices as a link holds them. */
export interface ChoicesData extends Options {
  algorithm?: Searcher;
  pick?: string;
  mode?: Exclude<Activity, "predict">;
  predict?: boolean;
  rival?: Rival;
  rivalOptions?: Options;
  apart?: boolean;
}

interface Chosen {
  algorithm?: Searcher;
  rival?: Rival;
  options?: Options;
  rivalOptions?: Options;
  /** The second side keeps its own options, whatever the first one runs. */
  isApart?: boolean;
  isComparing?: boolean;
}

const among = <Choice>(allowed: readonly Choice[], value: unknown): Choice | undefined =>
  allowed.find((choice) => choice === value);

/** The options in `request` that the core takes, and that are not the default. */
function optionsIn(info: Info, request: object): Options {
  // An algorithm that takes a weight takes every other option too.
  const algorithm = info.algorithms.find((name) => algorithmInfo(name).takesWeight);
  const plain: Record<string, unknown> = { ...strategyFor(info, { algorithm }) };
  const requested = strategyFor(info, { ...request, algorithm, pick: 0 });
  return Object.fromEntries(Object.entries(requested).filter(([name, value]) => value !== plain[name]));
}

export class Choices {
  /** Whether the maze on show has a log that can be played. */
  readonly hasLog = new Slot<boolean>();
  private readonly byFile = signal<Record<string, Chosen>>({});
  private readonly byKind = signal<Partial<Record<Kind, Chosen>>>({});
  private readonly wasComparing = signal(false);
  /** A game or Predict. When it ends, watching or comparing goes on as it was. */
  private readonly trying = signal<"play" | "predict" | null>(null);
  private readonly revealed = signal<Puzzle | null>(null);
  /** By file and case: a pick holds for one maze only. */
  private readonly picks = signal<Record<string, number | null>>({});

  private readonly fromExample: ReadonlySignal<Chosen | undefined> = computed(() => {
    const { file, info } = this.parts.workspace;
    const example = exampleWithId(file.value.example);
    const [algorithm = info.value.defaultAlgorithm, rival] = example?.algorithms ?? [];
    return example && { algorithm, rival, options: example.options, isComparing: rival !== undefined };
  });
  private readonly chosen: ReadonlySignal<Chosen> = computed(() => {
    const { id, kind } = this.parts.workspace;
    const usual = this.fromExample.value ?? {
      ...this.byKind.value[kind.value],
      isComparing: this.wasComparing.value,
    };
    return { ...usual, ...this.byFile.value[id.value] };
  });

  readonly activity: ReadonlySignal<Activity> = computed(() => {
    const assignment = this.parts.workspace.assignment.value;
    if (assignment) return assignment.strategy ? "predict" : "play";
    return this.trying.value ?? (this.chosen.value.isComparing ? "compare" : "watch");
  });

  /** In homework, and in a game until it is won or revealed. */
  readonly hidesAnswer: ReadonlySignal<boolean> = computed(() => {
    const { assignment, puzzle } = this.parts.workspace;
    return this.activity.value === "play" ? this.revealed.value !== puzzle.value : !!assignment.value;
  });

  /** Those that apply to the case on show. */
  readonly algorithms: ReadonlySignal<Algorithm[]> = computed(() => {
    const { info, puzzle } = this.parts.workspace;
    // Only diagonals bring an algorithm that suits some cases and not others.
    return info.value.hasDiagonals ? handleOf(puzzle.value).algorithms() : info.value.algorithms;
  });
  /** A chosen algorithm that an edit has ruled out. */
  readonly ruledOut: ReadonlySignal<Algorithm | undefined> = computed(() => {
    const { algorithm, rival, isComparing } = this.chosen.value;
    const wanted = [algorithm, isComparing && rival];
    return this.parts.workspace.info.value.algorithms.find(
      (name) => wanted.includes(name) && !this.algorithms.value.includes(name),
    );
  });
  /** A log has no rule to predict. */
  readonly searchers: ReadonlySignal<Searcher[]> = computed(() => {
    const algorithms = this.algorithms.value;
    return !this.trying.value && this.hasLog.value ? [...algorithms, "log"] : algorithms;
  });
  readonly algorithm: ReadonlySignal<Searcher> = computed(
    () =>
      among(this.searchers.value, this.chosen.value.algorithm) ??
      this.parts.workspace.info.value.defaultAlgorithm,
  );
  /** Each holds for the algorithms that have it. */
  readonly options: ReadonlySignal<Options> = computed(() =>
    optionsIn(this.parts.workspace.info.value, this.chosen.value.options ?? {}),
  );
  /** Those of the second side, where it has its own. */
  readonly rivalOptions: ReadonlySignal<Options> = computed(() =>
    optionsIn(this.parts.workspace.info.value, this.chosen.value.rivalOptions ?? {}),
  );
  /** Each side of a comparison has its own options, as two of the same algorithm always do. */
  readonly comparesOptions: ReadonlySignal<boolean> = computed(
    () =>
      this.activity.value === "compare" &&
      (this.rival.value === this.algorithm.value ||
        (!!this.chosen.value.isApart && this.rival.value === this.chosen.value.rival)),
  );
  readonly rivals: ReadonlySignal<Rival[]> = computed(() => {
    const { picks } = this.parts.workspace.info.value;
    const others = this.searchers.value.filter(
      (other) =>
        other !== this.algorithm.value ||
        algorithmInfo(other).takesWeight ||
        (this.chosen.value.isApart && other === this.chosen.value.rival),
    );
    return picks.length > 0 && this.algorithm.value !== "log" ? [...others, "other-pick"] : others;
  });
  readonly rival: ReadonlySignal<Rival> = computed(() => {
    const { view, info } = this.parts.workspace;
    const telling = algorithmView(view.value, this.strategyOf(this.algorithm.value)).rival(info.value);
    return among(this.rivals.value, this.chosen.value.rival) ?? telling;
  });
  /** Null leaves it to the page. */
  readonly pick: ReadonlySignal<number | null> = computed(() => {
    const { assignment, showing } = this.parts.workspace;
    return assignment.value?.strategy?.pick ?? this.picks.value[showing.value] ?? null;
  });

  /** Whether the searches on show are the ones that the file's example brings. */
  readonly matchesExample: ReadonlySignal<boolean> = computed(() => {
    const { algorithm, rival, options = {}, isComparing } = this.fromExample.value ?? {};
    return (
      this.activity.value === (isComparing ? "compare" : "watch") &&
      this.algorithm.value === algorithm &&
      (!isComparing || this.rival.value === rival) &&
      JSON.stringify(this.options.value) ===
        JSON.stringify(optionsIn(this.parts.workspace.info.value, options)) &&
      !(this.comparesOptions.value && Object.keys(this.rivalOptions.value).length > 0) &&
      this.pick.value === null
    );
  });

  private readonly hasOwnRules: ReadonlySignal<boolean> = computed(() => {
    const { traces, index } = this.parts.workspace.file.value;
    return !!traces?.[index]?.hasOwnRules;
  });

  constructor(private readonly parts: MazeFloor) {
    const { tab } = parts.host;
    const recalled = tab?.read(TAB_RECORD);
    if (recalled?.algorithm) this.apply(recalled);
    parts.life.follow(() => tab?.write(TAB_RECORD, this.asData()));
    parts.life.follow(() => {
      if (this.activity.value !== "play") this.revealed.value = null;
    });
  }

  /** With those of the options that the algorithm has. */
  strategyOf<Name extends Searcher>(
    algorithm: Name,
    pick = 0,
    options: Options = {},
  ): Watchable & { algorithm: Name } {
    return {
      ...strategyFor(this.parts.workspace.info.value, { ...options, algorithm, pick }),
      algorithm,
      ...(algorithm === "log" && { hasOwnRules: this.hasOwnRules.value }),
    };
  }

  /** One for each side: one while watching, two in a comparison, and none in a game. */
  strategies(pick: number): Watchable[] {
    const withOptions = (algorithm: Searcher): Watchable =>
      this.strategyOf(algorithm, pick, this.options.value);
    if (this.activity.value === "play") return [];
    const first = this.parts.workspace.assignment.value?.strategy ?? withOptions(this.algorithm.value);
    if (this.activity.value !== "compare") return [first];
    const rival = this.rival.value;
    if (rival === "other-pick") return [first, { ...first, pick: 1 - pick }];
    return [
      first,
      this.comparesOptions.value ? this.strategyOf(rival, pick, this.rivalOptions.value) : withOptions(rival),
    ];
  }

  chooseAlgorithm(algorithm: Searcher): void {
    // Choosing the rival's own algorithm must not leave two sides that are the same.
    const isTwin = algorithm === this.chosen.value.rival && Object.keys(this.options.value).length === 0;
    this.choose(isTwin ? { algorithm, rival: undefined } : { algorithm });
  }

  /** A default is not kept as a choice, since diagonals bring another. */
  chooseOptions(options: Options, side = 0): void {
    const name = side === 1 && this.comparesOptions.value ? "rivalOptions" : "options";
    this.choose({ [name]: optionsIn(this.parts.workspace.info.value, { ...this[name].value, ...options }) });
  }

  chooseRival(rival: Rival): void {
    this.choose({ rival, isApart: false });
  }

  /** Shows a strategy, and leaves the second side of a comparison as it is. Without `pick`, the pick stays. */
  chooseFirstSide(strategy: Watchable, pick?: number): void {
    const info = this.parts.workspace.info.value;
    const { algorithm } = strategy;
    const rival = this.rival.value;
    const second = rival === "other-pick" ? undefined : this.strategies(0)[1];
    const isSecond = (other: Watchable): boolean =>
      JSON.stringify({ ...other, pick: 0 }) === JSON.stringify(second);
    const kept = this.comparesOptions.value ? this.rivalOptions.value : this.options.value;
    const options = algorithmInfo(algorithm).takesEstimate ? optionsIn(info, strategy) : kept;
    batch(() => {
      if (pick !== undefined) this.choosePick(pick);
      if (isSecond(strategy)) return;
      const isApart = second && !isSecond(this.strategyOf(second.algorithm, 0, options));
      this.choose({ algorithm, options, ...(second && { rival, rivalOptions: kept, isApart }) });
    });
  }

  chooseActivity(activity: Activity): void {
    batch(() => {
      this.trying.value = among(["play", "predict"] as const, activity) ?? null;
      if (this.trying.value) return;
      this.wasComparing.value = activity === "compare";
      this.choose({ isComparing: activity === "compare" });
    });
  }

  /** Goes back to what was on show before a game or Predict. */
  leaveGameOrPredict(): void {
    this.trying.value = null;
  }

  choosePick(pick: number | null): void {
    this.picks.value = { ...this.picks.value, [this.parts.workspace.showing.value]: pick };
  }

  reveal(): void {
    if (this.activity.value === "play") this.revealed.value = this.parts.workspace.puzzle.value;
  }

  /** For a link or a reload. */
  asData(): ChoicesData {
    const activity = this.activity.value;
    const isComparing = activity !== "play" && this.chosen.value.isComparing;
    return {
      algorithm: this.algorithm.value,
      ...this.options.value,
      pick: this.parts.workspace.info.value.picks[this.pick.value ?? -1],
      mode: activity === "play" ? "play" : isComparing ? "compare" : "watch",
      predict: activity === "predict" || undefined,
      rival: isComparing ? this.rival.value : undefined,
      apart: (isComparing && this.chosen.value.isApart) || undefined,
      rivalOptions:
        isComparing && Object.keys(this.rivalOptions.value).length > 0 ? this.rivalOptions.value : undefined,
    };
  }

  /** Whatever is missing, or does not fit the puzzle on show, gets its default. */
  apply(data: Record<string, unknown>): void {
    const info = this.parts.workspace.info.value;
    const { algorithms, picks } = info;
    const pick = picks.indexOf(String(data.pick));
    batch(() => {
      this.choose({
        algorithm: among([...algorithms, "log" as const], data.algorithm),
        rival: among([...algorithms, "log", "other-pick"] as const, data.rival),
        options: optionsIn(info, data),
        rivalOptions: optionsIn(info, Object(data.rivalOptions)),
        isApart: data.apart === true,
      });
      this.choosePick(pick < 0 ? null : pick);
      this.chooseActivity(data.mode === "compare" ? "compare" : "watch");
      if (data.mode === "play") this.chooseActivity("play");
      if (data.predict === true) this.chooseActivity("predict");
    });
  }

  private choose(chosen: Chosen): void {
    const { id, kind } = this.parts.workspace;
    batch(() => {
      this.byFile.value = { ...this.byFile.value, [id.value]: { ...this.byFile.value[id.value], ...chosen } };
      this.byKind.value = {
        ...this.byKind.value,
        [kind.value]: { ...this.byKind.value[kind.value], ...chosen },
      };
    });
  }
}
