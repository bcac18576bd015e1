/** The game's sound. It loads just after the first screen, and until then the game is silent. */
export let speaker: typeof import('./sound.ts') | undefined;

export async function connectSpeaker(): Promise<void> {
  speaker = await import('./sound.ts');
}
