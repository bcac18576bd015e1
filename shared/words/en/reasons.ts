// Why the server refused or delayed something. Each key is a `reason` of the API, so a released one keeps
// its name and its parameters.

export const REQUEST_REASONS = {
  signed_out: 'Sign in first.',
  wrong_account: 'Another account is signed in on this device.',
  wrong_password: 'The username or password is wrong.',
  account_disabled: 'This account has been disabled.',
  account_renamed: 'The host has renamed this account. Sign in as {name}.',
  account_deleted: 'This account was deleted.',
  already_registered: 'Your earlier try registered {name}, with another password. Sign in with that one.',
  already_changed: 'Your earlier try changed the password. The one that you chose then is your current one.',
  registration_closed: 'This server takes no new players. Ask its host for an account.',
  invitation_needed:
    'This server takes new players by invitation. Type your code, or update the app if it has no place for one.',
  private_server: 'This server is private. Its boards, players and runs are for those who are signed in.',
  wrong_code: 'This code is wrong, used or expired, or it is not for that username.',
  name_taken: 'The name {name} is taken.',
  other_origin: 'This server takes changes only from pages at {origin}.',
  own_invitation: 'This is your own invitation. Send it to a friend.',
  own_duel_link: 'This is your own duel. Send its link to a friend.',
  run_received: 'You have already been challenged with this run.',
  claim_full_pair: 'You have {max} open challenges and duels from this player. Answer one of them first.',
  claim_full_receiver: 'You have {max} open challenges and duels. Answer one of them first.',
  unknown_push_service: 'This server does not post to that push service.',

  no_such_address: 'There is nothing at this address.',
  no_such_board: 'The boards are rating, points, classic, rush and daily-<YYYY-MM-DD>.',
  no_such_code: 'This code is wrong, used or expired.',
  no_such_season: 'This league has no such past season.',
  no_such_player: 'No player has that name.',
  nothing_to_report: 'This is no longer there, so there is nothing to report.',
  no_such_run: 'This server has no such run.',

  body_too_large: 'The body may have at most {kibibytes} KiB.',
  too_many_mutations: 'A sync may have at most {max} mutations.',
  too_many_names: 'One request may ask about at most {max} players.',
  server_failed: 'The server could not do that. Try again later.',
} as const;

/** `count` is the minutes to wait. */
export const WAIT_REASONS = {
  server_busy: {
    one: 'The server is busy. Try again in a minute.',
    other: 'The server is busy. Try again in {count} minutes.',
  },
  too_many_accounts: {
    one: 'Too many new accounts. Try again in a minute.',
    other: 'Too many new accounts. Try again in {count} minutes.',
  },
  too_many_changes: {
    one: 'Too many changes at once. Try again in a minute.',
    other: 'Too many changes at once. Try again in {count} minutes.',
  },
  too_many_codes: {
    one: 'Too many wrong codes. Try again in a minute.',
    other: 'Too many wrong codes. Try again in {count} minutes.',
  },
  too_many_reports: {
    one: 'Too many reports. Try again in a minute.',
    other: 'Too many reports. Try again in {count} minutes.',
  },
  too_many_passwords: {
    one: 'Too many wrong passwords. Try again in a minute.',
    other: 'Too many wrong passwords. Try again in {count} minutes.',
  },
} as const;

/** What is wrong with the form of a request or a mutation. */
export const FORM_REASONS = {
  json_required: 'Send JSON, with "Content-Type: application/json".',
  not_json: 'The body is not valid JSON.',
  not_object: 'A JSON object was expected.',
  field_missing: '"{field}" is missing.',
  field_type: '"{field}" must be of type {type}.',
  field_invalid: '"{field}" is not valid.',

  bad_id: 'An id is 32 lowercase hex digits.',
  bad_username: 'A username is 3 to 20 letters, digits or underscores.',
  bad_password: 'A password has {min} to {max} characters.',
  name_blank: 'A name needs at least one character that can be seen.',
  name_too_long: 'This name may have at most {max} characters.',
  name_has_controls:
    'A name cannot hold line breaks, control characters or ones that change the direction of text. If you pasted it, try typing it.',
  name_piled_up: 'This name piles too many marks on one character.',
  bad_key_length: 'It must be {bytes} bytes in base64url.',
  bad_push_key: 'keys.p256dh is no P-256 key.',

  mutation_without_id: 'A mutation is an object with an "id" of 32 lowercase hex digits.',
  mutation_without_type: 'A mutation needs a "type".',
  too_many_notifications: 'One mutation marks at most {max} notifications.',
} as const;

