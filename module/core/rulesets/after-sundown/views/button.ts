import { buttonMakers } from "../../../kernel";

export const { button, direct } = buttonMakers("SUNDOWN");
