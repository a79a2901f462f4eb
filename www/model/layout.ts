// The panel, the tool and the dialog. Only what the user chose is stored; what is in effect follows from it.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { LOOK } from "../puzzles/view.ts";
import type { Viewer } from "./viewer.ts";

const PANELS = [
  "text",
  "cases",
  "check",
  "design",
  "frontier",
  "code",
  "inspect",
  "matrix",
  "table",
] as const;

export type Panel = (typeof PANELS)[number];

export type Dialog =
  | { name: "examples" | "my-mazes" | "generate" | "size" | "export" | "help" | "too-big" }
  | { name: "copy"; text: string };

export class Layout {
  readonly isPresenting = signal(false);
  readonly dialog = signal<Dialog | null>(null);
  readonly showsNumbers = signal(false);
  private readonly chosenPanel = signal<Panel>("text");
  private panelBeforeInspector: Panel = "text";
  private readonly chosenTool = signal<string | null>(null);

  /** The tools, Undo and the panels are out of sight. */
  readonly isBare: ReadonlySignal<boolean> = computed(
    () => this.viewer.host.isEmbedded || this.isPresenting.value,
  );
  readonly canEdit: ReadonlySignal<boolean> = computed(
    () => !this.isBare.value && this.viewer.choices.mode.value !== "play",
  );
  private readonly hasSeveralCases = computed((): boolean => this.viewer.workspace.cases.value.length > 1);
  readonly panels: ReadonlySignal<Panel[]> = computed(() => {
    const hasPairs = this.viewer.info.value.walkers.length > 1;
    return PANELS.filter(
      (name) => (name !== "cases" || this.hasSeveralCases.value) && (name !== "matrix" || hasPairs),
    );
  });
  readonly panel: ReadonlySignal<Panel> = computed(() =>
    this.panels.value.includes(this.chosenPanel.value) ? this.chosenPanel.value : PANELS[0],
  );
  readonly isInspecting: ReadonlySignal<boolean> = computed(() => this.panel.value === "inspect");
  readonly tool: ReadonlySignal<string> = computed(() => {
    const { tools } = this.viewer.view.value;
    if (this.isBare.value || this.panel.value === "inspect") return LOOK;
    return (tools.find(({ name }) => name === this.chosenTool.value) ?? tools[0]).name;
  });

  constructor(private readonly viewer: Viewer) {}

  choosePanel(panel: Panel): void {
    if (this.panel.value !== "inspect") this.panelBeforeInspector = this.panel.value;
    this.chosenPanel.value = panel;
  }

  /** While the inspector is open a click inspects, so taking up another tool closes it. */
  chooseTool(tool: string): void {
    batch(() => {
      if (tool !== LOOK && this.panel.value === "inspect") this.choosePanel(this.panelBeforeInspector);
      this.chosenTool.value = tool;
    });
  }

  present(isOn: boolean): void {
    this.isPresenting.value = isOn;
  }

  showDialog(dialog: Dialog | null): void {
    this.dialog.value = dialog;
  }

  showNumbers(isOn: boolean): void {
    this.showsNumbers.value = isOn;
  }
}
