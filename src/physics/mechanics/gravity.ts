/** m/s². The mechanics works in SI units, unlike the liquids. */
export const GRAVITY = 9.81;
