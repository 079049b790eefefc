// A spreadsheet at an address, such as a Google Sheet that is shared by link. It is fetched only when someone asks.
import { unescape } from 'node:querystring';
import { Failure } from '#shared/base/failure';
import { fileTooLarge, limits } from '#shared/base/limits';
import { text, type Text } from '#shared/base/text';
import { causeOf } from '../disk/errors';
import { unreadableImport } from '../lock/import';

const waitSeconds = 60;

const messages = {
  notAnAddress: text(
    'It is not an address that starts with https:// or http://.',
    'https:// 또는 http://로 시작하는 주소가 아닙니다.',
  ),
  hasPassword: text(
    'An address with a name and a password in it is not used. Download the file instead.',
    '사용자 이름과 비밀번호가 들어 있는 주소는 쓰지 않습니다. 파일을 내려받아 가져와 주세요.',
  ),
  signIn: text(
    'It gave a sign-in page in place of the sheet. Share the sheet with “Anyone with the link”, or download it and import the file.',
    '시트 대신 로그인 페이지가 열렸습니다. 시트를 “링크가 있는 모든 사용자”에게 공유하거나, 내려받은 파일을 가져와 주세요.',
  ),
  webPage: text(
    'It gave a web page, and not a CSV file or a workbook. Use the address that downloads the file.',
    'CSV 파일이나 통합 문서가 아니라 웹 페이지가 열렸습니다. 파일을 바로 내려받는 주소를 써 주세요.',
  ),
  status: (status: number) =>
    status === 404 || status === 410
      ? text(`There is nothing at this address (${status}).`, `이 주소에는 아무것도 없습니다(${status}).`)
      : text(`The server answered with error ${status}.`, `서버가 오류 ${status}(으)로 응답했습니다.`),
  tooSlow: text(`It did not arrive within ${waitSeconds} seconds.`, `${waitSeconds}초 안에 받지 못했습니다.`),
  unreachable: (cause: Text) => text(`It could not be fetched: ${cause.en}`, `받아 오지 못했습니다: ${cause.ko}`),
};

export const isAddress = (word: string): boolean => /^https?:\/\//i.test(word);

/** Google's link opens the editor. As a workbook, the sheet keeps all its tabs and its struck-out text. */
export function downloadAddress(link: URL): URL {
  const url = new URL(link);
  const [, sheet, page] =
    /^(.*\/spreadsheets\/(?:u\/\d+\/)?d\/(?:e\/)?[\w-]+)(?:\/(edit|view|htmlview|preview|pubhtml)?)?$/.exec(
      url.pathname,
    ) ?? [];
  if (!sheet) return url;
  url.pathname = `${sheet}/${page === 'pubhtml' ? 'pub' : 'export'}`;
  const key = url.searchParams.get('resourcekey');
  url.search = String(
    new URLSearchParams({ [page === 'pubhtml' ? 'output' : 'format']: 'xlsx', ...(key && { resourcekey: key }) }),
  );
  return url;
}

/** The name that the server gives it, or else the address's last part. */
function fileNameOf({ headers }: Response, url: URL, bytes: Buffer): string {
  const disposition = headers.get('content-disposition') ?? '';
  const given = /filename\*=utf-8''([^;]+)/i.exec(disposition) ?? /filename="?([^";]+)/i.exec(disposition);
  const written = given?.[1] ?? url.pathname.split('/').findLast(Boolean) ?? url.hostname;
  const name = unescape(written)
    .replace(/[\\/\p{Cc}]/gu, '_')
    .slice(0, 200);
  return /\.(?:csv|tsv|xls[xm]?)$/i.test(name)
    ? name
    : `${name}.${bytes.toString('latin1', 0, 2) === 'PK' ? 'xlsx' : 'csv'}`;
}

async function bodyOf({ body, headers }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  if (Number(headers.get('content-length')) > limits.fileBytes) throw new Failure('invalid', fileTooLarge);
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > limits.fileBytes) throw new Failure('invalid', fileTooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function download(address: string, signal: AbortSignal): Promise<{ name: string; bytes: Buffer }> {
  if (!isAddress(address) || !URL.canParse(address)) throw new Failure('invalid', messages.notAnAddress);
  const url = downloadAddress(new URL(address));
  if (url.username || url.password) throw new Failure('invalid', messages.hasPassword);
  const response = await fetch(url, { signal });
  if ([401, 403, 407].includes(response.status)) throw new Failure('invalid', messages.signIn);
  if (!response.ok) throw new Failure('invalid', messages.status(response.status));
  const bytes = await bodyOf(response);
  // By content, since servers label CSV as HTML and the other way round.
  const start = bytes.toString('utf8', 0, 200_000);
  if (/^\s*<(?:!doctype html|!--|\?xml|html|head|body|meta|title|script|form)\b/i.test(start)) {
    const asksWho = /sign[ _-]?in|log[ _-]?[io]n|password|accounts\.|로그인/i.test(`${response.url} ${start}`);
    throw new Failure('invalid', asksWho ? messages.signIn : messages.webPage);
  }
  return { name: fileNameOf(response, url, bytes), bytes };
}

/** Throws a `Failure` that names the address and the cause. */
export async function fetchSheet(address: string): Promise<{ name: string; bytes: Buffer }> {
  const [timeout, done] = [AbortSignal.timeout(waitSeconds * 1000), new AbortController()];
  try {
    return await download(address, AbortSignal.any([timeout, done.signal]));
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const why = timeout.aborted ? messages.tooSlow : messages.unreachable(causeOf(cause));
    throw unreadableImport(address.replace(/\/\/[^/]*@/, '//'), error instanceof Failure ? error.text : why);
  } finally {
    // An answer that was refused unread would keep the program running.
    done.abort();
  }
}
