// Every command of the viewer, with random input. One that returns false found nothing to do.
import { infoOf } from "../../www/engine/core.ts";
import { EXAMPLES } from "../../www/examples/gallery.ts";
import { PANELS } from "../../www/viewer/watching/layout.ts";

const TEXTS = [
  ".O...\n..H..\n.X...\n2 1\n2 5\n",
  "2\n..H\n...\n2 1\n2 3\n\nOH.\n1 1\n1 3\n",
  "+-+-+-+\n|S   G|\n+ +-+ +\n|     |\n+-+-+-+\n",
  "1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n1 1\n6 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n0 0\n",
  "#####\n#S.G#\n#####\n",
  "terrain\nS25G\n2#11\n119.\n",
  "terrain diagonal\nS..#.\n.#...\n...#G\n",
  "terrain\nS9G\n\nterrain\n5S\nG2\n",
  "H0\n1 1\n1 1",
  "*****\n*a_b*\n*****\n",
  "",
];
const SMALL_EXAMPLES = EXAMPLES.filter(({ source }) => typeof source === "string" && source.length < 400);

/** Runs `act` with something that was found. */
const withOne = (found, act) => (found ? act(found) : false);

/** All that the page of an assignment offers. */
export const IN_ASSIGNMENT =
  "stroke click key undoKey pickNext again move takeBack leave browserBack reload".split(" ");

