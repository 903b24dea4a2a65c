// Getting to a block, breaking it, and picking up what falls.
const { breakBlock } = require('./digging')
const { collect, itemsOnGround } = require('./drops')
const { fell } = require('./felling')
const { vec, centreOf } = require('./job')
const { goalToTouch, travel, tryTravel } = require('./travel')
const { tunnel } = require('./tunnel')
const { Land, GROUND } = require('./wilderness')

/** @typedef {import('vec3').Vec3} Vec3 */

/** @type {Record<string, Operation>} */
module.exports = {
  pick_up: (avatar, { at }, signal) => collect(avatar, [[-2, 0], [2, 0], [0, -2], [0, 2]].map(([x, z]) => vec(at).offset(x, 0, z)), new Set(), false, signal),

  pick_up_these (avatar, { entities }, signal) {
    const lying = itemsOnGround(avatar.bot)
    const spots = lying.filter(({ id }) => entities.includes(id)).map(({ position }) => position.clone())
    return collect(avatar, spots, new Set(lying.filter(({ id }) => !entities.includes(id))), false, signal)
  },

  async harvest (avatar, { at: xyz }, signal) {
    const { bot } = avatar
    const at = vec(xyz)
    const land = new Land(avatar)
    const name = land.name(at)
    const inGround = GROUND.test(name)
    // After a reflex has broken in, the log that it began with is gone.
    const tree = avatar.felling.some(log => log.equals(at)) ? avatar.felling : land.tallTreeAt(at)
    const goal = goalToTouch(bot, at)
    const touches = goal.test
    goal.test = feet => touches(feet) && !land.wouldBury(feet, at)
    if (tree === avatar.felling) return fell(avatar, tree, signal)
    if (!land.exposed(at) || !await tryTravel(bot, goal, signal, { errand: true })) {
      /** @param {Vec3} feet */
      const beside = feet => feet.xzDistanceTo(at) === 1 && (at.y === feet.y || at.y === feet.y + 1)
      if (inGround) await tunnel(avatar, at, beside, signal, Boolean(bot.blockAt(at).harvestTools))
      else await travel(bot, goal, signal)
    }
    if (tree.length) return fell(avatar, tree, signal)
    const before = new Set(itemsOnGround(bot))
    if (land.name(at) === name) await breakBlock(avatar, at, signal, true)
    await collect(avatar, centreOf(at), before, inGround, signal)
  }
}
