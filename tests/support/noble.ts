/** Noble's side of a comparison. Its `multiply` refuses zero, and `multiplyUnsafe` does not. */
export const nobleMultiple = (group, k) => group.Point.BASE.multiplyUnsafe(k);
