// Monsters walk straight at a player whom they have seen. Zombies and the like strike, skeletons shoot and creepers explode.
const { Vec3 } = require('vec3')
const { boxOf, isClear } = require('../collision')
const { footingNear } = require('../footing')
const { isLit } = require('../light')

const CHASING = { sight: 20, speed: 0.11, memoryTicks: 60 }
const BLOW = { reach: 1.6, ticks: 20, damage: 2.5 }
const BOW = { range: 15, standsAt: 10, ticks: 50, speed: 1.6, damage: 3, scatter: 0.06 }
const FUSE = { ticks: 30, lit: 3, out: 7, power: 3 }
const ARCHERS = /^(skeleton|stray|bogged)$/
const AT_NIGHT = ['zombie', 'skeleton', 'zombie', 'creeper']
const ARROW = { gravity: 0.05, drag: 0.99, steps: 8, lastsTicks: 200 }

/** @param {Entity} entity */
const eyesOf = ({ position, height }) => position.offset(0, height * 0.9, 0)

/** @type {Plugin['server']} */
exports.server = (serv, settings) => {
  const { terrain } = serv

  /** Returns whether there is anyone to hunt. */
  serv.hunt = (/** @type {Entity} */ mob) => {
    const near = serv.players
      .filter(({ health, gameMode, position }) => health > 0 && /survival|adventure/.test(gameMode) && position.distanceTo(mob.position) < CHASING.sight)
      .sort((one, other) => one.position.distanceTo(mob.position) - other.position.distanceTo(mob.position))
    const seen = near.find(player => isClear(terrain, eyesOf(mob), eyesOf(player)))
    if (seen) mob.prey = { player: seen, until: serv.tickCount + CHASING.memoryTicks }
    const prey = near.find(player => player === mob.prey?.player && serv.tickCount < mob.prey.until)
    const distance = seen ? seen.position.distanceTo(mob.position) : Infinity
    const isArcher = ARCHERS.test(mob.name)
    if (prey) mob.head(prey.position.minus(mob.position), distance < (isArcher ? BOW.standsAt : 1) || mob.fuse ? 0 : CHASING.speed, 2)
    if (mob.name === 'creeper') smoulder(mob, distance)
    else if (seen && distance < (isArcher ? BOW.range : BLOW.reach) && !(serv.tickCount < mob.nextBlow)) (isArcher ? shoot : strike)(mob, seen)
    return Boolean(prey)
  }

  /** @param {Entity} mob @param {Player} prey */
  function strike (mob, prey) {
    mob.nextBlow = serv.tickCount + BLOW.ticks
    serv.toViewers(mob, 'animation', { entityId: mob.id, animation: 0 })
    serv.hurt(prey, BLOW.damage, 'mob_attack', mob)
  }

  /** @param {Entity} archer @param {Player} prey */
  function shoot (archer, prey) {
    archer.nextBlow = serv.tickCount + BOW.ticks
    const way = prey.position.offset(0, 1, 0).minus(eyesOf(archer))
    const drop = ARROW.gravity * (way.norm() / BOW.speed) ** 2 / 2
    const error = () => (Math.random() - 0.5) * BOW.scatter
    const velocity = way.offset(0, drop, 0).normalize().offset(error(), error(), error()).scaled(BOW.speed)
    /** @type {Entity} */
    const arrow = Object.assign(serv.newEntity('arrow', eyesOf(archer)), { velocity, owner: archer, yaw: -archer.yaw })
    const goneAt = serv.tickCount + ARROW.lastsTicks
    arrow.on('tick', () => serv.tickCount > goneAt ? serv.removeEntity(arrow) : fly(arrow))
    serv.playSound('entity.skeleton.shoot', archer.position)
  }

  /** @param {Entity} arrow */
  function fly (arrow) {
    for (let step = 0; step < ARROW.steps; step++) {
      arrow.position = arrow.position.plus(arrow.velocity.scaled(1 / ARROW.steps))
      const hit = Object.values(serv.entities).find(each => each !== arrow.owner && each.health > 0 && boxOf(each).intersects(boxOf(arrow)))
      if (hit) serv.hurt(hit, BOW.damage, 'arrow', arrow.owner)
      if (hit || terrain.get(arrow.position).solid) return serv.removeEntity(arrow)
    }
    arrow.velocity = arrow.velocity.scaled(ARROW.drag).offset(0, -ARROW.gravity, 0)
  }

  /** @param {Entity} creeper @param {number} distance To a player whom it sees. */
  function smoulder (creeper, distance) {
    const lit = distance < (creeper.fuse ? FUSE.out : FUSE.lit)
    if (lit !== Boolean(creeper.fuse)) serv.show(creeper, { swell_dir: { type: 'int', value: lit ? 1 : -1 } })
    creeper.fuse = lit ? (creeper.fuse ?? 0) + 1 : 0
    if (creeper.fuse < FUSE.ticks) return
    serv.removeEntity(creeper)
    serv.explode(creeper.position.offset(0, 0.1, 0), FUSE.power)
  }

  // At night one monster for each player, of each kind in turn, where no torch or lamp shines; at dawn they are gone.
  let spawned = 0
  serv.on('tick', () => {
    if (serv.tickCount % 200) return
    const walkers = Object.values(serv.entities).filter(({ tags }) => tags.includes('night'))
    if (serv.isDay()) return walkers.forEach(serv.removeEntity)
    const near = serv.players[walkers.length]?.position
    const angle = Math.random() * 2 * Math.PI
    if (!near || !settings.spawnMonsters || !serv.rules.doMobSpawning) return
    const spot = footingNear(terrain, near.plus(new Vec3(Math.cos(angle), 0, Math.sin(angle)).scaled(19)).floored().offset(0.5, 0, 0.5), 12)
    if (spot && !isLit(terrain, spot.floored(), 1)) serv.spawnMob(AT_NIGHT[spawned++ % AT_NIGHT.length], spot, { tags: ['night'] })
  })
}
