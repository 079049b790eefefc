// Unity's own enums that games' data often uses. The others are shown as numbers.
import { numberedMembers } from '#shared/storage/classes/fields';

const counted = (name: string, last: number): string =>
  Array.from({ length: last }, (_, at) => `${name}${at + 1}`).join(' ');

const keys = [
  'None Backspace=8 Tab Clear=12 Return Pause=19 Escape=27 Space=32 Exclaim DoubleQuote Hash Dollar Percent Ampersand',
  `Quote LeftParen RightParen Asterisk Plus Comma Minus Period Slash Alpha0 ${counted('Alpha', 9)} Colon Semicolon Less`,
  'Equals Greater Question At LeftBracket=91 Backslash RightBracket Caret Underscore BackQuote',
  'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftCurlyBracket Pipe RightCurlyBracket Tilde Delete',
  `Keypad0=256 ${counted('Keypad', 9)} KeypadPeriod KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter`,
  `KeypadEquals UpArrow DownArrow RightArrow LeftArrow Insert Home End PageUp PageDown ${counted('F', 15)}`,
  'Numlock=300 CapsLock ScrollLock RightShift LeftShift RightControl LeftControl RightAlt LeftAlt',
  `Mouse0=323 ${counted('Mouse', 6)} JoystickButton0 ${counted('JoystickButton', 19)}`,
].join(' ');

export const unityEnums = Object.entries({
  KeyCode: keys,
  ForceMode: 'Force Impulse VelocityChange Acceleration=5',
  ForceMode2D: 'Force Impulse',
  LoadSceneMode: 'Single Additive',
  Space: 'World Self',
  TextAnchor: 'UpperLeft UpperCenter UpperRight MiddleLeft MiddleCenter MiddleRight LowerLeft LowerCenter LowerRight',
}).map(([name, written]) => ({ name, members: numberedMembers(written) }));
