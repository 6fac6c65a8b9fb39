import type { Area } from '../../../engine/map/edit/area';
import type { Clip } from '../../../engine/map/edit/clip';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import type { Pose } from '../../../engine/map/plane';
import type { Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import type { ToolOptions } from './tool-options';

/** What tools need of the open map, beside its editor. */
export interface Desk {
  selection: Area;
  /** Does work on the map, in slices if it is long. */
  run(title: string, work: Work<unknown>): void;
  /** False while the user has yet to agree to it, which this asks them to. */
  mayMoveNodes(): boolean;
}

export interface Clipboard {
  clip: Clip | undefined;
  /** How the next paste lies. */
  pose: Pose;
}

export interface ToolContext {
  editor: MapEditor;
  desk: Desk;
  clipboard: Clipboard;
  content: Content;
  options: ToolOptions;
  random: () => number;
  /** Goes back to the tool that was in hand before this one. */
  putDown: () => void;
}

/** Where the pointer is. Shift turns a tool into its opposite. */
export interface Aim {
  node: number;
  triangle: number;
  shift: boolean;
}

/** What a press on this spot would touch. */
export interface Preview {
  nodes: readonly number[];
  /** Outlined on its own, in place of nodes. */
  triangle?: number;
  /** The colours that nodes would get. */
  ghost?: Map<number, string>;
  /** Why it would do nothing, or something unwise. */
  warning?: string;
}

/** A tool while the button is held. What it changes becomes one step of the history. */
export interface Gesture {
  /** Node and triangle are NONE while the pointer is off the map. */
  moveTo(node: number, triangle: number): void;
  /** Called again and again while the pointer rests. */
  rest?: () => void;
  /** Called when the button is let go. */
  release?: () => void;
  /** Takes back what it changed outside the map. */
  cancel?: () => void;
  /** Whether a move to another triangle counts, and not only one to another node. */
  isFine?: boolean;
}

export interface Tool {
  title: string;
  shortcut: string;
  /** How to use it, for the status bar. */
  hint: string;
  /** Whether symmetry leaves it alone. */
  isSingle?: boolean;
  preview(context: ToolContext, aim: Aim): Preview;
  press(context: ToolContext, aim: Aim): Gesture | undefined;
}
