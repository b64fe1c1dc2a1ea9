// The headings that have a meaning in a statement, and the words that an export adds to it.
import type { WholePackage } from "../whole_package.ts";

const ENGLISH = {
  input: "Input",
  output: "Output",
  scoring: "Scoring",
  example: "Example",
  judge: "The judge",
  program: "Your program",
  standardInput: "standard input",
  standardOutput: "standard output",
  seconds: "s",
  megabytes: "MB",
  timeLimit: "Time limit",
  memoryLimit: "Memory limit",
  aboveEmpty: " above what an empty program in your language takes",
};

const RUSSIAN: typeof ENGLISH = {
  input: "Входные данные",
  output: "Выходные данные",
  scoring: "Система оценки",
  example: "Пример",
  judge: "Жюри",
  program: "Ваша программа",
  standardInput: "стандартный ввод",
  standardOutput: "стандартный вывод",
  seconds: "с",
  megabytes: "МБ",
  timeLimit: "Ограничение времени",
  memoryLimit: "Ограничение памяти",
  aboveEmpty: " сверх того, что занимает пустая программа на вашем языке",
};

export function wordsIn(language: string): typeof ENGLISH {
  return language === "ru" ? RUSSIAN : ENGLISH;
}

export function limitsSentence(
  { limits, sparesRuntime }: Pick<WholePackage, "limits" | "sparesRuntime">,
  language: string,
): string {
  const words = wordsIn(language);
  const time = `${words.timeLimit}: ${limits.timeMs / 1000} ${words.seconds}`;
  return `${time}. ${words.memoryLimit}: ${limits.memoryMb} ${words.megabytes}${sparesRuntime ? words.aboveEmpty : ""}.`;
}
