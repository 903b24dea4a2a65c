// Animals follow their food, pair up when fed, and have young that grow up in twenty minutes.
const { feed } = require('../../../../../game_api/knowledge/farming.json')
const { data } = require('../registry')

const TICKS = { love: 600, courting: 60, rest: 6000, childhood: 24000 }
const RANGE = { tempted: 10, content: 2.5, mate: 8, together: 3 }
const SPEED = 0.09
const HEARTS = 18

/** @param {Entity} mob @param {Stack | null} stack @returns {boolean} */
const eats = ({ name }, stack) => /** @type {Record<string, string[]>} */ (feed)[name]?.includes(stack?.name ?? '')

/** @type {Plugin['server']} */
exports.server = serv => {
  /** As in the game, an age below zero is a childhood, and one above it a rest between litters. @param {Entity} mob @param {number} age */
  function setAge (mob, age) {
    const baby = age < 0
    if (baby !== mob.age < 0) {
      const { width, height } = data.entitiesByName[mob.name]
      Object.assign(mob, baby ? { width: width / 2, height: height / 2 } : { width, height })
      serv.show(mob, { baby: { type: 'boolean', value: baby } })
    }
    mob.age = age
  }

  /** Returns whether it has a mate. @param {Entity} mob */
  function court (mob) {
    const isMate = (/** @type {Entity} */ other) => other !== mob && other.name === mob.name && other.love > 0 && other.health > 0 && other.position.distanceTo(mob.position) < RANGE.mate
    const mate = Object.values(serv.entities).find(isMate)
    if (!mate) return false
    const distance = mate.position.distanceTo(mob.position)
    if (distance > 1) mob.head(mate.position.minus(mob.position), SPEED, 2)
    if (++mob.courted >= TICKS.courting && distance < RANGE.together) {
      for (const parent of [mob, mate]) Object.assign(parent, { love: 0, age: TICKS.rest })
      serv.spawnMob(mob.name, mob.position, { age: -TICKS.childhood })
    }
    return true
  }

  /** @param {Entity} mob */
  function followFood (mob) {
    const holder = serv.players.find(player => eats(mob, player.held()) && player.position.distanceTo(mob.position) < RANGE.tempted)
    if (holder) mob.head(holder.position.minus(mob.position), holder.position.distanceTo(mob.position) > RANGE.content ? SPEED : 0, 2)
  }

  serv.on('mobSpawned', (mob, { age = 0 }) => {
    if (!Object.hasOwn(feed, mob.name)) return
    Object.assign(mob, { age: 0, love: 0, courted: 0 })
    setAge(mob, age)
    mob.on('hurt', () => { mob.love = 0 })
    mob.on('think', () => {
      setAge(mob, mob.age - Math.sign(mob.age))
      mob.love = Math.max(0, mob.love - 1)
      if (!(mob.love && court(mob)) && !(serv.tickCount < mob.fleesUntil)) followFood(mob)
    })
    mob.on('used', (/** @type {Player} */ player) => {
      if (!eats(mob, player.held()) || mob.age > 0 || mob.love) return
      player.useUpOne()
      if (mob.age < 0) return setAge(mob, Math.ceil(mob.age * 0.9))
      Object.assign(mob, { love: TICKS.love, courted: 0 })
      serv.toViewers(mob, 'entity_status', { entityId: mob.id, entityStatus: HEARTS })
    })
  })
}
