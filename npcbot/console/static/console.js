// Keeps a page up to date by fetching it again, and sends its forms to the JSON routes. The server writes all markup.
'use strict'

const REFRESH_MS = 800
const TOAST_MS = 7000
const token = new URLSearchParams(location.search).get('token')
/** @type {WeakMap<Element, string>} What the server sent for each part, before anyone opened it or typed in it. */
const sent = new WeakMap()
let toastTimer = 0
let latest = 0

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id))

/** @param {Element} root */
function adopt (root) {
  for (const region of root.querySelectorAll('[data-live]')) {
    for (const child of region.children) sent.set(child, child.outerHTML)
  }
}

/** Parts that have not changed stay as they are, with their focus and their text. @param {Element} region @param {Element} fresh */
function merge (region, fresh) {
  const wanted = [...fresh.children]
  const markup = wanted.map(child => child.outerHTML)
  const stays = new Set(markup)
  for (const child of [...region.children]) if (!stays.has(sent.get(child) ?? '')) child.remove()
  wanted.forEach((child, at) => {
    if (sent.get(region.children[at]) === markup[at]) return
    sent.set(child, markup[at])
    region.insertBefore(child, region.children[at] ?? null)
  })
  while (region.children.length > wanted.length) region.lastElementChild?.remove()
}

/** The logs that nobody has scrolled back in. They are found first, since a new question makes them shorter. */
const following = () => [...document.querySelectorAll('[data-follow]')].filter(log => log.scrollHeight - log.scrollTop - log.clientHeight < 60)

/** @param {Iterable<Element>} logs */
function follow (logs) {
  for (const log of logs) log.scrollTop = log.scrollHeight
}

async function refresh () {
  const own = ++latest
  const html = await fetch(location.href).then(answer => answer.ok ? answer.text() : null).catch(() => null)
  if (own !== latest) return
  byId('offline').hidden = html !== null
  if (html === null) return
  const fresh = new DOMParser().parseFromString(html, 'text/html')
  const main = /** @type {HTMLElement} */ (fresh.getElementById('main'))
  const logs = following()
  if (main.dataset.shape !== byId('main').dataset.shape) {
    const hadFocus = byId('main').contains(document.activeElement) || document.activeElement === document.body
    byId('main').replaceWith(main)
    adopt(main)
    logs.push(...main.querySelectorAll('[data-follow]'))
    main.tabIndex = -1
    if (hadFocus) main.focus({ preventScroll: true })
  }
  for (const region of fresh.querySelectorAll('[data-live]')) {
    const old = document.getElementById(region.id)
    if (old && !region.parentElement?.closest('[data-live]')) merge(old, region)
  }
  follow(logs)
}

/** @param {string} text @param {boolean} isProblem */
function toast (text, isProblem) {
  const box = byId('toast')
  box.textContent = text
  box.className = isProblem ? 'bad' : ''
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => { box.textContent = '' }, TOAST_MS)
}

/** A form's `data-line` joins its fields into the one line that a terminal would be given. @param {HTMLFormElement} form @param {HTMLElement | null} button */
function fieldsOf (form, button) {
  const data = new FormData(form, button)
  const line = button?.dataset.line ?? form.dataset.line
  if (line) return { text: line.replace(/\{(\w+)\}/g, (_, name) => data.getAll(name).join(' ')).trim() }
  const fields = Object.fromEntries([...data].filter(([, value]) => value !== ''))
  return button instanceof HTMLButtonElement && button.name ? { ...fields, [button.name]: button.value } : fields
}

document.addEventListener('submit', async event => {
  const form = /** @type {HTMLFormElement} */ (event.target)
  event.preventDefault()
  if (form.ariaBusy === 'true' || (form.dataset.confirm && !confirm(form.dataset.confirm))) return
  const body = JSON.stringify(fieldsOf(form, event.submitter))
  const box = /** @type {HTMLInputElement | null} */ (form.querySelector('input[name=text]'))
  const typed = box?.value ?? ''
  if (box) box.value = ''
  form.ariaBusy = 'true'
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) }
  const answer = await fetch(form.dataset.post ?? '', { method: 'POST', headers, body })
    .then(response => response.json().then(fields => ({ ...fields, failed: !response.ok })))
    .catch(() => ({ failed: true, error: 'npcbot did not answer.' }))
  form.ariaBusy = 'false'
  if (answer.failed && box) box.value ||= typed
  if (answer.link) return location.assign(answer.link)
  toast(answer.failed ? answer.error : (answer.told ?? []).join(' '), answer.failed)
  if (byId('main').dataset.shape) await refresh()
})

document.addEventListener('keydown', event => {
  const box = document.querySelector('[data-chat]')
  if (event.key === '/' && box instanceof HTMLElement && !document.activeElement?.matches('input, textarea, select')) {
    event.preventDefault()
    box.focus()
  }
})

async function keepUp () {
  for (;;) {
    await new Promise(resolve => setTimeout(resolve, REFRESH_MS))
    // A guest's page goes on in the background, so that it has the ending even if npcbot then exits.
    if (!document.hidden || !token) await refresh()
  }
}

adopt(document.body)
follow(document.querySelectorAll('[data-follow]'))
if (byId('main').dataset.shape) keepUp()
