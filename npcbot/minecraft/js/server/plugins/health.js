// Damage, death and respawning, for players and mobs.
const { Vec3 } = require('vec3')
const { sentId } = require('../registry')
const { fluidIn } = require('../states')
const { MIN_Y } = require('../terrain')
const { toNbt } = require('../text')

const FULL = 20
const GRACE_TICKS = 10
const DIED = 3
const SAFE_FALL = 3
const UNSTOPPABLE = ['generic_kill', 'out_of_world']
const UNARMOURED = [...UNSTOPPABLE, 'fall', 'starve', 'drown', 'in_wall', 'on_fire']
// Roughly iron's protection, whatever the material.
const ARMOUR_A_PIECE = 0.13
const RESISTANCE_A_LEVEL = 0.2

/** @type {Plugin['server']} */
exports.server = serv => {
  /** `cause` is one of the game's damage types. */
  serv.hurt = (/** @type {Entity} */ entity, /** @type {number} */ damage, /** @type {string} */ cause, /** @type {Entity | undefined} */ attacker) => {
    const immune = ['creative', 'spectator'].includes(entity.gameMode) || serv.tickCount < entity.safeUntil
    const resisted = serv.tickCount < entity.resistance?.until && !UNSTOPPABLE.includes(cause) ? RESISTANCE_A_LEVEL * (entity.resistance.amplifier + 1) : 0
    if (!(entity.health > 0) || resisted >= 1 || (immune && !UNSTOPPABLE.includes(cause))) return
    entity.safeUntil = serv.tickCount + GRACE_TICKS
    const armour = UNARMOURED.includes(cause) ? 0 : entity.slots?.slice(5, 9).filter(Boolean).length ?? 0
    entity.health = Math.max(0, entity.health - damage * (1 - ARMOUR_A_PIECE * armour) * (1 - resisted))
    const source = attacker ? attacker.id + 1 : 0
    serv.toViewersAndSelf(entity, 'damage_event', { entityId: entity.id, sourceTypeId: sentId('damage_type', cause), sourceCauseId: source, sourceDirectId: source })
    serv.show(entity, { health: { type: 'float', value: entity.health } })
    if (attacker) {
      const away = entity.position.minus(attacker.position)
      serv.push(entity, new Vec3(away.x, 0, away.z).normalize().scaled(0.35).offset(0, 0.35, 0))
    }
    entity.emit('hurt', attacker)
    if (entity.health > 0) return
    serv.toViewers(entity, 'entity_status', { entityId: entity.id, entityStatus: DIED })
    entity.emit('died', attacker)
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.health = FULL
  let fallen = 0

  player.sendHealth = () => player.send('update_health', { health: player.health, food: player.food, foodSaturation: player.saturation })
  player.on('hurt', player.sendHealth)

  player.heal = (/** @type {number} */ amount) => {
    player.health = Math.min(FULL, player.health + amount)
    serv.show(player, { health: { type: 'float', value: player.health } })
  }

  player.on('teleported', () => { fallen = 0 })
  player.on('moved', from => {
    const around = serv.terrain.get(player.position)
    fallen = fluidIn(around) || /^(ladder|vine|cobweb|cave_vines.*|scaffolding)$/.test(around.name) ? 0 : fallen + Math.max(0, from.y - player.position.y)
    if (!player.onGround) return
    if (fallen >= SAFE_FALL + 0.5) serv.hurt(player, Math.round(fallen - SAFE_FALL), 'fall')
    if (fallen) serv.emit('landed', player, fallen)
    fallen = 0
  })

  player.on('tick', () => {
    if (player.position.y < MIN_Y - 64) serv.hurt(player, 4, 'out_of_world')
  })

  player.on('died', () => {
    player.closeMenu()
    player.resistance = null
    if (!serv.rules.keepInventory) {
      for (const stack of player.slots) if (stack) serv.scatter(stack, player.position.floored())
      player.slots.fill(null)
    }
    const message = { translate: 'death.attack.generic', with: [player.username] }
    player.send('death_combat_event', { playerId: player.id, message: toNbt(message) })
    for (const other of serv.players) other.tell(message)
  })

  player._client.on('client_command', (/** @type {any} */ { actionId }) => {
    if (actionId !== 'perform_respawn' || player.health > 0) return
    // To everyone else this is a new entity.
    serv.toViewers(player, 'entity_destroy', { entityIds: [player.id] })
    player.viewers.clear()
    player.send('respawn', { worldState: player.worldState(), copyMetadata: 0 })
    player.heal(FULL)
    player.emit('respawned')
    player.sendAbilities()
    player.sendPermissions()
    player.send('held_item_slot', { slot: player.hotbar })
    player.teleport(player.respawnsAt ?? serv.freeSpawnPoint())
    player.enterWorld()
  })

  player.on('record', record => Object.assign(record, player.health > 0 ? { health: player.health } : { health: FULL, position: serv.spawnPoint.toArray() }))
  player.on('restore', ({ health }) => { player.health = health })
}
