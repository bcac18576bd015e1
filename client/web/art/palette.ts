export const GROUND = '#0f0b21';
export const SLAB = '#1f1940';
export const CREAM = '#fff3dc';
export const GOLD = '#ffc933';
export const MINT = '#3fe0c5';
export const LIME = '#b6f25c';
export const FRIGHT = '#8c8cff';
export const RED = '#ff5a5f';
export const PINK = '#ff9bd8';
export const CYAN = '#5cc8ff';
export const ORANGE = '#ff9440';

const WALL_COLORS = [MINT, '#c58bff', '#ffb057', '#6fb4ff', '#ff7fae', '#9be86a'];

export const wallColor = (level: number): string => WALL_COLORS[(level - 1) % WALL_COLORS.length];
