export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/(dist|lib|examples|__tests__/cases)/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleFileExtensions: ['ts', 'cts', 'js', 'cjs', 'mjs', 'json'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^(\\./tree-sitter)\\.cjs$': '$1.cts' },
  transform: { '\\.c?ts$': ['ts-jest', { useESM: true }] },
  testTimeout: 60_000,
  // Each test file's modules stay in memory, so one process cannot run them all.
  workerIdleMemoryLimit: '1500MB',
  maxWorkers: '100%',
}
