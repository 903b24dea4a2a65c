// time, weather, gamerule, difficulty, op, deop and kick.
const { DIFFICULTIES } = require('../registry')
const { Mistake } = require('./line')

/** @type {Record<string, number>} */
const HOURS = { day: 1000, noon: 6000, night: 13000, midnight: 18000 }

/** @param {Server} serv */
module.exports = serv => {
  serv.command('time', line => {
    const action = line.choice('set', 'add', 'query')
    if (action === 'query') return `The time is ${line.choice('daytime', 'gametime') === 'daytime' ? serv.time : serv.tickCount}`
    const ticks = Object.hasOwn(HOURS, line.left) ? HOURS[line.word()] : line.integer(0, 2 ** 31)
    serv.setTime(ticks + (action === 'add' ? serv.time : 0))
    return `Set the time to ${serv.time}`
  })

  // It never rains here.
  serv.command('weather', line => `Set the weather to ${line.choice('clear')}`)

  serv.command('gamerule', line => {
    const rule = line.choice(...Object.keys(serv.rules))
    if (!line.more) return `Gamerule ${rule} is currently set to: ${serv.rules[rule]}`
    serv.rules[rule] = typeof serv.rules[rule] === 'number' ? line.integer(0, 2 ** 31) : line.choice('true', 'false') === 'true'
    return `Gamerule ${rule} is now set to: ${serv.rules[rule]}`
  })

  serv.command('difficulty', line => {
    if (!line.more) return `The difficulty is ${serv.difficulty}`
    serv.difficulty = line.choice(...DIFFICULTIES)
    serv._writeAll('difficulty', { difficulty: serv.difficulty, difficultyLocked: false })
    return `The difficulty has been set to ${serv.difficulty}`
  })

  for (const op of [true, false]) {
    serv.command(op ? 'op' : 'deop', line => line.players().map(player => {
      if (player.op === op) throw new Mistake(`Nothing changed. The player ${op ? 'already is' : 'is not'} an operator`)
      player.op = op
      serv.ops[op ? 'add' : 'delete'](player.username)
      player.sendPermissions()
      return `Made ${player.username} ${op ? '' : 'no longer '}a server operator`
    }).join(''))
  }

  serv.command('kick', line => {
    const players = line.players()
    const reason = line.more ? line.rest() : 'Kicked by an operator'
    for (const player of players) player.kick(reason)
    return players.map(({ username }) => `Kicked ${username}: ${reason}`).join('')
  })
}
