export { editScene } from "./scene";
