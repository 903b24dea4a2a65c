// Mobs: how they come, walk, flee and die.
const { Vec3 } = require('vec3')
const { advance } = require('../collision')
const { data } = require('../registry')
const { fluidIn } = require('../states')
const { MIN_Y } = require('../terrain')
const { toNbt } = require('../text')

const TICKS_TO_FADE = 20
const AWAKE_WITHIN = 64
const SPEED = { stroll: 0.06, flee: 0.14 }
const FLEEING_TICKS = 40
const WOOL_GROWS_TICKS = 2400
/** @type {Record<string, number>} */
const HEALTH = { cow: 10, pig: 10, sheep: 8, chicken: 4, rabbit: 3, wolf: 8 }

/** @typedef {{tags?: string[], label?: Text, still?: boolean, sheared?: boolean, health?: number, age?: number}} Traits */

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  serv.spawnMob = (/** @type {string} */ name, /** @type {Vec3} */ position, /** @type {Traits} */ traits = {}) => {
    /** @type {Entity} */
    const mob = Object.assign(serv.newEntity(name, position), { health: traits.health ?? HEALTH[name] ?? 20, tags: traits.tags ?? [], heading: null })
    const hostile = data.entitiesByName[name].type === 'hostile'
    if (traits.label) serv.show(mob, { custom_name: { type: 'optional_component', value: toNbt(traits.label) } })
    mob.shear = (/** @type {boolean} */ sheared) => {
      mob.sheared = sheared
      serv.show(mob, { wool: { type: 'byte', value: sheared ? 0x10 : 0 } })
    }
    if (traits.sheared) mob.shear(true)
    mob.record = () => ({ name, position: mob.position.toArray(), traits: { ...traits, health: mob.health, sheared: mob.sheared, age: mob.age } })
    mob.head = (/** @type {Vec3} */ way, /** @type {number} */ speed, /** @type {number} */ ticks) => head(mob, way, speed, ticks)

    mob.on('hurt', attacker => {
      mob.staggeredUntil = serv.tickCount + 8
      mob.fleesUntil = serv.tickCount + FLEEING_TICKS
      if (attacker && !hostile) head(mob, mob.position.minus(attacker.position), SPEED.flee, FLEEING_TICKS)
    })
    mob.on('died', () => {
      mob.goneAt = serv.tickCount + TICKS_TO_FADE
      if (mob.age < 0) return
      const loot = (data.entityLoot[name]?.drops ?? []).filter((/** @type {any} */ drop) => Math.random() < drop.dropChance).map((/** @type {any} */ drop) => drop.item)
      if (name === 'sheep' && !mob.sheared) loot.push('white_wool')
      for (const item of loot) if (data.itemsByName[item]) serv.dropItem({ name: item, count: 1 }, mob.position.offset(0, 0.3, 0))
    })
    mob.on('tick', () => {
      if (serv.tickCount >= mob.goneAt || mob.position.y < MIN_Y || (hostile && serv.difficulty === 'peaceful')) return serv.removeEntity(mob)
      if (traits.still || !serv.players.some(player => player.position.distanceTo(mob.position) < AWAKE_WITHIN)) return
      if (mob.sheared && Math.random() < 1 / WOOL_GROWS_TICKS) mob.shear(false)
      serv.expose(mob)
      if (mob.health > 0) mob.emit('think')
      if (mob.health > 0 && !(hostile && serv.hunt(mob))) wander(mob)
      if (serv.entities[mob.id]) walk(mob)
    })
    serv.emit('mobSpawned', mob, traits)
    return mob
  }

  /** @param {Entity} mob @param {Vec3} way @param {number} speed @param {number} ticks */
  function head (mob, way, speed, ticks) {
    mob.heading = { step: new Vec3(way.x, 0, way.z).normalize().scaled(speed), until: serv.tickCount + ticks }
    mob.yaw = Math.atan2(-way.x, way.z) * 180 / Math.PI
  }

  /** @param {Entity} mob */
  function wander (mob) {
    if (!mob.heading && Math.random() < 1 / 120) head(mob, new Vec3(Math.random() - 0.5, 0, Math.random() - 0.5), SPEED.stroll, 20 + Math.random() * 50)
  }

  /** @param {Entity} mob */
  function walk (mob) {
    if (mob.heading && (serv.tickCount > mob.heading.until || mob.health <= 0 || (mob.onGround && isBrink(mob)))) mob.heading = null
    const { x, z } = serv.tickCount < mob.staggeredUntil ? mob.velocity.scaled(0.85) : mob.heading?.step ?? new Vec3(0, 0, 0)
    const afloat = fluidIn(terrain.get(mob.position.offset(0, 0.4, 0))) === 'water'
    mob.velocity = new Vec3(x, afloat ? 0.1 : (mob.velocity.y - 0.08) * 0.98, z)
    // The 0.08 is taken off again before the first move.
    if (advance(terrain, mob) && mob.heading && (mob.onGround || afloat)) mob.velocity.y = 0.51
  }

  /** Whether the next step would be over a drop or into water. @param {Entity} mob */
  function isBrink (mob) {
    const ahead = mob.position.plus(mob.heading.step.clone().normalize())
    const ground = [0.5, -0.5, -1.5, -2.5].map(dy => terrain.get(ahead.offset(0, dy, 0))).find(block => block.solid || fluidIn(block))
    return !ground?.solid
  }
}
