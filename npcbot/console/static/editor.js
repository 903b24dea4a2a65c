// The Design page's editor. It checks the text while it is typed, and marks each mistake on its line.
import { byId, get, post, refresh, toast } from './server.js'

const PAUSE_MS = 600
const section = document.getElementById('editing')

/** @typedef {{line: number | null, message: string, file: string, is_here: boolean}} Remark */

if (section) {
  const file = section.dataset.file
  const box = /** @type {HTMLTextAreaElement} */ (byId('source'))
  const lines = byId('source-lines')
  /** The file as it was opened or last saved. */
  let base = { text: '', version: '' }
  let stamp = ''
  let timer = 0
  let isSaving = false
  /** @type {(Remark & {kind: string})[]} */
  let remarks = []

  const isChanged = () => box.value !== base.text

  /** A copy of the text lies under the box, and has the line numbers and the marks. */
  const draw = () => {
    const wanted = box.value.split('\n')
    while (lines.children.length > wanted.length) lines.lastElementChild?.remove()
    wanted.forEach((text, at) => {
      const line = lines.children[at] ?? lines.appendChild(document.createElement('div'))
      const kind = remarks.find(each => each.is_here && each.line === at + 1)?.kind ?? ''
      if (line.textContent !== text) line.textContent = text
      if (line.className !== kind) line.className = kind
    })
    byId('saved').textContent = box.readOnly ? '' : isChanged() ? 'Not saved' : 'Saved'
  }

  /** @param {number} number */
  const goTo = number => {
    const start = box.value.split('\n').slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0)
    box.focus({ preventScroll: true })
    box.setSelectionRange(start, start)
    lines.children[number - 1]?.scrollIntoView({ block: 'nearest' })
  }

  const check = async () => {
    const text = box.value
    const answer = await post('/api/design/check', { file, text })
    if (answer.failed || text !== box.value) return
    remarks = ['mistake', 'warning'].flatMap(kind => answer[`${kind}s`].map((/** @type {Remark} */ each) => ({ ...each, kind })))
    // Those of the saved file are listed above already.
    byId('remarks').replaceChildren(...(isChanged() ? remarks : []).map(({ kind, line, message, file: where, is_here: isHere }) => {
      const button = Object.assign(document.createElement('button'), { type: 'button', className: `problem ${kind}` })
      button.textContent = `${isHere ? '' : `${where} `}${line ? `Line ${line}: ` : ''}${message}`
      if (isHere && line) button.dataset.goTo = String(line)
      return button
    }))
    draw()
  }

  /** Follows the file on disk, unless that would lose what has been typed. @param {boolean} [anyway] */
  const load = async anyway => {
    stamp = byId('editing').dataset.stamp ?? ''
    const before = base
    const disk = await get(`/api/design/text?file=${encodeURIComponent(file ?? '')}`)
    if (!disk || isSaving || base !== before || (disk.version === base.version && !anyway)) return
    byId('conflict').hidden = anyway || !isChanged()
    if (!byId('conflict').hidden) return
    base = disk
    box.value = disk.text
    draw()
    await check()
  }

  const save = async () => {
    if (box.readOnly || isSaving) return
    const text = box.value
    isSaving = true
    const answer = await post('/api/design/save', { file, text, version: base.version })
    isSaving = false
    toast(answer.failed ? answer.error : 'Saved.', answer.failed)
    if (!answer.failed) base = { text, version: answer.version }
    draw()
    await Promise.all([refresh(), answer.failed ? load() : check()])
  }

  box.addEventListener('input', () => {
    draw()
    clearTimeout(timer)
    timer = setTimeout(check, PAUSE_MS)
  })
  box.addEventListener('keydown', event => {
    if (event.key !== 'Enter' || event.isComposing || box.readOnly) return
    event.preventDefault()
    const line = box.value.slice(box.value.lastIndexOf('\n', box.selectionStart - 1) + 1, box.selectionStart)
    // Unlike setting the value, this can be undone.
    document.execCommand('insertText', false, `\n${' '.repeat(line.match(/^ *(- )?/)?.[0].length ?? 0)}`)
  })
  document.addEventListener('keydown', event => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    save()
  })
  document.addEventListener('click', event => {
    const button = /** @type {Element} */ (event.target).closest('button')
    if (button?.id === 'save') save()
    if (button?.id === 'reload' && confirm('What you have typed here will be lost. Go on?')) load(true)
    if (button?.dataset.goTo) goTo(Number(button.dataset.goTo))
  })
  // Trying, scoring and playing use the file on disk.
  document.addEventListener('submit', event => {
    if (!isChanged() || !/** @type {Element} */ (event.target).hasAttribute('data-uses-the-file')) return
    event.preventDefault()
    event.stopImmediatePropagation()
    toast('Save the file first.', true)
  }, { capture: true })
  document.addEventListener('refreshed', () => { if (byId('editing').dataset.stamp !== stamp) load() })
  addEventListener('beforeunload', event => { if (isChanged()) event.preventDefault() })
  load()
}
