type Addresses = Partial<Record<"url" | "bugs" | "manifest" | "download", string>>;

/** Where Foundry finds this release and later ones. Only the release workflow knows, and it sets `RELEASE_TAG`. */
export function releaseAddresses(version: string, env: NodeJS.ProcessEnv): Addresses {
  const { RELEASE_TAG: tag, GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env;
  if (!tag) return {};
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  if (!server || !repository) throw new Error("A release needs GITHUB_SERVER_URL and GITHUB_REPOSITORY.");
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/after-sundown.zip`,
  };
}
