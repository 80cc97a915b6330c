/** The checks of src-c/modular.c, by name. */
export const modularChecks = new Map<string, () => unknown>();