export const MUTATION_REASONS = {
  unknown_name: 'No player is called {name}.',
  impossible_name: 'No player has that name. A username is 3 to 20 letters, digits or underscores.',
  former_player: '{name} no longer plays here.',
  self_block: 'You cannot block yourself.',

  run_id_taken: 'Another run already has this id.',
  run_removed: 'The host has removed this run.',
  attempt_of_another: "This id is kept for another player's attempt.",
  attempt_relaxed: 'An attempt must be played at full speed.',
  attempt_elsewhere: 'An attempt must be played on the rules and in the maze that were set for it.',

  not_your_run: 'The server has no such run of yours.',
  challenge_id_taken: 'Another challenge or duel already has this id.',
  self_challenge: 'You cannot challenge yourself.',
  stage_stake: 'A run of the Tour cannot be staked.',
  relaxed_stake: 'A run at the relaxed pace cannot be staked.',
  sealed_stake: 'This run is sealed for a duel or a round, and cannot be staked until the others may see it.',
  zero_stake: 'A score of 0 leaves nothing to stake.',
  stake_mismatch: 'This attempt was played on another device first, so your run of {stake} cannot be staked.',
  blocked: 'That player does not take challenges from you.',
  takes_known_only:
    'That player takes challenges and duels only from people they have played or share a league with.',
  takes_none: 'That player is not taking challenges or duels.',
  already_sent: 'You have already sent this run to that player.',
  send_full_pair: 'That player has {max} open challenges and duels from you. Wait until one is answered.',
  send_full_receiver: 'That player has {max} open challenges and duels. Wait until one is answered.',

  not_your_challenge: 'The server has no such challenge of yours.',
  cannot_accept: 'Only the receiver can accept a challenge.',
  cannot_decline: 'Only the receiver can decline a challenge, and only before accepting it.',
  cannot_cancel: 'Only an invitation that nobody has claimed can be cancelled, by its sender.',
  challenge_settled: 'That challenge is already over: it was settled.',
  challenge_declined: 'That challenge is already over: it was declined.',
  challenge_expired: 'That challenge is already over: it has expired.',
  challenge_cancelled: 'That challenge is already over: it was cancelled.',

  self_duel: 'You cannot duel yourself.',
  duel_blocked: 'That player does not take duels from you.',
  duel_id_taken: 'Another duel or challenge already has this id.',
  attempt_id_taken: 'Another attempt or run already has this id.',
  duel_run_staked: 'You have sent this run as a challenge, so it cannot be sealed for a duel.',
  not_your_duel: 'The server has no such duel of yours.',
  duel_cannot_accept: 'Only the player who was asked can accept a duel.',
  duel_cannot_decline: 'Only the player who was asked can decline a duel, and only before accepting it.',
  duel_cannot_cancel:
    'A duel can be cancelled only by its opener, and only while nobody has claimed its link.',
  duel_settled: 'That duel is already over: it was settled.',
  duel_declined: 'That duel is already over: it was declined.',
  duel_expired: 'That duel is already over: it has expired.',
  duel_cancelled: 'That duel is already over: it was cancelled.',

  not_your_league: 'You are not a member of that league.',
  league_id_taken: 'Another league already has this id.',
  league_full: 'This league is full. The most members that it can have is {max}.',
  too_many_leagues: 'The most leagues that you can be in is {max}. Leave one first.',
  owner_only: "Only the league's owner can do that.",
  not_a_member: 'That player is not a member of the league.',
  self_removal: 'You cannot remove yourself. Leave the league instead.',
  no_such_result: 'That result is not there to react to.',
  reaction_blocked: 'You cannot react to the results of that player.',
  too_many_reactions: 'The most results that you can react to in one round is {max}.',

  newer_mutation: 'The server must be updated before it can take this change.',
  newer_run: "The server must be updated before it can check this run's rules or maze.",
  held_back: 'This waits for an earlier change.',
  allowance_spent:
    'The server has taken all that it takes from one player in a day. The rest is safe on this device, and will be sent after midnight UTC.',
  not_saved: 'The server could not save this. It will be sent again.',
} as const;
