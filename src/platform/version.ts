declare const MINAMO_VERSION: string;

/** The package's version, and the commit where the build could see one: `0.1.0+4f83803`. */
export const VERSION = MINAMO_VERSION;
