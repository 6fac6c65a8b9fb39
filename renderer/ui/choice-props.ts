/** What a control that picks one of several values takes. */
export interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  disabled?: boolean;
  onchange?: (value: Value) => void;
}
