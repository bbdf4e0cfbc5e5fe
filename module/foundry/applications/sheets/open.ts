export async function openSheet(document: Actor | Item | undefined): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });
}
