/** What one content file may hold. Anything past these is refused before it is read further. */
export const LIMITS = {
  fileBytes: 1_000_000,
  nesting: 20,
  /** Values in a YAML file once its aliases are expanded. */
  values: 20_000,
  slugLength: 100,
} as const;

/** The version of the content format that this release reads. */
export const FORMAT_VERSION = 1;
