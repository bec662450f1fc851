// One match between bots, round by round, as text or as JSON.

import { HabitCounts } from "../../bots/habits/counts.ts";
import { findHabits } from "../../bots/habits/detect.ts";
import type { Habit, Situation } from "../../bots/habits/habit.ts";
import { habitJson } from "../../bots/habits/json.ts";
import { wordsOf } from "../../engine/language/words.ts";
import type { Round } from "../../engine/match.ts";
import { type Seat, type Sign, seats } from "../../engine/rules/rules.ts";
import { printable, toJson } from "../../engine/strings.ts";
import type { Paint, Streams } from "../../ui/terminal/display.ts";
import { alignedRow, paragraph, widthOf } from "../../ui/terminal/layout.ts";
import { describeHabits } from "../habits.ts";
import { LeadTracker, type MatchRecord, returnOf } from "../match-record.ts";
import { signedWhole } from "../numbers.ts";
import { entrantsOf, type Plan } from "../plan.ts";
import type { ArenaText } from "../text/arena.ts";
import { forfeitSentence, noteMessage } from "../wording.ts";

interface MatchView {
  /** What a bot logs is shown with the round that it was choosing for. */
  log(seat: Seat, text: string): void;
  round(round: Round): void;
  end(record: MatchRecord): void;
}

const letters = ["a", "b"] as const;

/** Follows a match for either view: its rounds, who leads, and the logs that are still to be shown. */
function followMatch(say: ArenaText, plan: Plan) {
  const entrants = entrantsOf(plan, seats);
  const lead = new LeadTracker();
  let logs = { a: "", b: "" };
  let round = 0;
  const counts = [new HabitCounts(plan.rules), new HabitCounts(plan.rules)] as const;
  const situations: [Situation, Situation] = [{}, {}];
  return {
    log(seat: Seat, text: string) {
      logs[letters[seat]] += text;
    },
    takeLogs() {
      const taken = logs;
      logs = { a: "", b: "" };
      return taken;
    },
    addRound({ signs, points }: Round) {
      const [a, b] = signs ?? ["", ""];
      const score = points[0] - points[1];
      const leader = lead.follow(score);
      round++;
      if (signs) {
        situations[0] = counts[0].add(situations[0], a, b);
        situations[1] = counts[1].add(situations[1], b, a);
      }
      return { round, a, b, score, takesLead: leader === undefined ? null : letters[leader] };
    },
    sumUp(record: MatchRecord) {
      const returns = seats.map((seat) => returnOf(record, plan.rules, seat, plan.rounds));
      const forfeits = seats.flatMap((seat) => {
        const { forfeit } = record.sides[seat];
        return forfeit ? { seat, forfeit } : [];
      });
      const notes = seats.flatMap((seat) => {
        const { name, notes = [] } = entrants[seat];
        return [...notes, ...record.sides[seat].notes].map((note) => ({ bot: name, message: noteMessage(say, note) }));
      });
      const habits = { a: findHabits(counts[0]), b: findHabits(counts[1]) };
      return { returns, forfeits, notes, habits, finished: round === plan.rounds || forfeits.length > 0 };
    },
  };
}

export function jsonMatchView(say: ArenaText, { output }: Streams, plan: Plan, number: number): MatchView {
  const match = followMatch(say, plan);
  const emit = (event: object) => output.print(toJson({ ...event, logs: match.takeLogs() }));
  return {
    log: match.log,
    round: (round) => emit({ event: "round", ...match.addRound(round) }),
    end(record) {
      const { returns, finished, notes, habits, ...summary } = match.sumUp(record);
      const asJson = (habit: Habit) => habitJson(say, plan.rules.name, plan.rules, habit, "bot");
      const forfeits = summary.forfeits.map(({ seat, forfeit }) => ({ side: letters[seat], ...forfeit }));
      emit({
        event: "final",
        return: returns[0],
        returnOfB: returns[1],
        finished,
        seed: plan.seed,
        number,
        forfeits,
        notes,
        habits: { a: habits.a.map(asJson), b: habits.b.map(asJson) },
      });
    },
  };
}

/** Prints the heading at once. */
export function textMatchView(say: ArenaText, { output, display }: Streams, plan: Plan, number: number): MatchView {
  const { rules, rounds, seed } = plan;
  const { bold, dim, green, red, yellow } = display.colours;
  const match = followMatch(say, plan);
  const { name } = wordsOf(rules, say.language);
  const [botA = "", botB = ""] = plan.entrants.map((entrant) => printable(entrant.name));
  const bots: readonly [string, string] = botA === botB ? [`${botA} (A)`, `${botB} (B)`] : [botA, botB];
  /** The rounds in which a side took the lead. */
  const leads = { count: 0, lastRound: 0 };

  // Rows are printed as they come, so each column is as wide as anything that it might hold.
  const widest = (...cells: string[]) => Math.max(...cells.map(widthOf));
  const roundWidth = widest(say.reportPage.round, `${rounds}`);
  const signWidth = widest(...rules.signs.map(name));
  const widths = [roundWidth, signWidth, signWidth, widest(say.reportPage.score, `+${10 * rounds}`)];
  const row = (...cells: string[]) => alignedRow("rllr", widths, cells);
  const print = (text: string, paint?: Paint) => output.print(...paragraph(text, display.columns, paint));

  function printLogs(): void {
    for (const [letter, log] of Object.entries(match.takeLogs())) {
      const prefix = `${" ".repeat(roundWidth)}  ${letter.toUpperCase()} | `;
      const lines = log.replaceAll("\t", "  ").match(/[^\r\n]+/g) ?? [];
      for (const line of lines) output.print(dim(prefix + printable(line)));
    }
  }

  print(printable(say.match.heading(number, rounds, rules.name, seed)));
  output.print(`A  ${botA}`, `B  ${botB}`, "", bold(row(say.reportPage.round, "A", "B", say.reportPage.score)));

  return {
    log: match.log,
    round(played) {
      const { round, a, b, score, takesLead } = match.addRound(played);
      const cell = (sign: Sign, winsOn: number) => (played.outcome === winsOn ? green(name(sign)) : name(sign));
      const line = row(`${round}`, cell(a, 1), cell(b, -1), signedWhole(score));
      if (takesLead) {
        leads.count++;
        leads.lastRound = round;
      }
      output.print(takesLead ? `${line}  ${yellow(say.reportPage.takesLead(takesLead.toUpperCase()))}` : line);
      printLogs();
    },
    end(record) {
      const { returns, forfeits, notes, habits, finished } = match.sumUp(record);
      printLogs();
      output.print("");
      for (const { seat, forfeit } of forfeits) print(forfeitSentence(say, rules, bots[seat], forfeit), red);
      if (!finished) print(say.match.interrupted);
      for (const seat of seats) {
        print(say.match.result(bots[seat], signedWhole(returns[seat] ?? 0), record.sides[seat].roundsWon));
      }
      if (leads.count === 0) print(say.match.neverLed);
      else if (leads.count === 1) print(say.match.ledThroughout(leads.lastRound));
      else print(say.match.leadChanges(leads.count - 1, leads.lastRound));
      for (const { bot, message } of notes) print(say.because(printable(bot), message));
      output.print("");
      for (const seat of seats) {
        print(say.habits.of(bots[seat]), bold);
        for (const sentence of describeHabits(say, rules, habits[letters[seat]])) print(sentence);
      }
    },
  };
}
