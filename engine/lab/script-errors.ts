import type { InputError } from '../map/input-error';
import type { ScriptError } from './match-types';

/** A fault of loading as plain data, which can go to the page or another thread. */
export const toScriptError = ({ file, line = 1, reason }: InputError): ScriptError => ({
  file,
  line,
  message: reason,
});

export const describeScriptError = ({ file, line, message }: ScriptError): string =>
  `${file}:${line}: ${message}`;
