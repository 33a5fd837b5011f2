// Stands in for Next's copy of Node's `process`. The pages' libraries use it only where it has what they want.
export default { env: {} };
