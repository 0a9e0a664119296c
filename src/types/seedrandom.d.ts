// The package's index also loads six other generators and node:crypto, which slows every start.
declare module 'seedrandom/lib/alea' {
  export default function alea(seed: string): () => number;
}
