export const NEW = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n";
export const ECHO = {
  "data/sample/1.in": "a\n",
  "data/sample/1.ans": "a",
  "data/secret/1.in": "b\n",
  "data/secret/1.ans": "B",
};
