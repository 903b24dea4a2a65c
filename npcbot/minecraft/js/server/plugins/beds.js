// Sleeping. The night is skipped once everyone has been in bed for five seconds.
const { toNbt } = require('../text')

const BEDTIME = { from: 12542, to: 23459 }
const TICKS_ASLEEP = 100
const SLEEPING_POSE = 2
const LEAVE_BED = 2

/** @param {Player} player @param {Text} text */
const aboveHotbar = (player, text) => player.send('system_chat', { content: toNbt(text), isActionBar: true })

/** @type {Plugin['server']} */
exports.server = serv => {
  const isNight = () => serv.time >= BEDTIME.from && serv.time <= BEDTIME.to
  const counted = () => serv.players.filter(({ gameMode }) => gameMode !== 'spectator')

  serv.onUse(/_bed$/, (player, position, block) => {
    const head = block.props.part === 'head' ? position : position.plus(serv.otherHalfOf(block))
    if (!isNight()) aboveHotbar(player, { translate: 'block.minecraft.bed.no_sleep' })
    else if (serv.players.some(({ bed }) => bed?.head.equals(head))) aboveHotbar(player, { translate: 'block.minecraft.bed.occupied' })
    else {
      player.bed = { head, since: serv.tickCount }
      player.teleport(head.offset(0.5, 0.6875, 0.5))
      serv.show(player, { pose: { type: 'pose', value: SLEEPING_POSE }, sleeping_pos: { type: 'optional_block_pos', value: head } })
      const tally = [counted().filter(({ bed }) => bed).length, counted().length].map(String)
      for (const other of serv.players) aboveHotbar(other, { translate: 'sleep.players_sleeping', with: tally })
    }
    return true
  })

  serv.on('tick', () => {
    if (counted().length && counted().every(({ bed }) => serv.tickCount - bed?.since >= TICKS_ASLEEP)) serv.setTime(0)
    if (!isNight()) for (const player of serv.players) player.wake()
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.wake = () => {
    if (!player.bed) return
    player.bed = null
    serv.toViewersAndSelf(player, 'animation', { entityId: player.id, animation: LEAVE_BED })
    serv.show(player, { pose: { type: 'pose', value: 0 }, sleeping_pos: { type: 'optional_block_pos', value: undefined } })
  }
  player.on('hurt', player.wake)
  player._client.on('entity_action', (/** @type {any} */ { actionId }) => actionId === 'stop_sleeping' && player.wake())
}
