const NOTICE_MILLISECONDS = 4000;
const MAX_SHOWN = 4;

export interface Toast {
  kind: 'notice' | 'warning' | 'error';
  message: string;
}

class Toasts {
  shown = $state.raw<Toast[]>([]);

  /** A notice goes away by itself; warnings and errors stay until they are dismissed. */
  show(message: string, kind: Toast['kind'] = 'notice'): void {
    const toast = { kind, message };
    this.shown = [...this.shown.filter((other) => other.message !== message), toast].slice(-MAX_SHOWN);
    if (kind === 'notice') setTimeout(() => this.dismiss(toast), NOTICE_MILLISECONDS);
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showError(error: unknown): void {
  toasts.show(messageOf(error), 'error');
}
