import type { ImageMetadata } from 'astro';

/** A picture's size once it fits a square. It is never enlarged. */
export function sizeOf(picture: ImageMetadata, side: number): { width: number; height: number } {
  // Astro publishes the original too once a page reads from it, and a photo may say where it was taken.
  const { width, height } = (picture as { clone?: ImageMetadata }).clone ?? picture;
  const scale = Math.min(1, side / Math.max(width, height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}
