// The time of day, and the game rules.
const DAY = 24000

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.time = 1000
  serv.rules = { doDaylightCycle: true, doWeatherCycle: true, doMobSpawning: true, keepInventory: false, mobGriefing: true, randomTickSpeed: 3 }
  serv.isDay = () => serv.time < 13000 || serv.time > 23000
  serv.setTime = (/** @type {number} */ time) => {
    serv.time = time % DAY
    for (const player of serv.players) player.sendTime()
  }
  serv.on('tick', () => {
    if (serv.tickCount % 20 === 0) serv.setTime(serv.time + (serv.rules.doDaylightCycle ? 20 : 0))
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.sendTime = () => player.send('update_time', { age: BigInt(serv.tickCount), time: BigInt(serv.time), tickDayTime: serv.rules.doDaylightCycle })
}
