/** Checks for the payloads of hooks that start as a process. Setting zod up would be a quarter of their work. */

export type Shape<Value> = (value: unknown) => value is Value;
export type Shaped<Check> = Check extends Shape<infer Value> ? Value : never;

export const text: Shape<string> = (value) => typeof value === "string";
export const flag: Shape<boolean> = (value) => typeof value === "boolean";
export const number: Shape<number> = (value): value is number => Number.isFinite(value);
export const absent: Shape<undefined> = (value) => value === undefined;

export const oneOf =
  <const Value>(...allowed: Value[]): Shape<Value> =>
  (value): value is Value =>
    allowed.includes(value as Value);

export const optional =
  <Value>(shape: Shape<Value>): Shape<Value | undefined> =>
  (value): value is Value | undefined =>
    value === undefined || shape(value);

type Fields<Shapes> = { [Key in keyof Shapes]: Shaped<Shapes[Key]> };

/** An object with these fields. It may have others, as a newer runtime's does. */
export const fields =
  <Shapes extends Record<string, Shape<unknown>>>(shapes: Shapes): Shape<Fields<Shapes>> =>
  (value): value is Fields<Shapes> =>
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.entries(shapes).every(([key, shape]) => shape(Reflect.get(value, key)));
