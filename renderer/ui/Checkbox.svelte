<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 7px;
    min-height: 24px;
    cursor: pointer;
  }
  input {
    margin: 0;
  }
</style>
