import { mount } from 'svelte';
import { app } from './shell/app.svelte';
import Shell from './shell/Shell.svelte';
import StartFailure from './shell/StartFailure.svelte';
import './ui/base.css';
import { messageOf, showError } from './ui/toasts.svelte';

window.addEventListener('unhandledrejection', (event) => showError(event.reason));
window.addEventListener('error', (event) => {
  // Harmless notices, such as ResizeObserver's, carry no error.
  if (event.error) showError(event.error);
});

const target = document.body;
app.start().then(
  () => mount(Shell, { target }),
  (error: unknown) => mount(StartFailure, { target, props: { message: messageOf(error) } }),
);
