/** The tests that students have seen. Kattis's "secret/counterexample" is none. */
const SAMPLE = /^(tests?\/)?(sample|example)s?(\/|[-_ .]?\d*$)/i;

export const isSample = (test: string): boolean => SAMPLE.test(test);
