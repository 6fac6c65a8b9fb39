export interface Question<Answer extends string = string> {
  title: string;
  message: string;
  /** Shown after Cancel, in this order. Enter chooses the primary one. */
  choices: { answer: Answer; label: string; variant?: 'primary' | 'danger' }[];
}

export const asking = $state<{ queue: (Question & { resolve: (answer: string | null) => void })[] }>({
  queue: [],
});

/** Resolves to null when the user cancels. */
export function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | null> {
  return new Promise((resolve) => {
    asking.queue.push({ ...question, resolve: (answer) => resolve(answer as Answer | null) });
  });
}

/** Asks before something that cannot be undone. */
export async function confirm(title: string, message: string, label: string): Promise<boolean> {
  return (await ask({ title, message, choices: [{ answer: 'yes', label, variant: 'danger' }] })) === 'yes';
}
