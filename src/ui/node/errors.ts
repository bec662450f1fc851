/** The system's code for a failure, such as "ENOENT". Empty for an error that has none. */
export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";
