/** PDF output, kept apart from the main entry point because it needs Node and takes a while to load. */
export { type Book, type BookOptions, bookPdf } from './teaching/print/book.js';
export { type LessonPdfOptions, lessonPdf } from './teaching/print/lesson.js';
export type { Paper } from './teaching/print/paper.js';
export { type WorksheetOptions, worksheetPdf } from './teaching/print/worksheet.js';
