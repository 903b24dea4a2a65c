// Jobs below ground: cutting a passage that Python has laid out, and getting back to the surface.
const { breakBlock } = require('./digging')
const { Failure, sleep, vec } = require('./job')
const { GoalWhere, feetOf, tryTravel } = require('./travel')
const { stepInto, tunnel } = require('./tunnel')
const { Land, GROUND } = require('./wilderness')

const MOST_FALLS = 12
const HIGHEST_GROUND = 200
const LOOKOUTS = [[5, 0], [-5, 0], [0, 5], [0, -5], [4, 4], [4, -4], [-4, 4], [-4, -4]]

/** @typedef {import('vec3').Vec3} Vec3 */

/** For each column, the height of whoever stands on its topmost natural ground. @param {Land} land @param {number} from */
function groundLevels (land, from) {
  /** @type {Map<string, number>} */
  const known = new Map()
  /** @param {number} x @param {number} z */
  function measure (x, z) {
    let y = Math.min(from + HIGHEST_GROUND, (land.bot.game.minY ?? 0) + (land.bot.game.height ?? 256) - 1)
    while (y > from - 16 && !GROUND.test(land.kind(x, y, z)?.name ?? 'air')) y--
    known.set(`${x},${z}`, y + 1)
    return y + 1
  }
  return (/** @type {number} */ x, /** @type {number} */ z) => known.get(`${x},${z}`) ?? measure(x, z)
}

/** @type {Record<string, Operation>} */
module.exports = {
  // Clears `cut` and steps into `feet`, which is beside it.
  async cut_step (avatar, { feet, cut }, signal) {
    const { bot, trail } = avatar
    const land = new Land(avatar)
    /** @type {Vec3[]} */
    const cells = cut.map(vec)
    const to = vec(feet)
    // A reflex may have taken it away.
    if (!await tryTravel(bot, new GoalWhere(to.offset(0.5, 0, 0.5), 1.5), signal)) throw new Failure('no_path')
    trail.add(String(feetOf(bot).offset(0, -1, 0))).add(String(to.offset(0, -1, 0)))
    for (let falls = 0; falls < MOST_FALLS && cells.some(at => land.solid(at)); falls++) {
      const loose = /^(red_)?sand$|^gravel$/.test(land.name(cells[0].offset(0, 1, 0)))
      for (const at of cells) if (land.solid(at)) await breakBlock(avatar, at, signal)
      if (loose) await sleep(700, signal)
    }
    await stepInto(bot, to, signal)
  },

  // Returns whether it had to go anywhere. The floor of an open pit is not the surface.
  async surface (avatar, _, signal) {
    const { bot } = avatar
    const start = feetOf(bot)
    const level = groundLevels(new Land(avatar), start.y)
    /** @param {Vec3} feet */
    const surroundings = ({ x, z }) => LOOKOUTS.map(([dx, dz]) => level(x + dx, z + dz)).sort((one, other) => one - other)[2]
    /** @param {Vec3} feet */
    const isOut = feet => feet.y >= level(feet.x, feet.z) && feet.y >= surroundings(feet)
    if (isOut(start)) return false
    const top = Math.max(level(start.x, start.z), surroundings(start))
    const goal = new GoalWhere(start, Infinity, feet => isOut(feet.floored()))
    goal.heuristic = ({ y }) => 3 * Math.max(0, top - y)
    if (!await tryTravel(bot, goal, signal, { errand: true })) await tunnel(avatar, start.offset(0, top - start.y, 0), isOut, signal)
    return true
  }
}
