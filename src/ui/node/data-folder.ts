import envPaths from "env-paths";

/** Where all that the user keeps between runs is stored. */
export const dataFolder = (): string => process.env.RPS_HOME || envPaths("rps-console", { suffix: "" }).data;
