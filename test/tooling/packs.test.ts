import { describe, expect, test } from "vitest";
import { RULESETS } from "../../module";
import { manifestOf } from "../../scripts/build/manifest";
import { packFrom } from "../../scripts/build/pack-sources";
import { releaseAddresses } from "../../scripts/build/release";
import { rulesJournal } from "../../scripts/build/rules-journal";

const [ruleset] = RULESETS;
const actors = (entries, more = {}) =>
  packFrom(ruleset, "cast", {
    label: "Cast",
    documentName: "Actor",
    entries: entries.map((entry) => ({ type: ruleset.actorType, ...entry })),
    ...more,
  });

describe("a pack", () => {
  test("keys and stamps its folders, actors and their items", () => {
    const [folder, actor] = actors([
      { name: "Ada", folder: "Band", items: ["Heavy Pistol", "Heavy Pistol"] },
    ]).documents;
    const [first, second] = actor.items;
    expect(folder).toMatchObject({ _key: `!folders!${actor.folder}`, name: "Band", type: "Actor" });
    expect(actor._key).toBe(`!actors!${actor._id}`);
    expect(first._key).toBe(`!actors.items!${actor._id}.${first._id}`);
    expect(second._id).not.toBe(first._id);
    for (const { _id, _stats } of [folder, actor, first]) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_stats).toMatchObject({ coreVersion: "14.363", systemId: "after-sundown" });
    }
  });

  test("keeps an entry's id when others are added", () => {
    expect(actors([{ name: "Bo" }, { name: "Ada" }]).documents[1]._id).toBe(actors([{ name: "Ada" }]).documents[0]._id);
  });

  test("refuses two entries of one name", () => {
    expect(() => actors([{ name: "Ada" }, { name: "Ada" }])).toThrow(`two entries named "Ada"`);
  });

  test("of actors is hidden from players unless it says otherwise", () => {
    const { packs } = manifestOf([actors([]), actors([], { players: true })], {});
    expect(packs.map(({ ownership }) => ownership.PLAYER)).toEqual(["NONE", "OBSERVER"]);
  });
});

describe("the rules journal", () => {
  const rule = {
    "G-1": { name: "Hits", text: "A die < 5 misses." },
    "G-2": { name: "Ties", text: "Both act.", ruling: "Even the dead." },
  };
  const journal = (rules) => rulesJournal("game", { title: "Game", rule, chapter: { dice: { name: "Dice", rules } } });

  test("has a page for each chapter, with its text escaped and its rulings marked", () => {
    const [{ pages }] = journal("G-1 G-2").documents;
    expect(pages.map(({ name }) => name)).toEqual(["Dice"]);
    expect(pages[0].text.content).toMatch(/G-1.*A die &\S+; 5 misses.*G-2.*<strong>Ruling\.<\/strong> Even the dead/);
  });

  test("refuses a chapter that lists no such rule", () => {
    expect(() => journal("G-3")).toThrow("G-3");
  });
});

describe("a manifest's addresses", () => {
  const github = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "night/fork" };

  test("come from the repository that releases it", () => {
    expect(releaseAddresses("1.2.0", { ...github, RELEASE_TAG: "v1.2.0" })).toMatchObject({
      manifest: "https://git.example/night/fork/releases/latest/download/system.json",
      download: "https://git.example/night/fork/releases/download/v1.2.0/after-sundown.zip",
    });
  });

  test("are absent outside a release, as when another project's workflow installs this one", () => {
    expect(releaseAddresses("1.2.0", github)).toEqual({});
  });

  test("need the tag to match the version", () => {
    expect(() => releaseAddresses("1.2.0", { ...github, RELEASE_TAG: "v1.3.0" })).toThrow("v1.3.0");
  });
});
