export const API_PREFIX = '/api/v1';

export const MAX_SYNC_MUTATIONS = 50;
export const MAX_SYNC_BYTES = 1_048_576;

/** In one `notification.read`. */
export const MAX_NOTIFICATION_IDS = 1000;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
