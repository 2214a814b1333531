export { openIdentifier } from './identifier';
export { trainIdentifier, type DialectText, type IdentifierOptions } from './trainer';
