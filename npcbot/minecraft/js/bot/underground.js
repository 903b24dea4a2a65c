// Jobs below ground: cutting a passage that Python has laid out, and getting back to the surface.
const { cutThrough } = require('./digging')
const { Failure, vec } = require('./job')
const { surface } = require('./surface')
const { GoalWhere, feetOf, tryTravel } = require('./travel')
const { stepInto } = require('./tunnel')
const { Land } = require('./wilderness')

/** @type {Record<string, Operation>} */
module.exports = {
  // Clears `cut` and steps into `feet`, which is beside it.
  async cut_step (avatar, { feet, cut }, signal) {
    const { bot, trail } = avatar
    const land = new Land(avatar)
    const to = vec(feet)
    // A reflex may have taken it away.
    if (!await tryTravel(bot, new GoalWhere(to.offset(0.5, 0, 0.5), 1.5), signal)) throw new Failure('no_path')
    trail.add(String(feetOf(bot).offset(0, -1, 0))).add(String(to.offset(0, -1, 0)))
    await cutThrough(avatar, cut.map(vec).filter((/** @type {import('vec3').Vec3} */ at) => land.solid(at)), signal)
    await stepInto(bot, to, signal)
  },

  surface: (avatar, _, signal) => surface(avatar, signal)
}
