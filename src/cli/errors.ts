/** Ends a command with a message in the user's language. */
export class Failure extends Error {
  readonly exitStatus: number = 1;
}

/** The command line itself is wrong. */
export class UsageError extends Failure {
  override readonly exitStatus = 2;
}

/** Goes by shape, since each command's bundle has its own copy of the class. */
export function isFailure(error: unknown): error is Failure {
  return error instanceof Error && "exitStatus" in error;
}
