import { chmodSync } from 'node:fs';
import { defineConfig, type Plugin } from 'rolldown';

const PACKAGE = /^(?!src\/)[#@a-z](?!:\\)/;

/** These start threads, load a binary or read their own files, so they must stay where npm put them. */
const UNBUNDLED = /^(tinypool|libsql|pdfkit|fontkit|@fontsource\/)/;

const executable: Plugin = { name: 'executable', writeBundle: () => chmodSync('dist/cli/main.cjs', 0o755) };

/** Commander needs this module only to run other programs as subcommands, and it is slow to load. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

export default defineConfig([
  {
    input: ['src/index.ts', 'src/pdf.ts'],
    platform: 'neutral',
    external: PACKAGE,
    logLevel: 'warn',
    output: { dir: 'dist/lib', cleanDir: true },
  },
  // The command has its own build, for a quick start: small dependencies are inside it, and it is CommonJS,
  // which Node loads sooner and whose calls between chunks V8 optimises better.
  {
    input: { main: 'src/cli/main.ts', thread: 'src/workers/thread.ts' },
    platform: 'node',
    external: UNBUNDLED,
    logLevel: 'warn',
    plugins: [withoutChildProcess, executable],
    output: {
      dir: 'dist/cli',
      cleanDir: true,
      comments: false,
      format: 'cjs',
      strict: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  },
]);
