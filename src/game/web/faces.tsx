// The opponents' faces. Each is drawn in a square of 64, and `Both` adds the mirror image of its left half.
import type { ComponentChildren, JSX } from "preact";
import { botNames } from "../../bots/catalogue.ts";
import { lookUp } from "../../engine/collections.ts";
import type { CharacterId } from "../ladder/ladder.ts";
import type { Expression } from "../ladder/wording.ts";
import type { Cue } from "../solo.ts";
import type { OpponentId } from "../text/page.ts";

/** The eyes show the reaction to the last round. A cue is about the next round, and uses the rest of the face. */
interface Look {
  expression: Expression;
  cue?: Cue;
}

const Both = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
  </>
);

function Eye({ expression, x = 24, y = 32 }: Look & { x?: number; y?: number }) {
  if (expression === "calm") return <circle class="ink" cx={x} cy={y} r="2.2" />;
  const d = expression === "pleased" ? `M${x - 3.5} ${y + 1.5}q3.5-6 7 0` : `M${x - 3} ${y - 2.5}l5.5 2.5-5.5 2.5`;
  return <path fill="none" stroke-width="2.2" d={d} />;
}

const Nose = ({ y = 38 }) => <path class="ink" d={`M30 ${y}h4l-2 2.5z`} />;
const Teeth = ({ y = 44 }) => <path fill="#fff" d={`M29 ${y}h6v5h-6zm3 0v5`} />;

