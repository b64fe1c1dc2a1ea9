import * as v from "valibot";

export const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const LIMITS = v.strictObject({ timeMs: positive, memoryMb: positive, outputMb: v.optional(positive) });
