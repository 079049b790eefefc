import { spawnSync } from 'node:child_process';
import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Serves a bare repository as a hosting site does, to whoever gives the `name:password` that `login` returns. */
export const hosting =
  (repository: string, login: () => string): RequestListener =>
  (request, response) =>
    void buffer(request).then((input) => {
      if (request.headers.authorization !== `Basic ${Buffer.from(login()).toString('base64')}`)
        return response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end();
      const [path = '', query = ''] = (request.url ?? '').replace('/game.git', '').split('?');
      const env = {
        ...process.env,
        GIT_PROJECT_ROOT: repository,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
        PATH_INFO: path,
        QUERY_STRING: query,
        REMOTE_USER: 'someone',
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      };
      const { stdout } = spawnSync('git', ['http-backend'], { env, input });
      const end = stdout.indexOf('\r\n\r\n');
      const headers = stdout
        .subarray(0, end)
        .toString()
        .split(/\r\n|: /);
      return response.writeHead(200, headers).end(stdout.subarray(end + 4));
    });
