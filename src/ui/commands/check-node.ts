// Ends the command on a Node that is too old, before anything fails there with a stack trace. It runs before any text
// has been loaded, so it speaks only English. The versions are those of "engines" in package.json.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const isNewEnough = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 20);

if (!isNewEnough) {
  console.error(`rps: this is Node ${process.versions.node}, and rps needs 20.20, or 22.12 or later.`);
  console.error("You can get it from https://nodejs.org/en/download");
  process.exit(1);
}
