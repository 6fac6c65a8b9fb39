import { connect } from './connect';

export const connection = connect();

const { host } = connection;

/** What the page needs before it can show anything. */
export const firstAnswers = Promise.all([
  host.launch(),
  host.settings(),
  host.readMods({ versions: [], stamp: '' }),
]);

// A failure is shown once the rest of the page has loaded.
firstAnswers.catch(() => {});

/** Whether the mods have changed since, which nothing else is yet there to hear. */
export const meanwhile = { modChanged: false };
connection.on('modChanged', () => void (meanwhile.modChanged = true));
