import { join } from 'node:path';
import { z } from 'zod';
import { JsonFile } from './json-file';
import { configFolder } from './locations';

const rectangleSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
type Rectangle = z.infer<typeof rectangleSchema>;

const placementSchema = z.object({ bounds: rectangleSchema, maximized: z.boolean() });
type Placement = z.infer<typeof placementSchema>;

const firstSize = { width: 1440, height: 900 };
/** How much of the title bar must be on a screen for the user to drag it. */
const gripPixels = 80;

const placementFile = () => new JsonFile(join(configFolder(), 'window.json'), placementSchema.nullable(), null);

const canBeGrabbed = ({ x, y, width }: Rectangle, area: Rectangle): boolean =>
  Math.min(x + width, area.x + area.width) - Math.max(x, area.x) >= gripPixels &&
  y > area.y - gripPixels / 4 &&
  y < area.y + area.height - gripPixels;

/** Where the window was last, unless that screen has since been unplugged. */
export function readPlacement(screens: readonly Rectangle[]): { bounds: Partial<Rectangle>; maximized: boolean } {
  const saved = placementFile().peek();
  if (saved && screens.some((area) => canBeGrabbed(saved.bounds, area))) return saved;
  const { width, height } = screens[0] ?? firstSize;
  return {
    bounds: { width: Math.min(firstSize.width, width), height: Math.min(firstSize.height, height) },
    maximized: false,
  };
}

export const savePlacement = (placement: Placement): Promise<void> => placementFile().update(() => placement);
