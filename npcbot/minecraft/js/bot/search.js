// Finds the best few blocks of some kinds. mineflayer's findBlocks takes seconds for anything as common as stone.
const { Vec3 } = require('vec3')

/**
 * The loaded sections within range, nearest first, each with the states that it may hold (null: any).
 * @param {any} bot
 * @param {number} radius
 */
function sectionsNear (bot, radius) {
  const { x, y, z } = bot.entity.position
  /** @param {number} from @param {number} corner */
  const gap = (from, corner) => Math.max(0, corner - from, from - corner - 16)
  const found = []
  for (const { chunkX, chunkZ, column } of bot.world.getColumns()) {
    for (const [index, section] of column.sections.entries()) {
      const corner = new Vec3(chunkX * 16, (column.minY ?? 0) + index * 16, chunkZ * 16)
      const distance = Math.hypot(gap(x, corner.x), gap(y, corner.y), gap(z, corner.z))
      if (!section || distance > radius) continue
      /** @type {number[] | null} */
      const states = section.data?.value === undefined ? section.palette ?? null : [section.data.value]
      found.push({ column, corner, distance, states })
    }
  }
  return found.sort((one, other) => one.distance - other.distance)
}

/**
 * @param {any} bot
 * @param {ReturnType<typeof sectionsNear>} sections
 * @param {{names: string[], radius: number, limit: number}} query
 * @param {(at: Vec3, budget: number) => number} surcharge What to add to a block's distance; Infinity rules it out.
 *   Anything above `budget` would lose anyway, so it may skip costly checks.
 */
function bestBlocks (bot, sections, { names, radius, limit }, surcharge) {
  /** @type {Map<number, string>} */
  const wanted = new Map()
  for (const name of names) {
    const { minStateId = 0, maxStateId = -1 } = bot.registry.blocksByName[name] ?? {}
    for (let id = minStateId; id <= maxStateId; id++) wanted.set(id, name)
  }
  const from = bot.entity.position.offset(-0.5, 0, -0.5)
  /** @type {{name: string, position: Vec3, cost: number}[]} */
  const best = []
  const worst = () => best.length < limit ? Infinity : best[limit - 1].cost
  for (const { column, corner, distance, states } of sections) {
    if (distance > worst()) break
    if (states && !states.some(id => wanted.has(id))) continue
    for (let index = 4095; index >= 0; index--) {
      const at = { x: index & 15, y: corner.y + (index >> 8), z: (index >> 4) & 15 }
      const name = wanted.get(column.getBlockStateId(at))
      if (!name) continue
      const position = new Vec3(corner.x + at.x, at.y, corner.z + at.z)
      const away = position.distanceTo(from)
      if (away > radius || away >= worst()) continue
      const cost = away + surcharge(position, worst() - away)
      if (cost >= worst()) continue
      best.push({ name, position, cost })
      best.sort((one, other) => one.cost - other.cost).splice(limit)
    }
  }
  return best
}

module.exports = { sectionsNear, bestBlocks }
