// Items on the ground: thrown, scattered, falling and picked up, with Mojang's speeds and delays.
const { Vec3 } = require('vec3')
const { advance, boxOf } = require('../collision')
const { toWire } = require('../stacks')
const { fluidIn, isCube } = require('../states')
const { MIN_Y } = require('../terrain')

const LIFETIME = 6000
const DELAY = { scattered: 10, thrown: 40 }

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.dropItem = (/** @type {Stack} */ stack, /** @type {Vec3} */ position, velocity = new Vec3(0, 0, 0), delay = DELAY.scattered) => {
    /** @type {Entity} */
    const item = Object.assign(serv.newEntity('item', position), { velocity, onGround: false })
    let age = 0
    /** @param {Stack} now */
    function hold (now) {
      item.stack = now
      serv.show(item, { item: { type: 'item_stack', value: toWire(now) } })
    }
    hold(stack)

    item.on('tick', () => {
      const around = serv.terrain.get(item.position)
      if (++age > LIFETIME || item.position.y < MIN_Y || /^(lava|fire)$/.test(around.name)) return serv.removeEntity(item)
      fall(item, around)
      const box = boxOf(item).expand(1, 0.5, 1)
      for (const player of age < delay ? [] : serv.players) {
        if (player.health <= 0 || player.gameMode === 'spectator' || !boxOf(player).intersects(box)) continue
        const left = player.stow(item.stack)
        const pickupItemCount = item.stack.count - (left?.count ?? 0)
        if (pickupItemCount) serv.toViewers(item, 'collect', { collectedEntityId: item.id, collectorEntityId: player.id, pickupItemCount })
        if (!left) return serv.removeEntity(item)
        if (pickupItemCount) hold(left)
      }
    })
    return item
  }

  /** @param {Entity} item @param {BlockState} around */
  function fall (item, around) {
    if (isCube(around)) item.position = item.position.offset(0, 0.2, 0)
    const afloat = fluidIn(around) === 'water'
    item.velocity = item.velocity.offset(0, afloat ? 0.004 : -0.04, 0)
    advance(serv.terrain, item)
    const grip = item.onGround ? 0.588 : afloat ? 0.9 : 0.98
    item.velocity = new Vec3(item.velocity.x * grip, item.velocity.y * 0.98, item.velocity.z * grip)
  }

  /** Drops a stack from the middle of a block, as breaking it does. */
  serv.scatter = (/** @type {Stack} */ stack, /** @type {Vec3} */ block) => {
    const spread = () => Math.random() - 0.5
    serv.dropItem(stack, block.offset(0.5 + spread() / 2, 0.375, 0.5 + spread() / 2), new Vec3(spread() / 5, 0.2, spread() / 5))
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.toss = (/** @type {Stack | null} */ stack) => {
    if (stack) serv.dropItem(stack, player.position.offset(0, 1.32, 0), player.gaze().scaled(0.3).offset(0, 0.1, 0), DELAY.thrown)
  }
}
