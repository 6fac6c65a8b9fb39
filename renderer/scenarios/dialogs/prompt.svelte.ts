export interface Prompt {
  title: string;
  label: string;
  text?: string;
  hint?: string;
  verb?: string;
  /** The most characters. */
  most?: number;
  faultOf?: (text: string) => string | undefined;
  resolve: (text: string | undefined) => void;
}

class Prompting {
  prompt = $state.raw<Prompt>();
}

export const prompting = new Prompting();

/** Asks for a line of text. Undefined if the user cancels. */
export const askText = (prompt: Omit<Prompt, 'resolve'>): Promise<string | undefined> =>
  new Promise((resolve) => (prompting.prompt = { ...prompt, resolve }));
