// The light that a column is sent with. A client works out for itself what changes afterwards.
//
// The sky shines everywhere, so there are no shadows. Lamps shine as the save had them, and as far as placed ones reach.
const { glowOf, isOpaque } = require('./light')
const { SIDES, stateById } = require('./states')
const { MIN_Y, positionOf } = require('./terrain')

// The masks count from the section under the world to the one above it.
const SECTIONS = 26
const BYTES = 2048
const SKY = Array(SECTIONS).fill(Buffer.alloc(BYTES, 0xff))
const AROUND = [-1, 0, 1].flatMap(x => [-1, 0, 1].map(z => [x, z]))

/** @typedef {import('vec3').Vec3} Vec3 */
/** @typedef {import('./terrain').Terrain} Terrain */

/** For each level of light, the placed blocks near a column that give it. @param {Terrain} terrain @param {number} chunkX @param {number} chunkZ */
function lampsNear (terrain, chunkX, chunkZ) {
  /** @type {Vec3[][]} */
  const lamps = Array.from({ length: 16 }, () => [])
  for (const [dx, dz] of AROUND) {
    for (const [key, id] of terrain.edits.get(`${chunkX + dx},${chunkZ + dz}`) ?? []) {
      const glow = glowOf(stateById(id))
      if (glow) lamps[glow].push(positionOf(key))
    }
  }
  return lamps
}

/** Half a byte for each block, for the sections that have any. @param {Terrain} terrain @param {number} chunkX @param {number} chunkZ */
function blockLight (terrain, chunkX, chunkZ) {
  /** @type {Uint8Array[]} */
  const sections = terrain.column(chunkX, chunkZ).savedLight?.map((/** @type {Uint8Array} */ bytes) => bytes.slice()) ?? []
  const reached = lampsNear(terrain, chunkX, chunkZ)
  const done = new Set()
  for (let level = 15; level > 0; level--) {
    for (const at of reached[level]) {
      const [x, y, z] = [at.x - chunkX * 16, at.y - MIN_Y, at.z - chunkZ * 16]
      const key = (y * 64 + z + 24) * 64 + x + 24
      const outside = Math.max(0, -x, x - 15) + Math.max(0, -z, z - 15)
      if (outside >= level || done.has(key) || !terrain.holds(at)) continue
      done.add(key)
      const block = terrain.get(at)
      if (isOpaque(block) && !glowOf(block)) continue
      for (const side of Object.values(SIDES)) reached[level - 1].push(at.plus(side))
      if (outside) continue
      const [bytes, index, shift] = [sections[y >> 4] ??= new Uint8Array(BYTES), ((y & 15) << 7) | (z << 3) | (x >> 1), (x & 1) * 4]
      if (level > ((bytes[index] >> shift) & 15)) bytes[index] = (bytes[index] & ~(15 << shift)) | (level << shift)
    }
  }
  return sections
}

/** The fields of a column's packet. @param {Terrain} terrain @param {number} chunkX @param {number} chunkZ */
function lightOf (terrain, chunkX, chunkZ) {
  const sections = blockLight(terrain, chunkX, chunkZ)
  const all = 2 ** SECTIONS - 1
  const lit = sections.reduce((mask, _, index) => mask | (2 << index), 0)
  return {
    skyLightMask: [BigInt(all)],
    skyLight: SKY,
    blockLightMask: [BigInt(lit)],
    blockLight: sections.filter(Boolean).map(bytes => Buffer.from(bytes)),
    emptySkyLightMask: [],
    emptyBlockLightMask: [BigInt(all - lit)]
  }
}

module.exports = { lightOf, AROUND }
