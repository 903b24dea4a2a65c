// Throwing items: to a player, or away.
const { Vec3 } = require('vec3')
const { approach } = require('./approach')
const { takeOff } = require('./inventory')
const { Failure, isBlocked, settle, sleep, until, vec } = require('./job')
const { sneak } = require('./placing')
const { throwExactly } = require('./trading')
const { feetOf, goalBeside } = require('./travel')
const { Land, SIDEWAYS } = require('./wilderness')

const THROWN_DELAY_MS = 2000
// Any closer and the thrower would pick the items up again.
const APART = 1.9
const THROW = 3

/** The pitch at which a thrown item comes to rest this far ahead and this much higher. @param {number} distance @param {number} rise */
function throwingPitch (distance, rise) {
  /** @param {number} pitch */
  function range (pitch) {
    let [x, y, forward, upward] = [0, 1.32, 0.3 * Math.cos(pitch), 0.3 * Math.sin(pitch) + 0.1]
    while (y > rise || upward > 0) {
      upward -= 0.04
      ;[x, y, forward, upward] = [x + forward, y + upward, forward * 0.98, upward * 0.98]
    }
    return x + forward * 1.4
  }
  const pitches = Array.from({ length: 21 }, (_, step) => -1.4 + step / 10)
  return pitches.reduce((best, pitch) => Math.abs(range(pitch) - distance) < Math.abs(range(best) - distance) ? pitch : best)
}

/** Items are picked up within a square, so this is the distance that matters. @param {Vec3} one @param {Vec3} other */
const separation = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.z - other.z))

/** @param {any} bot @param {string} name @param {number} count */
async function throwAny (bot, name, count) {
  await takeOff(bot, name, count)
  await bot.toss(bot.registry.itemsByName[name].id, null, count)
}

/** @param {any} bot @param {Vec3} way @param {number} distance @param {Record<string, number>} items @param {AbortSignal} signal */
async function toss (bot, way, distance, items, signal, throwSome = throwAny) {
  await bot.look(Math.atan2(-way.x, -way.z), throwingPitch(distance, way.y), true)
  await sleep(120, signal)
  for (const [name, count] of Object.entries(items)) {
    await throwSome(bot, name, count)
    await settle(bot)
  }
}

/** Sneaking, so that it can't step off an edge. @param {any} bot @param {AbortSignal} signal */
async function backOff (bot, signal) {
  try {
    sneak(bot, true)
    bot.setControlState('back', true)
    await sleep(900, signal)
  } finally {
    bot.setControlState('back', false)
    sneak(bot, false)
  }
}

/** @param {any} bot @param {AbortSignal} signal */
const cameToRest = (bot, signal) => until(() => Math.hypot(bot.entity.velocity.x, bot.entity.velocity.z) < 0.01, 500, signal)

/** As far from the player as the room allows, up to a comfortable throw. @param {any} bot @param {number} id @param {AbortSignal} signal */
async function standOff (bot, id, signal) {
  for (const least of [APART, 0.7]) {
    const apart = (/** @type {Vec3} */ at) => goalBeside(bot, at, 3.2, feet => separation(feet, at) >= least && Math.abs(feet.y - at.y) < 1.1)
    const player = await approach(bot, id, apart, signal).catch(error => isBlocked(error) ? null : Promise.reject(error))
    if (player) return player
  }
  return approach(bot, id, at => goalBeside(bot, at, 3.2), signal)
}

/** @type {Record<string, Operation>} */
module.exports = {
  // Returns how many the player picked up. With `exactly`, the items are named by their kinds.
  async hand_over (avatar, { entity: id, items, exactly }, signal) {
    const { bot } = avatar
    const player = await standOff(bot, id, signal)
    await cameToRest(bot, signal)
    const lying = new Set(Object.keys(bot.entities).map(Number))
    const thrown = Object.values(/** @type {Record<string, number>} */ (items)).reduce((sum, each) => sum + each, 0)
    let received = 0
    /** @param {any} packet */
    const count = packet => { if (packet.collectorEntityId === id && !lying.has(packet.collectedEntityId)) received += packet.pickupItemCount }
    bot._client.on('collect', count)
    try {
      // With no room to stand off, it throws just past the player and then backs away.
      const cramped = separation(player.position, bot.entity.position) < APART - 0.3
      const way = player.position.minus(bot.entity.position)
      avatar.isThrowing = true
      await toss(bot, way, Math.hypot(way.x, way.z) + (cramped ? 0.9 : 0.2), items, signal, exactly ? throwExactly : throwAny)
      // A server may show a thrown item only at the end of the tick.
      await sleep(100, signal)
      avatar.isThrowing = false
      if (cramped) await backOff(bot, signal)
      await bot.lookAt(player.position.offset(0, 1.6, 0), true)
      await until(() => received >= thrown, THROWN_DELAY_MS + 2500, signal)
      await sleep(100, signal)
      return received
    } finally {
      avatar.isThrowing = false
      bot._client.off('collect', count)
    }
  },

  // Throws items where there is most room, away from players and from `clear_of`.
  async drop (avatar, { items, clear_of: work }, signal) {
    const { bot } = avatar
    const land = new Land(avatar)
    await cameToRest(bot, signal)
    const feet = feetOf(bot)
    const others = Object.values(bot.players).flatMap((/** @type {any} */ { entity }) => entity && entity !== bot.entity ? [entity.position] : [])
    const [best] = SIDEWAYS.map(side => {
      const blocked = [1, 2, THROW].find(step => [0, 1].some(up => land.solid(feet.plus(side.scaled(step)).offset(0, up, 0))))
      const room = (blocked ?? THROW + 1) - 1
      const landing = feet.plus(side.scaled(room)).offset(0.5, 0, 0.5)
      const clearance = Math.min(8, ...others.map(at => separation(at, landing))) + (work ? landing.distanceTo(vec(work)) : 0)
      return { side, room, merit: Math.min(room, 2) * 100 + clearance }
    }).sort((one, other) => other.merit - one.merit)
    if (!best.room) throw new Failure('no_room')
    await toss(bot, new Vec3(best.side.x, 0, best.side.z), THROW, items, signal)
    if (best.room < 2) await backOff(bot, signal)
    // Long enough to show whether it has picked them up again.
    await sleep(best.room < THROW ? THROWN_DELAY_MS + 200 : 100, signal)
  }
}
