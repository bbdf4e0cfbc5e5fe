import { ApplicationV2 } from "./application";

/** One of the table's own applications, which builds its content without a template. */
export abstract class Panel extends ApplicationV2 {
  protected abstract build(): Node[] | Promise<Node[]>;

  override async _renderHTML(): Promise<Node[]> {
    return this.build();
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    const scrolled = content.querySelector(".scrollable")?.scrollTop ?? 0;
    content.replaceChildren(...(result as Node[]));
    content.querySelector(".scrollable")?.scrollTo(0, scrolled);
  }
}
