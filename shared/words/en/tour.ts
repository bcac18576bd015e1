export const TOUR = {
  title: 'The Tour',
  /** What a run of a stage is called, where others have their mode's title. */
  run: 'Tour stage {stage}',
  stageAndStreet: 'Stage {stage} · {street}',
  pitch: 'Twenty stages through the night market, and a rival at every stall.',
  allGold: 'Gold at every stall. The night market is yours.',
  play: 'Play stage {stage}',
  next: 'Next stage',
  learn: 'Learn',
  skins: 'Skins to earn',
  earnSkins: 'Earn more skins on the Tour',
  wear: 'Wear',
  wearSkin: 'Wear {skin}',
  progress: '{count} of {wanted}',
  relaxed: 'Relaxed',
  /** A stage's link, for a screen reader. Each starts with "Stage", and goes on as its stall reads. */
  linkLocked: 'Stage {stage}, locked',
  linkNew: 'Stage {stage}, {rival}. No medal yet',
  linkPlayed: 'Stage {stage}, {rival}, {score}. {medal}',
  linkRelaxed: 'Stage {stage}, {rival}, {score}, relaxed. {medal}',
  noMedal: 'No medal yet',
} as const;

export const MEDAL_NAMES = { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' } as const;

/** How many stages have each medal or a better one. */
export const MEDAL_COUNTS = {
  bronze: 'Bronze or better on {count} of {stages} stages',
  silver: 'Silver or better on {count} of {stages} stages',
  gold: 'Gold on {count} of {stages} stages',
} as const;

export const STREETS = [
  { name: 'Lantern Lane', about: 'Learn to steer, and meet the ghosts one by one.' },
  { name: 'Gate Street', about: 'Gates slam behind you. Lure a ghost into one, then turn and eat it.' },
  { name: 'Canal Walk', about: 'The water sweeps you along or holds you back. Ghosts float over it.' },
  {
    name: 'Blackout Alley',
    about: 'Eating feeds your flame, and ghosts chase only when its light is on them.',
  },
  {
    name: 'Firework Square',
    about: 'No energizers. Run over a rocket, and it bursts on ghosts and dots alike.',
  },
] as const;

/** By stage. `says` is its greeting, which also tells what the stage is about. */
export const RIVALS = [
  { name: 'Bao', says: 'No hurry. Eat every dot, and mind the red one.' },
  { name: 'Dawdle', says: 'The big dots turn the tables. I get to them… eventually.' },
  { name: 'Pip', says: 'The one-eyed one is out tonight! He comes the other way.' },
  { name: 'Tofu', says: 'All four ghosts. Bunch them up before you take a big dot.' },
  { name: 'Latch', says: 'Let one get close, nip through a gate, and bang!' },
  { name: 'Burr', says: 'Each gate stops one ghost. Count who is behind you.' },
  { name: 'Truffle', says: 'No tunnel here. Only gates, and me.' },
  { name: 'Bandit', says: 'Two dazed at once pay double. I should know.' },
  { name: 'Puddle', says: 'Go with the flow. It is twice as quick as against it.' },
  { name: 'Pincer', says: 'Never flee upstream. Sideways is best, I find.' },
  { name: 'Ripple', says: 'Plan one long lap, and let the water do the work.' },
  { name: 'Sumi', says: 'Canals and gates together. Eight arms would help.' },
  { name: 'Glim', says: 'Watch for eyes in the dark.' },
  { name: 'Velvet', says: 'Chased? Stop eating. Your light shrinks, and they lose you.' },
  { name: 'Soot', says: 'There are gates in this alley. I can see them perfectly.' },
  { name: 'Vesper', says: 'Fast water, and no moon. Who steers by memory?' },
  { name: 'Fizz', says: 'Light it and run! It bursts on whoever is chasing you.' },
  { name: 'Ember', says: 'One rocket lights the next. Save a row for a crowd.' },
  { name: 'Saffron', says: 'Ride the canal, and bring them to the rockets.' },
  { name: 'Thunder', says: 'Lights out, and the ghosts outrun you. Show me the whole market.' },
] as const;

export const SKIN_NAMES = { dumpling: 'Dumpling', koi: 'Koi', cat: 'Lucky cat', dragon: 'Dragon' } as const;

export const SKIN_PRICES = {
  bronze: 'Bronze on {count} stages',
  silver: 'Silver on {count} stages',
  gold: 'Gold on {count} stages',
} as const;
