// Where the page finds itself.

export const isFramed = window !== window.top;

/** Whether it is in a frame of another site's, as on itch.io. */
export const isInAnotherSite = () => isFramed && window.frameElement === null;
