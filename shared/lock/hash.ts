import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import { withKey, type JsonObject } from '../base/json/value';

/** What a signature and a hash cover: the RFC 8785 form of all that an entry stores, apart from its signature. */
export const signedTextOf = (entry: JsonObject): string => canonicalize(withKey(entry, 'signature', undefined)) ?? '';

const digest = (content: string): string => bytesToHex(sha256(utf8ToBytes(content)));

/** Throws on what RFC 8785 cannot write, such as half of a surrogate pair. */
export const hashOf = (entry: JsonObject): string => digest(signedTextOf(entry));

/** A proposal's id is the start of its hash, so naming a proposal pins what it says. */
export const shortHash = (hash: string): string => hash.slice(0, 16);

/** Short enough for two people to read to each other. */
export const keyFingerprint = (key: string): string =>
  digest(key)
    .slice(0, 20)
    .replace(/(.{4})(?=.)/g, '$1-');
