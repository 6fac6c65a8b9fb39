<script lang="ts"></script>

<div style="aspect-ratio: 16/9; background: #69a"></div>
