/** Constants as C macros: a number, or an initialiser that hand-written code gives a type. */

export type Macro = number | bigint | boolean | string | readonly Macro[];
export type Macros = Readonly<Record<string, Macro>>;

function literal(value: Macro): string {
  if (typeof value === 'object') return `{${value.map(literal).join(', ')}}`;
  return String(typeof value === 'boolean' ? Number(value) : value);
}

export function defineAll(comment: string, prefix: string, macros: Macros): string {
  const lines = Object.entries(macros).map(([name, value]) => {
    const text = literal(value);
    return `#define ${prefix}${name} ${text.startsWith('-') ? `(${text})` : text}\n`;
  });
  return `/* ${comment} */\n${lines.join('')}`;
}
