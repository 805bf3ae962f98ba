import { path, site } from '../client/site.ts';

export function GET(): Response {
  return Response.json({
    name: site.title,
    id: site.base,
    start_url: site.base,
    scope: site.base,
    display: 'standalone',
    background_color: '#1b1713',
    theme_color: '#1b1713',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: path(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
}
