"""Goes through a page with the Tab key, as someone with no mouse would."""

WATCH = """() => {
  const tour = window.tour = { reached: new Set(), unmarked: [], was: document.activeElement, at: [scrollX, scrollY] }
  const isOutlined = each => each && getComputedStyle(each).outlineStyle !== 'none'
  tour.note = ({ target }) => {
    tour.reached.add(target)
    if (!isOutlined(target) && !isOutlined(target.closest('.choice, .editor'))) tour.unmarked.push(target)
  }
  tour.controls = [...document.querySelectorAll('a[href], button, input, select, textarea, summary, [tabindex="0"]')]
    // The arrow keys reach the other radio buttons of a group.
    .filter(each => each.checkVisibility() && !each.disabled && (each.type !== 'radio' || each.checked))
  document.addEventListener('focusin', tour.note)
  return tour.controls.length
}"""
REPORT = """() => {
  document.removeEventListener('focusin', tour.note)
  document.activeElement.blur()
  tour.was.focus({ preventScroll: true })
  scrollTo(...tour.at)
  const missed = tour.controls.filter(each => each.isConnected && !tour.reached.has(each))
  return [...missed, ...tour.unmarked].map(each => each.outerHTML.slice(0, 120))
}"""


async def out_of_reach(page):
    """The controls that Tab never comes to, or that show no sign of having the focus."""
    await page.keyboard.press("Shift")  # after a tap or a click, a browser shows no focus until a key is pressed
    for _ in range(await page.evaluate(WATCH) + 8):
        await page.keyboard.press("Tab")
    return await page.evaluate(REPORT)
