/** Few commands open a zip, and the others need not load the library that does. */
export const loadUnzip = (): Promise<typeof import("./unzip.ts")> => import("./unzip.ts");
