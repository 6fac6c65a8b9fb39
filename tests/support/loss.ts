/** What one kill cost. */
export interface Loss {
  subject: 'map' | 'script';
  edits: number;
  /** The age of the oldest edit that is gone, in milliseconds. */
  lost: number;
  /** The longest that the window took to take one edit. A starved machine shows here. */
  slowest: number;
  wasOffered: boolean;
}
