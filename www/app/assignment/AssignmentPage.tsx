// The page of an assignment: the board, the frontier, the note and the task. Nothing else is in it, so nothing is covered.
import type { JSX } from "preact";
import { Strip } from "../../features/frontier/Strip.tsx";
import { Game } from "../../features/game/Game.tsx";
import { Question } from "../../features/predict/Predict.tsx";
import { describeOrder } from "../../puzzles/sentences.ts";
import { useViewer } from "../../ui/context.ts";
import { Button, Segments } from "../../ui/controls.tsx";
import { Messages } from "../../ui/Messages.tsx";
import type { Assignment } from "../../viewer/maze/assignment.ts";
import { Board } from "../board/Board.tsx";
import { Dialogs } from "../dialogs/Dialogs.tsx";
import { Rules } from "../dialogs/Help.tsx";
import type { Features } from "../viewer.ts";
import { taskOf } from "./hand-in.ts";
import { Worksheet } from "./Worksheet.tsx";

export function AssignmentPage(assignment: Assignment): JSX.Element {
  const viewer = useViewer<Features>();
  const { choices, homework, host, info, layout, narration, searches, view, workspace } = viewer;
  const { puzzle, title, note, strategy } = assignment;
  const [search] = searches.watched.value;
  const pick = String(searches.pick.value);
  const picks = info.value.picks.map((_, at): [string, string] => [`${at}`, `As ${narration.pickName(at)}`]);
  const steer = (next: string): void => choices.choosePick(Number(next));
  const steering = picks.length > 0 && (
    <Segments label="Pick" value={pick} options={picks} onChange={steer} />
  );
  const leave = (): void =>
    workspace.work.value.left ? homework.leave(0) : layout.showDialog({ name: "leave" });
  const heading = (
    <div class="heading">
      <h2 class="goal">{view.value.rules.goal}</h2>
      <div class="teaching beside">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
        <p class="note wrapped" role="note" dir="auto" tabIndex={0}>
          <b>{taskOf(viewer, assignment)}</b> {strategy ? note : note || view.value.rules.gist}
        </p>
      </div>
      {strategy && <Question />}
    </div>
  );
  const size = host.isCompact.value ? "compact" : "roomy";
  return (
    <div class={`app column full assigned ${size}`} data-mode={choices.activity.value}>
      <header class="beside">
        <h1 class="clipped" dir="auto">
          {title}
        </h1>
        <nav aria-label="Commands">
          <Button class="quiet" onClick={leave}>
            Leave the assignment
          </Button>
          <Button class="primary" onClick={() => layout.showDialog({ name: "hand-in" })}>
            Hand in
          </Button>
        </nav>
      </header>
      <main>
        <Board heading={heading} />

        {!strategy && <Game aids={steering} />}
        <div class="panels column">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
          <section class="panel column" aria-label="Rules" tabIndex={0}>
            <Strip />
            {search && <p class="aside">{describeOrder(view.value, search)}</p>}
            <Rules kind={puzzle.kind} />
          </section>
        </div>
        <Messages />
      </main>
      <Dialogs />
      <Worksheet />
    </div>
  );
}
