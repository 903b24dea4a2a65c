// Turns clicks and keys on the map into the player's moves.
import { WorldMap } from './map.js'
import { byId, post, refresh, toast } from './server.js'

const HOLD_MS = 220
/** @type {Record<string, string>} By the key's place, so that they lie together on any keyboard. */
const KEYS = { ArrowUp: 'north', KeyW: 'north', ArrowRight: 'east', KeyD: 'east', ArrowDown: 'south', KeyS: 'south', ArrowLeft: 'west', KeyA: 'west' }
/** @type {Record<string, [number, number]>} */
const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }
/** @type {WorldMap | null} */
let map = null
let isPointing = false
/** @type {{code: string, timer: number, isRunning: boolean} | null} */
let held = null

const mayAct = () => Boolean(map?.box.isConnected && byId('map-box').dataset.act)

/** @param {string} text @param {boolean} [isQuiet] Walking into a wall needs no word. */
async function move (text, isQuiet = false) {
  const { act = '', moment } = byId('map-box').dataset
  const answer = await post(act, { text, moment })
  if (answer.failed && !isQuiet) toast(answer.error, true)
  await refresh()
}

/** @param {boolean} on */
function setPointing (on) {
  isPointing = on
  map?.box.classList.toggle('pointing', on)
  for (const button of byId('map-modes')?.children ?? []) button.ariaPressed = String(on === (button.getAttribute('data-mode') === 'point'))
  if (!on) map?.moveCursor(null)
}

/** @param {WorldMap} shown @param {{x: number, z: number}} spot @param {boolean} points */
function choose (shown, spot, points) {
  const creature = shown.creatureAt(spot)
  setPointing(false)
  move(`/${points ? 'point' : 'go'} ${creature ? `#${creature.entity}` : `${Math.floor(spot.x)} ${Math.floor(spot.z)}`}`)
}

/** @param {WorldMap} shown @param {HTMLElement} button */
function toggle3d (shown, button) {
  const frame = shown.box.querySelector('iframe')
  button.ariaPressed = String(!frame)
  if (frame) frame.remove()
  else shown.box.append(Object.assign(document.createElement('iframe'), { src: byId('map-box').getAttribute('data-in-3d'), title: 'The world in 3D' }))
}

function findTheMap () {
  const box = document.getElementById('map')
  if (!box || box === map?.box) return
  const shown = map = new WorldMap(box)
  setPointing(false)
  box.addEventListener('click', event => { if (mayAct() && event.detail < 2) choose(shown, shown.spotOf(event), isPointing || event.shiftKey) })
  box.addEventListener('contextmenu', event => {
    if (!mayAct()) return
    event.preventDefault()
    choose(shown, shown.spotOf(event), true)
  })
  box.addEventListener('pointermove', event => { if (event.pointerType === 'mouse') shown.moveCursor(shown.spotOf(event)) })
  box.addEventListener('pointerleave', () => shown.moveCursor(null))
}

/** A tap is one step, and a held key walks on until it is let go. @param {string} code */
function press (code) {
  if (held) clearTimeout(held.timer)
  move(`/go ${KEYS[code]}`, true)
  const own = { code, isRunning: false, timer: 0 }
  held = own
  own.timer = setTimeout(() => {
    own.isRunning = true
    move(`/go ${KEYS[code]} 40`, true)
  }, HOLD_MS)
}

function release () {
  if (held) clearTimeout(held.timer)
  if (held?.isRunning && mayAct()) move('/stand', true)
  held = null
}

/** Returns whether the key was the map's. @param {WorldMap} shown @param {KeyboardEvent} event */
function onKey (shown, { code, key, repeat }) {
  const cursor = shown.cursor ?? { x: shown.centre[0], z: shown.centre[1] }
  if (['+', '=', '-'].includes(key)) shown.zoom(key === '-' ? 1 : -1)
  else if (!mayAct()) return false
  else if (key.toLowerCase() === 'p' || (key === 'Escape' && isPointing)) setPointing(!isPointing)
  else if (KEYS[code] && isPointing) shown.moveCursor({ x: cursor.x + WAYS[KEYS[code]][0], z: cursor.z + WAYS[KEYS[code]][1] })
  else if (key === 'Enter' && isPointing) choose(shown, cursor, true)
  else if (!KEYS[code]) return false
  else if (!repeat) press(code)
  return true
}

document.addEventListener('keydown', event => {
  const focused = document.activeElement
  if (!map?.box.isConnected || event.ctrlKey || event.metaKey || event.altKey) return
  if (event.key === 'Escape' && focused?.matches('[data-chat]')) return map.box.focus()
  if (focused?.matches('#map, body, main, .map-tools button[type=button]') && onKey(map, event)) event.preventDefault()
})
document.addEventListener('keyup', event => { if (event.code === held?.code) release() })
addEventListener('blur', release)

document.addEventListener('click', event => {
  const button = /** @type {Element} */ (event.target).closest('button')
  if (!button || !map) return
  if (button.dataset.zoom) map.zoom(Number(button.dataset.zoom))
  if (button.dataset.mode) setPointing(button.dataset.mode === 'point')
  if (button.dataset.mode) map.box.focus({ preventScroll: true })
  if (button.id === 'map-3d') toggle3d(map, button)
})

document.addEventListener('refreshed', findTheMap)
findTheMap()
