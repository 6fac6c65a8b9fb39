<!--
  Draws a Lucide icon. The build puts it in the place of that library's own component, which makes every attribute of
  every stroke reactive, and so took a quarter of the time that a workspace needs to mount.
-->
<script lang="ts">
  type Attributes = Record<string, string | number | undefined>;

  interface Props {
    icon: { node: [tag: string, attributes: Attributes][] };
    size?: number;
    color?: string;
    class?: string;
    [attribute: string]: unknown;
  }
  let { icon, size = 24, color = 'currentColor', class: classes, ...rest }: Props = $props();

  function setAll(element: Element, attributes: Attributes): Element {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
    return element;
  }

  function draw(svg: SVGElement): void {
    setAll(svg, { 'aria-hidden': rest['aria-label'] ? undefined : 'true', ...(rest as Attributes) });
    svg.replaceChildren(
      ...icon.node.map(([tag, attributes]) =>
        setAll(document.createElementNS(svg.namespaceURI, tag), attributes),
      ),
    );
  }
</script>

<svg
  class={['lucide', classes]}
  width={size}
  height={size}
  viewBox="0 0 24 24"
  fill="none"
  stroke={color}
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
  {@attach draw}
></svg>
