/** Not crypto.randomUUID, which a phone lacks when it reaches the server over plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
