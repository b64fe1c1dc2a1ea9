// Types only, so that a user's compiler can read this file as it is.

/** What a user adds to a package or a folder of tests. Programs are sources, folders, executables or command lines. */
export interface PackageOptions {
  readonly checker?: string;
  readonly interactor?: string;
  /** How those two are called; "testlib" unless given. */
  readonly protocol?: "testlib" | "kattis" | "plain" | "atcoder";
  /** Prints an input for the seed in its argument. */
  readonly generator?: string;
  /** A correct solution, which answers the tests that have no answer. */
  readonly reference?: string;
  /** Numbers may differ from the answer's by this much, absolutely or relatively. */
  readonly tolerance?: number;
  /** Which of the checker's or the interactor's scores are better. */
  readonly scoring?: "higher" | "lower";
}
