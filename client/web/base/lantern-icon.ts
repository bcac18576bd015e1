/** Apart from the other icons, because the maze draws it before Lit has loaded. */
export const LANTERN_ICON = 'M19 8.5a8 7.5 0 1 0 0 7L12 12zM9 2h6M9 22h6';
