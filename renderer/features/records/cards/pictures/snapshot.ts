// Draws part of the page on a canvas, by way of an SVG image. Such an image may load nothing, so it carries its styles and font.
import fontUrl from 'pretendard/dist/web/variable/woff2/PretendardVariable.woff2?url';
import { base64Of } from '../../../../kit/files';

let fontRule: string | undefined;

async function embeddedFont(): Promise<string> {
  if (fontRule === undefined) {
    const font = await base64Of(new File([await (await fetch(fontUrl)).blob()], fontUrl));
    fontRule = `@font-face{font-family:"Pretendard Variable";font-weight:45 920;src:url(data:font/woff2;base64,${font})}`;
  }
  return fontRule;
}

const pageStyles = (): string =>
  [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .map((rule) => (rule instanceof CSSStyleRule ? rule.cssText : ''))
    .join('');

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** `element` need not be on the page. Its images must be data URLs. */
export async function snapshot(element: HTMLElement, width: number, height: number): Promise<HTMLImageElement> {
  const { fontFamily, wordBreak, overflowWrap, letterSpacing } = getComputedStyle(document.body);
  const frame = document.createElement('div');
  Object.assign(frame.style, { fontFamily, wordBreak, overflowWrap, letterSpacing, boxSizing: 'border-box' });
  frame.append(Object.assign(document.createElement('style'), { textContent: pageStyles() }), element.cloneNode(true));
  // XML has no place for control characters, nor a URL for half a surrogate pair.
  const markup = new XMLSerializer().serializeToString(frame).replace(/[\p{Cs}\uFFFE\uFFFF]|(?![\t\n])\p{Cc}/gu, '');
  const open = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><style>`;
  const close = `</style><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  return loadImage(`data:image/svg+xml,${encodeURIComponent(open)}${await embeddedFont()}${encodeURIComponent(close)}`);
}
