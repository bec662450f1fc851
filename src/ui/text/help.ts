/** What `rps NAME --help` says of one command. The options that every command has are described in `app`. */
export interface CommandHelp {
  readonly summary: string;
  readonly options?: Readonly<Record<string, string>>;
}
