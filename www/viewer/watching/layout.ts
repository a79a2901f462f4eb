// The panel, the tool and the dialog. Only what the user chose is stored; what is in effect follows from it.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { LOOK } from "../../puzzles/view.ts";
import type { MazeFloor } from "../maze/floor.ts";
import type { Choices } from "./choices.ts";

const TAB_RECORD = "mazescope-layout";

export const PANELS = ["search", "explain", "text", "check"] as const;

/** The others are about editing. */
const PANELS_WHILE_PRESENTING = 2;

export type Panel = (typeof PANELS)[number];

type MazeDialog = "examples" | "my-mazes" | "generate" | "size" | "rename" | "legend" | "mend";
export type Dialog =
  | { name: MazeDialog | "homework" | "hand-in" | "leave" | "help" | "too-big" }
  | { name: "copy"; text: string };

export class Layout {
  readonly isPresenting = signal(false);
  readonly dialog = signal<Dialog | null>(null);
  /** On a phone, whether the panel is raised over the tools and the choices. */
  readonly isSheetTall = signal(false);
  private readonly chosenPanel = signal<Panel>("search");
  private panelBeforeInspector: Panel = "search";
  private panelBeforePresenting: Panel = "search";
  private readonly chosenTool = signal<string | null>(null);
  private readonly wantsTools = signal(false);

  /** The header is out of sight. */
  readonly isBare: ReadonlySignal<boolean> = computed(
    () => this.parts.host.isEmbedded || this.isPresenting.value,
  );
  readonly showsTools: ReadonlySignal<boolean> = computed(
    () => !this.parts.workspace.assignment.value && (!this.isBare.value || this.wantsTools.value),
  );
  readonly canEdit: ReadonlySignal<boolean> = computed(
    () => this.showsTools.value && this.parts.choices.activity.value !== "play",
  );
  readonly panels: ReadonlySignal<Panel[]> = computed(() =>
    PANELS.slice(0, this.isBare.value ? PANELS_WHILE_PRESENTING : undefined),
  );
  readonly panel: ReadonlySignal<Panel> = computed(() =>
    this.panels.value.includes(this.chosenPanel.value) ? this.chosenPanel.value : PANELS[0],
  );
  readonly isInspecting: ReadonlySignal<boolean> = computed(() => this.panel.value === "explain");
  readonly tool: ReadonlySignal<string> = computed(() => {
    const { tools } = this.parts.workspace.view.value;
    if (!this.showsTools.value || this.isInspecting.value || this.parts.choices.activity.value === "predict")
      return LOOK;
    return (tools.find(({ name }) => name === this.chosenTool.value) ?? tools[0]).name;
  });
  /** An embed leaves a finger to scroll the page around it, until the reader chooses a drawing tool. */
  readonly takesTouch: ReadonlySignal<boolean> = computed(
    () =>
      !this.parts.host.isEmbedded ||
      this.parts.choices.activity.value === "play" ||
      (this.chosenTool.value !== null && this.tool.value !== LOOK),
  );

  /** A reload keeps the panel. */
  constructor(private readonly parts: MazeFloor & { choices: Choices }) {
    const { tab } = parts.host;
    const recalled = tab?.read(TAB_RECORD).panel;
    this.chosenPanel.value = PANELS.find((name) => name === recalled) ?? PANELS[0];
    parts.life.follow(() => tab?.write(TAB_RECORD, { panel: this.chosenPanel.value }));
    // An assignment and the ordinary page have dialogs of their own.
    parts.life.follow(() => {
      void parts.workspace.assignment.value;
      this.showDialog(null);
    });
  }

  choosePanel(panel: Panel): void {
    if (!this.isInspecting.value) this.panelBeforeInspector = this.panel.value;
    this.chosenPanel.value = panel;
    // Only the chart can be read in a low sheet.
    this.isSheetTall.value = panel !== "search";
  }

  /** While the inspector is open a click inspects, and in Predict it picks, so another tool ends both. */
  chooseTool(tool: string): void {
    batch(() => {
      if (tool !== LOOK && this.isInspecting.value) this.choosePanel(this.panelBeforeInspector);
      if (tool !== LOOK) this.parts.choices.leaveGameOrPredict();
      this.chosenTool.value = tool;
    });
  }

  /** What was opened while presenting closes with it. */
  present(isOn: boolean): void {
    if (isOn === this.isPresenting.value) return;
    batch(() => {
      if (isOn) this.panelBeforePresenting = this.chosenPanel.value;
      else this.chosenPanel.value = this.panelBeforePresenting;
      this.isPresenting.value = isOn;
    });
  }

  askForTools(isOn: boolean): void {
    this.wantsTools.value = isOn;
  }

  raiseSheet(isOn: boolean): void {
    this.isSheetTall.value = isOn;
  }

  showDialog(dialog: Dialog | null): void {
    this.dialog.value = dialog;
  }
}
