/** How often a query is read again while its page is in view. */
export const LIVE = { refetchInterval: 3_000 }
/** For counts, which cost the server more than a page of a list does. */
export const SLOWLY = { refetchInterval: 15_000 }
