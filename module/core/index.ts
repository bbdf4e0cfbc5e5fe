export * from "./kernel";
export * from "./rulesets";
export * from "./fights";
export * from "./referee";
