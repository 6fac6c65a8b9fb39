import type { MapEditor } from '../../../engine/map/edit/map-editor';
import type { Content } from '../../../engine/mod/content';
import type { ToolOptions } from './tool-options';

export interface ToolContext {
  editor: MapEditor;
  content: Content;
  options: ToolOptions;
  random: () => number;
}

/** Where the pointer is. Shift turns a tool into its opposite. */
export interface Aim {
  node: number;
  shift: boolean;
}

/** What a press on this spot would touch. */
export interface Preview {
  nodes: number[];
  /** Why it would do nothing, or something unwise. */
  warning?: string;
}

/** A tool while the button is held. What it changes becomes one step of the history. */
export interface Gesture {
  /** The node is NONE while the pointer is off the map. */
  moveTo(node: number): void;
  /** Called again and again while the pointer rests. */
  rest?: () => void;
}

export interface Tool {
  title: string;
  shortcut: string;
  /** How to use it, for the status bar. */
  hint: string;
  preview(context: ToolContext, aim: Aim): Preview;
  press(context: ToolContext, aim: Aim): Gesture | undefined;
}
