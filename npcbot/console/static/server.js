// Talks to npcbot: posts to its JSON routes, and keeps the page up to date by fetching it again.
import { morph } from './morph.js'

const TOAST_MS = 7000
export const token = new URLSearchParams(location.search).get('token')
const authorised = token ? { Authorization: `Bearer ${token}` } : undefined
let toastTimer = 0
let asked = 0
let shown = 0

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id))

/** @param {number} ms */
export const sleep = ms => new Promise(resolve => setTimeout(resolve, ms))

/** @param {string} text @param {boolean} isProblem */
export function toast (text, isProblem) {
  const box = byId('toast')
  box.textContent = text
  box.className = isProblem ? 'bad' : ''
  clearTimeout(toastTimer)
  toastTimer = setTimeout(() => { box.textContent = '' }, TOAST_MS)
}

/** Null if there was no good answer. @param {string} route @returns {Promise<any>} */
export const get = route => fetch(route, { headers: authorised }).then(answer => answer.ok ? answer.json() : null).catch(() => null)

/** @param {string} route @param {object} fields @returns {Promise<any>} The answer's fields, and `failed`. */
export const post = (route, fields) => fetch(route, { method: 'POST', headers: { 'Content-Type': 'application/json', ...authorised }, body: JSON.stringify(fields) })
  .then(response => response.json().then(answer => ({ ...answer, failed: !response.ok })))
  .catch(() => ({ failed: true, error: 'npcbot did not answer.' }))

export async function refresh () {
  if (!document.body.hasAttribute('data-live')) return
  const own = ++asked
  const html = await fetch(location.href).then(answer => answer.ok ? answer.text() : null).catch(() => null)
  if (own < shown) return
  shown = own
  byId('offline').hidden = html !== null
  if (html === null) return
  morph(new DOMParser().parseFromString(html, 'text/html'))
  document.dispatchEvent(new Event('refreshed'))
}
