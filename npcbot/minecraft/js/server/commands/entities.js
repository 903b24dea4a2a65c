// tp, spawnpoint, summon, kill, gamemode and effect.
const { data, GAME_MODES } = require('../registry')
const { Mistake, nameOf, parseJson, parseNbt } = require('./line')

const LIVING = ['mob', 'animal', 'living', 'ambient', 'hostile', 'water_creature', 'passive']

/** @param {Server} serv */
module.exports = serv => {
  serv.command('tp teleport', (line, source) => {
    const toPlace = () => /^[-~\d.]+( |$)/.test(line.left)
    const named = toPlace() ? null : line.entities()
    const movers = named && line.more ? named : source.player && [source.player]
    if (!movers) throw new Mistake('An entity is required to run this command here')
    const beside = toPlace() ? null : (line.more ? line.entities() : named ?? [])[0]
    const position = beside?.position ?? line.position()
    const turned = line.more ? { yaw: line.coordinate(0), pitch: line.coordinate(0) } : {}
    for (const entity of movers) {
      Object.assign(entity, turned, { position })
      if (entity.type === 'player') entity.teleport(position)
    }
    return `Teleported ${nameOf(movers, 'entities')} to ${beside ? nameOf([beside], '') : position.toArray().map(value => value.toFixed(6)).join(', ')}`
  })

  serv.command('spawnpoint', line => {
    const [players, at] = [line.players(), line.blockPosition()]
    for (const player of players) player.respawnsAt = at.offset(0.5, 0, 0.5)
    return `Set spawn point to ${at.toArray().join(', ')} [0.0] in minecraft:overworld for ${nameOf(players, 'players')}`
  })

  serv.command('summon', (line, source) => {
    const { name } = line.named('entity type', data.entitiesByName)
    const position = line.more ? line.position() : source.position
    const nbt = line.more ? parseNbt(line.rest()) : {}
    const item = String(nbt.Item?.id).replace(/^minecraft:/, '')
    if (name === 'item' && data.itemsByName[item]) serv.dropItem({ name: item, count: nbt.Item.count ?? 1 }, position)
    else if (!LIVING.includes(data.entitiesByName[name].type)) throw new Mistake('Unable to summon entity')
    else serv.spawnMob(name, position, { tags: nbt.Tags, sheared: name === 'sheep' && Boolean(nbt.Sheared), label: nbt.CustomName && parseJson(nbt.CustomName), still: Boolean(nbt.NoAI), age: nbt.Age })
    return `Summoned new ${data.entitiesByName[name].displayName}`
  })

  serv.command('kill', (line, source) => {
    const entities = line.more || !source.player ? line.entities() : [source.player]
    for (const entity of entities) {
      if (entity.name === 'item') serv.removeEntity(entity)
      else serv.hurt(entity, Infinity, 'generic_kill')
    }
    return `Killed ${nameOf(entities, 'entities')}`
  })

  serv.command('gamemode', (line, source) => {
    const mode = line.choice(...GAME_MODES)
    const players = line.more || !source.player ? line.players() : [source.player]
    for (const player of players) player.setGameMode(mode)
    return `Set ${nameOf(players, 'players')}'s game mode to ${mode[0].toUpperCase()}${mode.slice(1)} Mode`
  })

  // Only the effects that set up a player's health and hunger, and that protect them.
  serv.command('effect', line => {
    const giving = line.choice('give', 'clear') === 'give'
    const players = line.players()
    const effect = giving && line.choice('hunger', 'saturation', 'instant_health', 'resistance')
    const seconds = giving && line.more ? line.integer(1, 1e6) : 30
    const amplifier = giving && line.more ? line.integer(0, 255) : 0
    for (const player of players) {
      if (!effect || effect === 'hunger') player.hungerEffect = effect && { until: serv.tickCount + seconds * 20, amplifier }
      if (!effect || effect === 'resistance') player.resistance = effect ? { until: serv.tickCount + seconds * 20, amplifier } : null
      if (effect === 'saturation') player.saturation = player.food = Math.min(20, player.food + seconds * (amplifier + 1))
      if (effect === 'instant_health' && player.health > 0) player.heal(4 * 2 ** amplifier)
      player.sendHealth()
    }
    return `${giving ? `Applied effect ${effect} to` : 'Removed every effect from'} ${nameOf(players, 'targets')}`
  })
}
