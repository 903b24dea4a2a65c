// Getting out of what would soon kill it: deep water, lava, fire, and sand that has fallen on its head.
const { breakBlock } = require('./digging')
const { Failure, sleep, until } = require('./job')
const { field } = require('./metadata')
const { Land, FACES, GROUND } = require('./wilderness')

const SHORT_OF_AIR = 200
const BURNING = 1
const HOT = /^(lava|fire|soul_fire)$/
const MOST_SEARCHED = { air: 6000, ground: 1500, water: 1200 }

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {any} bot @returns {Vec3} */
const headOf = bot => bot.entity.position.offset(0, 1.62, 0).floored()

/** The blocks that its feet are in. @param {any} bot @returns {Vec3[]} */
const roundItsFeet = bot => [-0.29, 0.29].flatMap(x => [-0.29, 0.29].map(z => bot.entity.position.offset(x, 0.1, z).floored()))

/**
 * The shortest way, block by block, by swimming or scrambling.
 * @param {Land} land @param {Vec3} start @param {(feet: Vec3) => boolean} isGoal @param {(feet: Vec3) => boolean} mayPass @param {number} most
 */
function wayTo (land, start, isGoal, mayPass, most) {
  /** @type {Map<string, Vec3[]>} */
  const ways = new Map([[String(start), [start]]])
  /** @param {Vec3} feet */
  const isHeldUp = feet => land.liquid(feet) || land.liquid(feet.offset(0, -1, 0)) || land.solid(feet.offset(0, -1, 0))
  for (const way of ways.values()) {
    const last = way[way.length - 1]
    if (isGoal(last)) return way
    if (ways.size > most) break
    for (const next of FACES.map(side => last.plus(side))) {
      const fits = !land.solid(next) && !land.solid(next.offset(0, 1, 0)) && mayPass(next)
      if (fits && (isHeldUp(last) || isHeldUp(next)) && !ways.has(String(next))) ways.set(String(next), [...way, next])
    }
  }
  return null
}

/** @param {any} bot @param {Vec3[] | null} way @param {AbortSignal} signal */
async function scramble (bot, way, signal) {
  if (!way) throw new Failure('no_path')
  try {
    for (const feet of way.length > 1 ? way.slice(1) : way) {
      const middle = feet.offset(0.5, 0, 0.5)
      await until(() => {
        const { position } = bot.entity
        const off = position.xzDistanceTo(middle)
        bot.look(Math.atan2(position.x - middle.x, position.z - middle.z), 0, true)
        bot.setControlState('forward', off > 0.15)
        bot.setControlState('jump', position.y < feet.y + (bot.entity.isInWater || bot.entity.isInLava ? 0.1 : -0.3))
        return off < (feet === way.at(-1) ? 0.2 : 0.4) && Math.abs(position.y - feet.y) < 0.7
      }, 2500, signal)
    }
  } finally {
    bot.clearControlStates()
  }
}

/** @param {Avatar} avatar @returns {Reflex | false} */
function forAir (avatar) {
  const { bot } = avatar
  const land = new Land(avatar)
  const air = () => field(bot, bot.entity, 'air_supply') ?? Infinity
  return air() < SHORT_OF_AIR && land.liquid(headOf(bot)) && {
    kind: 'air',
    async act (signal) {
      const canBreathe = (/** @type {Vec3} */ feet) => !land.liquid(feet.offset(0, 1, 0))
      await scramble(bot, wayTo(land, bot.entity.position.floored(), canBreathe, at => land.name(at) !== 'lava', MOST_SEARCHED.air), signal)
      await until(() => air() > 280, 4000, signal)
    }
  }
}

/** @param {Avatar} avatar @returns {Reflex | false} */
function fromHeat (avatar) {
  const { bot } = avatar
  const land = new Land(avatar)
  const start = bot.entity.position.offset(0, 0.1, 0).floored()
  /** @param {Vec3} at */
  const isCool = at => !HOT.test(land.name(at)) && !HOT.test(land.name(at.offset(0, -1, 0)))
  /** Lava that is level with its feet is about to reach them. @param {Vec3} feet */
  const isClearOfLava = feet => FACES.every(side => land.name(feet.plus(side)) !== 'lava')
  const isIn = roundItsFeet(bot).some(at => HOT.test(land.name(at)))
  if (isIn || !isClearOfLava(start)) {
    const isSafe = (/** @type {Vec3} */ feet) => isCool(feet) && isClearOfLava(feet) && (land.solid(feet.offset(0, -1, 0)) || land.liquid(feet))
    return { kind: 'burning', act: signal => scramble(bot, wayTo(land, start, isSafe, isCool, MOST_SEARCHED.ground) ?? wayTo(land, start, isSafe, () => true, MOST_SEARCHED.ground), signal) }
  }
  const toWater = field(bot, bot.entity, 'shared_flags') & BURNING && !bot.entity.isInWater && wayTo(land, start, at => land.name(at) === 'water', isCool, MOST_SEARCHED.water)
  return toWater ? { kind: 'burning', act: signal => scramble(bot, toWater, signal) } : false
}

/** @param {Avatar} avatar @returns {Reflex | false} */
function fromBurial (avatar) {
  const { bot } = avatar
  const land = new Land(avatar)
  const burying = () => [headOf(bot), bot.entity.position.offset(0, 0.3, 0).floored()].find(at => GROUND.test(land.name(at)))
  return !avatar.breakable && GROUND.test(land.name(headOf(bot))) && {
    kind: 'buried',
    async act (signal) {
      for (let at; (at = burying());) {
        await breakBlock(avatar, at, signal)
        await sleep(100, signal)
      }
    }
  }
}

/** Most urgent first. @param {Avatar} avatar */
const escapes = avatar => [fromHeat(avatar), fromBurial(avatar), forAir(avatar)]

module.exports = { escapes }
