import { networkInterfaces } from 'node:os';

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\.|^::1$/.test(address);
}

/** The address that students type: for "every address", this machine's own on the local network. */
export function addressToShow(bound: string): string {
  if (bound !== '0.0.0.0' && bound !== '::') return bound;
  const outward = Object.entries(networkInterfaces())
    .flatMap(([name, all = []]) =>
      all.map((each) => ({ ...each, virtual: /^(docker|br-|virbr|veth|vEthernet|utun|vmnet)/.test(name) })),
    )
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return (outward.find(({ virtual }) => !virtual) ?? outward[0])?.address ?? '127.0.0.1';
}
