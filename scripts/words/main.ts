// `npm run -s words -- LANGUAGE`: prints the English that a translation lacks or has got wrong, in the
// format of its file. What is wrong goes to the standard error, so the rest can be sent to a file.

import { catalogueOf, readEnglish, readTranslations } from './catalogue.ts';
import { describeFault, findFaults } from './faults.ts';
import { printLacking } from './lacking.ts';

const USAGE = 'Name one language by its tag, as in: npm run -s words -- pt-BR';

function checkTag([language, ...rest]: string[]): string {
  if (!/^[a-z]{2,3}(-\w+)*$/i.test(language ?? '') || rest.length > 0) throw new Error(USAGE);
  const [known] = Intl.PluralRules.supportedLocalesOf(language);
  if (!known || known === 'en')
    throw new Error(`There is no language ${language} to translate into. ${USAGE}`);
  return known;
}

try {
  const language = checkTag(process.argv.slice(2));
  const english = readEnglish();
  const file = readTranslations().get(language);
  // The shell makes the file, empty, before it runs a command whose output goes there.
  const translation = catalogueOf(file?.code ? [file] : []);
  const faults = findFaults(catalogueOf(english), translation, language);

  process.stdout.write(printLacking(english, faults, language));
  for (const fault of faults) if (fault.problem !== 'missing') console.error(describeFault(fault));
  const state = faults.length > 0 ? `is unfinished. Gaps and faults: ${faults.length}` : 'is whole';
  console.error(`shared/words/translations/${language}.ts ${state}.`);
  process.exitCode = faults.length > 0 ? 1 : 0;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
