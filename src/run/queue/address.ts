import { InputError } from '../../core/errors.js';

/** Where a Redis server is, and how to be let in. */
export interface Address {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly secure: boolean;
  readonly username?: string;
  readonly password?: string;
  /** The URL without its user and password: the only form that a message may hold. */
  readonly shown: string;
}

const MALFORMED =
  'queue: expected redis://HOST[:PORT][/DATABASE], or rediss:// for TLS, with any USER:PASSWORD@ before the host. In a password, write / ? # and % as %2F %3F %23 and %25.';

/** A URL that is refused is never quoted, as nobody can tell which part of it is the password. */
export function readAddress(text: unknown): Address {
  const address = typeof text === 'string' ? parse(text) : undefined;
  if (!address) throw new InputError([{ message: MALFORMED }]);
  return address;
}

function parse(text: string): Address | undefined {
  try {
    const { protocol, hostname, port, pathname, username, password } = new URL(text);
    // After a bare / ? or # in a password, the start of it would be read as the host and port.
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d{0,9})?$/.test(pathname) || /[?#]/.test(text))
      return undefined;
    const [number, db] = [Number(port || 6379), Number(pathname.slice(1))];
    return {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: number,
      db,
      secure: protocol === 'rediss:',
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      shown: `${protocol}//${hostname}:${number}${db > 0 ? `/${db}` : ''}`,
    };
  } catch {
    return undefined;
  }
}

/** Why Redis failed, fit to be shown: a server may quote the command that it refused, password and all. */
export function reasonOf(error: unknown, { password }: Address): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = (message || code || 'no reason was given').replace(/,? with args beginning.*/s, '');
  return (password ? reason.replaceAll(password, '***') : reason).trim().replace(/\.$/, '');
}
