import * as v from 'valibot';
import { formatFault } from './faults.ts';
import { checkFreeName } from './free-names.ts';

/** Gives the name as it is to be kept. It stands apart from its check, which browsers load without valibot. */
export function freeNameSchema(max: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.description(`1 to ${max} characters, in any script`),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const checked = checkFreeName(dataset.value, max);
      if (checked.ok) return checked.name;
      addIssue({ message: formatFault(...checked.why) });
      return NEVER;
    }),
  );
}
