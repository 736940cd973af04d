import { chmodSync, existsSync } from 'node:fs';
import { defineConfig, type Plugin } from 'rolldown';

const isPackage = (id: string): boolean => /^[#@a-z]/.test(id) && !id.startsWith('src/');

/** These start threads, load a binary or read their own files, so they must stay where npm put them. */
const UNBUNDLED = /^(tinypool|libsql|pdfkit|@fontsource\/)/;

const executable: Plugin = { name: 'executable', writeBundle: () => chmodSync('dist/cli/main.js', 0o755) };

export default defineConfig([
  {
    input: ['src/index.ts', 'src/pdf.ts', 'src/engine/bits.ts'].filter(existsSync),
    platform: 'neutral',
    external: isPackage,
    logLevel: 'warn',
    output: { dir: 'dist/lib', cleanDir: true },
  },
  // The command has its own build, with small dependencies inside it, because every file slows its start.
  {
    input: { main: 'src/cli/main.ts', thread: 'src/workers/thread.ts' },
    platform: 'node',
    external: UNBUNDLED,
    logLevel: 'warn',
    plugins: [executable],
    output: { dir: 'dist/cli', cleanDir: true, comments: false },
  },
]);
