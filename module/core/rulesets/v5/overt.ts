/** What a bystander can see being done, besides attacks. Any other manoeuvre is its actor's secret. */
export const OVERT = ["dodge", "endTurn", "escape", "move", "release", "test"];
