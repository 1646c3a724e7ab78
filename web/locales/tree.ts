const en = {};

const es: typeof en = {};

export const treeStrings = { en, es };
