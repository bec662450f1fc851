// How far a guest's request has got. The host sends no receipts, so its view is the only evidence.
import type { Request } from "./requests.ts";
import type { View } from "./view.ts";

/** A request is "settled" once it has been carried out, or there is nothing left for it to do. */
export function progressOf(request: Request, { company, game, own }: View): "waiting" | "settled" | "missed" {
  const isSameGame = request.game === (game?.number ?? 0);
  const settledIf = (condition: boolean) => (condition ? "settled" : "waiting");
  switch (request.type) {
    case "pick": {
      if (!isSameGame) return "settled";
      const last = game?.duels[request.duel]?.last;
      if (!last || last.round < request.round) return settledIf(own.pick !== undefined);
      return last.round === request.round && last.pickedFor.includes(own.name) ? "missed" : "settled";
    }
    case "ready": {
      if (isSameGame) return settledIf(own.ready === request.ready);
      const isEarlierChoiceKept = request.ready ? own.watches : own.ready;
      return isEarlierChoiceKept ? "missed" : "settled";
    }
    case "watch":
      return settledIf(own.watches);
    case "start":
      return settledIf(!isSameGame || game?.phase === "duels" || !own.runsTable || company.next.players.length < 2);
    case "remove":
      if (!company.people.some(({ name }) => name === request.name)) return "settled";
      return own.removable.includes(request.name) ? "waiting" : "missed";
    case "resign":
      return settledIf(!isSameGame || game?.phase !== "duels" || !own.isPlayer || game.resigned.includes(own.name));
    default:
      return "waiting";
  }
}

/** Sent late, "remove" could hit a newcomer of that name, and "start" could take people by surprise. */
export const maySendLate = ({ type }: Request): boolean => type !== "remove" && type !== "start";

/** A request takes the place of an earlier one on the same subject. */
export function subjectOf(request: Request): string {
  if (request.type === "remove") return `remove ${request.name}`;
  return request.type === "watch" ? "ready" : request.type;
}
