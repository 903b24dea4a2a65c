// Whether an animal is someone's. The protocol doesn't say, so these rules stand in: named, tamed, penned or young.
const { field } = require('./metadata')
const { Land, SIDEWAYS } = require('./wilderness')

const LARGEST_PEN = 900
const SHEARED_OR_DYED = 0x1f

/** Walks as an animal could. It is penned if it soon runs out of ground, and met something built on the way. @param {Land} land @param {any} entity */
function isPenned (land, entity) {
  const start = entity.position.offset(0, 0.4, 0).floored()
  const reached = new Map([[String(start), start]])
  let fenced = false
  for (const feet of reached.values()) {
    if (reached.size > LARGEST_PEN) return false
    for (const ahead of SIDEWAYS.map(side => feet.plus(side))) {
      if (/_fence|_wall$|_door$/.test(land.name(ahead))) {
        fenced = true
        continue
      }
      const next = [0, 1, -1].map(dy => ahead.offset(0, dy, 0)).find(at => !land.solid(at) && land.solid(at.offset(0, -1, 0)))
      if (next) reached.set(String(next), next)
      else fenced ||= land.builtNear(ahead, 0)
    }
  }
  return fenced
}

/** @param {Avatar} avatar @param {any} entity */
function judge (avatar, entity) {
  const { bot } = avatar
  const land = new Land(avatar)
  const kept = ['custom_name', 'owneruuid', 'baby'].some(key => field(bot, entity, key))
  const animal = entity.type !== 'hostile' && entity.kind !== 'Hostile mobs'
  return {
    spared: Boolean(animal ? kept || land.keptOff(entity.position) || isPenned(land, entity) : field(bot, entity, 'custom_name')),
    young: Boolean(animal && field(bot, entity, 'baby')),
    woolly: entity.name === 'sheep' && !field(bot, entity, 'baby') && !(field(bot, entity, 'wool') & SHEARED_OR_DYED)
  }
}

module.exports = { judge }
