import { writeFileSync } from "node:fs";
import { fitPriors, fitWeights, readRecordings } from "./human-play.ts";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npx tsx tools/fit-reader.ts FOLDER, where FOLDER holds pairs.txt and versus-bots.txt");
  process.exit(2);
}

const credit = "Fitted by tools/fit-reader.ts on games recorded by Erik Brockbank and Edward Vul (erik-brockbank/rps).";
const recordings = readRecordings(folder);

function write(path: string, fitted: object): void {
  const json = JSON.stringify({ credit, ...fitted }, null, 2);
  const oneRowALine = json
    .replace(/\[\s+([-\d.,\s]+?)\s+\]/g, (_, row: string) => `[${row.replace(/\s+/g, " ")}]`)
    .replace(/\{[^{}[\]]+\}/g, (row) => row.replace(/\s+/g, " "));
  writeFileSync(new URL(`../src/bots/${path}`, import.meta.url), `${oneRowALine}\n`);
}

write("reader/weights.json", fitWeights(recordings));
write("habits/priors.json", { priors: fitPriors(recordings) });
