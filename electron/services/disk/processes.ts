import { readFileSync } from 'node:fs';
import { errorCode } from './errors';

/** In a container, nothing may ever collect a killed process, which then keeps its id. */
function isZombie(pid: number): boolean {
  try {
    return process.platform === 'linux' && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
