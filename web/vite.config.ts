import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  html: { cspNonce: 'NONCE_OF_THIS_PAGE' },
  build: {
    outDir: '../src/compasso/static',
    emptyOutDir: true,
    cssTarget: ['chrome123', 'firefox128', 'safari17.5'], // the first with light-dark(), which both themes rest on
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:8420' } },
})
