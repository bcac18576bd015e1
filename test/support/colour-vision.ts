// How far apart colours look to somebody who lacks one kind of cone.
type Matrix = number[][];

/** On linear sRGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
export const VISIONS = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** The two steps of Ottosson's Oklab, with a cube root between them. */
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const LUMINANCE = [0.2126, 0.7152, 0.0722];

const dot = (a: number[], b: number[]) => a.reduce((sum, each, index) => sum + each * b[index], 0);
const apply = (matrix: Matrix, colour: number[]) => matrix.map((row) => dot(row, colour));

function seen(hex: string, vision: Matrix) {
  const linear = [...Buffer.from(hex.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return apply(vision, linear).map((part) => Math.min(Math.max(part, 0), 1));
}

/** In Oklab, where black and white are 1 apart. */
export function distanceBetween(a: string, b: string, vision: Matrix) {
  const [first, second] = [a, b].map((hex) =>
    apply(TO_OKLAB, apply(TO_CONES, seen(hex, vision)).map(Math.cbrt)),
  );
  return Math.hypot(...first.map((part, index) => part - second[index]));
}

/** WCAG's ratio. */
export function contrastOf(light: string, dark: string, vision: Matrix) {
  return (dot(LUMINANCE, seen(light, vision)) + 0.05) / (dot(LUMINANCE, seen(dark, vision)) + 0.05);
}
