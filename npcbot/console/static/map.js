// The map: the ground, with a mark for each creature, place and building. It follows the player, and zooms.
import { get, sleep } from './server.js'
import { nameAt, paint } from './terrain.js'

const POLL_MS = 250
const ZOOMS = [10, 14, 18, 24, 32, 44, 64]
/** @type {Record<string, string>} */
const LEGEND = { you: 'you', npc: 'a character', player: 'a player', mob: 'an animal or a monster', place: 'a place', work: 'built or dug' }

/** @typedef {{id: string, kind: string, name: string, x: number, z: number, entity?: number, yaw?: number, width?: number, length?: number}} Mark */

/** @param {string} tag @param {string} className @param {Element} [parent] */
function element (tag, className, parent) {
  const made = Object.assign(document.createElement(tag), { className })
  parent?.append(made)
  return made
}

export class WorldMap {
  /** @type {import('./terrain.js').Terrain | null} */
  terrain = null
  /** @type {Mark[]} */
  marks = []
  /** @type {Map<string, HTMLElement>} */
  shown = new Map()
  centre = [0, 0]
  /** Everything is placed from here, since a browser can't place things millions of blocks out. */
  origin = [0, 0]
  /** In blocks, along its shorter side. */
  across = 0
  /** As the server last suggested it. A zoom lasts until that changes. */
  usualAcross = 0
  /** @type {{x: number, z: number} | null} */
  cursor = null
  /** @type {{x: number, z: number, entity: number | null} | null} */
  pointed = null

  /** @param {HTMLElement} box */
  constructor (box) {
    this.box = box
    this.layer = element('div', 'layer', box)
    this.canvas = /** @type {HTMLCanvasElement} */ (element('canvas', '', this.layer))
    this.caption = element('p', 'caption', box)
    this.caption.ariaLive = 'polite'
    new ResizeObserver(() => this.draw()).observe(box)
    this.keepUp()
  }

  get block () {
    return Math.min(this.box.clientWidth, this.box.clientHeight) / this.across
  }

  async keepUp () {
    while (this.box.isConnected) {
      const seen = !document.hidden && await get(`${this.box.parentElement?.dataset.route}?held=${this.terrain?.version ?? ''}`)
      if (seen) this.take(seen)
      await sleep(POLL_MS)
    }
  }

  /** @param {any} seen */
  take ({ centre, across, marks, pointed, terrain }) {
    if (!this.terrain || Math.hypot(centre[0] - this.origin[0], centre[1] - this.origin[1]) > 500) this.origin = centre.map(Math.floor)
    Object.assign(this, { centre, marks, pointed }, across !== this.usualAcross && { across, usualAcross: across })
    if (terrain) paint(this.canvas, this.terrain = terrain)
    this.draw()
    this.writeLegend()
  }

  /** @param {number} steps Outwards. */
  zoom (steps) {
    this.across = (steps > 0 ? ZOOMS.find(each => each > this.across) : ZOOMS.findLast(each => each < this.across)) ?? this.across
    this.draw()
  }

  /** The world's x and z under the mouse. @param {MouseEvent} event */
  spotOf ({ clientX, clientY }) {
    const { left, top } = this.layer.getBoundingClientRect()
    return { x: this.origin[0] + (clientX - left) / this.block, z: this.origin[1] + (clientY - top) / this.block }
  }

  /** @param {{x: number, z: number}} spot */
  creatureAt ({ x, z }) {
    /** @param {Mark} mark */
    const away = mark => Math.hypot(mark.x - x, mark.z - z)
    return this.marks.filter(mark => mark.entity && mark.kind !== 'you' && away(mark) < Math.max(0.7, 11 / this.block)).sort((one, other) => away(one) - away(other))[0]
  }

  /** Frames a block, and names what is there. @param {{x: number, z: number} | null} spot */
  moveCursor (spot) {
    this.cursor = spot && { x: Math.floor(spot.x) + 0.5, z: Math.floor(spot.z) + 0.5 }
    const [x, z] = [Math.floor(spot?.x ?? 0), Math.floor(spot?.z ?? 0)]
    const name = spot && this.terrain && (this.creatureAt(spot)?.name ?? nameAt(this.terrain, x, z) ?? 'not seen')
    this.caption.textContent = name ? `${name} (${x}, ${z})` : ''
    this.draw()
  }

  draw () {
    const { terrain, block, box, centre, origin, pointed, cursor } = this
    if (!terrain || !block) return
    /** @param {HTMLElement} what @param {number} x @param {number} z */
    const put = (what, x, z) => { what.style.translate = `${(x - origin[0]) * block}px ${(z - origin[1]) * block}px` }
    box.style.setProperty('--block', `${block}px`)
    this.layer.style.translate = `${box.clientWidth / 2 - (centre[0] - origin[0]) * block}px ${box.clientHeight / 2 - (centre[1] - origin[1]) * block}px`
    put(this.canvas, terrain.x, terrain.z)
    this.canvas.style.width = `${terrain.size * block}px`
    const target = pointed && (this.marks.find(mark => mark.entity && mark.entity === pointed.entity) ?? pointed)
    const rings = Object.entries({ pointed: target, cursor }).flatMap(([kind, at]) => at ? [{ id: kind, kind, name: '', x: at.x, z: at.z }] : [])
    // A whole cast at the edge would hide the map.
    const areFew = this.marks.filter(mark => mark.kind === 'npc').length < 3
    /** @type {Mark[]} */
    const marks = [...this.marks.map(mark => mark.kind === 'npc' && areFew ? this.keptInView(mark) : mark), ...rings]
    for (const [id, shown] of this.shown) if (!marks.some(mark => mark.id === id) && this.shown.delete(id)) shown.remove()
    for (const { id, kind, name, x, z, yaw, width, length } of marks) {
      const shown = this.shown.get(id) ?? element('div', `mark ${kind}`, this.layer)
      const label = shown.firstElementChild ?? element('span', '', shown)
      const text = kind === 'you' ? 'You' : ['mob', 'door'].includes(kind) ? '' : name
      if (label.textContent !== text) label.textContent = text
      this.shown.set(id, shown)
      put(shown, x, z)
      shown.style.setProperty('--facing', `${-(yaw ?? 0)}rad`)
      if (width && length) Object.assign(shown.style, { width: `${width * block}px`, height: `${length * block}px` })
    }
  }

  /** One who is off the map is shown at its edge, with how far off they are. @param {Mark} mark */
  keptInView (mark) {
    const [east, south] = [mark.x - this.centre[0], mark.z - this.centre[1]]
    const share = Math.min((this.box.clientWidth / 2 - 44) / Math.abs(east), (this.box.clientHeight / 2 - 26) / Math.abs(south)) / this.block
    if (share >= 1) return mark
    return { ...mark, name: `${mark.name}, ${Math.round(Math.hypot(east, south))} off`, x: this.centre[0] + east * share, z: this.centre[1] + south * share }
  }

  writeLegend () {
    const list = document.getElementById('legend')
    const colours = new Map(this.terrain?.kinds.map(({ legend, colour }) => [legend, colour]))
    const kinds = Object.keys(LEGEND).filter(kind => this.marks.some(mark => mark.kind === kind))
    const entries = [...kinds.map(kind => [LEGEND[kind], `key ${kind}`, '']), ...[...colours].sort().map(([legend, colour]) => [legend, 'key', colour])]
    if (!list || list.textContent === entries.map(([text]) => text).join('')) return
    list.replaceChildren()
    for (const [text, className, colour] of entries) {
      const item = element('li', '', list)
      element('span', className, item).style.background = colour
      item.append(text)
    }
  }
}
