export { batchPage } from "./batch_page.ts";
export { changeList, whyNoChanges } from "./changes.ts";
export { wordsOf } from "./figures.ts";
export { feedbackPage, gradebookPage, marksCsv, marksTable } from "./gradebook.ts";
export { replayPage } from "./page.ts";
export { cautions, conclusions, explanations, failureLine, pointsNote, runTitle } from "./sentences.ts";
export { differencesTable, figureColumns, rankingTable, resultsTable, type Table } from "./tables.ts";
