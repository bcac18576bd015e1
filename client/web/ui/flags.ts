// Small choices that are remembered on this device. A browser that blocks storage keeps them for one visit.
const thisVisit = new Map<string, boolean>();

export function hasFlag(name: string): boolean {
  try {
    return localStorage.getItem(name) === 'true';
  } catch {
    return thisVisit.get(name) ?? false;
  }
}

export function setFlag(name: string, isSet: boolean): void {
  try {
    localStorage.setItem(name, String(isSet));
  } catch {
    thisVisit.set(name, isSet);
  }
}
