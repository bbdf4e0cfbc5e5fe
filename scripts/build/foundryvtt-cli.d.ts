declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, database: string): Promise<void>;
  export function extractPack(database: string, sources: string): Promise<void>;
}
