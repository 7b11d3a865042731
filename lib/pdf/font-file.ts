const PACKAGE = 'node_modules/@expo-google-fonts/noto-sans-sc';

/** One weight of a 92 MB package. The build copies it, and its licence, to the same path in the standalone folder. */
export const FONT_FILE = `${PACKAGE}/400Regular/NotoSansSC_400Regular.ttf`;
export const FONT_LICENCE = `${PACKAGE}/LICENSE_FONT`;
