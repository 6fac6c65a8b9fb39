import { NONE } from '../../../engine/map/lattice';
import type { Aim, Gesture, Tool, ToolContext } from './tool';

export type ToolState = { name: 'idle' } | { name: 'dragging'; gesture: Gesture; aim: Aim };

export type ToolInput = ({ type: 'down' | 'move' | 'up' | 'leave' } & Aim) | { type: 'cancel' | 'finish' };

export const IDLE: ToolState = { name: 'idle' };

/** Turns pointer input into gestures: all from press to release is one step, and cancelling takes it back. */
export function nextToolState(
  state: ToolState,
  input: ToolInput,
  tool: Tool,
  context: ToolContext,
): ToolState {
  if (state.name === 'idle') {
    if (input.type !== 'down' || input.node === NONE) return state;
    const gesture = tool.press(context, input);
    return gesture ? { name: 'dragging', gesture, aim: input } : state;
  }
  if (input.type === 'cancel') {
    context.editor.cancel();
    state.gesture.cancel?.();
    return IDLE;
  }
  if ('node' in input && input.type !== 'up') {
    const place = state.gesture.isFine ? 'triangle' : 'node';
    if (input[place] === state.aim[place]) return state;
    state.gesture.moveTo(input.node, input.triangle);
    return { ...state, aim: input };
  }
  context.editor.commit();
  state.gesture.release?.();
  return IDLE;
}
