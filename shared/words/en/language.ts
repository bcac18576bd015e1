/** The language itself. Its `name` is its own, as Settings lists it. Its `direction` is `ltr` or `rtl`. */
export const LANGUAGE = { tag: 'en', name: 'English', direction: 'ltr' };
