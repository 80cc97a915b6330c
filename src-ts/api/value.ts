/**
 * The base class of scalars, points and GT elements. It keeps a value's data private, and checks
 * that an operand belongs to the right group, curve and engine.
 */
import type { EngineName, Rejection } from '../engine/engine.ts';
import { PairlightError } from '../errors.ts';
import { wrongType } from './arguments.ts';

const NOUNS = {
  Fr: 'a scalar',
  G1: 'a G1 point',
  G2: 'a G2 point',
  GT: 'a GT element',
  'prepared G2': 'a prepared G2 point',
  'Miller loop': 'the result of a Miller loop',
};

type GroupName = keyof typeof NOUNS;

/**
 * Identifies one group of one loaded curve. Domains are compared by identity: two values can be
 * combined only if they hold the same Domain object.
 */
export interface Domain<C extends string = string, G extends GroupName = GroupName> {
  readonly curve: C;
  readonly group: G;
  readonly engine: EngineName;
}

interface Inner {
  readonly domain: Domain;
  /** The value in its engine's own form. */
  readonly data: unknown;
  /** Whatever else the value's class needs. */
  readonly context: unknown;
}

/**
 * `Value.open` is reachable from any value's constructor. Requiring this key keeps users out of it.
 */
const KEY = Symbol();

/**
 * A subclass must not declare `#private` members. React Native and Jest run this code through
 * Babel, which turns each one into an ordinary property, and this constructor has already frozen
 * the object.
 */
export abstract class Value<C extends string, G extends GroupName> {
  // Without `declare`, each would be defined before it is set. Once V8 has seen more than four
  // subclasses here, those definitions take longer than a product of scalars.
  declare readonly curve: C;
  declare readonly group: G;
  readonly #inner: Inner;

  constructor(domain: Domain<C, G>, data: unknown, context?: unknown) {
    this.curve = domain.curve;
    this.group = domain.group;
    this.#inner = { domain, data, context };
    Object.freeze(this);
  }

  static open(key: symbol, value: unknown): Inner | undefined {
    try {
      return key === KEY ? (value as Value<string, GroupName>).#inner : undefined;
    } catch {
      return undefined; // Not a Value. Safari 15 lacks `#inner in value`, hence the try.
    }
  }

  abstract toString(): string;

  toJSON(): string {
    return this.toString();
  }
}

/** The private state of a `Value`, or undefined for anything else. */
export const open = (value: unknown): Inner | undefined => Value.open(KEY, value);

export function groupOf(value: unknown): GroupName | undefined {
  return open(value)?.domain.group;
}

/**
 * Returns `value` in the engine's own form. If it does not belong to `domain`, the error says what
 * it is instead: another type, a clone, or a value of another group, curve or engine.
 */
export function unwrap(value: unknown, domain: Domain, role: string): unknown {
  const inner = open(value);
  if (inner?.domain === domain) return inner.data;

  const expected = NOUNS[domain.group];
  if (inner === undefined) {
    if (Reflect.get(Object(value) as object, 'group') === domain.group) {
      throw new PairlightError(
        'invalid-type',
        `${role} looks like ${expected}, but was cloned, or made by another copy of pairlight: ` +
          'convert it with toBytes and fromBytes.',
      );
    }
    throw wrongType(role, domain.group === 'Fr' ? `${expected} or a bigint` : expected, value);
  }
  const { curve, group, engine } = inner.domain;
  if (curve === domain.curve && group !== domain.group) {
    throw new PairlightError(
      'mixed-groups',
      `${role} must be ${expected}, but is ${NOUNS[group]}.`,
    );
  }
  const elsewhere =
    engine === domain.engine
      ? `another ${engine} engine, loaded from another entry point or with another arithmetic`
      : `the ${engine} engine, not the ${domain.engine} engine`;
  throw new PairlightError(
    'mixed-curves',
    curve === domain.curve
      ? `${role} comes from ${elsewhere}: convert it with toBytes and fromBytes.`
      : `${role} must be ${expected} of ${domain.curve}, but is ${NOUNS[group]} of ${curve}.`,
  );
}

const CAUSES: Record<Rejection, string> = {
  'out-of-range': 'has a coordinate outside 0 to p - 1',
  'not-on-curve': 'is not on the curve',
  'not-in-subgroup': 'is outside the prime-order subgroup',
};

/** The error for input that is not an element of the domain's group. */
export function rejected(
  rejection: Rejection,
  { curve, group }: Domain,
  role = 'The input',
): PairlightError {
  return new PairlightError(
    rejection,
    `${role} is not ${NOUNS[group]} of ${curve}: it ${CAUSES[rejection]}. ` +
      'It is damaged, forged, or written for another curve or encoding.',
  );
}

/** Returns the element that an engine decoded, or throws if the engine returned a `Rejection`. */
export function accepted(decoded: unknown, domain: Domain): unknown {
  if (typeof decoded === 'string') throw rejected(decoded as Rejection, domain);
  return decoded;
}
