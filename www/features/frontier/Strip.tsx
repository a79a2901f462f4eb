// The frontier as the algorithm holds it: a queue, a stack or a sorted row.
import type { ComponentProps, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { algorithmView } from "../../algorithms/index.ts";
import { PUSHED } from "../../algorithms/pseudocode.ts";
import { figuresOf } from "../../algorithms/view.ts";
import { isSmall } from "../../engine/core.ts";
import {
  type Inspection,
  type Logged,
  OFF_BOARD,
  type StateCells,
  type StepReport,
} from "../../engine/types.ts";
import type { WatchedSearch } from "../../engine/watched-search.ts";
import { offered } from "../../puzzles/offered.ts";
import { describeFurther } from "../../puzzles/sentences.ts";
import { isSame, pointing, useViewer } from "../../ui/context.ts";
import { counted, figure } from "../../words.ts";

const SCAN_MS = 2;

/** A large maze takes frames to scan, so its strip waits until the slider has rested this long. */
const REST_MS = 120;

/** Undefined until it is known for this very step. */
function useHead(search: WatchedSearch, at: number, most: number): Inspection[] | undefined {
  const { host } = useViewer();
  const asked = useMemo(
    () => ({ rows: isSmall(search.puzzle) ? search.frontier(at, most, Infinity) : undefined }),
    [search, at, most],
  );
  const [scanned, setScanned] = useState<{ asked: object; rows: Inspection[] }>();
  useEffect(() => {
    if (asked.rows) return undefined;
    const timer = setTimeout(scan, REST_MS);
    let stop = (): void => clearTimeout(timer);
    function scan(): void {
      const rows = search.frontier(at, most, SCAN_MS);
      if (rows) setScanned({ asked, rows });
      else if (!search.failure.peek()) stop = host.onNextFrame(scan);
    }
    return () => stop();
  }, [asked]);
  return scanned?.asked === asked ? scanned.rows : asked.rows;
}

const MOST_SHOWN = 12;
/** The room for the count of the rest. */
const REST_EMS = 4;
/** Predict offers states from this far into the frontier, so that they do not all tie. */
const DRAWN_FROM = 400;
const TURNS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function Cells({ cells, ...rest }: { cells: StateCells } & ComponentProps<"span">): JSX.Element {
  const { view, workspace } = useViewer();
  return (
    <span class="strip-cells" {...rest}>
      {cells.map((cell, walker) => (
        <i key={walker}>
          {cell === OFF_BOARD ? "outside" : view.value.nameCell(workspace.puzzle.value, cell)}
        </i>
      ))}
    </span>
  );
}

/** How many states fit. The style sheet says how wide one is. */
function useRoom(): [{ current: HTMLDivElement | null }, number] {
  const holder = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(4);
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const style = getComputedStyle(element);
      const ems = element.clientWidth / Number.parseFloat(style.fontSize) - REST_EMS;
      setRoom(Math.max(1, Math.floor(ems / Number(style.getPropertyValue("--pitch")))));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [holder, room];
}

type StepProps = { search: WatchedSearch; at: number; report: StepReport; shown: Inspection[] };

/** What the step took and added, or else where a state is that is pointed at and not on show. */
function Step({ search, at, report: { taken, attempts }, shown }: StepProps): JSX.Element | null {
  const viewer = useViewer();
  const { board, info, inspection } = viewer;
  const added = attempts.filter(({ outcome }) => PUSHED.includes(outcome));
  const cell = info.value.walkers.length === 1 ? board.pointedCell.value : null;
  const pointed = inspection.pointed.value ?? (cell === null ? null : [cell]);
  const isOnShow = [...shown, ...added, taken].some((state) => state && isSame(state.cells, pointed));
  if (pointed && !isOnShow && typeof search.inspect(pointed, at)?.cost === "number")
    return (
      <>
        <Cells cells={pointed} data-lit />{" "}
        {search.standing(pointed, at) ? "waits further back" : "is explored"}
      </>
    );
  if (!taken) return null;
  return (
    <>
      Took <Cells cells={taken.cells} data-taken {...pointing(viewer, taken.cells)} /> added
      {added.length === 0 && " nothing"}{" "}
      {added.map(({ key, cells }) => (
        <Cells key={key} cells={cells} {...pointing(viewer, cells)} />
      ))}
    </>
  );
}

function Side({ search }: { search: WatchedSearch }): JSX.Element {
  const viewer = useViewer();
  const { choices, host, inspection, narration, playback, view, workspace } = viewer;
  const { noun, nameState, cellOrder } = view.value;
  const algorithm = algorithmView(view.value, search.strategy);
  const isMixed = choices.activity.value === "predict";
  const shape = isMixed ? "mixed" : algorithm.order === "rounds" ? "stack" : (algorithm.order ?? "sorted");
  const at = search.clampStep(playback.step.value);
  const head = useHead(search, at, isMixed ? DRAWN_FROM : MOST_SHOWN) ?? [];
  const [holder, room] = useRoom();

  useEffect(() => () => inspection.pointAt(null), []);

  const report = search.report(at);
  const shown = isMixed ? offered(head) : head.slice(0, room);
  const waiting = report?.waiting ?? 0;
  const rest = waiting - shown.length;
  // What a stack has just gained is what it gives next, so Predict is not told.
  const tellsStep = !isMixed && !playback.isTooFastToFollow.value && !workspace.isChanging.value;

  const whose = choices.activity.value === "compare" ? narration.shortNameOf(search) : undefined;

  const onKeyDown = (event: KeyboardEvent, place: number): void => {
    // After a click, the arrows go on stepping the search.
    if (!host.isFocusByKeyboard() || !(event.key in TURNS || event.key === "Enter")) return;
    event.preventDefault();
    if (event.key === "Enter") inspection.choose(shown[place].cells);
    else holder.current?.querySelectorAll("li")[place + TURNS[event.key]]?.focus();
  };
  const item = (state: Inspection, place: number): JSX.Element => {
    const standing = search.standing(state.cells, at);
    const isNext = place === 0 && !isMixed && !report?.finish;
    const isNew = tellsStep && at > 0 && standing?.pushedAt === at;
    const words = [
      nameState(search.puzzle, state.cells),
      standing && algorithm.rank(figuresOf(state), standing),
      isNew && "new",
      isNext && "next",
    ];
    return (
      <li
        key={place}
        tabIndex={place === 0 ? 0 : -1}
        aria-label={words.filter(Boolean).join(", ")}
        data-mark={isNext ? "next" : isNew ? "new" : undefined}
        {...pointing(viewer, state.cells)}
        onKeyDown={(event) => onKeyDown(event, place)}
      >
        <div key={tellsStep && state.cells.join()} data-arrives={tellsStep}>
          <Cells cells={state.cells} />
          <b>{standing && (algorithm.tag ?? algorithm.rank)(figuresOf(state), standing)}</b>
        </div>
      </li>
    );
  };
  return (
    <div class="strip-side" data-shape={shape}>
      <p class="strip-title">
        <b>{whose ? `${whose}: the frontier` : "The frontier"}</b> {isMixed ? "by position" : algorithm.keeps}
        <small>{cellOrder}</small>
      </p>
      <div class="strip-holder" ref={holder}>
        <ol aria-label={whose ? `Frontier of ${whose}` : "Frontier"}>{shown.map(item)}</ol>
        <span>
          {shown.length === 0 ? `${counted(waiting, noun)} waiting` : rest > 0 && `and ${figure(rest)} more`}
        </span>
      </div>
      <p class="strip-step">
        {report && tellsStep && <Step search={search} at={at} report={report} shown={shown} />}
      </p>
    </div>
  );
}

/** A log under its own rules tells no frontier, so its next lines stand in that place. */
function NextLines({ search }: { search: WatchedSearch }): JSX.Element {
  const viewer = useViewer();
  const { choices, narration, playback } = viewer;
  const [holder, room] = useRoom();
  const at = search.clampStep(playback.step.value);
  const shown = search.lines(at + 1, at + room);
  const rest = search.progress.value.steps - at - shown.length;
  const whose = choices.activity.value === "compare" && narration.shortNameOf(search);
  const item = (logged: Logged, place: number): JSX.Element => (
    <li
      key={place}
      title={[`Line ${figure(logged.line)}`, ...describeFurther(search, logged)].join(", ")}
      data-mark={place === 0 ? "next" : undefined}
      {...(!logged.cells.includes(OFF_BOARD) && pointing(viewer, logged.cells))}
      data-lit={logged.cells.includes(viewer.board.pointedCell.value ?? -1)}
    >
      <div>
        <Cells cells={logged.cells} />{" "}
        <b class="clipped">
          {[logged.further.join(" "), logged.cost !== undefined && figure(logged.cost)]
            .filter(Boolean)
            .join(" · ")}
        </b>
      </div>
    </li>
  );
  return (
    <div class="strip-side" data-shape="lines">
      <p class="strip-title">
        <b>{whose ? `${whose}: next lines` : "The log's next lines"}</b> (it gives no frontier)
      </p>
      <div class="strip-holder" ref={holder}>
        <ol aria-label={whose ? `Frontier of ${whose}` : "Frontier"} aria-description="The log's next lines">
          {shown.map(item)}
        </ol>
        <span>{shown.length === 0 ? "No lines are left" : rest > 0 && `and ${figure(rest)} more`}</span>
      </div>
      <p class="strip-step" />
    </div>
  );
}

export function Strip(): JSX.Element {
  return (
    <div class="strip">
      {useViewer().searches.watched.value.map((search, side) =>
        search.log?.own ? <NextLines key={side} search={search} /> : <Side key={side} search={search} />,
      )}
    </div>
  );
}
