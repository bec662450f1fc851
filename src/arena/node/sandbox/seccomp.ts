// The system calls that a sandboxed bot may not make, as the classic BPF program that bubblewrap's --seccomp takes.
// The numbers are from Linux's headers: asm/unistd_64.h, asm-generic/unistd.h, and linux/{audit,filter,seccomp}.h.

const blockedCalls = {
  // The kernel's keyrings have no namespace, and may hold the user's Kerberos tickets.
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  // These hold memory that belongs to no process, which --memory can't count.
  shmget: { x64: 29, arm64: 194 },
  semget: { x64: 64, arm64: 190 },
  msgget: { x64: 68, arm64: 186 },
  mq_open: { x64: 240, arm64: 180 },
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  io_uring_setup: { x64: 425, arm64: 425 },
  bpf: { x64: 321, arm64: 280 },
  // With these a match's process could change its host, and so leave word for the next match.
  ioprio_set: { x64: 251, arm64: 30 },
  ptrace: { x64: 101, arm64: 117 },
  process_vm_writev: { x64: 311, arm64: 271 },
};
/** So could it with these. Each is refused unless it is for the caller, which this many arguments say by being 0. */
const ownProcessCalls = {
  prlimit64: { x64: 302, arm64: 261, zeros: 1 },
  setpriority: { x64: 141, arm64: 140, zeros: 2 },
  sched_setparam: { x64: 142, arm64: 118, zeros: 1 },
  sched_setscheduler: { x64: 144, arm64: 119, zeros: 1 },
  sched_setaffinity: { x64: 203, arm64: 122, zeros: 1 },
  sched_setattr: { x64: 314, arm64: 274, zeros: 1 },
};
const auditArchitectures = { x64: 0xc000003e, arm64: 0xc00000b7 };
/** Calls by x86-64's x32 interface are numbered from here. */
const firstX32Call = 0x40000000;

const opcodes = { load: 0x20, jumpIfEqual: 0x15, jumpIfAtLeast: 0x35, return: 0x06 };
/** Offsets in `struct seccomp_data`. */
const fields = { call: 0, architecture: 4, firstArgument: 16 };
const allow = 0x7fff0000;
/** Fails the call with ENOSYS, as an older kernel would, so that libraries fall back on something else. */
const refuse = 0x00050000 + 38;

/** A `struct sock_filter`. A jump skips `ifTrue` or `ifFalse` instructions. */
function instruction(opcode: number, operand: number, ifTrue = 0, ifFalse = 0): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeUInt16LE(opcode, 0);
  bytes.writeUInt8(ifTrue, 2);
  bytes.writeUInt8(ifFalse, 3);
  bytes.writeUInt32LE(operand, 4);
  return bytes;
}

/** Undefined for a processor whose call numbers we don't have. */
export function seccompFilter(processor: string = process.arch): Buffer | undefined {
  if (processor !== "x64" && processor !== "arm64") return undefined;
  const refusal = instruction(opcodes.return, refuse);
  const refuseIf = (jump: number, operand: number) => [instruction(jump, operand, 0, 1), refusal];
  function refuseForOthers(call: number, zeros: number): Buffer[] {
    const checks = [0, 1]
      .slice(0, zeros)
      .flatMap((argument) => [
        instruction(opcodes.load, fields.firstArgument + 8 * argument),
        instruction(opcodes.jumpIfEqual, 0, 1, 0),
        refusal,
      ]);
    return [
      instruction(opcodes.jumpIfEqual, call, 0, checks.length + 1),
      ...checks,
      instruction(opcodes.return, allow),
    ];
  }
  return Buffer.concat([
    // A 32-bit program numbers its calls differently, so all of them are refused.
    instruction(opcodes.load, fields.architecture),
    instruction(opcodes.jumpIfEqual, auditArchitectures[processor], 1, 0),
    refusal,
    instruction(opcodes.load, fields.call),
    ...refuseIf(opcodes.jumpIfAtLeast, firstX32Call),
    ...Object.values(blockedCalls).flatMap((numbers) => refuseIf(opcodes.jumpIfEqual, numbers[processor])),
    ...Object.values(ownProcessCalls).flatMap((call) => refuseForOthers(call[processor], call.zeros)),
    instruction(opcodes.return, allow),
  ]);
}
