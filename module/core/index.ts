export * from "./kernel";
export * from "./rulesets";
