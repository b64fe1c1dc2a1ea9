const SAMPLE_NAME = /^(tests?\/)?(sample|example)s?(\/|[-_ .]?\d*$)/i;

/** Whether a test's name says that students may see it, as "sample-1", "example2" and "samples/a" do. */
export function isSample(test: string): boolean {
  return SAMPLE_NAME.test(test);
}
