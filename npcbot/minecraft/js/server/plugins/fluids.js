// Water and lava flow down, and sideways towards the nearest drop, at the game's pace.
const { AIR, SIDES, HORIZONTAL, fluidIn, stateOf } = require('../states')

const FULL = 8
/** @type {Record<string, {ticks: number, loss: number, sight: number}>} How much shallower each step is, and how far away a drop draws it. */
const FLUIDS = { water: { ticks: 5, loss: 1, sight: 4 }, lava: { ticks: 30, loss: 2, sight: 2 } }
const HOLDS_BACK = /_sign$|^(ladder|sugar_cane|.*portal)$|_gate$|_pressure_plate$/

/** @typedef {import('vec3').Vec3} Vec3 */

/** The game's `level`: 0 is a source, 1 to 7 are ever shallower, and 8 is falling. @param {BlockState} block */
const levelOf = ({ name, props }) => name in FLUIDS ? Number(props.level) : 0
/** @param {BlockState} block */
const depthOf = block => levelOf(block) >= FULL ? FULL : FULL - levelOf(block)
/** @param {Vec3} position */
const beside = position => HORIZONTAL.map(side => position.plus(SIDES[side]))

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  /** Whether a fluid may take this block's place. @param {Vec3} at */
  function isOpen (at) {
    const block = terrain.get(at)
    return terrain.holds(at) && !block.solid && !fluidIn(block) && !HOLDS_BACK.test(block.name) && !serv.isPreserved(at)
  }

  /** What its neighbours make of a spot: a level, or null for none. @param {Vec3} at @param {string} fluid */
  function levelAt (at, fluid) {
    const feeding = beside(at).map(each => terrain.get(each)).filter(block => fluidIn(block) === fluid && !block.solid)
    const below = terrain.get(at.plus(SIDES.down))
    const isPool = fluid === 'water' && feeding.filter(block => !levelOf(block)).length >= 2
    if (isPool && (below.solid || (fluidIn(below) === fluid && !levelOf(below)))) return 0
    if (fluidIn(terrain.get(at.plus(SIDES.up))) === fluid) return FULL
    const depth = Math.max(0, ...feeding.map(depthOf)) - FLUIDS[fluid].loss
    return depth > 0 ? FULL - depth : null
  }

  /** @param {Vec3} at @param {string} fluid */
  const canHold = (at, fluid) => isOpen(at) || (terrain.get(at).name === fluid && levelOf(terrain.get(at)) > 0)
  /** @param {Vec3} at @param {string} fluid */
  const isOverADrop = (at, fluid) => isOpen(at.plus(SIDES.down)) || terrain.get(at.plus(SIDES.down)).name === fluid

  /** @param {Vec3} start @param {Vec3} from @param {string} fluid */
  function stepsToADrop (start, from, fluid) {
    const seen = new Set([String(from)])
    let edge = [start]
    for (let steps = 0; steps <= FLUIDS[fluid].sight; steps++) {
      edge = edge.filter(at => !seen.has(String(at)) && seen.add(String(at)) && canHold(at, fluid))
      if (edge.some(at => isOverADrop(at, fluid))) return steps
      edge = edge.flatMap(beside)
    }
    return Infinity
  }

  /** @param {Vec3} at @param {string} fluid */
  function fill (at, fluid) {
    const level = levelAt(at, fluid)
    if (level === null) return
    if (fluid === 'water' && !terrain.get(at).name.endsWith('air')) serv.breakBlock(at)
    serv.setBlock(at, stateOf(fluid, { level: String(level) }))
  }

  /** @param {Vec3} position @param {BlockState} block */
  function spread (position, block) {
    const fluid = block.name
    const below = position.plus(SIDES.down)
    if (fluid === 'lava' && terrain.get(below).name === 'water') return serv.setBlock(below, stateOf('stone'))
    if (isOpen(below)) return fill(below, fluid)
    if (levelOf(block) && isOverADrop(position, fluid)) return
    const ways = beside(position).filter(at => canHold(at, fluid)).map(at => ({ at, steps: stepsToADrop(at, position, fluid) }))
    const fewest = Math.min(...ways.map(({ steps }) => steps))
    for (const { at, steps } of ways) if (steps === fewest && isOpen(at)) fill(at, fluid)
  }

  for (const [fluid, { ticks }] of Object.entries(FLUIDS)) {
    serv.onDisturbed(new RegExp(`^${fluid}$`), ticks, (position, block) => {
      const level = levelOf(block) && levelAt(position, fluid)
      serv.setBlock(position, level === null ? AIR : stateOf(fluid, { level: String(level) }))
      if (level !== null) spread(position, terrain.get(position))
    })
  }

  serv.on('disturbed', (position, block) => {
    if (block.name !== 'lava' || serv.isPreserved(position)) return
    const isQuenched = [...beside(position), position.plus(SIDES.up)].some(at => fluidIn(terrain.get(at)) === 'water')
    if (isQuenched) serv.setBlock(position, stateOf(levelOf(block) ? 'cobblestone' : 'obsidian'))
  })
}
