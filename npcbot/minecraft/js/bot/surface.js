// Where the surface is, and getting back to it.
const { GoalWhere, feetOf, tryTravel } = require('./travel')
const { tunnel } = require('./tunnel')
const { Land, GROUND } = require('./wilderness')

const HIGHEST_GROUND = 200
const LOOKOUTS = [[5, 0], [-5, 0], [0, 5], [0, -5], [4, 4], [4, -4], [-4, 4], [-4, -4]]
const AXES = [[1, 0], [0, 1], [1, 1], [1, -1]]
const WIDEST_RAVINE = 12
const THINNEST_CLIFF = 6

/** @typedef {import('vec3').Vec3} Vec3 */

class Surface {
  /** @type {Map<string, number>} */
  known = new Map()

  /** @param {Avatar} avatar */
  constructor (avatar) {
    const { game } = avatar.bot
    this.land = new Land(avatar)
    this.from = feetOf(avatar.bot).y
    this.top = Math.min(this.from + HIGHEST_GROUND, (game.minY ?? 0) + (game.height ?? 256) - 1)
  }

  /** The height of whoever stands on a column's topmost natural ground. @param {number} x @param {number} z */
  level (x, z) {
    let y = this.known.get(`${x},${z}`)
    if (y === undefined) {
      for (y = this.top; y > this.from - 16 && !GROUND.test(this.land.kind(x, y, z)?.name ?? 'air');) y--
      this.known.set(`${x},${z}`, y)
    }
    return y + 1
  }

  /** @param {Vec3} feet */
  surroundings ({ x, z }) {
    return LOOKOUTS.map(([dx, dz]) => this.level(x + dx, z + dz)).sort((one, other) => one - other)[2]
  }

  /** Whether the ground rises steeply on two opposite sides, and is too thick there to be a wall. @param {Vec3} feet */
  isSunken ({ x, y, z }) {
    /** @param {number} dx @param {number} dz */
    const hasACliff = (dx, dz) => {
      const levels = Array.from({ length: WIDEST_RAVINE + THINNEST_CLIFF }, (_, step) => this.level(x + dx * step, z + dz * step))
      const wall = levels.findIndex(level => level >= y + 2)
      const isSteep = wall === 0 || levels[wall] - Math.max(y, levels[wall - 1]) >= 2
      return wall >= 0 && wall <= WIDEST_RAVINE && isSteep && levels.slice(wall, wall + THINNEST_CLIFF).every(level => level >= y + 2)
    }
    return AXES.some(([dx, dz]) => hasACliff(dx, dz) && hasACliff(-dx, -dz))
  }

  /** The floor of an open pit is not the surface. @param {Vec3} feet */
  isOut (feet) {
    return feet.y >= this.level(feet.x, feet.z) && feet.y >= this.surroundings(feet) && !this.isSunken(feet)
  }
}

/**
 * Returns whether it had to go anywhere.
 * @param {Avatar} avatar @param {AbortSignal} signal @param {Vec3} [towards] The side on which to come out, if it has to dig.
 */
async function surface (avatar, signal, towards) {
  const { bot } = avatar
  const start = feetOf(bot)
  const ground = new Surface(avatar)
  if (ground.isOut(start)) return false
  const top = Math.max(ground.level(start.x, start.z), ground.surroundings(start), start.y + 2)
  const goal = new GoalWhere(start, Infinity, feet => ground.isOut(feet.floored()))
  goal.heuristic = ({ y }) => 3 * Math.max(0, top - y)
  if (await tryTravel(bot, goal, signal, { errand: true })) return true
  const aim = (towards ?? start).floored()
  await tunnel(avatar, aim.offset(0, Math.max(top, aim.y) + Math.round(aim.xzDistanceTo(start)) - aim.y, 0), feet => ground.isOut(feet), signal)
  return true
}

module.exports = { Surface, surface }
