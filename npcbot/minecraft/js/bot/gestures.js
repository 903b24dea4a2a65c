// What a body can show without going anywhere.
const { sleep } = require('./job')
const { sneak } = require('./placing')

const BEAT_MS = 220

/** @type {Record<string, (bot: any, beat: number, yaw: number) => unknown>} What each does on each beat. */
const MOVES = {
  wave: bot => bot.swingArm('right'),
  nod: (bot, beat, yaw) => bot.look(yaw, beat % 2 ? 0.3 : -0.7, true),
  crouch: (bot, beat) => sneak(bot, beat % 4 < 3),
  spin: (bot, beat, yaw) => bot.look(yaw + (beat + 1) * Math.PI / 2, 0, true),
  dance (bot, beat, yaw) {
    sneak(bot, beat % 2 === 0)
    bot.swingArm(beat % 2 ? 'left' : 'right')
    return bot.look(yaw + (beat + 1) * Math.PI / 4, 0, true)
  }
}

/** @type {Record<string, Operation>} */
module.exports = {
  async gesture ({ bot }, { kind }, signal) {
    const { yaw, pitch } = bot.entity
    try {
      for (let beat = 0; beat < (kind === 'dance' ? 16 : 8); beat++) {
        await MOVES[kind](bot, beat, yaw)
        await sleep(BEAT_MS, signal)
      }
    } finally {
      sneak(bot, false)
      await bot.look(yaw, pitch, true)
    }
  }
}