const faces: Record<CharacterId | "reader", (look: Look) => JSX.Element> = {
  cycler: (look) => (
    <>
      <Both>
        <circle fill="#f5a3a3" cx="17" cy="18" r="7" />
      </Both>
      <path fill="#f2b56b" d="M32 16q18 0 20 17q8 21-20 21t-20-21q2-17 20-17z" />
      <Both>
        <ellipse class="plain" fill="#fff6e6" cx="22" cy="43" rx="9" ry="8" />
        <Eye {...look} y={31} />
        <path fill="none" d="M32 40q-1 5-6 3" />
      </Both>
      <Nose />
      <Teeth />
    </>
  ),
  copier: (look) => (
    <>
      <path fill="#e8452c" d="M25 19q-6-7-3-12q5 1 7 6q0-7 4-9q4 4 3 9q4-5 8-4q1 6-5 10z" />
      <circle fill="#3fb56b" cx="32" cy="36" r="20" />
      <Both>
        <circle fill="#fff" cx="22" cy="31" r="6.5" />
        <Eye {...look} x={23} y={31} />
      </Both>
      <path fill="#ffb020" d="M25 39q7-9 14 0q0 11-7 17q-7-6-7-17z" />
    </>
  ),
  "beat-last": (look) => (
    <>
      <Both>
        <path fill="#fff3d6" d="M17 26q-12-2-8-16q3 8 13 8z" />
      </Both>
      <rect fill="#a85a3c" x="15" y="16" width="34" height="34" rx="14" />
      <ellipse fill="#edbfa5" cx="32" cy="45" rx="16" ry="10" />
      <Both>
        <Eye {...look} y={31} />
        <path d="M19 22l9 4M26 43v3" />
      </Both>
      <path fill="none" d="M28 51a4.5 4.5 0 1 0 8 0" />
    </>
  ),
  lucky: (look) => (
    <>
      <Both>
        <path fill="#f5a3a3" d={look.cue === "ears" ? "M14 34l-15-9 23-4z" : "M13 30l1-20 15 10z"} />
      </Both>
      <ellipse fill="#b9bed1" cx="32" cy="36" rx="21" ry="18" />
      {look.cue === "fangs" && <path fill="#b3301c" d="M20 44h24q-1 14-12 14t-12-14z" />}
      <Both>
        <Eye {...look} y={31} />
        <path fill="none" d="M28 19v5m4-6v7M32 41q-1 5-6 3M19 39l-13-2m13 6l-12 3" />
        {look.cue === "cheeks" && <circle fill="#ffc2c2" cx="15" cy="45" r="11" />}
        {look.cue === "fangs" && <path fill="#fff" d="M22 44h8l-4 12z" />}
      </Both>
      <Nose />
    </>
  ),
  nutmeg: (look) => (
    <>
      <path fill="#e8955c" d="M40 54q21-4 19-24q-1-16-13-14q-7 2-3 9z" />
      <g transform="translate(-3 0)">
        <Both>
          <path fill="#cf6a33" d="M18 27q-4-12 1-19q8 6 8 14z" />
        </Both>
        <path fill="#cf6a33" d="M32 19q16 0 18 19q0 16-18 16t-18-16q2-19 18-19z" />
        <ellipse class="plain" fill="#ffe9cf" cx="32" cy="45" rx="11" ry="8" />
        <Both>
          <Eye {...look} x={25} y={33} />
        </Both>
        <Nose y={39} />
        <Teeth y={45} />
      </g>
    </>
  ),
  memo: (look) => (
    <>
      <Both>
        <ellipse fill={look.cue === "cross" ? "#e8452c" : "#86a8cc"} cx="15" cy="30" rx="11" ry="14" />
      </Both>
      {look.cue === "playful" && <path fill="#3fb56b" d="M22 18l10-20 10 20z" />}
      <path
        fill={look.cue === "cross" ? "#ff9d8a" : "#abc6e2"}
        d="M27 45q-11-3-11-15q0-16 16-16t16 16q0 12-11 15q0 7 6 6v7q-16 3-16-13z"
      />
      <Both>
        <Eye {...look} x={25} y={30} />
        {look.cue === "cross" && <path d="M21 21l8 4" />}
        {look.cue === "dizzy" && <path fill="#ffc93c" d="M21 1l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z" />}
      </Both>
      <path d="M30 38h4m-4 4h4" />
    </>
  ),
  sly: (look) => (
    <>
      <Both>
        <path fill="#5b3a2e" d="M12 28l-1-21 17 12z" />
      </Both>
      <path fill="#f0762b" d="M32 16q19 0 21 16l5 7-26 18-26-18 5-7q2-16 21-16z" />
      <Both>
        <path fill="#fff6e6" d="M6 39q20-7 26 18z" />
        <Eye {...look} x={23} y={32} />
        <path fill="none" d="M18 27l9 1" />
      </Both>
      <circle class="ink" cx="32" cy="54" r="3" />
    </>
  ),
  reader: (look) => (
    <>
      <path fill="#7c6ce0" d="M13 9l11 7q8-2 16 0l11-7q3 12 2 25q0 22-21 22t-21-22q-1-13 2-25z" />
      <Both>
        <circle fill="#fff" cx="23" cy="31" r="9" />
        {look.expression === "calm" && <circle class="plain" fill="#ffc93c" cx="24" cy="31" r="5" />}
        <Eye {...look} x={23.5} y={31} />
        <path fill="none" d="M22 47l3 3 3-3" />
      </Both>
      <path fill="#ffb020" d="M29 38h6l-3 6z" />
    </>
  ),
};

/** Each bot that isn't on the ladder is a robot of its own colour. */
const Robot = ({ hue, ...look }: Look & { hue: number }) => (
  <>
    <path d="M32 19v-7" />
    <circle fill="#e8590c" cx="32" cy="10" r="3" />
    <rect fill={`hsl(${hue} 60% 75%)`} x="14" y="19" width="36" height="32" rx="8" />
    <Both>
      <circle fill="#fff" cx="24" cy="32" r="6" />
      <Eye {...look} />
    </Both>
    <path d="M25 43h14" />
  </>
);

export function Face({ of, expression = "calm", cue }: Partial<Look> & { of: OpponentId }) {
  const Animal = lookUp(faces, of);
  const hue = 137 * (botNames as string[]).indexOf(of);
  return (
    <svg class={`face ${expression}`} viewBox="-4 -4 72 72" aria-hidden="true">
      {Animal ? <Animal expression={expression} cue={cue} /> : <Robot hue={hue} expression={expression} />}
      {expression === "upset" && <path fill="#7cc8ff" stroke-width="1.2" d="M51 14q7 10 0 11q-7-1 0-11z" />}
    </svg>
  );
}
