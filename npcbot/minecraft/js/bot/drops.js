// Picking things up.
const { until, settle, sleep, unlessBlocked } = require('./job')
const { GoalWhere, tryTravel } = require('./travel')
const { tunnel } = require('./tunnel')

const SCATTER = 3
const LONGEST_MS = 20_000

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {any} bot @returns {any[]} */
const itemsOnGround = bot => Object.values(bot.entities).filter((/** @type {any} */ { name }) => name === 'item')

/** Whether someone standing here picks up an item there. @param {Vec3} feet @param {Vec3} item */
const gathers = (feet, item) => Math.max(Math.abs(feet.x - item.x), Math.abs(feet.z - item.z)) < 1.05 && item.y - feet.y > -0.6 && item.y - feet.y < 2.1

/**
 * Picks up what has fallen round some spots since `before`.
 * @param {Avatar} avatar @param {Vec3 | Vec3[]} spots @param {Set<any>} before @param {boolean} mayDig @param {AbortSignal} signal
 */
async function collect (avatar, spots, before, mayDig, signal) {
  const { bot } = avatar
  const fallen = () => itemsOnGround(bot).filter(item => !before.has(item) && [spots].flat().some(spot => item.position.xzDistanceTo(spot) < SCATTER))
  if (!await until(() => fallen().length, 300, signal)) {
    // A busy server may be that far behind.
    await settle(bot)
    await until(() => fallen().length, 150, signal)
  }
  const settled = Date.now() + 600
  for (const item of fallen()) {
    if (Date.now() > settled + LONGEST_MS) break
    const gone = () => bot.entities[item.id] !== item
    // Mojang's server tells where a falling item has got to only once a second, so look again after each try.
    for (let tries = 0; tries < 3 && !await until(gone, tries ? 700 : settled - Date.now(), signal); tries++) {
      const at = item.position.clone()
      const fromDryLand = new GoalWhere(at, 3, feet => gathers(feet, at) && bot.blockAt(feet, false)?.name !== 'water')
      if (bot.blockAt(at, false)?.name === 'water' && !tries && await tryTravel(bot, fromDryLand, signal, { errand: true })) continue
      if (await tryTravel(bot, new GoalWhere(at, 3, feet => gathers(feet, at)), signal, { errand: true })) continue
      if (!mayDig) break
      await unlessBlocked(tunnel(avatar, at.floored().offset(0, 1, 0), feet => gathers(feet.offset(0.5, 0, 0.5), at), signal))
    }
  }
  // The inventory is updated on the tick after the pick-up.
  await sleep(100, signal)
}

module.exports = { collect, itemsOnGround }
