/** The installed commands, each a script of the same name. */
export const COMMANDS: Readonly<Record<string, string>> = {
  judge: "run a program over a problem's cases and say what went wrong",
  run: "build a program as the judge does, and run it on this terminal",
  listen: "receive problems from the Competitive Companion extension",
  grade: "mark a class's homework, with a row for each student",
  verify: "run a problem's own solutions, and hold each to its label",
  batch: "play solutions on the same cases and rank them",
  merge: "join the results of a batch's shards",
  replay: "write one offline page that replays a game",
  play: "play an interactive problem yourself",
  bundle: "write judge-ready files: a problem's, or one of your own source",
  cases: "write a problem's standard cases as files",
  export: "write a problem as a package for a contest system, or for students",
  new: "start a problem of your own in a folder",
  test: "run the tests of a problem's folder",
};
