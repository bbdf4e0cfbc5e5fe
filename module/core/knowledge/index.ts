export * from "./knowledge";
export * from "./numbers";
export * from "./story";
export * from "./views";
