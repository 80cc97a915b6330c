/** Why M-Pin refuses a curve, where there is more to say than that it is another. */
export const UNSAFE_CURVES = {
  'type-a': ' A symmetric pairing would let whoever steals a token test PINs offline.',
};
