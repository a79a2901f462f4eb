// Above the board, where the eye is: the goal, the rules or what an example teaches, and what this step does.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Question } from "../../features/predict/Predict.tsx";
import { ReadAnotherWay } from "../../features/text/Symbols.tsx";
import { WhatIfNote } from "../../features/what-if/WhatIf.tsx";
import { useViewer } from "../../ui/context.ts";
import { Button, Coloured, useKeptFocus } from "../../ui/controls.tsx";
import { RouteStrip } from "../../ui/RouteStrip.tsx";
import { asSentence, counted } from "../../words.ts";
import type { Features } from "../viewer.ts";

function Sentence({ side }: { side: number }): JSX.Element | null {
  const { choices, host, narration, searches } = useViewer();
  const search = searches.watched.value[side];
  if (!search) return null;
  const isCompared = choices.activity.value === "compare";
  const isBrief = isCompared && (host.isCompact.value || host.isEmbedded);
  return (
    <p class="sentence">
      {isCompared && <b class="whose">{narration.shortNameOf(search)}</b>}{" "}
      <Coloured text={isBrief ? narration.briefOf(search) : narration.sentenceOf(search)} />
    </p>
  );
}

/** It takes the sentence's second line while the route is walked. */
function Route(): JSX.Element | null {
  const { playback, searches } = useViewer();
  const walked = useComputed(() => playback.move.value && Math.ceil(playback.move.value)).value;
  const [search, rival] = searches.watched.value;
  if (walked === null || rival || !search?.route) return null;
  return (
    <RouteStrip
      label="Route"
      walk={search.route}
      walked={walked}
      onChoose={(move) => playback.seek(Infinity, move)}
    />
  );
}

function Sentences(): JSX.Element {
  const { predicting, searches } = useViewer<Features>();
  if (predicting.isOn.value) return <Question />;
  return (
    <div class="sentences">
      {searches.watched.value.map((_, side) => (
        <Sentence key={side} side={side} />
      ))}
      <Route />
    </div>
  );
}

function LessonButtons(): JSX.Element | null {
  const { host, lessons, playback } = useViewer<Features>();
  if (!lessons.isInCourse.value || host.isEmbedded) return null;
  const key = lessons.keyStep.value;
  return (
    <div class="row">
      {key && (
        <Button class="small" pressed={lessons.isAtKeyStep.value} onClick={() => playback.seek(key.step)}>
          Key step
        </Button>
      )}
      <Button
        class="small"
        glyph="back"
        label="Previous lesson"
        disabled={!lessons.hasNeighbour(-1)}
        onClick={() => lessons.turn(-1)}
      />
      <Button
        class="small"
        label="Next lesson"
        disabled={!lessons.hasNeighbour(1)}
        onClick={() => lessons.turn(1)}
      >
        Next<span> lesson</span>
      </Button>
    </div>
  );
}

/** What the reader skipped or assumed. */
function Warnings(): JSX.Element | null {
  const { warnings } = useViewer().workspace.file.value;
  if (warnings.length === 0) return null;
  const lines = warnings.map(({ line, message }) => `Line ${line}: ${message}`);
  return (
    <details class="callout warnings">
      <summary class="clipped">
        <b>{counted(warnings.length, "warning")}.</b> {lines[0]}
      </summary>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <ReadAnotherWay />
    </details>
  );
}

/** The true optimum, beside the goal. */
function Result(): JSX.Element {
  const { narration, results, choices } = useViewer();
  const holder = useKeptFocus<HTMLDivElement>("output");
  const best = results.best.value;
  const length = results.bestFor(0)?.length;
  const isHidden = choices.hidesAnswer.value;
  const pending = isHidden ? "Hidden" : results.answers.failure.value ? "Not solved" : "Solving…";
  return (
    <div class="result" ref={holder}>
      {/* A bare "99 s" is taken for computing time. */}
      <p class={`best ${best === null ? "bad" : best === undefined ? "muted" : "good"}`}>
        {best !== null && <span>Best route </span>}
        <output aria-label="Result" tabIndex={-1}>
          {best === undefined ? pending : narration.amountOrNone(best)}
        </output>
      </p>
      {typeof best === "number" && (
        <small>{typeof length === "number" && `length ${length.toFixed(2)}, `}worked out beforehand</small>
      )}
      {isHidden && (
        <Button class="small" onClick={() => choices.reveal()}>
          Reveal
        </Button>
      )}
    </div>
  );
}

/** What there is to say of the Result, or else the gist of the rules. */
function Remark(): JSX.Element {
  const { choices, narration, results, searches, traces, view } = useViewer();
  const [search] = searches.watched.value;
  const ruledOut = choices.ruledOut.value;
  const failure = searches.failure.value;
  const surplus = search && choices.activity.value !== "compare" ? results.surplus(search) : 0;
  if (failure) return <p class="remark">{asSentence(failure)}</p>;
  if (search?.log && traces.isOutdated.value)
    return <p class="remark">Your program's log is out of date: the maze has been edited since.</p>;
  if (ruledOut && choices.activity.value !== "play")
    return (
      <p class="remark">
        {narration.strategyName(choices.strategyOf(ruledOut))} needs open cells that all cost the same.
      </p>
    );
  if (results.best.value === null) return <p class="remark">{view.value.whyNoRoute}</p>;
  if (!search || surplus === 0)
    return (
      <p class="gist muted">
        {view.value.rules.gist.split(/(?<=\. )/).map((rule) => (
          <span key={rule}>
            <Coloured text={rule} />
          </span>
        ))}
      </p>
    );
  return (
    <p class="remark">
      {narration.strategyName(search.strategy)} finds{" "}
      <b>{narration.amountOrNone(search.progress.value.cost)}</b>, which is not the best.
    </p>
  );
}

export function Heading(): JSX.Element {
  const { choices, lessons, view } = useViewer<Features>();
  const { goal } = view.value.rules;
  const title = lessons.title.value;
  const teaching = lessons.teaching.value;
  const key = lessons.keyStep.value;
  const isAtKey = lessons.isAtKeyStep.value;
  return (
    <div class="heading">
      <h2 class="goal">{goal}</h2>
      <Remark />
      <Result />

      {title && (teaching || lessons.isInCourse.value) && (
        <div class="teaching beside">
          {/* Both take up the same room, so that the board does not jump. */}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard */}
          <div class="overlaid" tabIndex={0}>
            <p data-shown={!isAtKey}>
              <b>{title}.</b> <Coloured text={teaching} />
            </p>
            {key && (
              <p data-shown={isAtKey}>
                <b>{title}.</b>{" "}
                <b>
                  <Coloured text={key.point} />
                </b>
              </p>
            )}
          </div>
          <LessonButtons />
        </div>
      )}
      <WhatIfNote />
      <Warnings />
      {choices.activity.value !== "play" && <Sentences />}
    </div>
  );
}
