/** New folders are the owner's alone. */
export const DIR_CREATE_MODE = 0o700;

/** New files are the owner's alone: an agent may write down something private. */
export const FILE_CREATE_MODE = 0o600;
