/** The site's pages, and what the build adds to each: the navigation and the policy. */
import type { Plugin } from 'vite';
import { PAGE_POLICY } from './policy.ts';

/** A page is the index.html of its folder. */
export const PAGES = [
  { folder: '', label: 'Benchmark' },
  { folder: 'results/', label: 'Results' },
  { folder: 'sign/', label: 'Sign' },
  { folder: 'login/', label: 'Log in' },
] as const;

/** Every link is relative, so that the site works under any path. */
function navigation(current: string): string {
  const root = current === '' ? './' : '../';
  const links = PAGES.map(({ folder, label }) => {
    const mark = folder === current ? ' aria-current="page"' : '';
    return `<li><a href="${root}${folder}"${mark}>${label}</a></li>`;
  });
  const icon = `<img src="${root}icon.svg" alt="" width="28" height="28" />`;
  const brand = `<a class="brand" href="${root}">${icon}pairlight</a>`;
  return `<nav class="site-nav" aria-label="Site">${brand}<ul>${links.join('')}</ul></nav>`;
}

export function sharedMarkup(): Plugin[] {
  return [
    {
      name: 'navigation',
      transformIndexHtml: {
        // Before Vite collects the assets, of which the icon is one.
        order: 'pre',
        handler: (html, { path }) =>
          html.replace(/<body[^>]*>/, `$&${navigation(path.slice(1, -'index.html'.length))}`),
      },
    },
    {
      name: 'policy',
      // Vite's development server needs inline styles.
      apply: 'build',
      transformIndexHtml: () => [
        {
          tag: 'meta',
          attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY },
          injectTo: 'head-prepend',
        },
      ],
    },
  ];
}
