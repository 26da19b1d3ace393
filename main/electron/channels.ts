export const CHOOSE_FOLDER = 'choose-folder';
export const RUN_COMMAND = 'run-command';