/** `kept` holds what the user has copied or downloaded. */
export function commands({ below, among }, kept) {
  const point = ({ workspace }) => {
    const { rows, columns } = workspace.puzzle.value;
    return [below(columns * 10) / 10, below(rows * 10) / 10];
  };
  const inGame = (act) => (tab) => {
    tab.choices.chooseActivity("play");
    return act(tab);
  };
  const share = (purposeOf) => async (tab) => {
    kept.link = await tab.link(purposeOf(tab));
    if (kept.link && below(2)) await tab.links.open(kept.link);
  };
  const saved = async (tab) => among(await tab.mine());

  return {
    // The maze
    stroke: (tab) => tab.drag(point(tab), point(tab)),
    click: (tab) => tab.drag(point(tab)),
    tool: (tab) => tab.layout.chooseTool(among(tab.view.value.tools).name),
    clear: (tab) => tab.editing.apply([{ clear: {} }]),
    diagonals: (tab) => tab.editing.setDiagonals(below(3) > 0),
    resize: (tab) => tab.editing.apply([{ resize: { rows: 2 + below(6), columns: 2 + below(6) } }]),
    type: (tab) => tab.editing.type(among(TEXTS), below(2) === 0),
    typo: (tab) => tab.editing.type(tab.text().replace(/[.1 ]/, among(["?", "X", "2", ""]))),
    paste: (tab) => tab.opening.pasteOver(among(TEXTS)),
    legend: async (tab) => {
      await tab.load("*****\n*a_b*\n*****\n", "stars");
      await tab.legends.mark(among(["*", "a", "_", "b"]), among(["wall", "floor", "start", "goal"]));
      tab.legends.open();
      tab.layout.showDialog(null);
    },
    openTyped: (tab) => {
      tab.editing.type(among(TEXTS));
      return withOne(tab.editing.typed.value.readsAs, () => tab.editing.openTyped());
    },
    discardDraft: (tab) => tab.editing.discardDraft(),
    undo: (tab) => tab.workspace.undo(),
    redo: (tab) => tab.workspace.redo(),
    selectCase: (tab) => tab.workspace.selectCase(below(tab.workspace.cases.value.length)),
    switchTo: (tab) => tab.workspace.switchTo(among(tab.kinds)),

    // Keeping
    rename: (tab) => tab.myMazes.renameShown(`name ${below(1e6)}`),
    openSaved: async (tab) => withOne(await saved(tab), (entry) => tab.myMazes.open(entry)),
    delete: async (tab) => withOne(await saved(tab), (entry) => tab.myMazes.delete(entry)),
    undoDelete: (tab) => withOne(tab.myMazes.deleted.value.at(-1), (last) => tab.myMazes.undoDelete(last)),
    backup: async (tab) => {
      kept.backup = await tab.backup();
    },
    restore: (tab) => withOne(kept.backup, (backup) => tab.backups.restore(backup)),

    // Watching
    activity: (tab) => tab.choices.chooseActivity(among(["watch", "watch", "compare"])),
    algorithm: (tab) => tab.choices.chooseAlgorithm(among(tab.choices.searchers.value)),
    rival: (tab) => tab.choices.chooseRival(among(tab.choices.rivals.value)),
    weight: (tab) => tab.choices.chooseOptions({ weight: below(51) / 10 }),
    estimate: (tab) => tab.choices.chooseOptions({ estimate: among(tab.info.value.estimates) }, below(2)),
    ties: (tab) => tab.choices.chooseOptions({ ties: among(["deepest", "oldest", "newest"]) }, below(2)),
    proof: (tab) => tab.estimates.showProof(tab.estimates.verdicts[0].value?.inconsistent ?? null),
    pick: (tab) => tab.choices.choosePick(among([null, ...tab.info.value.picks.keys()])),
    panel: (tab) => tab.layout.choosePanel(among(PANELS)),
    present: (tab) => tab.layout.present(below(4) === 0),
    seek: (tab) => tab.playback.seek(below(40)),
    stepForward: (tab) => tab.playback.stepForward(),
    stepBack: (tab) => tab.playback.stepBack(),
    end: (tab) => tab.playback.jumpToEnd(),
    play: (tab) => {
      tab.playback.togglePlay();
      tab.play(among([0.2, 13]));
    },
    inspect: (tab) =>
      withOne(tab.searches.watched.value[0]?.next(0), ({ cells }) => tab.inspection.choose(cells)),
    key: (tab) => tab.press(among(["ArrowRight", "ArrowLeft", "Home", "w", "h", "Backspace", "2", "+", "0"])),
    undoKey: (tab) => tab.press("z", { hasCommand: true }),
    reveal: (tab) => tab.choices.reveal(),

    // Sharing
    newMaze: (tab) => tab.opening.newMaze(),
    file: (tab) => tab.load(among(TEXTS), `file ${below(9)}`),
    example: (tab) => tab.opening.openExample(among(SMALL_EXAMPLES)),
    generate: (tab) => {
      const { kind, styles } = infoOf({ kind: among(tab.kinds) });
      const { name, size, isSizeFixed } = styles[0];
      const [rows, columns] = isSizeFixed ? size : [5, 7];
      return tab.opening.openGenerated({
        kind,
        style: name,
        seed: String(below(99)),
        count: 2,
        rows,
        columns,
      });
    },
    mend: async (tab) => {
      tab.mending.begin("bad", "H0");
      tab.mending.type(among(TEXTS));
      await tab.mending.open();
      tab.layout.showDialog(null);
    },
    goBack: (tab) => tab.workspace.goBack(),
    browserBack: (tab) => tab.go(-1),
    link: share(() => "view"),
    challenge: share(() => "challenge"),
    homework: share((tab) => {
      tab.homework.begin();
      return tab.homework.proposal.value;
    }),
    openLink: (tab) => withOne(kept.link, (link) => tab.opening.openPasted(`page#${link}`)),

    // Features
    turnPage: (tab) => tab.lessons.click(among([1, -1])),
    again: (tab) => tab.predicting.again(),
    leave: (tab) => withOne(tab.workspace.assignment.value, () => tab.homework.leave(0)),
    predict: (tab) => tab.predicting.turnOn(),
    pickNext: (tab) => {
      tab.predicting.turnOn();
      const next = tab.searches.watched.value[0]?.next(tab.playback.step.value);
      return withOne(next, ({ cells }) => tab.predicting.pick(cells));
    },
    leaveGameOrPredict: (tab) => tab.choices.leaveGameOrPredict(),
    move: inGame((tab) => {
      for (let count = below(6); count >= 0; count--) tab.game.press(among(tab.info.value.moves).key);
    }),
    followHints: inGame((tab) => {
      for (let count = below(30); count >= 0; count--) {
        tab.game.askForHint();
        if (tab.game.hinted.value) tab.game.press(tab.game.hinted.value);
      }
    }),
    nextPuzzle: inGame((tab) => tab.game.nextPuzzle()),
    takeBack: inGame((tab) => tab.game.takeBack()),
    searchFromHere: inGame((tab) => tab.game.searchFromHere()),
    resume: (tab) => tab.game.resume(),
    switchPick: inGame((tab) => {
      tab.game.askForHint();
      tab.game.switchPick();
    }),
    tableRow: (tab) => tab.choices.chooseFirstSide(among(tab.results.tabled.value)),
    whatIf: (tab) => tab.whatIf.turn(below(3) === 0),
    check: (tab) => tab.checking.check(among(["5\n", "-1\n-1\n", "EE\n", "path: 7\n"])),
    trace: (tab) => tab.diagnosing.enter(among(["EESW", "1 1 0\n1 2 1\n", "2 1 2 5 0\n2 2 2 4 9\n", "?"])),
    log: (tab) => {
      const { pieces, columns, cells } = tab.workspace.puzzle.value;
      const line = (state, cost) =>
        [...state.flatMap((cell) => [Math.floor(cell / columns) + 1, (cell % columns) + 1]), cost].join(" ");
      const start = [...pieces.subarray(0, tab.info.value.walkers.length)];
      const anywhere = () => start.map(() => below(cells.length + 2));
      tab.diagnosing.enter(
        [line(start, 0), ...Array.from({ length: below(9) }, () => line(anywhere(), below(20)))].join("\n"),
      );
    },
    compareLog: (tab) => tab.diagnosing.compare(),
    readLogAs: (tab) =>
      tab.traces.revise({ reading: { isColumnFirst: below(2) === 0, isFromZero: below(2) === 0 } }),
    vouch: (tab) => tab.traces.revise({ madeFor: tab.workspace.puzzle.value, isBeforeOutput: false }),
  };
}
