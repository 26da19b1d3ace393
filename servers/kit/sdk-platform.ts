/**
 * Built in place of the SDK's module for Node, which loads a JSON Schema compiler at every start. A server needs that
 * only to check forms that it asks a user to fill in, and ours ask for none.
 */
export { default as process } from 'node:process';

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error('These servers check their input with zod, and have no JSON Schema compiler.');
  }
}
