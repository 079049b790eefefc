// Godot's own enums that games' data often uses. The others are shown as numbers.
import { numberedMembers as members } from '#shared/storage/classes/fields';
import type { EnumMembers, GdValue } from './values';

const keys = [
  'NONE SPACE=32 EXCLAM QUOTEDBL NUMBERSIGN DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT ASTERISK PLUS',
  'COMMA MINUS PERIOD SLASH 0 1 2 3 4 5 6 7 8 9 COLON SEMICOLON LESS EQUAL GREATER QUESTION AT',
  'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z BRACKETLEFT BACKSLASH BRACKETRIGHT ASCIICIRCUM UNDERSCORE QUOTELEFT',
  'ESCAPE=4194305 TAB BACKTAB BACKSPACE ENTER KP_ENTER INSERT DELETE PAUSE PRINT SYSREQ CLEAR HOME END LEFT UP RIGHT DOWN',
  'PAGEUP PAGEDOWN SHIFT CTRL META ALT CAPSLOCK NUMLOCK SCROLLLOCK F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12',
  'KP_MULTIPLY=4194433 KP_DIVIDE KP_SUBTRACT KP_PERIOD KP_ADD KP_0 KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 KP_7 KP_8 KP_9',
].join(' ');
const buttons = 'NONE LEFT RIGHT MIDDLE WHEEL_UP WHEEL_DOWN WHEEL_LEFT WHEEL_RIGHT XBUTTON1 XBUTTON2';

/** By their class, or under `''`. */
const engineEnums = new Map<string, Record<string, EnumMembers>>(
  Object.entries<Record<string, EnumMembers>>({
    '': {
      Key: members(keys, 'KEY_'),
      MouseButton: members(buttons, 'MOUSE_BUTTON_'),
      HorizontalAlignment: members('LEFT CENTER RIGHT FILL', 'HORIZONTAL_ALIGNMENT_'),
      VerticalAlignment: members('TOP CENTER BOTTOM FILL', 'VERTICAL_ALIGNMENT_'),
      Side: members('LEFT TOP RIGHT BOTTOM', 'SIDE_'),
    },
    Tween: {
      TransitionType: members('LINEAR SINE QUINT QUART QUAD EXPO ELASTIC CUBIC CIRC BOUNCE BACK SPRING', 'TRANS_'),
      EaseType: members('IN OUT IN_OUT OUT_IN', 'EASE_'),
    },
    Node: { ProcessMode: members('INHERIT PAUSABLE WHEN_PAUSED ALWAYS DISABLED', 'PROCESS_MODE_') },
    CanvasItemMaterial: { BlendMode: members('MIX ADD SUB MUL PREMULT_ALPHA', 'BLEND_MODE_') },
  }),
);

/** An enum of the class, or a member of one. */
export function engineEnumValue(type: string, name: string): GdValue | undefined {
  for (const [enumName, among] of Object.entries(engineEnums.get(type) ?? {})) {
    if (enumName === name) return { is: 'enum', members: among };
    const member = among.find((each) => each.name === name);
    if (member) return { is: 'int', value: member.value, among };
  }
  return undefined;
}
