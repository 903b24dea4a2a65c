// Fishing, with Mojang's waits and odds. A bobber hooks nothing but fish, and treasure is not enchanted.
const { Vec3 } = require('vec3')
const { advance } = require('../collision')

const TICKS = { lure: [100, 600], approach: [20, 80], bite: [20, 40] }
const LONGEST_LINE = 32
/** Out of a thousand. */
const CATCHES = {
  cod: 510, salmon: 212, pufferfish: 111, tropical_fish: 17,
  lily_pad: 17, leather_boots: 10, leather: 10, bone: 10, glass_bottle: 10, rotten_flesh: 10, tripwire_hook: 10, bowl: 10, string: 6, stick: 5, ink_sac: 2,
  name_tag: 10, saddle: 10, nautilus_shell: 10, bow: 10, fishing_rod: 10
}

/** @param {number[]} range */
const between = ([least, most]) => least + Math.floor(Math.random() * (most - least + 1))

function drawCatch () {
  let luck = Math.random() * 1000
  return Object.entries(CATCHES).find(([, share]) => (luck -= share) < 0)?.[0] ?? 'cod'
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  /** @type {Entity | null} */
  let bobber = null
  const holdsRod = () => player.held()?.name === 'fishing_rod'

  function cast () {
    const gaze = player.gaze()
    const velocity = gaze.scaled(0.6 + 0.5 / Math.max(0.2, Math.hypot(gaze.x, gaze.z)))
    /** @type {Entity} */
    const float = bobber = Object.assign(serv.newEntity('fishing_bobber', player.position.offset(0, 1.62, 0)), { owner: player, velocity, onGround: false })
    let untilBite = 0
    float.on('tick', () => {
      if (!holdsRod() || player.health <= 0 || float.position.distanceTo(player.position) > LONGEST_LINE) return putAway()
      if (serv.terrain.get(float.position).name !== 'water') return fly(float)
      float.position = new Vec3(float.position.x, Math.floor(float.position.y) + 0.85, float.position.z)
      float.velocity = new Vec3(0, 0, 0)
      if (serv.terrain.get(float.position.offset(0, 1, 0)).name === 'water') float.position = float.position.offset(0, 1, 0)
      if (float.biting) return --float.biting || serv.show(float, { biting: { type: 'boolean', value: false } })
      untilBite ||= between(TICKS.lure) + between(TICKS.approach)
      if (!--untilBite) bite(float)
    })
  }

  /** @param {Entity} float */
  function fly (float) {
    float.velocity = float.velocity.offset(0, -0.03, 0)
    const hitWall = advance(serv.terrain, float)
    float.velocity = float.onGround || hitWall ? new Vec3(0, 0, 0) : float.velocity.scaled(0.92)
  }

  /** @param {Entity} float */
  function bite (float) {
    float.biting = between(TICKS.bite)
    serv.show(float, { biting: { type: 'boolean', value: true } })
    serv.playSound('entity.fishing_bobber.splash', float.position)
    const spray = { longDistance: false, ...float.position.offset(0, 0.5, 0), offsetX: 0.25, offsetY: 0, offsetZ: 0.25, velocityOffset: 0.2, amount: 6 }
    serv.toViewers(float, 'world_particles', { ...spray, particle: { type: 'fishing' } })
  }

  /** @param {Entity} float */
  function reelIn ({ biting, position }) {
    putAway()
    if (!biting) return
    const way = player.position.minus(position)
    serv.dropItem({ name: drawCatch(), count: 1 }, position, way.scaled(0.1).offset(0, Math.sqrt(way.norm()) * 0.08, 0), 0)
    player.wearTool()
  }

  function putAway () {
    if (bobber) serv.removeEntity(bobber)
    bobber = null
  }

  player.on('leaving', putAway)
  player._client.on('use_item', () => {
    if (holdsRod()) bobber ? reelIn(bobber) : cast()
  })
}
