// Jobs against creatures.
const { approach } = require('./approach')
const { collect, itemsOnGround } = require('./drops')
const { hold } = require('./inventory')
const { Failure, isBlocked, settle, sleep, until } = require('./job')
const { canSee, goalBeside } = require('./travel')

const ARM = 3
const BADLY_HURT = 8
const GUARDED = 10
const LONGEST_FIGHT_MS = 90_000
const BEST_FIRST = ['sword', 'axe', 'pickaxe', 'shovel'].flatMap(kind => ['netherite', 'diamond', 'iron', 'stone', 'golden', 'wooden'].map(made => `${made}_${kind}`))
// Those that come for a player unprovoked, and that a companion can take on.
const AGGRESSIVE = /^(zombie|zombie_villager|husk|drowned|skeleton|stray|bogged|spider|cave_spider|silverfish|slime|witch|pillager|vindicator|phantom)$/

/** @param {any} bot @param {any} entity */
const isAlive = (bot, entity) => bot.entities[entity.id] === entity && !entity.dead

/** @param {any} bot */
const isBadlyHurt = bot => bot.health <= BADLY_HURT

/** @param {any} bot @param {RegExp} kinds @param {import('vec3').Vec3} centre @param {number} range @returns {any} The nearest that it can see. */
const nearestOf = (bot, kinds, centre, range) =>
  bot.nearestEntity((/** @type {any} */ entity) => kinds.test(entity.name) && !entity.dead && entity.position.distanceTo(centre) < range && canSee(bot, entity))

/** @param {any} bot @param {any} foe @param {AbortSignal} signal */
async function fight (bot, foe, signal) {
  const weapon = BEST_FIRST.find(name => bot.inventory.items().some((/** @type {any} */ item) => item.name === name))
  if (weapon) await hold(bot, weapon)
  const swingMs = weapon && !weapon.endsWith('sword') ? 1100 : 650
  const inReach = () => foe.position.distanceTo(bot.entity.position) <= ARM
  for (const deadline = Date.now() + LONGEST_FIGHT_MS; !foe.dead;) {
    if (!isAlive(bot, foe)) throw new Failure('lost')
    if (isBadlyHurt(bot) && (AGGRESSIVE.test(foe.name) || foe.type === 'hostile')) throw new Failure('badly_hurt')
    if (Date.now() > deadline) throw new Failure('unbeaten')
    if (!inReach()) await approach(bot, foe.id, at => goalBeside(bot, at, 2), signal, inReach)
    await bot.lookAt(foe.position.offset(0, foe.height * 0.8, 0), true)
    if (isAlive(bot, foe)) bot.attack(foe)
    await until(() => foe.dead, swingMs, signal)
  }
}

/** @param {any} bot @param {number} id */
function creature (bot, id) {
  if (!bot.entities[id]) throw new Failure('lost')
  return bot.entities[id]
}

/** @type {Record<string, Operation>} */
const jobs = {
  async strike (avatar, { entity }, signal) {
    const { bot } = avatar
    const foe = creature(bot, entity)
    const before = new Set(itemsOnGround(bot))
    await fight(bot, foe, signal)
    if (foe.type !== 'player') await collect(avatar, foe.position, before, false, signal)
  },

  async use_on (avatar, { entity, item }, signal) {
    const { bot } = avatar
    const animal = creature(bot, entity)
    await hold(bot, item)
    await approach(bot, entity, at => goalBeside(bot, at, 2), signal, () => animal.position.distanceTo(bot.entity.position) < 2.5)
    const before = new Set(itemsOnGround(bot))
    await bot.activateEntity(animal)
    await settle(bot)
    await collect(avatar, animal.position.clone(), before, false, signal)
  },

  // Ends only when it is cancelled or the player is lost.
  async guard ({ bot }, { player }, signal) {
    for (;;) {
      if (!await until(() => bot.players[player]?.entity, 5000, signal)) throw new Failure('lost')
      const ward = bot.players[player].entity
      const threat = () => nearestOf(bot, AGGRESSIVE, ward.position, GUARDED)
      try {
        if (threat()) await fight(bot, threat(), signal)
        else if (ward.position.distanceTo(bot.entity.position) > 4.5) await approach(bot, ward.id, at => goalBeside(bot, at, 3), signal, threat)
      } catch (error) {
        if (!isBlocked(error) && !['lost', 'unbeaten', 'badly_hurt'].includes(error.message)) throw error
        await sleep(1000, signal)
      }
      await sleep(200, signal)
    }
  }
}

module.exports = { jobs, fight, nearestOf, isAlive, isBadlyHurt, AGGRESSIVE }
