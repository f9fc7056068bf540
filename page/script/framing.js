// Where the page finds itself.

/** Whether it is in a frame of another site's, as on itch.io. */
export const isInAnotherSite = () => window.top !== window && window.frameElement === null;
