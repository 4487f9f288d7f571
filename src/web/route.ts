// Defines the dashboard's typed routes. Requests identify projects, orders and runs by name or id, never by path.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getProjectByName, type Project } from "../projects/registry";
import { UsageError } from "../system/errors";

export interface Route<Input, Output> {
  /** `rawInput` is validated at run time; its static type is for the page's client code. */
  call(ctx: Context, rawInput: Input): Promise<Output>;
}

type RouteInput<Shape extends z.core.$ZodShape> = z.output<z.ZodMiniObject<Shape>>;

const PROJECT_SHAPE = { project: z.string() };

export function parseRouteInput<Shape extends z.core.$ZodShape>(shape: Shape, rawInput: unknown): RouteInput<Shape> {
  const { data, error } = z.object(shape).safeParse(rawInput);
  if (error) throw new UsageError(`The request's ${error.issues[0]?.path.join(".") || "body"} is missing or invalid.`);
  return data;
}

export function defineRoute<Shape extends z.core.$ZodShape, Output>(
  shape: Shape,
  handle: (ctx: Context, input: RouteInput<Shape>) => Output | Promise<Output>,
): Route<RouteInput<Shape>, Output> {
  return { call: async (ctx, rawInput) => handle(ctx, parseRouteInput(shape, rawInput)) };
}

export function defineProjectRoute<Shape extends z.core.$ZodShape, Output>(
  shape: Shape,
  handle: (ctx: Context, project: Project, input: RouteInput<Shape>) => Output | Promise<Output>,
): Route<RouteInput<Shape & typeof PROJECT_SHAPE>, Output> {
  return {
    call: async (ctx, rawInput) =>
      handle(
        ctx,
        getProjectByName(ctx, parseRouteInput(PROJECT_SHAPE, rawInput).project),
        parseRouteInput(shape, rawInput),
      ),
  };
}

export function callRoute(routes: object, name: string, ctx: Context, rawInput: unknown): Promise<unknown> {
  const route = Object.entries(routes).find(([routeName]) => routeName === name)?.[1] as
    | Route<unknown, unknown>
    | undefined;
  return route
    ? route.call(ctx, rawInput)
    : Promise.reject(new UsageError("Unknown dashboard route. Reload the page."));
}
