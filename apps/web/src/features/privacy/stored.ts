import { DAYS_KEPT, WRONG_GUESS_MINUTES } from "@lastmove/protocol";

export interface Stored {
  readonly title: string;
  readonly what: string;
  readonly kept: string;
}

/** Every table that holds something about a person is described here. A new one needs a line. */
export const ON_THE_SERVER: readonly Stored[] = [
  {
    title: "Your name",
    what: "You become a guest when you first play, finish a lesson, answer a puzzle, join a class, choose a name, or report or block someone. A guest is a random number, the time that it was made, and a made-up name that you can change. A nickname is best.",
    kept: `Until you delete it. A guest with no match, progress or class is deleted ${DAYS_KEPT.idleGuest} days after their last visit.`,
  },
  {
    title: "Your devices",
    what: "For each browser that you use: a label such as “Safari on iOS”, when it signed in, and when it was last used. A one-time link to another device is stored only in scrambled form.",
    kept: "Until you sign it out, or delete your data.",
  },
  {
    title: "An account, if you make one",
    what: "Your username, and when you signed up. Your password and recovery code are stored only as hashes: scrambled forms that can check them, but cannot be read back. The password's hash is Argon2id. There is also a hash for each browser that has signed in.",
    kept: "Until you delete the account.",
  },
  {
    title: "Matches",
    what: "Who played, each move and its time, and the result. While a match is open in your browser, the server knows that you are there. Quick pairing remembers for a day which match it gave you. Reactions, such as “Good game”, are not stored.",
    kept: "With no end date, unless the match is a class's. If you delete your data, the moves stay without your name.",
  },
  {
    title: "Duels",
    what: "Who played, who chose to start, the time that each used, the result, and the players' ratings at the time. Its two legs are stored as matches. Anyone with a duel's link can see it.",
    kept: "With no end date. One that was never played is deleted after 2 days. If you delete your data, your duels stay without your name.",
  },
  {
    title: "Your rating, if you have an account",
    what: "Your rating and, for each rated duel, the opponent, the game, the result and the time. Your profile is public: it shows your name, username, rating and its graph, results by game, and your latest listed duels. So is the leaderboard, which shows the best settled ratings. A school's server has no leaderboard, and shows a profile only to its owner.",
    kept: "Until you delete the account. The rating that you had in each duel stays with that duel, without your name.",
  },
  {
    title: "Arenas",
    what: "Who made each arena and, for each player, when they joined, their rating, their results and their last opponent. Anyone with an arena's link can see and download its standings, with names, usernames and ratings. A public arena's link is listed for everyone.",
    kept: "With no end date. If you delete your data, your results stay without your name or rating, so that nobody else's place changes.",
  },
  {
    title: "Lessons and puzzles",
    what: "For a guest or an account: the lessons that you have finished, and your progress in puzzles, such as your level, your streak and your last few daily puzzles.",
    kept: "Until you delete your data.",
  },
  {
    title: "Classes",
    what: "The class's title and time zone, who teaches it and who is in it, and each pupil's name there. For each pupil: their matches, homework and answers to the teacher's questions, with dates and results, where they missed a winning move, and from those a level in each idea of the course. An invitation to a colleague is stored only in scrambled form. Nothing of a class is shown outside it.",
    kept: `Until the teacher deletes the class, or ${DAYS_KEPT.idleClass} days after the teacher last opened it.`,
  },
  {
    title: "Pupils' cards",
    what: "The code on each card, which the class's teachers can read and print again. It signs in a guest who was made for that card, and never a pupil's own account.",
    kept: "Until a teacher replaces the card or removes the pupil, or the class is deleted. If you have a card and delete your own data, your name and results in that class stay with the card.",
  },
  {
    title: "Blocks",
    what: "Whom you have blocked, when, and what they were called then.",
    kept: "Until you unblock them, or either of you is deleted.",
  },
  {
    title: "Reports",
    what: "Who reported whom and when, the reason chosen from a list, the match, and what the player was called then.",
    kept: `Until a moderator deals with it, or for ${DAYS_KEPT.report} days.`,
  },
  {
    title: "What moderators do",
    what: "Who is a moderator, and who is suspended. A record says who reset a name or password, or suspended or restored a player, with the player's name and the time.",
    kept: `The record, for ${DAYS_KEPT.moderatorAction} days. A suspension, until it is lifted.`,
  },
  {
    title: "Wrong passwords",
    what: "To slow down guessing: a count, with hashes of the username that was tried and of the internet (IP) address that it came from. The address could be worked out from its hash.",
    kept: `For ${WRONG_GUESS_MINUTES} minutes.`,
  },
  {
    title: "How much you do",
    what: "To stop floods, on a site that runs on several servers: counts of requests, each under a hash of a player or of an internet (IP) address. The address could be worked out from its hash.",
    kept: "For about an hour at most, and never in a backup.",
  },
];

export const IN_THE_BROWSER: readonly Stored[] = [
  {
    title: "The cookie “lastmove”",
    what: "A random key that tells the server which player you are. It is set when you become a guest or sign in. Reading or watching sets none.",
    kept: "Until you sign out or delete your data, or 400 days after your last visit.",
  },
  {
    title: "The cookie “lastmove-browser”",
    what: "A random value, set when you sign up or sign in. It lets this browser keep trying your password even while a stranger is guessing at it.",
    kept: "For 400 days, even after you sign out.",
  },
  {
    title: "Local storage",
    what: "A copy of your lesson and puzzle progress, the last fresh game that you were dealt, the names and moves of games played by two on this device, and settings such as sound and how you like a match set up.",
    kept: "Until you clear this site's data in your browser.",
  },
  {
    title: "Session storage",
    what: "So that a reload loses nothing: the arena that you were playing in, and homework that a teacher has begun to write.",
    kept: "Until you close the tab.",
  },
];
