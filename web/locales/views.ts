const en = {};

const es: typeof en = {};

export const viewStrings = { en, es };
