/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/packages', '<rootDir>/tools'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:e2e` runs those, on the built packages.
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/tools/e2e/'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  // Tests run on the sources, as `paths` in tsconfig.json does for tsx.
  moduleNameMapper: {
    '^#onnx-runtime$': '<rootDir>/packages/onnx/src/onnx-runtime.node.ts',
    '^#read-bytes$': '<rootDir>/packages/core/src/read-bytes.node.ts',
    '^@lahja/([^/]+)/node$': '<rootDir>/packages/$1/src/node.ts',
    '^@lahja/([^/]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^lahja$': '<rootDir>/packages/lahja/src/index.ts',
  },
};
