// Stands in for Next's copy of Node's `process`. React and safer-buffer, which import it, manage without.
export default { env: {} };
