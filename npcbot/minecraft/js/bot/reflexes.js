// What a body does unasked and with no model: it escapes from harm, flees or hits back, eats, and lets others sleep.
const { escapes } = require('./escape')
const { fight, nearestOf, isAlive, isBadlyHurt, AGGRESSIVE } = require('./fighting')
const { hold } = require('./inventory')
const { Failure, sleep } = require('./job')
const { field } = require('./metadata')
const { GoalWhere, canSee, tryTravel } = require('./travel')
const { sleepIn, bedsNear } = require('./things')
const { enqueue } = require('./turns')

const CREEPER = { near: 5.5, safe: 11 }
const RETREAT = { near: 16, safe: 24 }
const CLOSE = 3.5
const HUNGRY = 14
const LONGEST_MS = 25_000
const REST_MS = { afterFailing: 8000, afterAnEscape: 1000 }
const ESCAPE = /^(burning|buried|air)$/
const SILENT = /^(sleep|air)$/
const UNWHOLESOME = /rotten_flesh|spider_eye|poisonous|pufferfish|^chicken$|chorus|golden_apple|suspicious/

/** Each connection needs its own listeners. @param {Avatar} avatar */
function startReflexes (avatar) {
  const { bot, isNpc } = avatar
  /** @type {any} */
  let attacker = null
  let sleeperSeen = 0
  /** @type {{rank: number, controller: AbortController} | null} A more urgent reflex breaks into it. */
  let acting = null
  /** @type {Record<string, number>} */
  const resting = {}

  bot.on('entityDead', (/** @type {any} */ entity) => { entity.dead = true })
  // One that comes into sight while it is dying is known only by its health.
  const noteIfDead = (/** @type {any} */ entity) => { if (entity.type !== 'player' && field(bot, entity, 'health') === 0) entity.dead = true }
  Object.values(bot.entities).forEach(noteIfDead)
  bot.on('entityUpdate', noteIfDead)
  bot.on('entityHurt', (/** @type {any} */ victim, /** @type {any} */ source) => {
    if (victim === bot.entity && source && source.type !== 'player' && source.name !== 'creeper') attacker = source
  })
  bot.on('entitySleep', (/** @type {any} */ entity) => { if (entity.type === 'player' && entity !== bot.entity) sleeperSeen = Date.now() })
  bot.on('actionBar', (/** @type {any} */ { translate, with: counts }) => {
    if (translate === 'sleep.players_sleeping' && Number(String(counts[0])) > 0) sleeperSeen = Date.now()
  })

  /** @returns {(Reflex | false)[]} Most urgent first. */
  function urges () {
    const here = bot.entity.position
    const bedtime = Date.now() - sleeperSeen < 4000 && !bot.isSleeping && bot.time.timeOfDay > 12500
    const night = bedtime && { kind: 'sleep', act: makeWayForSleep }
    if (!isNpc || bot.game.gameMode === 'creative') return [night]
    const creeper = nearestOf(bot, /^creeper$/, here, CREEPER.near)
    if (attacker && !(isAlive(bot, attacker) && attacker.position.distanceTo(here) < RETREAT.near)) attacker = null
    const foe = attacker && canSee(bot, attacker) ? attacker : nearestOf(bot, AGGRESSIVE, here, CLOSE)
    const isTooMuch = foe && (isBadlyHurt(bot) || (!AGGRESSIVE.test(foe.name) && !avatar.fighting))
    const peckish = bot.food <= HUNGRY || (bot.food < 18 && bot.health < 14)
    const food = peckish && bot.inventory.items().find((/** @type {any} */ { name }) => bot.registry.foodsByName[name] && !UNWHOLESOME.test(name) && !avatar.goods.has(name))
    return [
      ...escapes(avatar),
      creeper && { kind: 'flee', act: signal => flee(creeper, CREEPER.safe, signal) },
      isTooMuch && { kind: 'retreat', detail: foe.name, act: signal => flee(foe, RETREAT.safe, signal) },
      foe && !isTooMuch && !avatar.fighting && { kind: 'defend', detail: foe.name, act: signal => fight(bot, foe, signal) },
      night,
      food && { kind: 'eat', detail: food.name, act: () => hold(bot, food.name).then(() => bot.consume()) }
    ]
  }

  /** @param {any} threat @param {number} distance @param {AbortSignal} signal */
  async function flee (threat, distance, signal) {
    const from = threat.position.clone()
    const away = bot.entity.position.minus(from)
    const refuge = from.plus(away.set(away.x, 0, away.z).normalize().scaled(distance + 2))
    const goal = new GoalWhere(refuge, 0)
    goal.isEnd = (/** @type {any} */ node) => node.distanceTo(from) >= distance
    if (!await tryTravel(bot, goal, signal)) throw new Failure('no_path')
  }

  /** Everyone online must be in bed, so with no bed to be had the only way is to log off for a moment. @param {AbortSignal} signal */
  async function makeWayForSleep (signal) {
    for (const bed of isNpc ? bedsNear(bot) : []) {
      if (!await sleepIn(bot, bed, signal).then(() => true, () => false)) continue
      while (bot.isSleeping && !signal.aborted) await sleep(200, signal).catch(() => {})
      return bot.isSleeping && bot.wake()
    }
    avatar.emit('reflex', { kind: 'step_out', detail: '' })
    await sleep(700, signal)
    await avatar.stepOut()
  }

  const timer = setInterval(() => {
    const all = bot.health > 0 ? urges() : []
    const rank = all.findIndex(urge => urge && !(Date.now() < resting[urge.kind]))
    const reflex = all[rank]
    if (!reflex || rank >= (acting?.rank ?? Infinity)) return
    acting?.controller.abort()
    const own = acting = { rank, controller: new AbortController() }
    avatar.interrupt?.()
    enqueue(avatar, signal => {
      if (!SILENT.test(reflex.kind)) avatar.emit('reflex', { kind: reflex.kind, detail: reflex.detail ?? '' })
      return reflex.act(AbortSignal.any([signal, AbortSignal.timeout(LONGEST_MS)]))
    }, own.controller)
      .catch(() => { resting[reflex.kind] = Date.now() + (ESCAPE.test(reflex.kind) ? REST_MS.afterAnEscape : REST_MS.afterFailing) })
      .finally(() => { if (acting === own) acting = null })
  }, 200)
  bot.once('end', () => clearInterval(timer))
}

module.exports = { startReflexes }
