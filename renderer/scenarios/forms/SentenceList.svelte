<!-- Conditions, actions or steps, whose kinds are offered in the words of their sentences. -->
<script lang="ts">
  import { capitalized } from '../../../engine/util/words';
  import type { ValueProps } from '../../ui/forms/form';
  import ListValue from '../../ui/forms/ListValue.svelte';
  import { summaryOf, TOPICS } from './wording';

  let props: ValueProps = $props();

  const { shape, value, path } = $derived(props);
  const topic = $derived(TOPICS[String(path.at(-1))]);
  const items = $derived({
    title: topic,
    anyOf: (shape.items || {}).anyOf?.map((kind) => ({
      ...kind,
      title: capitalized(summaryOf(topic, String(kind.properties?.type.const))),
    })),
  });
</script>

<ListValue {...props} shape={{ ...shape, items }} value={value ?? shape.default} />
