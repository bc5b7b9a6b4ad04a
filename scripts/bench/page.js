/**
 * Uses the benchmark page as a person would, and gives what its Copy button gives.
 * `otherParts` are listed with the page's own if `part` is unknown.
 * @returns {Promise<{ report: string, failure?: string }>}
 */
export async function runPage(browser, site, part, otherParts) {
  const page = await browser.newPage({
    locale: 'en',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const button = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  await page.exposeFunction('logProgress', (doing) => console.error(doing));
  await page.goto(`${site}?benchmark`);
  await page.evaluate(() => minamo.ready.then(() => minamo.pause()));
  const list = page.getByRole('dialog').getByLabel('Case');
  const parts = await list.evaluate(({ options }) => [...options].map(({ value }) => value));
  if (!parts.includes(part)) {
    const known = [...parts, ...otherParts].join(', ');
    throw new RangeError(`--only must be one of ${known}, not "${part}"`);
  }
  await list.selectOption(part);
  await button('Run').click();

  // An observer, since polling would take time from what is being timed.
  const outcome = await page.locator('dialog .outcome').evaluate(
    (status) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('dialog progress')) void logProgress(status.textContent);
          else resolve(status.textContent);
        }).observe(status, { characterData: true, childList: true, subtree: true });
      }),
  );
  let report = '';
  if (await button('Copy results').isVisible()) {
    await button('Copy results').click();
    await page.getByText('Copied.').waitFor();
    report = await page.evaluate(() => navigator.clipboard.readText());
  }
  await page.close();
  if (outcome !== 'Finished.') return { report, failure: outcome };
  return {
    report,
    failure: report.includes('WRONG') ? 'A kernel gave a wrong answer.' : undefined,
  };
}
