// Why a run or a run file is refused. Like those in reasons.ts, each key is a `reason` of the API.

export const RUN_REASONS = {
  run_not_object: 'A run must be an object with an id, rules, maze, ticks, inputs and score.',
  run_id: 'The run\'s "id" must be 32 lowercase hex digits.',
  run_ticks: 'The run\'s "ticks" must be a whole number from 0 to {max}.',
  run_score: 'The run\'s "score" must be a whole number, 0 or more.',
  run_relaxed: 'The run\'s "relaxed" must be true or false, or be left out.',

  rules_not_name: 'The run\'s "rules" must be a name such as classic/1.',
  rules_impossible: 'The run\'s "rules" must be one of {names}.',
  rules_newer: 'The rules {rules} are unknown to this release. Update to play this run.',
  rules_elsewhere: 'The rules {rules} are not played in the maze {maze}.',

  maze_not_name: 'The run\'s "maze" must be a name such as main.',
  maze_impossible:
    'The run\'s "maze" must be main, daily/1/<YYYY-MM-DD> with a real date, arena/1/<8 hex digits>, stage/1/<1–20>, or gen/1/<cols>x<rows>/<8 hex digits> of 15–31 by 15–45 tiles.',
  maze_newer: 'The maze version {version} is unknown to this release. Update to play this run.',

  inputs_not_text: 'The run\'s "inputs" must be text such as 0L35U.',
  inputs_too_long: 'The run\'s "inputs" are longer than {kibibytes} KiB.',
  inputs_past_end: 'The run\'s "inputs" go on past its last tick.',
  inputs_character:
    'The run\'s "inputs" hold something other than digits, U, D, L and R, at character {place}.',
  inputs_no_ticks: 'The run\'s "inputs" have a direction with no number of ticks, at character {place}.',
  inputs_no_direction: 'The run\'s "inputs" end without a direction, at character {place}.',
  inputs_leading_zero: 'The run\'s "inputs" have a number with a leading zero, at character {place}.',
  inputs_same_tick: 'The run\'s "inputs" change twice in one tick, at character {place}.',
  inputs_repeat: 'The run\'s "inputs" repeat a direction, at character {place}.',

  score_mismatch: 'The run claims a score of {claimed}, but its replay scores {replayed}.',
  ticks_mismatch: 'The run claims {claimed} ticks, but its game ends after {replayed}.',

  file_too_large: 'The file is too large to be a run: the limit is 1 MiB.',
  file_empty: 'The file is empty.',
  file_not_run: 'The file is not a run file: it does not hold a JSON object.',
  file_cut_short: 'The file is cut short: its JSON does not end with "}".',
  file_several_runs: 'The file holds several runs. Put each in a file of its own.',
  file_damaged: 'The file is damaged: it is not valid JSON.',
} as const;
