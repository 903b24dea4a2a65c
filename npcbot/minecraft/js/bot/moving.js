// Jobs for the feet and eyes.
const { Failure, isBlocked, sleep, until, vec } = require('./job')
const { GoalWhere, GoalOver, goalBeside, goalToTouch, travel } = require('./travel')
const { makeWay } = require('./making_way')
const { approach } = require('./approach')

const FOLLOWING = { near: 3, far: 4.5, beforeMakingWay: 3000, patience: 15_000 }

/** @type {Record<string, Operation>} */
module.exports = {
  walk: ({ bot }, { to, range }, signal) => travel(bot, new GoalWhere(vec(to), range), signal),

  // To a spot on the map, at whatever height the ground is there.
  walk_over: ({ bot }, { to, range }, signal) => travel(bot, new GoalOver(vec(to), range), signal),

  walk_to_height ({ bot }, { y }, signal) {
    const { x, y: from, z } = bot.entity.position
    return travel(bot, new GoalWhere(vec([x, y, z]), 16, feet => (feet.y - Math.round(y)) * (y - from) >= 0), signal, { errand: true })
  },

  walk_to_block: ({ bot }, { at }, signal) => travel(bot, new GoalWhere(vec(at).offset(0.5, 0.5, 0.5), 3, goalToTouch(bot, vec(at)).test), signal),

  async walk_to_creature ({ bot }, { entity }, signal) {
    await approach(bot, entity, at => goalBeside(bot, at, 2.5), signal)
  },

  // Ends only when it is cancelled or the player, or else the creature, is lost.
  async follow (avatar, { player, entity }, signal) {
    const { bot, emit } = avatar
    let wayTried = 0
    const sought = () => player ? bot.players[player]?.entity : bot.entities[entity]
    let together = Date.now()
    let told = false
    for (;;) {
      if (!await until(sought, 5000, signal)) throw new Failure('lost')
      const leader = sought()
      const near = leader.position.distanceTo(bot.entity.position) <= FOLLOWING.far
      if (near) await bot.lookAt(leader.position.offset(0, 1.6, 0), true)
      const arrived = near || await approach(bot, leader.id, at => goalBeside(bot, at, FOLLOWING.near), signal).catch(async error => {
        if (!isBlocked(error) && error.message !== 'lost') throw error
        // A leader who jumps or flies is out of reach only for a moment.
        if (!isBlocked(error) || Date.now() - together < FOLLOWING.beforeMakingWay || Date.now() - wayTried < FOLLOWING.patience) return
        if (await makeWay(avatar, error, signal)) together = Date.now()
        else wayTried = Date.now()
      })
      if (arrived) [together, told] = [Date.now(), false]
      else if (!told && Date.now() - together > FOLLOWING.patience) {
        told = true
        emit('left_behind', { position: bot.entity.position.toArray() })
      }
      await sleep(arrived ? 200 : 1500, signal)
    }
  },

  async jump ({ bot }, _, signal) {
    await until(() => bot.entity.onGround, 1500, signal)
    const floor = bot.entity.position.y
    try {
      bot.setControlState('jump', true)
      if (!await until(() => bot.entity.position.y > floor + 0.4, 1000, signal)) throw new Failure('no_headroom')
    } finally {
      bot.setControlState('jump', false)
    }
    await until(() => bot.entity.onGround, 1500, signal)
  },

  async look ({ bot }, { at }, signal) {
    await bot.lookAt(vec(at), true)
    await sleep(120, signal)
  }
}
