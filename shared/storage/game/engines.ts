import { godotEngine } from '../godot/engine';
import { unityEngine } from '../unity/engine';
import type { Engine } from './engine';
import type { EngineName } from './model';

// Each is only ever given the index that its own reader made.
export const engines = { godot: godotEngine, unity: unityEngine } as Record<EngineName, Engine<unknown>>;
