export const packs: unknown[] = [];
