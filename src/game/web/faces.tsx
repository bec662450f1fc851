// The opponents' faces. Each is drawn in a square of 64, and `Both` adds the mirror image of its left half.
import type { ComponentChildren, JSX } from "preact";
import { type BotName, botNames } from "../../bots/catalogue.ts";
import { lookUp } from "../../engine/collections.ts";
import type { RungBot } from "../ladder/ladder.ts";

const Both = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
  </>
);

const Eye = ({ x = 24, y = 32 }) => <circle class="ink" cx={x} cy={y} r="2.2" />;
const Nose = ({ y = 38 }) => <path class="ink" d={`M30 ${y}h4l-2 2.5z`} />;
const Teeth = ({ y = 44 }) => <path fill="#fff" d={`M29 ${y}h6v5h-6zm3 0v5`} />;

const faces: Record<RungBot, () => JSX.Element> = {
  cycler: () => (
    <>
      <Both>
        <circle fill="#f5a3a3" cx="17" cy="18" r="7" />
      </Both>
      <path fill="#f2b56b" d="M32 16q18 0 20 17q8 21-20 21t-20-21q2-17 20-17z" />
      <Both>
        <ellipse class="plain" fill="#fff6e6" cx="22" cy="43" rx="9" ry="8" />
        <Eye y={31} />
        <path fill="none" d="M32 40q-1 5-6 3" />
      </Both>
      <Nose />
      <Teeth />
    </>
  ),
  copier: () => (
    <>
      <path fill="#e8452c" d="M25 19q-6-7-3-12q5 1 7 6q0-7 4-9q4 4 3 9q4-5 8-4q1 6-5 10z" />
      <circle fill="#3fb56b" cx="32" cy="36" r="20" />
      <Both>
        <circle fill="#fff" cx="22" cy="31" r="6.5" />
        <Eye x={23} y={31} />
      </Both>
      <path fill="#ffb020" d="M25 39q7-9 14 0q0 11-7 17q-7-6-7-17z" />
    </>
  ),
  "beat-last": () => (
    <>
      <Both>
        <path fill="#fff3d6" d="M17 26q-12-2-8-16q3 8 13 8z" />
      </Both>
      <rect fill="#a85a3c" x="15" y="16" width="34" height="34" rx="14" />
      <ellipse fill="#edbfa5" cx="32" cy="45" rx="16" ry="10" />
      <Both>
        <Eye y={30} />
        <path d="M19 23l9 4M26 43v3" />
      </Both>
      <path fill="none" d="M28 51a4.5 4.5 0 1 0 8 0" />
    </>
  ),
  "win-stay": () => (
    <>
      <Both>
        <path fill="#f5a3a3" d="M13 30l1-20 15 10z" />
      </Both>
      <ellipse fill="#b9bed1" cx="32" cy="36" rx="21" ry="18" />
      <Eye />
      <path fill="none" d="M36 33q4-4 8 0M28 19v5m4-6v7m4-6v5" />
      <Both>
        <path fill="none" d="M32 41q-1 6-6 3M19 39l-13-2m13 6l-12 3" />
      </Both>
      <Nose />
    </>
  ),
  frequency: () => (
    <>
      <path fill="#e8955c" d="M40 54q21-4 19-24q-1-16-13-14q-7 2-3 9z" />
      <g transform="translate(-3 0)">
        <Both>
          <path fill="#cf6a33" d="M18 27q-4-12 1-19q8 6 8 14z" />
        </Both>
        <path fill="#cf6a33" d="M32 19q16 0 18 19q0 16-18 16t-18-16q2-19 18-19z" />
        <ellipse class="plain" fill="#ffe9cf" cx="32" cy="45" rx="11" ry="8" />
        <Both>
          <Eye x={25} y={33} />
        </Both>
        <Nose y={39} />
        <Teeth y={45} />
      </g>
    </>
  ),
  markov: () => (
    <>
      <Both>
        <ellipse fill="#86a8cc" cx="15" cy="30" rx="11" ry="14" />
      </Both>
      <path fill="#abc6e2" d="M27 45q-11-3-11-15q0-16 16-16t16 16q0 12-11 15q0 7 6 6v7q-16 3-16-13z" />
      <Both>
        <Eye x={25} y={29} />
      </Both>
      <path d="M30 38h4m-4 4h4" />
    </>
  ),
  reader: () => (
    <>
      <path fill="#7c6ce0" d="M13 9l11 7q8-2 16 0l11-7q3 12 2 25q0 22-21 22t-21-22q-1-13 2-25z" />
      <Both>
        <circle fill="#fff" cx="23" cy="31" r="9" />
        <circle class="plain" fill="#ffc93c" cx="24" cy="31" r="5" />
        <Eye y={31} />
        <path fill="none" d="M22 47l3 3 3-3" />
      </Both>
      <path fill="#ffb020" d="M29 38h6l-3 6z" />
    </>
  ),
};

/** Each bot that isn't on the ladder is a robot of its own colour. */
const Robot = ({ bot }: { bot: BotName }) => (
  <>
    <path d="M32 19v-7" />
    <circle fill="#e8590c" cx="32" cy="10" r="3" />
    <rect fill={`hsl(${137 * botNames.indexOf(bot)} 60% 75%)`} x="14" y="19" width="36" height="32" rx="8" />
    <Both>
      <circle fill="#fff" cx="24" cy="32" r="4.5" />
    </Both>
    <path d="M25 43h14" />
  </>
);

export function Face({ bot }: { bot: BotName }) {
  const Animal = lookUp(faces, bot);
  return (
    <svg class="face" viewBox="-4 -4 72 72" aria-hidden="true">
      {Animal ? <Animal /> : <Robot bot={bot} />}
    </svg>
  );
}
