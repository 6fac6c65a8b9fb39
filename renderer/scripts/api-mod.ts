/** The script API's declarations are shown like the files of a dependency. */
export const API_MOD = { root: 'waystead:api', id: 'waystead', name: 'Script API', readOnly: true };
