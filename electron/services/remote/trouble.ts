import { isAbsolute } from 'node:path';
import { Failure, type Remedy } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { Trouble } from '#shared/contract/remote';
import { serverText, withOutput } from '#shared/contract/remote-messages';
import { lfsFailureIn, offer, ownerFailureIn } from '../git/causes';
import type { RemoteAnswer } from './network';

/** The first that matches counts: ssh and curl end every failure with the same general words. */
const symptoms: [RegExp, Trouble['kind'], Text][] = [
  [/Host key verification failed/i, 'signIn', serverText.unknownServer],
  [
    /Authentication failed|unable to get password|Permission denied \(|Permission to .* denied|Access denied|returned error: 40[13]/i,
    'signIn',
    serverText.signIn,
  ],
  [/repository.* (not found|does not exist)|could not be found|returned error: 404/i, 'other', serverText.notFound],
  [/dubious ownership|unsafe repository/, 'otherOwner', serverText.otherOwnerThere],
  // Windows words these in its own language, so they are known by their codes.
  [
    /0x8009201[23]|CRYPT_E_NO_REVOCATION_CHECK|REVOCATION_(OFFLINE|STATUS_UNKNOWN)/,
    'insecure',
    serverText.revocationUnknown,
  ],
  [
    /SSL certificate|certificate (verif|subject name|check failed|chain)|x509:|0x8009032[258]|0x80092010|SEC_E_(UNTRUSTED_ROOT|CERT_|WRONG_PRINCIPAL)|CERT_TRUST_|CertGet/i,
    'insecure',
    serverText.untrustedCertificate,
  ],
  [/RPC failed; curl|Connection (was )?reset|server closed abruptly/i, 'offline', serverText.offline],
  [/schannel:|gnutls_handshake|SSL routines|SSL_connect|TLS connect error/i, 'insecure', serverText.noSecureConnection],
  [
    /unable to (access|connect|look up)|Could not read from remote|not appear to be a git repository|hung up|early EOF|RPC failed/i,
    'offline',
    serverText.offline,
  ],
];

export interface Diagnosis {
  kind: Trouble['kind'];
  failure: Failure;
}

function remedyFor(reason: Text, address: string): Remedy {
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  if (reason === serverText.revocationUnknown)
    return offer({ from: 'revocationCheck', place: new URL(address).origin });
  return reason === serverText.signIn ? 'signIn' : undefined;
}

export function troubleIn(address: string, { stalled, complaint }: RemoteAnswer): Diagnosis {
  // What a server says of its own programs and folders cannot be cured here.
  const own = complaint.replace(/^remote:.*$/gm, '');
  const isFolder = isAbsolute(address) || /^file:/i.test(address);
  const otherOwner = isFolder ? ownerFailureIn(own) : undefined;
  if (otherOwner) return { kind: 'otherOwner', failure: otherOwner };
  const noLfs = lfsFailureIn(own);
  if (noLfs) return { kind: 'noLfs', failure: noLfs };

  // Git's own words for this are about a terminal.
  if (/could not read (Username|Password)/.test(own))
    return {
      kind: 'signIn',
      failure: new Failure('refused', serverText.whoAreYou, remedyFor(serverText.signIn, address)),
    };

  const [, kind, reason] = stalled
    ? ([null, 'offline', serverText.offline] as const)
    : (symptoms.find(([pattern]) => pattern.test(complaint)) ?? ([null, 'other', serverText.failed] as const));
  const code = kind === 'signIn' ? 'refused' : 'io';
  return { kind, failure: new Failure(code, withOutput(reason, complaint), remedyFor(reason, address)) };
}
