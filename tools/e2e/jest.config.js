import root from '../../jest.config.js';

/** @type {import('jest').Config} */
export default {
  transform: root.transform,
  testMatch: ['<rootDir>/src/*.test.ts'],
  globalSetup: '<rootDir>/src/set-up.ts',
  globalTeardown: '<rootDir>/src/tear-down.ts',
  testTimeout: 600_000,
};
