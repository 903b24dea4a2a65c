// How bright a spot is. Light is worked out when it is asked for, by searching outwards for a source.
const { data } = require('./registry')
const { SIDES } = require('./states')
const { keyOf } = require('./terrain')

const BRIGHTEST = 15
// A roof that is higher than this casts no shade.
const HIGHEST_ROOF = 48

/** @typedef {import('vec3').Vec3} Vec3 */
/** @typedef {import('./terrain').Terrain} Terrain */

/** @param {BlockState} block */
const isOpaque = ({ name }) => data.blocksByName[name].filterLight === BRIGHTEST || /_(stairs|slab)$/.test(name)

/** @param {BlockState} block @returns {number} */
const glowOf = ({ name, props }) => props.lit === 'false' ? 0 : name === 'furnace' ? 13 : data.blocksByName[name].emitLight

/** @param {Terrain} terrain @param {Vec3} at */
function seesSky (terrain, at) {
  for (let up = 0; up <= HIGHEST_ROOF; up++) if (isOpaque(terrain.get(at.offset(0, up, 0)))) return false
  return true
}

/**
 * Whether light of at least this level reaches a block. It fades by one with each step, and goes round walls.
 * @param {Terrain} terrain @param {Vec3} position @param {number} level
 * @param {{sky?: boolean}} [options] Whether the sky counts, as it does for plants even at night.
 */
function isLit (terrain, position, level, { sky = false } = {}) {
  const reached = new Map([[keyOf(position), { at: position, needed: level }]])
  for (const { at, needed } of reached.values()) {
    const block = terrain.get(at)
    if (glowOf(block) >= needed || (sky && seesSky(terrain, at))) return true
    if (needed === BRIGHTEST || isOpaque(block)) continue
    for (const next of Object.values(SIDES).map(side => at.plus(side))) {
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), { at: next, needed: needed + 1 })
    }
  }
  return false
}

module.exports = { isLit, isOpaque, glowOf }
