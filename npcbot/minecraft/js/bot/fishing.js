// One cast of a fishing rod, from the bank.
const { collect, itemsOnGround } = require('./drops')
const { hold } = require('./inventory')
const { Failure, settle, sleep, until, vec } = require('./job')
const { goalBeside, travel } = require('./travel')
const { Land } = require('./wilderness')

const CAST = 5
const LONGEST_WAIT_MS = 70_000
// How far above the water to aim, for each try.
const AIMS = [0.6, 0, 1.2, -0.5]

/** Resolves to whether a fish bit. Every version shows a bite as a spray of six particles. @param {any} bot @param {any} bobber @param {AbortSignal} signal */
async function waitForBite (bot, bobber, signal) {
  let bitten = false
  /** @param {any} packet */
  const watch = packet => { bitten ||= (packet.amount ?? packet.particles) === 6 && Math.hypot(packet.x - bobber.position.x, packet.z - bobber.position.z) < 1.25 }
  bot._client.on('world_particles', watch)
  try {
    await until(() => bitten || !bot.entities[bobber.id], LONGEST_WAIT_MS, signal)
    return bitten
  } finally {
    bot._client.off('world_particles', watch)
  }
}

/** @type {Record<string, Operation>} */
module.exports = {
  async fish (avatar, { at }, signal) {
    const { bot } = avatar
    const land = new Land(avatar)
    const water = vec(at).offset(0.5, 1, 0.5)
    await travel(bot, goalBeside(bot, water, CAST, feet => !land.liquid(feet.floored()) && land.solid(feet.floored().offset(0, -1, 0))), signal)
    await hold(bot, 'fishing_rod')
    for (const aim of AIMS) {
      await bot.lookAt(water.offset(0, aim, 0), true)
      await sleep(150, signal)
      const before = new Set(Object.values(bot.entities))
      const own = () => Object.values(bot.entities).find((/** @type {any} */ entity) => entity.name === 'fishing_bobber' && !before.has(entity))
      bot.activateItem()
      let bitten
      try {
        await sleep(1500, signal)
        const bobber = /** @type {any} */ (own())
        if (!bobber || ![0, -0.4].some(dy => land.liquid(bobber.position.offset(0, dy, 0).floored()))) continue
        bitten = await waitForBite(bot, bobber, signal)
      } finally {
        if (own()) bot.activateItem()
        await settle(bot)
      }
      if (!bitten) throw new Failure('no_bite')
      await sleep(900, signal)
      const lying = new Set(itemsOnGround(bot).filter(item => before.has(item)))
      return collect(avatar, [bot.entity.position, water], lying, false, signal)
    }
    throw new Failure('no_cast')
  }
}
