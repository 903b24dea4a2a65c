// Clicking a creature: blows, shears, and whatever else is held.
const { Vec3 } = require('vec3')

const REACH = 6
const CLICK = { use: 0, attack: 1 }
/** @type {Record<string, number>} What a sword of each material adds to a wooden one. */
const TIER = { wooden: 0, golden: 0, stone: 1, iron: 2, diamond: 3, netherite: 4 }

/** Damage, and the ticks that a full swing takes. @param {Stack | null} held */
function weapon (held) {
  const [material, kind] = (held?.name ?? '').split('_')
  const bonus = TIER[material] ?? 0
  if (kind === 'sword') return { damage: 4 + bonus, ticks: 12.5 }
  if (kind === 'axe') return { damage: bonus ? 9 : 7, ticks: 22 }
  return kind === 'pickaxe' || kind === 'shovel' ? { damage: 2 + bonus, ticks: 17 } : { damage: 1, ticks: 5 }
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  let lastBlow = 0

  player._client.on('use_entity', (/** @type {any} */ { target: id, mouse }) => {
    const target = serv.entities[id]
    if (!(target?.health > 0) || target === player || !(player.health > 0) || target.position.distanceTo(player.position) > REACH) return
    if (mouse === CLICK.attack) {
      const { damage, ticks } = weapon(player.held())
      const charge = Math.min(1, (serv.tickCount - lastBlow + 0.5) / ticks)
      lastBlow = serv.tickCount
      serv.hurt(target, damage * (0.2 + 0.8 * charge ** 2), 'player_attack', player)
      player.tire(0.1)
      if (damage > 1) player.wearTool()
    } else if (mouse === CLICK.use && target.name === 'sheep' && !target.sheared && target.age >= 0 && player.held()?.name === 'shears') {
      target.shear(true)
      serv.dropItem({ name: 'white_wool', count: 1 + Math.floor(Math.random() * 3) }, target.position.offset(0, 1, 0), new Vec3(0, 0.2, 0))
      player.wearTool()
    } else if (mouse === CLICK.use) target.emit('used', player)
  })
}
