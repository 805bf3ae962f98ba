import { InvalidArgumentError, Option } from 'commander';

export const DEFAULT_PORT = 4321;

export function portOption(): Option {
  return new Option('--port <number>', `the port to serve on (default: ${DEFAULT_PORT}, or a free one)`)
    .env('PORT')
    .argParser((typed) => {
      if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
      throw new InvalidArgumentError('Write a number from 0 to 65535.');
    });
}
