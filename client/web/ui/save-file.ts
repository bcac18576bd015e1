/** Safari reads the file only once the player has agreed to the download. */
const FILE_LIFE_MS = 600_000;

export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}
