/** Names a save or export that the user can cancel. The page makes it up. */
export type WriteTicket = string;

export interface WriteEvents {
  /** Asked once, when the file is ready to be written. After a no, the page takes no Cancel. */
  isWriteCancelled(ticket: WriteTicket): boolean | Promise<boolean>;
}
