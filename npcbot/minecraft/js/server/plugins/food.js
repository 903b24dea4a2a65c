// Hunger, eating and the healing that follows.
const { data } = require('../registry')

const FULL = 20
const TICKS_TO_EAT = 32
const FINISHED_EATING = 9
const RELEASED = 5

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  const fed = () => Object.assign(player, { food: FULL, saturation: 5, hungerEffect: null })
  fed()
  player.on('respawned', fed)
  let exhaustion = 0
  /** @type {{name: string, ready: number} | null} */
  let meal = null

  player.tire = (/** @type {number} */ amount) => {
    if (player.gameMode === 'creative' || player.gameMode === 'spectator') return
    for (exhaustion += amount; exhaustion >= 4; exhaustion -= 4) {
      if (player.saturation > 0) player.saturation = Math.max(0, player.saturation - 1)
      else if (serv.difficulty !== 'peaceful') player.food = Math.max(0, player.food - 1)
      player.sendHealth()
    }
  }
  player.on('moved', from => player.sprinting && player.tire(0.1 * from.xzDistanceTo(player.position)))

  player._client.on('use_item', () => {
    const held = player.held()
    const hungry = player.food < FULL || player.gameMode === 'creative' || held?.name.endsWith('golden_apple')
    meal = held && data.foodsByName[held.name] && hungry ? { name: held.name, ready: serv.tickCount + TICKS_TO_EAT } : null
  })
  player._client.on('block_dig', (/** @type {any} */ { status }) => { if (status === RELEASED) meal = null })

  /** @param {string} name */
  function swallow (name) {
    const { foodPoints, saturation } = data.foodsByName[name]
    player.food = Math.min(FULL, player.food + foodPoints)
    player.saturation = Math.min(player.food, player.saturation + saturation)
    player.useUpOne()
    player.menu.sendChanges()
    player.sendHealth()
    player.send('entity_status', { entityId: player.id, entityStatus: FINISHED_EATING })
  }

  player.on('tick', () => {
    if (player.health <= 0) return
    if (meal && meal.name !== player.held()?.name) meal = null
    if (meal && serv.tickCount >= meal.ready) {
      swallow(meal.name)
      meal = null
    }
    if (serv.tickCount < player.hungerEffect?.until) player.tire(0.005 * (player.hungerEffect.amplifier + 1))
    if (serv.tickCount % 80) return
    if (player.food >= 18 && player.health < FULL) {
      player.heal(1)
      player.tire(6)
      player.sendHealth()
    } else if (player.food === 0 && player.health > 10) serv.hurt(player, 1, 'starve')
  })

  player.on('record', record => Object.assign(record, { food: player.food, saturation: player.saturation }))
  player.on('restore', ({ food, saturation }) => Object.assign(player, { food, saturation }))
}
