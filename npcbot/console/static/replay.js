// Shows a past run line by line, at its own pace but for the long pauses.

const PAUSE_MS = { least: 350, most: 2000 }
const list = /** @type {HTMLElement} */ (document.getElementById('replay'))
const slider = /** @type {HTMLInputElement} */ (document.getElementById('position'))
const button = /** @type {HTMLElement} */ (document.getElementById('play'))
const lines = /** @type {HTMLElement[]} */ ([...list.children])
let timer = 0

const show = () => {
  lines.forEach((line, at) => { line.hidden = at >= slider.valueAsNumber })
  list.scrollTop = list.scrollHeight
}
const pause = () => {
  clearTimeout(timer)
  timer = 0
  button.textContent = 'Play'
}
const step = () => {
  const at = ++slider.valueAsNumber
  show()
  if (at >= lines.length) return pause()
  const gap = 1000 * (Number(lines[at].dataset.at) - Number(lines[at - 1].dataset.at))
  timer = setTimeout(step, Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, gap)))
}

slider.addEventListener('input', () => { pause(); show() })
button.addEventListener('click', () => {
  if (timer) return pause()
  if (slider.valueAsNumber >= lines.length) slider.valueAsNumber = 0
  button.textContent = 'Pause'
  step()
})
// It may have been moved before this script had loaded.
if (slider.valueAsNumber < lines.length) show()
