import type { ScriptText } from '../../engine/host/api';

/** The name under which the script API's types are listed. */
export const API_PATH = 'waystead.d.ts';

/** A script or table as it is in the editor. Plain text, so that it can be saved without Monaco. */
export class ScriptFile {
  readonly path: string;
  readonly kind: ScriptText['kind'];
  /** Null for a file that only the edited mod has. */
  readonly shippedText: string | null;
  text = $state('');
  savedText = $state('');

  constructor({ path, kind, text, shippedText }: Omit<ScriptText, 'changed'>) {
    this.path = path;
    this.kind = kind;
    this.shippedText = shippedText;
    this.text = this.savedText = text;
  }

  get name(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }

  get folder(): string {
    return this.path.slice(0, Math.max(0, this.path.lastIndexOf('/')));
  }

  get readOnly(): boolean {
    return this.path === API_PATH;
  }

  get dirty(): boolean {
    return this.text !== this.savedText;
  }

  get differsFromShipped(): boolean {
    return this.shippedText !== null && (this.dirty || this.savedText !== this.shippedText);
  }
}
