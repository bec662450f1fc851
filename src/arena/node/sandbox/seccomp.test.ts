import { expect, test } from "vitest";
import { seccompFilter } from "./seccomp.ts";

/** Runs the filter as the kernel would, so that the one for the other processor is tested too. */
function allows(filter, architecture, call, argument = 0) {
  let loaded = 0;
  for (let at = 0; ; at += 8) {
    const [opcode, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (opcode === 0x06) return operand === 0x7fff0000;
    if (opcode === 0x20) loaded = { 0: call, 4: architecture, 16: argument, 24: 0 }[operand];
    else at += 8 * filter[at + ({ 21: loaded === operand, 53: loaded >= operand }[opcode] ? 2 : 3)];
  }
}

test.each([
  [
    "x64",
    0xc000003e,
    0x40000003,
    [29, 64, 68, 101, 240, 248, 249, 250, 251, 311, 319, 321, 425, 447],
    [141, 142, 144, 203, 302, 314],
  ],
  [
    "arm64",
    0xc00000b7,
    0x40000028,
    [30, 117, 180, 186, 190, 194, 217, 218, 219, 271, 279, 280, 425, 447],
    [118, 119, 122, 140, 261, 274],
  ],
])(
  "on %s it blocks only its list, and all calls by other interfaces",
  (processor, native, compatible, blocked, onlyForItself) => {
    const filter = seccompFilter(processor);
    const calls = [...Array(500).keys()];
    expect(calls.filter((call) => !allows(filter, native, call))).toEqual(blocked);
    expect(calls.filter((call) => !blocked.includes(call) && !allows(filter, native, call, 2))).toEqual(onlyForItself);
    expect(
      calls.filter((call) => allows(filter, compatible, call) || allows(filter, native, 0x40000000 + call)),
    ).toEqual([]);
  },
);

test("there is none for another processor", () => {
  expect(seccompFilter("riscv64")).toBeUndefined();
});
