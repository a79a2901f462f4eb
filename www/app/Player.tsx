import type { JSX } from "preact";
import { useViewer } from "../ui/context.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Timeline } from "./Timeline.tsx";

export function Player(): JSX.Element {
  const { playback } = useViewer();
  const isPlaying = playback.isPlaying.value;
  return (
    <section class="player beside" aria-label="Animation">
      <IconButton glyph="back" label="Step back" onClick={() => playback.stepBack()} />
      <Button
        class="primary play"
        glyph={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        onClick={() => playback.togglePlay()}
      />
      <IconButton glyph="forward" label="Step forward" onClick={() => playback.stepForward()} />
      <Timeline />
    </section>
  );
}
