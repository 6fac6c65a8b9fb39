import { capitalized } from '../../engine/util/words';

export interface ChoiceOption<Value> {
  value: Value;
  label: string;
}

/** What a control that picks one of several values takes. */
export interface ChoiceProps<Value> {
  label: string;
  options: readonly ChoiceOption<Value>[];
  value: Value;
  disabled?: boolean;
  onchange?: (value: Value) => void;
}

export const wordChoices = <Word extends string>(words: readonly Word[]): ChoiceOption<Word>[] =>
  words.map((value) => ({ value, label: capitalized(value) }));

export const entryChoices = (entries: readonly { id: string; name: string }[]): ChoiceOption<string>[] =>
  entries.map(({ id, name }) => ({ value: id, label: name }));
