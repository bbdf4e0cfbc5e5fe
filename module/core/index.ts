export * from "./kernel";
export * from "./rulesets";
export * from "./fights";
