// Stands in for the MCP SDK's Node shims in the bundle. They import Ajv, which is slow to load and which the SDK uses
// only for elicitation; its other validator does the same job.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
export const { process } = globalThis;
