// Getting to a block, breaking it, and picking up what falls.
const { breakBlock } = require('./digging')
const { until, vec, centreOf, sleep } = require('./job')
const { GoalWhere, goalToTouch, isBlocked, travel, tryTravel } = require('./travel')
const { tunnel } = require('./tunnel')
const { Land, GROUND } = require('./wilderness')

const SCATTER = 3

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {any} bot @returns {any[]} */
const itemsOnGround = bot => Object.values(bot.entities).filter((/** @type {any} */ { name }) => name === 'item')

/** Whether someone standing here picks up an item there. @param {Vec3} feet @param {Vec3} item */
const gathers = (feet, item) => Math.max(Math.abs(feet.x - item.x), Math.abs(feet.z - item.z)) < 1.05 && item.y - feet.y > -0.6 && item.y - feet.y < 2.1

/**
 * Picks up what has fallen round a spot since `before`.
 * @param {Avatar} avatar @param {Vec3} spot @param {Set<any>} before @param {boolean} mayDig @param {AbortSignal} signal
 */
async function collect (avatar, spot, before, mayDig, signal) {
  const { bot } = avatar
  const fallen = () => itemsOnGround(bot).filter(item => !before.has(item) && item.position.xzDistanceTo(spot) < SCATTER)
  await until(() => fallen().length, 400, signal)
  for (const item of fallen()) {
    const gone = () => bot.entities[item.id] !== item
    // Mojang's server tells where a falling item has got to only once a second, so look again after each try.
    for (let tries = 0; tries < 3 && !await until(gone, tries ? 700 : 600, signal); tries++) {
      const at = item.position.clone()
      if (await tryTravel(bot, new GoalWhere(at, 3, feet => gathers(feet, at)), signal, { errand: true }) || !mayDig) continue
      await tunnel(avatar, at.floored().offset(0, 1, 0), feet => gathers(feet.offset(0.5, 0, 0.5), at), signal).catch(error => {
        if (!isBlocked(error)) throw error
      })
    }
  }
  // The inventory is updated on the tick after the pick-up.
  await sleep(100, signal)
}

/** @type {Record<string, Operation>} */
module.exports = {
  async harvest (avatar, { at: xyz }, signal) {
    const { bot } = avatar
    const at = vec(xyz)
    const land = new Land(bot)
    const name = land.name(at)
    const inGround = GROUND.test(name)
    if (!land.exposed(at) || !await tryTravel(bot, goalToTouch(bot, at), signal, { errand: true })) {
      /** @param {Vec3} feet */
      const beside = feet => feet.xzDistanceTo(at) === 1 && (at.y === feet.y || at.y === feet.y + 1)
      if (inGround) await tunnel(avatar, at, beside, signal)
      else await travel(bot, goalToTouch(bot, at), signal)
    }
    const before = new Set(itemsOnGround(bot))
    if (land.name(at) === name) await breakBlock(avatar, at, signal)
    await collect(avatar, centreOf(at), before, inGround, signal)
  }
}
