/**
 * For commands that stream rounds. V8 enlarges its nursery all through a long run, which doubles the memory used and
 * gains no speed here. This loads node:v8, so a short game shouldn't call it.
 */
export function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}
