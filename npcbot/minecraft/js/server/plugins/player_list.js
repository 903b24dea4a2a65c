// The player list. A client can't draw, or show chat from, a player who is not in it.
const { GAME_MODES } = require('../registry')

const EVERYTHING = { add_player: true, update_game_mode: true, update_listed: true, update_latency: true }

/** @param {Player} player */
const entryOf = player => ({
  uuid: player.uuid,
  player: { name: player.username, properties: player._client.profile?.properties ?? [] },
  gamemode: GAME_MODES.indexOf(player.gameMode),
  listed: 1,
  latency: player._client.latency ?? 0
})

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.listPlayer = (/** @type {Player} */ player) => {
    player.send('player_info', { action: EVERYTHING, data: serv.players.map(entryOf) })
    player._writeOthers('player_info', { action: EVERYTHING, data: [entryOf(player)] })
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.on('gameMode', () => serv._writeAll('player_info', { action: { update_game_mode: true }, data: [entryOf(player)] }))
  player.on('leaving', () => player._writeOthers('player_remove', { players: [player.uuid] }))
}
