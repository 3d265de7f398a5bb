/** Finds the type of a call's answer in the API's description, from the method and the path. */

import type { paths } from "./openapi.js";

/** `any` if the path is not a literal or a template literal that fits a route. */
export type Answer<Method extends string, Path extends string> = OrAny<
  {
    [Route in keyof paths]: Fits<WithoutQuery<Path>, Route> extends true
      ? Success<paths[Route][Lowercase<Method> & keyof paths[Route]]>
      : never;
  }[keyof paths]
>;

// biome-ignore lint/suspicious/noExplicitAny: the caller states the type instead
type OrAny<Found> = [Found] extends [never] ? any : Found;

type WithoutQuery<Path> = Path extends `${infer Before}?${string}` ? Before : Path;

/** Compares segment by segment. A route's `{parameter}` fits any one segment. */
type Fits<Path, Route> = Route extends `${infer Wanted}/${infer RouteRest}`
  ? Path extends `${infer Given}/${infer PathRest}`
    ? FitsSegment<Given, Wanted> extends true
      ? Fits<PathRest, RouteRest>
      : false
    : false
  : Path extends `${string}/${string}`
    ? false
    : FitsSegment<Path, Route>;

type FitsSegment<Given, Wanted> = Wanted extends `{${string}}`
  ? true
  : Given extends Wanted
    ? true
    : false;

type Success<Operation> = Operation extends { responses: infer Responses }
  ? Body<Responses[keyof Responses & (200 | 201 | 204)]>
  : never;

type Body<Response> = Response extends { content: { "application/json": infer Json } }
  ? Json
  : null;
