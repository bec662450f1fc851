/** A test's options, for a heavy proof. `npm test` leaves it to `npm run test:slow`. */
export const slow = { tags: ["slow"] };
